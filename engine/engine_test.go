package engine

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

const ms = time.Millisecond

func TestStillGameIsDrawnOnceThenSleeps(t *testing.T) {
	w, g := &fakeWindow{}, &fakeGame{paused: true}
	play(t, w, g, 0, 5*time.Second)
	if len(g.draws) != 1 || len(w.shown) != 1 || g.ticks != 0 {
		t.Errorf("%d draws, %d presents, %d ticks; want 1, 1, 0", len(g.draws), len(w.shown), g.ticks)
	}
	if w.waited < 4900*ms || w.waits > 50 {
		t.Errorf("waited %v in %d calls; want nearly all of 5s in at most 50", w.waited, w.waits)
	}
}

func TestStillGameAnswersInputWithOneTickAndOneFrame(t *testing.T) {
	w := &fakeWindow{script: []timedEvent{press(time.Second, input.KeyA), press(2*time.Second, input.KeyB)}}
	g := &fakeGame{paused: true}
	play(t, w, g, 0, 5*time.Second)
	if len(g.draws) != 3 {
		t.Fatalf("%d draws, want 3", len(g.draws))
	}
	for i, d := range g.draws {
		if d.ticks != i || d.Between != 255 {
			t.Errorf("draw %d: after %d ticks, Between %d", i, d.ticks, d.Between)
		}
	}
}

func TestFloodOfEventsKeepsAStillGameUnderTheCap(t *testing.T) {
	for _, kind := range []input.Kind{input.PointerMove, input.Expose} {
		w := &fakeWindow{}
		for at := ms; at < time.Second; at += ms {
			w.script = append(w.script, happen(at, kind))
		}
		play(t, w, &fakeGame{paused: true}, 0, time.Second)
		wantNear(t, "presents", len(w.shown), 60, 1)
	}
}

func TestPauseIsShownAndItsTimeIsNotMadeUp(t *testing.T) {
	w := &fakeWindow{script: []timedEvent{press(3*time.Second, input.KeyP), press(8*time.Second, input.KeyP)}}
	g := &fakeGame{}
	play(t, w, g, 0, 11*time.Second)
	wantNear(t, "ticks in 6s of play", g.ticks, 200, 2)
	wantNear(t, "frames in 6s of play", len(g.draws), 360, 3)
	if !slices.ContainsFunc(g.draws, func(d drawing) bool { return d.Between == 255 && d.ticks >= 100 && d.ticks <= 102 }) {
		t.Error("the tick that paused was not drawn")
	}
}

// Present returns at once here, as it does when the driver overrides vsync.
func TestFrameCapHoldsWithoutVsync(t *testing.T) {
	for frameCap, perSecond := range map[int]int{0: 60, 2: 2, 30: 30, 144: 144} {
		w, g := &fakeWindow{oversleep: ms}, &fakeGame{}
		play(t, w, g, frameCap, 9*time.Second)
		wantNear(t, fmt.Sprint("frames at cap ", frameCap), len(w.shown), 9*perSecond, 1)
		wantNear(t, fmt.Sprint("ticks at cap ", frameCap), g.ticks, 300, 1+34/perSecond)
	}
}

func TestNegativeCapNeverSleeps(t *testing.T) {
	w := &fakeWindow{}
	w.onPresent = func() error { w.now += ms; return nil }
	play(t, w, &fakeGame{}, -1, time.Second)
	wantNear(t, "frames", len(w.shown), 1000, 0)
}

func TestNothingRunsWhileMinimised(t *testing.T) {
	w := &fakeWindow{script: []timedEvent{
		happen(3*time.Second, input.Minimise), happen(4*time.Second, input.Expose), happen(9*time.Second, input.Restore),
	}}
	w.onPresent = func() error {
		if w.now >= 3*time.Second && w.now < 9*time.Second {
			t.Errorf("presented at %v", w.now)
		}
		return nil
	}
	g := &fakeGame{}
	play(t, w, g, 0, 12*time.Second)
	wantNear(t, "draws in 6s on screen", len(g.draws), 360, 2)
	wantNear(t, "ticks in 6s on screen", g.ticks, 200, 2)
}

func TestMotionIsEvenAtAnyRefreshRate(t *testing.T) {
	const jitter = 300 * time.Microsecond
	for _, hertz := range []float64{59.94, 60, 75, 144, 240} {
		refresh := time.Duration(float64(time.Second) / hertz)
		random := rand.New(rand.NewPCG(1, 2))
		w, g := &fakeWindow{script: []timedEvent{press(0, input.KeyD)}}, &fakeGame{lastTick: 500}
		w.onPresent = func() error {
			w.now = (w.now/refresh+1)*refresh + time.Duration(random.Int64N(int64(jitter)))
			return nil
		}
		play(t, w, g, -1, time.Hour)

		name := fmt.Sprint(hertz, " Hz")
		wantNear(t, name+": distance walked", g.walked, 500, 0)
		wantNear(t, name+": milliseconds for 500 ticks", int(w.now/ms), 15000, int(refresh/ms)+1)
		for i := 1; i < len(g.draws) && !t.Failed(); i++ {
			a, b := g.draws[i-1], g.draws[i]
			step := (b.ticks-a.ticks)*256 + b.Between - a.Between
			wantNear(t, name+": camera step", step, int(refresh*256/Tick), int(jitter*256/Tick)+2)
		}
	}
}

