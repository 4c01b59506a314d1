package timedemo

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"
	"runtime/debug"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/worldview"
)

const (
	// halfway makes every frame use the blend between ticks, as frames in a window do.
	halfway       = 128
	memcpySamples = 51
	// reservedFrames have room for their samples from the start. More make garbage between frames.
	reservedFrames = 1 << 14
)

// ErrStopped is Run's error when the window is closed or the context ends.
var ErrStopped = errors.New("the demo was stopped before its end")

// Options configures a run.
type Options struct {
	Size     image.Point     // of the screen; required
	Renderer render.Renderer // required
	Frames   int             // at least 1; a recording may end sooner
	Display  worldview.Settings
	Warn     func(error) // hears of faults that do not end the demo; may be nil

	Window engine.Platform // nil is headless
	// Each, if set, sees every frame, numbered from 0, outside the timing.
	Each func(n int, frame *framebuf.Surface) error
}

// runner is the state of one run.
type runner struct {
	demo   *Demo
	game   shown
	window engine.Platform
	screen *framebuf.Surface
	damage framebuf.Damage
	idle   input.State
	memory runtime.MemStats
}

// Run plays one tick for each frame. The first tenth of the frames are the
// warm-up, in which allocations are not counted.
func (d *Demo) Run(ctx context.Context, opt Options) (Result, error) {
	g, err := d.start(screen.Options{Size: opt.Size, Renderer: opt.Renderer, Display: opt.Display, Warn: opt.Warn})
	if err != nil {
		return Result{}, err
	}
	r := runner{demo: d, game: g, window: opt.Window, screen: framebuf.New(opt.Size.X, opt.Size.Y)}
	samples := make([]sample, 0, min(opt.Frames, reservedFrames))
	var hash uint64
	g.Settle()
	debug.FreeOSMemory() // so that loading's garbage is neither collected nor scavenged during the frames
	for n := 0; n == 0 || n < opt.Frames && !d.over(); n++ {
		samples = append(samples, sample{})
		if err := r.frame(&samples[n]); err != nil {
			return Result{}, err
		}
		hash = hashFrame(hash, r.screen)
		if err := r.present(ctx, &samples[n]); err != nil {
			return Result{}, err
		}
		if opt.Each != nil {
			if err := opt.Each(n, r.screen); err != nil {
				return Result{}, err
			}
		}
	}
	worldHash, won := d.finish()
	result := Result{
		View: opt.Display.View.String(), Light: opt.Display.Light.String(),
		Demo: d.Name, Size: fmt.Sprintf("%dx%d", opt.Size.X, opt.Size.Y),
		FrameHash: fmt.Sprintf("%016x", hash), WorldHash: fmt.Sprintf("%016x", worldHash),
		Memcpy: r.timeMemcpy(), Won: won,
	}
	result.summarise(samples)
	return result, nil
}

// frame ticks and draws.
func (r *runner) frame(s *sample) (err error) {
	start := time.Now()
	if r.game, err = r.demo.tick(r.game, &r.idle); err != nil {
		return err
	}
	tick := time.Since(start)
	r.game.Settle() // play leaves half a minute for this, which an uncapped run does not

	before := r.allocated()
	start = time.Now()
	r.damage.Reset(r.screen.Rect)
	r.game.Redraw(r.screen, engine.Frame{Between: halfway, Tick: tick}, &r.damage)
	s.draw = time.Since(start)
	s.Report = r.game.LastFrame()
	s.allocated = r.allocated() - before
	return nil
}

func (r *runner) allocated() uint64 {
	runtime.ReadMemStats(&r.memory)
	return r.memory.Mallocs
}

func (r *runner) present(ctx context.Context, s *sample) error {
	if ctx.Err() != nil {
		return ErrStopped
	}
	if r.window == nil {
		return nil
	}
	for e, ok := r.window.Poll(); ok; e, ok = r.window.Poll() {
		if e.Kind == input.Quit || e.Kind == input.KeyPress && e.Key == input.KeyEscape {
			return ErrStopped
		}
	}
	start := time.Now()
	err := engine.Present(r.window, r.screen, &r.damage)
	s.Present = time.Since(start)
	return err
}

func (r *runner) timeMemcpy() float64 {
	times := make([]time.Duration, memcpySamples)
	from, to := r.screen.Pix, slices.Clone(r.screen.Pix)
	for i := range times {
		start := time.Now()
		copy(to, from)
		times[i] = time.Since(start)
		from, to = to, from
	}
	return percentile(times, 50)
}
