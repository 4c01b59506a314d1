package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/framebuf"
)

// settingsWindow is a window as the game's settings see it.
type settingsWindow struct{ *sdl.Window }

func scalingOf(fit bool) sdl.Scaling {
	if fit {
		return sdl.Fit
	}
	return sdl.Integer
}

func (w settingsWindow) Mode() (fit, fullscreen bool) { return w.Scaling() == sdl.Fit, w.Fullscreen() }

func (w settingsWindow) SetMode(fit, fullscreen bool) error {
	if w.SetScaling(scalingOf(fit)); fullscreen == w.Fullscreen() {
		return nil
	}
	return w.SetFullscreen(fullscreen)
}

// frameLog writes a line for each frame that changes the picture: when it was shown and how long it took,
// both in microseconds, and the id of the hero's level.
type frameLog struct {
	engine.Window
	out     io.Writer
	playing func() *sim.Sim // nil on the title screen
	polled  time.Time       // a frame begins when the events have been read; zero once it is shown
}

func (l *frameLog) Poll() (input.Event, bool) {
	l.polled = time.Now()
	return l.Window.Poll()
}

func (l *frameLog) Present(frame *framebuf.Surface) error {
	return l.show(func() error { return l.Window.Present(frame) })
}

func (l *frameLog) PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error {
	return l.show(func() error { return l.Window.PresentRects(frame, changed) })
}

func (l *frameLog) show(present func() error) error {
	start := cmp.Or(l.polled, time.Now()) // of a frame that was drawn ahead, only the presenting is timed
	fault := present()
	now, level := time.Now(), "-"
	if s := l.playing(); s != nil {
		level = s.World.Defs.Maps[s.World.Actors[0].Level].ID
	}
	l.polled = time.Time{}
	_, err := fmt.Fprintln(l.out, now.UnixMicro(), now.Sub(start).Microseconds(), level)
	return errors.Join(fault, err)
}
