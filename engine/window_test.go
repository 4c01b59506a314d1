package engine

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// desktop notes all that it is told.
type desktop struct {
	fakeWindow
	calls []string
}

func (d *desktop) note(call string) error {
	d.calls = append(d.calls, call)
	return nil
}

func (d *desktop) Present(*framebuf.Surface) error { return d.note("whole") }
func (d *desktop) SetTextInput(on bool)            { _ = d.note(fmt.Sprint("typing ", on)) }
func (d *desktop) AllowScreenSaver(allow bool)     { _ = d.note(fmt.Sprint("saver ", allow)) }

func (d *desktop) PresentRects(_ *framebuf.Surface, changed []image.Rectangle) error {
	return d.note(fmt.Sprint(changed))
}

// walker changes a pixel when it has walked, and has a text field while paused.
type walker struct {
	fakeGame
	shown int
}

func (g *walker) Typing() bool { return g.paused }

func (g *walker) Redraw(_ *framebuf.Surface, _ Frame, damage *framebuf.Damage) {
	if g.walked != g.shown {
		g.shown = g.walked
		damage.Add(image.Rect(1, 1, 2, 2))
	}
}

func TestAWindowIsToldOnlyWhatHasChanged(t *testing.T) {
	script := []timedEvent{
		press(time.Second, input.KeyD), {time.Second, input.Event{Kind: input.KeyRelease, Key: input.KeyD}},
		happen(2*time.Second, input.Expose), press(3*time.Second, input.KeyP), happen(4*time.Second, input.Quit),
	}
	d := &desktop{fakeWindow: fakeWindow{script: script}}
	if err := Run(t.Context(), d, new(walker), Options{Size: testSize, Clock: d}); err != nil {
		t.Fatal(err)
	}
	if want := []string{"typing false", "whole", "[(0,1)-(4,2)]", "whole", "saver true", "typing true"}; !slices.Equal(d.calls, want) {
		t.Errorf("got %q, want %q", d.calls, want)
	}

	plain := &fakeWindow{script: script}
	if err := Run(t.Context(), plain, new(walker), Options{Size: testSize, Clock: plain}); err != nil || len(plain.shown) != 3 {
		t.Errorf("a plain platform was given %d frames, want 3: %v", len(plain.shown), err)
	}
}

// stroller moves only in its second second.
type stroller struct{ fakeGame }

func (g *stroller) Moving() bool { return g.ticks/33 == 1 }

func TestFramesWaitForTicksWhileNothingMoves(t *testing.T) {
	for frameCap, want := range map[int]int{60: 33 + 60 + 33, 20: 60} {
		w, g := &fakeWindow{oversleep: -ms, script: []timedEvent{happen(3*time.Second, input.Quit)}}, new(stroller)
		if err := Run(t.Context(), w, g, Options{Size: testSize, FrameCap: frameCap, Clock: w}); err != nil {
			t.Fatal(err)
		}
		wantNear(t, "ticks", g.ticks, 100, 2)
		wantNear(t, fmt.Sprint("frames at cap ", frameCap), len(g.draws), want, 2)
	}
}

// glider is always on its way, and notes when each frame is drawn and for what moment.
type glider struct {
	fakeGame
	clock            *fakeWindow
	drawnAt, moments []time.Duration
	onlyAtTicks      bool
}

func (*glider) Moving() bool { return true }

func (g *glider) Redraw(_ *framebuf.Surface, frame Frame, damage *framebuf.Damage) {
	moment := time.Duration(g.ticks*256+frame.Between) * Tick / 256
	if last := len(g.moments) - 1; !g.onlyAtTicks || last < 0 || moment/Tick != g.moments[last]/Tick {
		g.drawnAt, g.moments = append(g.drawnAt, g.clock.now), append(g.moments, moment)
		damage.AddAll()
	}
}

func TestFramesBetweenTicksAreDrawnAheadAndShownOnTime(t *testing.T) {
	w := &fakeWindow{script: []timedEvent{happen(3*time.Second, input.Quit)}}
	g, ahead := &glider{clock: w}, 0
	w.onPresent = func() error {
		if last := len(g.moments) - 1; last >= 0 {
			if late := w.now - g.moments[last]; late < 0 || late > ms {
				t.Errorf("the frame for %v is shown at %v", g.moments[last], w.now)
			}
			if g.drawnAt[last] < w.now {
				ahead++
			}
		}
		return nil
	}
	if err := Run(t.Context(), w, g, Options{Size: testSize, Clock: w}); err != nil {
		t.Fatal(err)
	}
	wantNear(t, "frames", len(w.shown), 180, 2)
	wantNear(t, "frames drawn ahead", ahead, 80, 2)
}

func TestAFrameThatChangesNothingCostsNoWake(t *testing.T) {
	w := &fakeWindow{script: []timedEvent{happen(3*time.Second, input.Quit)}}
	if err := Run(t.Context(), w, &glider{clock: w, onlyAtTicks: true}, Options{Size: testSize, Clock: w}); err != nil {
		t.Fatal(err)
	}
	wantNear(t, "sleeps", w.sleeps, 100, 2)
}

func TestTheSystemClockSleepsAboutAsLongAsAsked(t *testing.T) {
	c := &systemClock{start: time.Now()}
	for range 8 { // in both of its ways
		start := c.Now()
		if c.Sleep(8 * ms); c.Now()-start < 8*ms-early {
			t.Errorf("slept for %v", c.Now()-start)
		}
	}
}