func TestStalledPresentDoesNotFastForward(t *testing.T) {
	for stall, lost := range map[time.Duration]time.Duration{100 * ms: 0, 10 * time.Second: 10*time.Second - maxCatchUp} {
		w, g := &fakeWindow{}, &fakeGame{}
		w.onPresent = func() error {
			if len(w.shown) == 30 {
				w.now += stall
			}
			return nil
		}
		end := stall + 3*time.Second
		play(t, w, g, 0, end)
		for i := 1; i < len(g.draws); i++ {
			if n := g.draws[i].ticks - g.draws[i-1].ticks; n > 4 {
				t.Errorf("stall of %v: %d ticks before frame %d", stall, n, i)
			}
		}
		wantNear(t, fmt.Sprint("ticks around a stall of ", stall), g.ticks, int((end-lost)/Tick), 1)
		wantNear(t, fmt.Sprint("frames around a stall of ", stall), len(g.draws), 180, 2)
	}
}

func TestExposeShowsTheLastFrameWithoutDrawing(t *testing.T) {
	w := &fakeWindow{script: []timedEvent{
		press(time.Second, input.KeyA),
		happen(2*time.Second, input.Expose),
		happen(3*time.Second, input.Minimise),
		happen(4*time.Second, input.Restore),
	}}
	play(t, w, &fakeGame{paused: true}, 0, 5*time.Second)
	if want := []uint16{1, 2, 2, 2}; !slices.Equal(w.shown, want) {
		t.Errorf("showed frames %v, want %v", w.shown, want)
	}
}

func TestWalkingStopsWhenFocusIsLost(t *testing.T) {
	w, g := &fakeWindow{script: []timedEvent{press(0, input.KeyD), happen(300*ms, input.FocusLost)}}, &fakeGame{}
	play(t, w, g, 0, 3*time.Second)
	wantNear(t, "ticks walked", g.walked, 10, 1)
}

func TestTapBetweenTicksReachesExactlyOne(t *testing.T) {
	release := timedEvent{5 * ms, input.Event{Kind: input.KeyRelease, Key: input.KeyD}}
	w, g := &fakeWindow{script: []timedEvent{press(ms, input.KeyD), release}}, &fakeGame{}
	play(t, w, g, 240, time.Second)
	wantNear(t, "ticks walked", g.walked, 1, 0)
}

func TestFrameReportsThePreviousFramesTimes(t *testing.T) {
	w := &fakeWindow{}
	w.onPresent = func() error { w.now += 3 * ms; return nil }
	g := &fakeGame{onTick: func() { w.now += 2 * ms }}
	play(t, w, g, 25, 100*ms)
	if got, want := g.draws[2].Frame, (Frame{Between: 170, Tick: 2 * ms, Present: 3 * ms, Interval: 40 * ms}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSteadyFramesAllocateNothing(t *testing.T) {
	const frames = 200
	w := &fakeWindow{shown: make([]uint16, 0, 2*frames)}
	for i := range 2 * frames {
		w.script = append(w.script, press(time.Duration(i)*16*ms, input.KeyD))
	}
	g := &fakeGame{draws: make([]drawing, 0, 2*frames)}
	l := newLoop(w, g, Options{Size: testSize, Clock: w})
	allocs := alloctest.Count(func() {
		for range frames {
			if err := l.step(); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocs != 0 || g.walked == 0 {
		t.Errorf("%v allocations in %d frames, with %d ticks", allocs, frames, g.walked)
	}
}

func TestCancellingEndsRunCleanly(t *testing.T) {
	for _, paused := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		w := &fakeWindow{onPresent: func() error { cancel(); return nil }}
		err := Run(ctx, w, &fakeGame{paused: paused}, Options{Size: testSize, FrameCap: -1})
		if err != nil || len(w.shown) != 1 {
			t.Errorf("paused %v: error %v after %d frames", paused, err, len(w.shown))
		}
	}
}

func TestRunReportsFailures(t *testing.T) {
	lost := errors.New("connection lost")
	w := &fakeWindow{onPresent: func() error { return lost }}
	if err := Run(t.Context(), w, &fakeGame{}, Options{Size: testSize, Clock: w}); !errors.Is(err, lost) {
		t.Errorf("failed present: got %v", err)
	}
	if err := Run(t.Context(), w, &fakeGame{}, Options{}); err == nil || errors.Is(err, lost) {
		t.Errorf("no size: got %v", err)
	}
}
