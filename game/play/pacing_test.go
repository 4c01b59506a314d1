package play

import (
	"context"
	"runtime"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/playtest"
)

// pacedWindow is a window and a clock, under which the living game runs in the real loop.
type pacedWindow struct {
	*adventurer
	now, end        time.Duration
	events          []input.Event
	draws, presents int
	presented       func() // may be nil
}

func paced(t *testing.T) *pacedWindow { return &pacedWindow{adventurer: adventure(t, Options{})} }

func (w *pacedWindow) Now() time.Duration    { return w.now }
func (w *pacedWindow) Sleep(d time.Duration) { w.now += d }
func (w *pacedWindow) Wait(d time.Duration)  { w.now += d }

func (w *pacedWindow) Poll() (e input.Event, ok bool) {
	if len(w.events) > 0 {
		e, w.events = w.events[0], w.events[1:]
		return e, true
	}
	if w.now >= w.end && w.end > 0 {
		w.end = 0
		return input.Event{Kind: input.Quit}, true
	}
	return e, false
}

func (w *pacedWindow) Present(*framebuf.Surface) error {
	if w.presents++; w.presented != nil {
		w.presented()
	}
	return nil
}

func (w *pacedWindow) Tick(in *input.State) bool { return w.Game.Tick(in) }

func (w *pacedWindow) Draw(dst *framebuf.Surface, frame engine.Frame) {
	w.draws++
	w.Game.Draw(dst, frame)
}

// Redraw damages everything, so that each frame is presented.
func (w *pacedWindow) Redraw(dst *framebuf.Surface, frame engine.Frame, damage *framebuf.Damage) {
	w.draws++
	w.Game.Redraw(dst, frame, damage)
	damage.AddAll()
}

// Moving keeps the frames at their cap.
func (*pacedWindow) Moving() bool { return true }

// run plays for a while after some events, and returns how many ticks the world made.
func (w *pacedWindow) run(d time.Duration, frameCap int, events ...input.Event) int {
	before := w.Sim().Steps
	w.end, w.events, w.draws, w.presents = w.now+d, events, 0, 0
	playtest.Must(0, engine.Run(context.Background(), w, w, engine.Options{Size: size, FrameCap: frameCap, Clock: w}))
	return w.Sim().Steps - before
}

func keyDown(key input.Key) input.Event { return input.Event{Kind: input.KeyPress, Key: key} }

func TestTheLivingGameRestsWhenItCan(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*testing.T, *pacedWindow)
		events []input.Event
	}{
		"paused":    {events: []input.Event{keyDown(input.KeyEscape)}},
		"minimised": {events: []input.Event{{Kind: input.Minimise}}},
		"talking":   {before: func(t *testing.T, w *pacedWindow) { w.talk(t) }},
	} {
		w := paced(t)
		if c.before != nil {
			c.before(t, w)
		}
		if ticks := w.run(5*time.Second, 0, c.events...); ticks > 0 || w.draws > 4 {
			t.Errorf("%s: %d ticks and %d frames in five seconds", name, ticks, w.draws)
		}
	}
}

func TestAPausedLivingGameIsShownAgainWhenUncovered(t *testing.T) {
	w := paced(t)
	w.presented = func() {
		if w.Still() {
			w.events, w.presented = []input.Event{{Kind: input.Expose}}, nil
		}
	}
	if w.run(time.Second, 0, keyDown(input.KeyEscape)); w.presents != w.draws+1 {
		t.Errorf("%d frames drawn and %d shown", w.draws, w.presents)
	}
}

func TestTheLivingWorldIsTheSameAtAnyFrameRate(t *testing.T) {
	hashes := map[uint64]bool{}
	for _, rate := range []int{60, 75, 144, 240} {
		w := paced(t)
		w.presented = func() {
			if w.Sim().Steps == 20 {
				hashes[w.Sim().Hash()] = true
			}
		}
		// The end is noticed at the tick after it.
		if ticks := w.run(time.Second, rate, keyDown(input.KeyRight)); ticks < 32 || ticks > 33 || w.draws < rate || w.draws > rate+rate/33+1 {
			t.Errorf("a cap of %d gives %d ticks and %d frames in a second", rate, ticks, w.draws)
		}
	}
	if len(hashes) != 1 {
		t.Errorf("%d different worlds", len(hashes))
	}
}

func TestAStalledWindowDoesNotHurryTheLivingWorld(t *testing.T) {
	w := paced(t)
	w.presented = func() { w.now += 10 * time.Second }
	if ticks := w.run(30*time.Second, 0); ticks == 0 || ticks > 4*w.draws {
		t.Errorf("%d ticks in %d frames", ticks, w.draws)
	}
}

func TestTheLivingHeroStopsWhenFocusIsLost(t *testing.T) {
	w := paced(t)
	start, stopped := w.where(), world.Spot{}
	w.presented = func() {
		switch w.draws {
		case 10:
			w.events = []input.Event{{Kind: input.FocusLost}}
		case 20:
			stopped = w.where()
		}
	}
	if w.run(time.Second, 0, keyDown(input.KeyRight)); stopped == start || w.where() != stopped {
		t.Errorf("from %v to %v, and on to %v", start, stopped, w.where())
	}
}

// Scripts allocate when they run, and so does a shadow in a new pose, so this is by day and counts the frames between.
func TestSteadyLivingFramesAllocateNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	w := paced(t)
	var stats runtime.MemStats
	var counted, allocating int
	w.presented = func() {
		before := stats.Mallocs
		if runtime.ReadMemStats(&stats); w.draws > 60 {
			if counted++; stats.Mallocs != before {
				allocating++
			}
		}
	}
	if w.run(3*time.Second, 0); counted < 100 || allocating > counted/20 {
		t.Errorf("%d of %d frames allocated", allocating, counted)
	}
}
