package main

import (
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/framebuf"
)

// frameLog writes a line for each frame that changes the picture: when it was shown and how long it took,
// both in microseconds, and the id of the hero's level.
type frameLog struct {
	engine.Window
	out     io.Writer
	playing func() *sim.Sim // nil on the title screen
	polled  time.Time       // a frame begins when the events have been read
}

func (l *frameLog) Poll() (input.Event, bool) {
	l.polled = time.Now()
	return l.Window.Poll()
}

func (l *frameLog) Present(frame *framebuf.Surface) error {
	return errors.Join(l.Window.Present(frame), l.write())
}

func (l *frameLog) PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error {
	return errors.Join(l.Window.PresentRects(frame, changed), l.write())
}

func (l *frameLog) write() error {
	now, level := time.Now(), "-"
	if s := l.playing(); s != nil {
		level = s.World.Defs.Maps[s.World.Actors[0].Level].ID
	}
	_, err := fmt.Fprintln(l.out, now.UnixMicro(), now.Sub(l.polled).Microseconds(), level)
	return err
}
