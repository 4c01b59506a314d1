package viewer

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/internal/alloctest"
	"github.com/sapper-engine/sapper/internal/village"
)

var size = image.Pt(640, 480)

// player works a game as the loop would.
type player struct {
	*Viewer
	in       input.State
	picture  *framebuf.Surface
	warnings []error
}

func play(t *testing.T, l *level.Level) *player {
	t.Helper()
	renderer, err := render.NewCached(render.Options{Viewport: ui.PlayArea(size).Size()})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{picture: framebuf.New(size.X, size.Y)}
	p.Viewer, err = New(l, screen.Options{Size: size, Renderer: renderer, Warn: func(err error) { p.warnings = append(p.warnings, err) }})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// field is an empty level with the hero on 20,20, and a wall from 22,18 to 22,22.
func field(exits ...level.Exit) *level.Level {
	grid := world.NewGrid(60, 60)
	for y := 18; y <= 22; y++ {
		grid.Block(world.Cell{X: 22, Y: y})
	}
	l := &level.Level{World: world.New(grid, 1), Exits: exits}
	l.Views[view.Iso] = &level.View{Scene: &scene.Scene{BlockSize: scene.IsometricBlock}}
	l.Add(world.Actor{Pos: world.Cell{X: 20, Y: 20}.Centre(), Speed: 32}, nil)
	return l
}

func (p *player) wait(ticks int) (quit bool) {
	for range ticks {
		quit = p.Tick(&p.in)
		p.in.EndTick()
	}
	return quit
}

func (p *player) hold(ticks int, keys ...input.Key) (quit bool) {
	for _, key := range keys {
		p.in.Apply(input.Event{Kind: input.KeyPress, Key: key})
	}
	quit = p.wait(ticks)
	for _, key := range keys {
		p.in.Apply(input.Event{Kind: input.KeyRelease, Key: key})
	}
	return quit
}

func (p *player) press(ticks int, at image.Point) {
	p.in.Apply(input.Event{Kind: input.ButtonPress, At: at})
	p.wait(ticks)
	p.in.Apply(input.Event{Kind: input.ButtonRelease, At: at})
}

func (p *player) hero() world.Pos { return p.Level.World.Actors[level.Hero].Pos }

func (p *player) onScreen(c world.Cell) image.Point {
	return view.Project(c.Centre()).Sub(p.Display.View.Camera(view.Now))
}

func (p *player) look() []uint16 {
	p.Draw(p.picture, engine.Frame{Between: 255})
	return slices.Clone(p.picture.Pix)
}

func TestKeysWalkAlongTheScreen(t *testing.T) {
	for want, keys := range map[image.Point][]input.Key{
		{0, -12}: {input.KeyW}, {0, 12}: {input.KeyDown}, {-23, 0}: {input.KeyA, input.KeyLeft},
		{16, -8}: {input.KeyUp, input.KeyD}, {}: {input.KeyA, input.KeyD},
	} {
		p := play(t, field())
		start := view.Project(p.hero())
		p.hold(4, keys...)
		p.wait(4)
		if off := view.Project(p.hero()).Sub(start).Sub(want); !off.In(image.Rect(-1, -1, 2, 2)) {
			t.Errorf("keys %v moved the hero %v, want %v", keys, off.Add(want), want)
		}
	}
}

func TestWallsStopTheKeysButNotAClick(t *testing.T) {
	p, goal := play(t, field()), world.Cell{X: 24, Y: 20}
	if p.hold(60, input.KeyS, input.KeyD); p.hero().Cell() != (world.Cell{X: 21, Y: 20}) {
		t.Fatalf("walked into the wall, and ended on %v", p.hero().Cell())
	}
	p.press(4, p.onScreen(goal))
	if p.look(); len(p.Display.Frame.Movers) != 1 || p.Display.Frame.Movers[0].Anchor != view.Project(goal.Centre()) {
		t.Errorf("no marker on the goal: %+v", p.Display.Frame.Movers)
	}
	p.wait(120)
	if p.look(); p.hero() != goal.Centre() || len(p.Display.Frame.Movers) != 0 {
		t.Errorf("ended at %v with %d markers", p.hero(), len(p.Display.Frame.Movers))
	}
}

func TestHoldingKeepsWalking(t *testing.T) {
	p := play(t, field())
	if p.press(80, p.onScreen(world.Cell{X: 20, Y: 22})); p.hero().Cell().Y < 28 {
		t.Errorf("stopped on %v", p.hero().Cell())
	}
}

func TestClicksOnThePanelsDoNothing(t *testing.T) {
	p := play(t, field())
	start := p.hero()
	if p.press(30, size.Sub(image.Pt(5, 200))); p.hero() != start {
		t.Errorf("the hero went to %v", p.hero())
	}
}

func TestPause(t *testing.T) {
	p := play(t, village.New())
	if p.hold(1, input.KeyQ) {
		t.Error("Q quit a running game")
	}
	running, before := p.look(), p.Level.World.Hash()
	p.hold(1, input.KeyEscape)
	if p.hold(5, input.KeyW); !p.Still() || p.Level.World.Hash() != before || slices.Equal(p.look(), running) {
		t.Error("a paused game should be still, and look paused")
	}
	if !p.hold(1, input.KeyQ) {
		t.Error("Q does not quit a paused game")
	}
	if p.hold(1, input.KeyEscape); p.Still() || p.Level.World.Hash() == before {
		t.Error("Esc does not resume")
	}
}

func TestF3TogglesTheOverlay(t *testing.T) {
	p := play(t, field())
	plain := p.look()
	p.hold(1, input.KeyF3)
	shown := p.look()
	if p.hold(1, input.KeyF3); slices.Equal(shown, plain) || !slices.Equal(p.look(), plain) {
		t.Error("F3 should show the overlay, then hide it")
	}
}

func TestExitsLeadOnOnlyWhenSteppedOnto(t *testing.T) {
	var first, second *level.Level
	first = field(level.Exit{Area: image.Rect(20, 22, 21, 23), Open: func() (*level.Level, error) { return second, nil }})
	second = field(level.Exit{Area: image.Rect(20, 20, 21, 21), Open: func() (*level.Level, error) { return field(), nil }})
	p := play(t, first)
	p.press(1, p.onScreen(world.Cell{X: 20, Y: 24}))
	if p.wait(60); p.Level != second {
		t.Fatal("the hero should be in the second level, standing on its exit")
	}
	p.hold(10, input.KeyW)
	if p.hold(10, input.KeyS); p.Level == second {
		t.Error("stepping back onto the exit did nothing")
	}
}

func TestABrokenExitIsReportedOnce(t *testing.T) {
	l := field(level.Exit{Name: "Hall", Area: image.Rect(20, 21, 21, 30), Open: func() (*level.Level, error) { return nil, errors.New("no such map") }})
	p := play(t, l)
	p.hold(30, input.KeyS, input.KeyA)
	if p.Level != l || len(p.warnings) != 1 || !strings.Contains(p.warnings[0].Error(), "Hall: no such map") {
		t.Errorf("warnings: %v", p.warnings)
	}
}

func TestKeyLabelsFollowTheLayout(t *testing.T) {
	p := play(t, field())
	p.Options.KeyName = func(k input.Key) string { return map[input.Key]string{input.KeyW: "Z", input.KeyA: "Q"}[k] }
	if got := p.legend()[0].Key; got != "ZQSD" {
		t.Errorf("walk keys are labelled %q", got)
	}
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	l, _ := village.Crowd()
	p := play(t, l)
	p.hold(1, input.KeyF3)
	round := func() {
		for _, key := range [...]input.Key{input.KeyA, input.KeyW, input.KeyD, input.KeyS, input.KeyEscape, input.KeyEscape} {
			for range 25 {
				p.hold(1, key)
				p.Draw(p.picture, engine.Frame{Between: 100, Interval: engine.Tick})
			}
		}
		p.press(1, image.Pt(200, 200))
		p.Draw(p.picture, engine.Frame{})
	}
	for range 3 {
		round()
	}
	if n := alloctest.Count(round); n != 0 {
		t.Errorf("%v allocations in 151 frames", n)
	}
}
