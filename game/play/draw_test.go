package play

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/viewer"
	"github.com/sapper-engine/sapper/internal/village"
)

// redrawn is a game whose frames reach a window only where they are damaged.
type redrawn struct {
	*screen.Screen
	frame, window *framebuf.Surface
	damage        framebuf.Damage
}

func newRedrawn(g *screen.Screen) *redrawn {
	size := g.Options.Size
	return &redrawn{Screen: g, frame: framebuf.New(size.X, size.Y), window: framebuf.New(size.X, size.Y)}
}

func (r *redrawn) show(between int) []uint16 {
	r.damage.Reset(r.frame.Rect)
	r.Redraw(r.frame, engine.Frame{Between: between}, &r.damage)
	for _, rect := range r.damage.Rects() {
		part := r.window.Sub(rect)
		r.Theme.Blitter.Tile(&part, r.frame, image.Point{})
	}
	return r.window.Pix
}

// twins are one game twice: redrawn with the cached renderer, and drawn whole by the reference painter.
type twins struct {
	*redrawn
	game, reference engine.Game
	want            *framebuf.Surface
}

func newTwins(size image.Point, start func(screen.Options) (engine.Game, *screen.Screen)) twins {
	viewport := ui.PlayArea(size).Size()
	game, shown := start(screen.Options{Size: size, Renderer: playtest.Must(render.NewCached(render.Options{Viewport: viewport}))})
	reference, _ := start(screen.Options{Size: size, Renderer: playtest.Must(render.NewReference(viewport))})
	return twins{newRedrawn(shown), game, reference, framebuf.New(size.X, size.Y)}
}

func (g twins) tick(t *testing.T, in *input.State, between int) {
	t.Helper()
	same := *in // a gamepad moves the pointer in it
	g.game.Tick(in)
	g.reference.Tick(&same)
	in.EndTick()
	g.reference.Draw(g.want, engine.Frame{Between: between})
	for i, got := range g.show(between) {
		if got != g.want.Pix[i] {
			t.Fatalf("tick %d, %+v: pixel %d,%d is stale; the damage was %v", g.Level.World.Ticks, g.Vision(), i%g.want.Stride, i/g.want.Stride, g.damage.Rects())
		}
	}
}

func TestWhatReachesTheWindowIsTheReferencePicture(t *testing.T) {
	g := newTwins(image.Pt(640, 480), func(opt screen.Options) (engine.Game, *screen.Screen) {
		s := playtest.Must(sim.New(content.Scenario().Content, 1))
		t.Cleanup(s.Close)
		s.Do(sim.Command{Verb: sim.Answer}) // the calling
		s.SkipScene()
		s.World.Clock = 19*world.Hour + 20*world.Minute
		g := playtest.Must(New(content.Scenario(), s, Options{Screen: opt}))
		return g, g.Screen
	})
	m := monkey{Rand: rand.New(rand.NewPCG(1, 0)), game: g.game.(*Game)}
	looks := []input.Key{input.KeyF4, input.KeyL, input.KeyV, input.KeyG, input.KeyL, input.KeyX, input.KeyG, input.KeyF4, input.KeyX, input.KeyV}
	var in input.State
	for frames, partial := 0, 0; ; {
		events := m.gesture()
		if frames >= 100*(11-len(looks)) && !m.game.hud.Modal() && !g.Paused {
			if len(looks) == 0 {
				if partial < frames/2 {
					t.Errorf("only %d of %d frames were redrawn in part", partial, frames)
				}
				return
			}
			events, looks = append(m.tap(looks[0]), input.Event{}), looks[1:]
		}
		for _, e := range events {
			if e.Kind != 0 && (e.Kind != input.KeyPress || !slices.Contains([]input.Key{input.KeyF2, input.KeyF3, input.KeyT}, e.Key)) {
				in.Apply(e)
			}
			if e.Kind == 0 || m.IntN(3) == 0 {
				g.tick(t, &in, m.IntN(256))
				if frames++; g.LastFrame().Redrawn < g.LastFrame().Screen/2 {
					partial++
				}
			}
		}
	}
}

// On a small screen the equipment window reaches over the panels.
func TestTheViewersWindowsLeaveNoTrace(t *testing.T) {
	g := newTwins(image.Pt(320, 240), func(opt screen.Options) (engine.Game, *screen.Screen) {
		v := playtest.Must(viewer.New(village.New(), opt))
		return v, v.Screen
	})
	var in input.State
	for _, key := range []input.Key{input.KeyI, input.KeyS, input.KeyI, input.KeyEscape, input.KeyEscape, input.KeyD} {
		in.Apply(keyDown(key))
		for range 4 {
			g.tick(t, &in, 100)
		}
		in.Apply(input.Event{Kind: input.KeyRelease, Key: key})
	}
}

func TestAnUnchangedFrameDoesNothing(t *testing.T) {
	a := adventure(t, Options{})
	a.Tap(input.KeyI, input.KeyF4, input.KeyL)
	r := newRedrawn(a.Screen)
	r.show(0)
	if n := testing.AllocsPerRun(5, func() { r.show(0) }); n != 0 || r.damage.Pixels() != 0 {
		t.Errorf("%v allocations, and damage at %v", n, r.damage.Rects())
	}
}

func TestOverlaysShowAndLeaveNoTrace(t *testing.T) {
	for _, key := range []input.Key{input.KeyF2, input.KeyF3} {
		a, plain := adventure(t, Options{}), adventure(t, Options{})
		r := newRedrawn(a.Screen)
		a.Hands.Tick = func(in *input.State) {
			a.Game.Tick(in)
			r.show(0)
		}
		for _, on := range []bool{true, false} {
			a.Tap(key)
			plain.Tap(input.KeyF7)
			for _, player := range []*adventurer{a, plain} {
				player.Send(keyDown(input.KeyS))
				player.Wait(4)
			}
			if same := slices.Equal(r.window.Pix, plain.picture(0)); same == on {
				t.Errorf("key %d, on %v: the picture is the plain one: %v", key, on, same)
			}
		}
	}
}

func TestTheGameSaysWhenSomethingMoves(t *testing.T) {
	a := adventure(t, Options{})
	a.Send(keyDown(input.KeyS))
	a.Wait(2)
	if a.picture(100); !a.Moving() {
		t.Error("the hero walks, and nothing is said to move")
	}
	a.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyS})
	a.Wait(2)
	if a.picture(100); a.Moving() {
		t.Error("everyone stands, and something is said to move")
	}
}
