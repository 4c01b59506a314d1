package play

import (
	"io/fs"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/scenario"
)

// watchedGround asks before it opens the art of any ground.
type watchedGround struct {
	fs.FS
	opening func() error
}

func (w *watchedGround) Open(name string) (fs.File, error) {
	if w.opening != nil && strings.Contains(name, "/ground/") {
		if err := w.opening(); err != nil {
			return nil, err
		}
	}
	return w.FS.Open(name)
}

func watchedAdventure(t *testing.T) (*adventurer, *watchedGround) {
	art := &watchedGround{FS: playtest.Scenario().FS}
	return adventureIn(t, playtest.Must(scenario.Open(art)), Options{}), art
}

func (a *adventurer) jumpTo(spot world.Spot) {
	playtest.Must(0, a.Sim().World.Place(world.Hero, spot))
	a.Wait(1)
}

func (a *adventurer) cellar() world.Spot { return a.Sim().World.Locate(a.Sim().World.Named("cook")) }

func TestALevelIsLetGoBeforeTheNextIsBuilt(t *testing.T) {
	a, art := watchedAdventure(t)
	a.Sim().World.Clock = 22 * world.Hour
	a.Wait(1)
	a.picture(0)
	ground, held := weak.Make(a.Level.Views[view.Iso].Scene.Tiles[1]), make(chan bool, 1)
	art.opening = func() error {
		runtime.GC()
		select {
		case held <- ground.Value() != nil:
		default:
		}
		return nil
	}
	if a.jumpTo(a.cellar()); len(held) == 0 || <-held {
		t.Error("no art was read, or the yard was in memory while it was")
	}
}

func TestTheWayBackFromALevelThatCannotBeShown(t *testing.T) {
	a, art := watchedAdventure(t)
	yard, colours := a.where(), func() int { return len(slices.Compact(a.picture(0)[100*size.X:][:size.X/2])) }
	art.opening = func() error { return fs.ErrPermission }
	a.jumpTo(a.cellar())
	if a.Wait(5); len(a.warnings) != 1 || colours() > 25 {
		t.Errorf("a row has %d runs of colour; warnings: %v", colours(), a.warnings)
	}
	art.opening = nil
	a.jumpTo(yard)
	if a.Wait(60); len(a.warnings) != 1 || colours() < 50 {
		t.Errorf("back in the yard, a row has %d runs of colour; warnings: %v", colours(), a.warnings)
	}
}
