package main

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

func TestTheMapScrollsUnderTheBall(t *testing.T) {
	g, screen := newGame(), framebuf.New(size.X, size.Y)
	g.Draw(screen, engine.Frame{})
	before, start := slices.Clone(screen.Row(0)), g.now

	var in input.State
	in.Apply(input.Event{Kind: input.KeyPress, Key: input.KeyRight})
	g.Tick(&in)
	g.Draw(screen, engine.Frame{Between: 128})
	if g.now.Sub(start) != image.Pt(6, 0) || !slices.Equal(screen.Row(0)[:size.X-3], before[3:]) {
		t.Errorf("the ball moved %v, or half a tick later the map has not moved by 3 pixels", g.now.Sub(start))
	}
}
