package main

import (
	"fmt"
	"io"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/framebuf"
)

// frameLog writes a line for each frame: when it was shown and how long it took,
// both in microseconds, and the id of the hero's level.
type frameLog struct {
	engine.Platform
	out     io.Writer
	playing func() *sim.Sim // nil on the title screen
	polled  time.Time       // a frame begins when the events have been read
}

func (l *frameLog) Poll() (input.Event, bool) {
	l.polled = time.Now()
	return l.Platform.Poll()
}

func (l *frameLog) Present(frame *framebuf.Surface) error {
	if err := l.Platform.Present(frame); err != nil {
		return err
	}
	now, level := time.Now(), "-"
	if s := l.playing(); s != nil {
		level = s.World.Defs.Maps[s.World.Actors[0].Level].ID
	}
	_, err := fmt.Fprintln(l.out, now.UnixMicro(), now.Sub(l.polled).Microseconds(), level)
	return err
}
