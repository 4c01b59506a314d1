package viewer

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
)

// dressed plays the built-in hero in an empty field.
func dressed(t *testing.T) *player {
	t.Helper()
	w, err := outfit.Open(content.FS(), outfit.Iso)
	if err != nil {
		t.Fatal(err)
	}
	l := field()
	l.Pictures = w.Pictures
	if l.Player, err = w.Load("hero"); err != nil {
		t.Fatal(err)
	}
	l.Views[view.Iso].Dolls[level.Hero] = l.Player.Doll
	p := play(t, l)
	t.Cleanup(func() {
		if len(p.warnings) > 0 {
			t.Error(p.warnings)
		}
	})
	return p
}

func TestTheEquipmentWindowTakesItsOwnClicksAndEscape(t *testing.T) {
	p := dressed(t)
	p.hold(1, input.KeyI)
	p.press(1, p.equipment.Bounds().Min.Add(image.Pt(2, 2)))
	if !p.equipment.IsOpen() || p.Level.World.Walking(level.Hero) {
		t.Fatal("the window should open and keep the click from the map")
	}
	if allocations := testing.AllocsPerRun(5, func() { p.wait(10); p.Draw(p.picture, engine.Frame{}) }); allocations != 0 {
		t.Errorf("%v allocations with the window open", allocations)
	}
	if p.hold(1, input.KeyEscape); p.equipment.IsOpen() || p.Paused {
		t.Error("Esc should close the window, and not pause")
	}
	plain := play(t, field())
	if plain.hold(1, input.KeyI, input.Key1); plain.equipment.IsOpen() || plain.Level.World.Actors[level.Hero].Action != world.Stand {
		t.Error("a hero with no outfit and no art should neither dress nor act")
	}
}

func TestClothesShowOnTheNextTick(t *testing.T) {
	changed, same := dressed(t), dressed(t)
	hero := changed.Level.Player
	if err := hero.Wear(hero.Library().ItemsFor(hero.Template().ID, "hat")[0].ID, ""); err != nil {
		t.Fatal(err)
	}
	changed.wait(1)
	same.wait(1)
	if slices.Equal(changed.look(), same.look()) {
		t.Error("the hat does not show")
	}
}

func TestKeysPlayActions(t *testing.T) {
	p := dressed(t)
	actor := &p.Level.World.Actors[level.Hero]
	for _, k := range actionKeys {
		p.hold(1, p.Devices.Bindings()[k.control][0])
		if p.look(); actor.Action != k.action || p.LastFrame().Characters != 1 {
			t.Errorf("%q: action %d, with %d characters drawn", k.message, actor.Action, p.LastFrame().Characters)
		}
		if p.wait(200); (actor.Action == k.action) != k.held {
			t.Errorf("%q: action %d long after", k.message, actor.Action)
		}
	}
	if p.hold(1, input.Key7); actor.Action != world.Stand {
		t.Error("a second press should end the work")
	}
}
