package engine

import (
	"image"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

var testSize = image.Pt(4, 3)

type timedEvent struct {
	at time.Duration
	input.Event
}

func press(at time.Duration, k input.Key) timedEvent {
	return timedEvent{at, input.Event{Kind: input.KeyPress, Key: k}}
}

func happen(at time.Duration, kind input.Kind) timedEvent {
	return timedEvent{at, input.Event{Kind: kind}}
}

// fakeWindow is a Platform and a Clock. Time passes only where a real loop would block.
type fakeWindow struct {
	now, waited   time.Duration
	waits, sleeps int
	oversleep     time.Duration
	script        []timedEvent
	onPresent     func() error
	shown         []uint16 // the first pixel of each presented frame
}

func (w *fakeWindow) Now() time.Duration    { return w.now }
func (w *fakeWindow) Sleep(d time.Duration) { w.now, w.sleeps = w.now+d+w.oversleep, w.sleeps+1 }

func (w *fakeWindow) Poll() (input.Event, bool) {
	if len(w.script) == 0 || w.script[0].at > w.now {
		return input.Event{}, false
	}
	e := w.script[0].Event
	w.script = w.script[1:]
	return e, true
}

func (w *fakeWindow) Wait(timeout time.Duration) {
	if len(w.script) > 0 {
		timeout = min(timeout, max(0, w.script[0].at-w.now))
	}
	w.now += timeout
	w.waited += timeout
	w.waits++
}

func (w *fakeWindow) Present(frame *framebuf.Surface) error {
	w.shown = append(w.shown, frame.Pix[0])
	if w.onPresent != nil {
		return w.onPresent()
	}
	return nil
}

type drawing struct {
	Frame
	ticks int
}

// fakeGame walks while D is held and pauses on P. It numbers its frames from 1, in their first pixel.
type fakeGame struct {
	paused        bool
	ticks, walked int
	lastTick      int // quits there; 0 never quits
	onTick        func()
	draws         []drawing
}

func (g *fakeGame) Still() bool { return g.paused }

func (g *fakeGame) Tick(in *input.State) bool {
	g.ticks++
	if in.Pressed(input.KeyP) {
		g.paused = !g.paused
	}
	if in.Held(input.KeyD) {
		g.walked++
	}
	if g.onTick != nil {
		g.onTick()
	}
	return g.ticks == g.lastTick
}

func (g *fakeGame) Draw(dst *framebuf.Surface, frame Frame) {
	g.draws = append(g.draws, drawing{frame, g.ticks})
	dst.Pix[0] = uint16(len(g.draws))
}

// play runs g until the window's clock reaches end, or the game quits.
func play(t *testing.T, w *fakeWindow, g *fakeGame, frameCap int, end time.Duration) {
	t.Helper()
	w.script = append(w.script, happen(end, input.Quit))
	if err := Run(t.Context(), w, g, Options{Size: testSize, FrameCap: frameCap, Clock: w}); err != nil {
		t.Fatal(err)
	}
}

func wantNear(t *testing.T, what string, got, want, tolerance int) {
	t.Helper()
	if got < want-tolerance || got > want+tolerance {
		t.Errorf("%s: got %d, want %d ± %d", what, got, want, tolerance)
	}
}
