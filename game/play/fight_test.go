package play

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/screen"
)

func TestAFightIsRedrawnAsTheReferencePaintsItInBothViews(t *testing.T) {
	g := newTwins(image.Pt(640, 480), func(opt screen.Options) (engine.Game, *screen.Screen) {
		s := playtest.Must(sim.New(content.Scenario().Content, 1))
		t.Cleanup(s.Close)
		s.Do(sim.Command{Verb: sim.Answer}) // the calling
		s.SkipScene()
		at := s.World.Locate(s.World.Named("deer_lawn"))
		s.World.PlaceNear(world.Hero, at)
		at.X += 3 * world.CellSize
		for _, species := range []string{"spider", "raider"} {
			s.World.Hatch(s.World.Defs.Species[species], 200, at)
		}
		stats := s.World.Character(world.Hero).Stats
		stats["health"], stats["max_health"] = 900, 900
		g := playtest.Must(New(content.Scenario(), s, Options{Screen: opt}))
		return g, g.Screen
	})
	board := &g.game.(*Game).sim.Board
	var in input.State
	for range 2 {
		marked, poisoned := false, false
		for tick := range 110 {
			g.tick(t, &in, tick*37%256)
			marked, poisoned = marked || len(board.Zones) > 0, poisoned || len(board.States) > 0
		}
		if !marked || !poisoned {
			t.Errorf("in %+v a zone showed: %t, and a state: %t", g.Vision(), marked, poisoned)
		}
		in.Apply(keyDown(input.KeyV))
	}
}

func TestMarkedGroundComesAndGoesDuringAScene(t *testing.T) {
	plain := adventureIn(t, stagedYard(`wait(200)`), Options{})
	marked := adventureIn(t, stagedYard(`zone(hero(), "circle", hero(), 3, 20) or wait(200)`), Options{})
	for _, shown := range []bool{true, false, false} {
		plain.Wait(15)
		marked.Wait(15)
		if slices.Equal(plain.picture(0), marked.picture(0)) == shown {
			t.Errorf("at tick %d the mark should show: %v", marked.Sim().World.Ticks, shown)
		}
	}
}
