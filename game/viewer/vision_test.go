package viewer

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/internal/village"
)

func TestVisionKeysToggleAndLeaveTheWorldAlone(t *testing.T) {
	p, twin := play(t, village.New()), village.New().World
	twin.Low = p.Level.World.Low
	for key, want := range map[input.Key]worldview.Settings{
		input.KeyV: {View: view.Top}, input.KeyL: {Light: light.ModeGrid}, input.KeyG: {Grey: true}, input.KeyX: {XRay: true},
	} {
		for _, want := range []worldview.Settings{want, {}} {
			p.hold(1, key)
			p.look()
			if twin.Tick(); p.Display.Settings() != want || p.Level.World.Hash() != twin.Hash() {
				t.Errorf("key %d gives %+v, want %+v and the same world", key, p.Display.Settings(), want)
			}
		}
	}
}

func TestALevelWithoutATopViewStaysIsometric(t *testing.T) {
	p := play(t, field())
	if p.hold(1, input.KeyV); p.Display.Settings().View != view.Iso || len(p.warnings) > 0 {
		t.Errorf("%+v, with warnings %v", p.Display.Settings(), p.warnings)
	}
}

func TestWaitingGoesRoundTheClock(t *testing.T) {
	p := play(t, field())
	var periods []string
	for range 5 {
		before := p.Level.World.Clock
		if p.hold(1, input.KeyT); p.Level.World.Clock <= before {
			t.Errorf("the clock went from %d to %d", before, p.Level.World.Clock)
		}
		periods = append(periods, worldview.Period(p.Level.World.Clock))
	}
	if want := []string{"Dusk", "Night", "Dawn", "Afternoon", "Dusk"}; !slices.Equal(periods, want) {
		t.Errorf("got %v, want %v", periods, want)
	}
}

func TestKeysLaunchMissiles(t *testing.T) {
	for key, kind := range map[input.Key]world.MissileKind{input.Key2: world.Arrow, input.Key3: world.Fireball, input.Key8: world.Frostbolt} {
		p := dressed(t)
		w := p.Level.World
		p.hold(1, key)
		for i := 0; i < 60 && len(w.Missiles) == 0; i++ {
			p.wait(1)
		}
		if p.look(); len(w.Missiles) != 1 || w.Missiles[0].Kind != kind || len(p.Display.Frame.Movers) != 3 {
			t.Errorf("key %d: missiles %+v, and %d movers; want the hero, the missile and its mark on the floor", key, w.Missiles, len(p.Display.Frame.Movers))
		}
	}
}
