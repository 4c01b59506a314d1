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
