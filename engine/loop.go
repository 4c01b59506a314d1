package engine

import (
	"cmp"
	"fmt"
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

const defaultIdleWait = 100 * time.Millisecond

// loop is the state of one call of Run.
type loop struct {
	platform Platform
	game     Game
	clock    Clock
	pacer    pacer
	screen   *framebuf.Surface
	memory   []uint16 // as in Options
	damage   framebuf.Damage
	input    input.State
	previous Frame
	idleWait time.Duration

	drawn     bool // the screen holds a frame
	newInput  bool // no tick has seen the latest input
	exposed   bool // the window has lost its picture
	minimised bool
	quit      bool

	resting, keysOnly bool // as the window was last told
}

func newLoop(p Platform, g Game, opt Options) *loop {
	clock := opt.Clock
	if clock == nil {
		clock = &systemClock{start: time.Now()}
	}
	return &loop{
		platform: p,
		game:     g,
		clock:    clock,
		idleWait: cmp.Or(opt.IdleWait, defaultIdleWait),
		screen:   newScreen(opt.Size, opt.Memory),
		memory:   opt.Memory,
		pacer:    newPacer(opt.FrameCap, clock.Now()),
	}
}

func newScreen(size image.Point, memory []uint16) *framebuf.Surface {
	if len(memory) < size.X*size.Y {
		return framebuf.New(size.X, size.Y)
	}
	clear(memory[:size.X*size.Y])
	return &framebuf.Surface{Pix: memory[:size.X*size.Y], Stride: size.X, Rect: image.Rectangle{Max: size}}
}

// step takes the waiting events, then does the least that keeps the window right.
func (l *loop) step() error {
	l.poll()
	l.tellWindow()
	switch {
	case l.quit:
	case l.minimised:
		l.idle()
	case l.newInput || !l.drawn || !l.game.Still():
		return l.frame()
	case l.exposed:
		err := l.present()
		l.holdCap()
		return err
	default:
		l.idle()
	}
	return nil
}

func (l *loop) poll() {
	for e, ok := l.platform.Poll(); ok; e, ok = l.platform.Poll() {
		switch e.Kind {
		case input.Quit:
			l.quit = true
		case input.Expose:
			l.exposed = true
		case input.Minimise:
			l.minimised = true
		case input.Restore:
			l.minimised, l.exposed = false, true
		default:
			l.input.Apply(e)
			l.newInput = true
		}
	}
}

// tellWindow keeps the screen saver and typing in step with the game.
func (l *loop) tellWindow() {
	w, ok := l.platform.(Window)
	if !ok {
		return
	}
	if resting := l.minimised || l.game.Still(); resting != l.resting {
		l.resting = resting
		w.AllowScreenSaver(resting)
	}
	if g, ok := l.game.(TextEntry); ok && g.Typing() == l.keysOnly {
		l.keysOnly = !l.keysOnly
		w.SetTextInput(!l.keysOnly)
	}
}

func (l *loop) idle() {
	l.platform.Wait(l.idleWait)
	l.pacer.skipTo(l.clock.Now())
}

func (l *loop) frame() error {
	start := l.clock.Now()
	l.advance(l.pacer.startFrame(start))
	if l.quit {
		return nil
	}
	ticked := l.clock.Now()
	l.draw()
	l.previous.Tick = ticked - start
	if err := l.present(); err != nil {
		return err
	}
	if g, ok := l.game.(Interpolated); ok && !g.Still() {
		if err := l.interpolate(g); err != nil {
			return err
		}
	}
	l.holdCap()
	l.previous.Interval = l.clock.Now() - l.pacer.frameStart
	return nil
}

// interpolate shows the frames that are due before the next tick. No input can change them, so each is drawn
// at once, while the last has the CPU's caches warm. The loop then wakes only to present it, if it differs.
func (l *loop) interpolate(g Interpolated) error {
	for g.Moving() {
		last := l.pacer.frameStart
		if !l.pacer.startAhead(l.clock.Now()) {
			return nil
		}
		l.previous.Interval = l.pacer.frameStart - last
		l.draw()
		if l.previous.Tick = 0; len(l.damage.Rects()) == 0 {
			continue
		}
		l.sleep(l.pacer.frameStart - l.clock.Now())
		if err := l.present(); err != nil {
			return err
		}
	}
	l.pacer.awaitTick()
	return nil
}

func (l *loop) draw() {
	frame := l.previous
	if frame.Between = l.pacer.between(); l.game.Still() {
		frame.Between = maxBetween
	}
	l.damage.Reset(l.screen.Rect)
	if g, ok := l.game.(Incremental); ok && l.drawn {
		g.Redraw(l.screen, frame, &l.damage)
		return
	}
	l.game.Draw(l.screen, frame)
	l.damage.AddAll()
	l.drawn, l.exposed = true, true
}

// advance runs the ticks that are due. A still game has none due: input alone ticks it, at once.
func (l *loop) advance(due int) {
	if l.game.Still() {
		l.pacer.alignTick()
		if l.newInput {
			l.tick()
		}
		return
	}
	for ; due > 0 && !l.quit && !l.game.Still(); due-- {
		l.tick()
	}
}

func (l *loop) tick() {
	l.quit = l.game.Tick(&l.input)
	l.input.EndTick()
	l.newInput = l.input.Pending()
	if game, ok := l.game.(Adjustable); ok {
		size, frameCap := game.Frames()
		if l.pacer.setCap(frameCap); size != l.screen.Rect.Size() {
			l.screen, l.drawn = newScreen(size, l.memory), false
		}
	}
}

func (l *loop) present() (err error) {
	start := l.clock.Now()
	if l.exposed {
		l.exposed, err = false, l.platform.Present(l.screen)
	} else {
		err = Present(l.platform, l.screen, &l.damage)
	}
	if l.previous.Present = l.clock.Now() - start; err != nil {
		return fmt.Errorf("showing a frame: %w", err)
	}
	return nil
}

// holdCap sleeps out the frame. Vsync cannot do this job: drivers override it,
// and it stops blocking for hidden windows.
func (l *loop) holdCap() { l.sleep(l.pacer.endFrame(l.clock.Now())) }

func (l *loop) sleep(d time.Duration) {
	if d > 0 {
		l.clock.Sleep(d)
	}
}
