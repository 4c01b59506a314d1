package script

import (
	"cmp"
	"math"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxSpeed = 15 // cells a second, as for a species
	// unitSpeed is one cell a second, in units a tick.
	unitSpeed = float64(world.CellSize) * world.TickMillis / 1000
)

// Each of the attributes here returns to what is defined when it is set to None.

func setName(m *Machine, p *world.Prop, to argument) {
	m.world.SetName(p.ID, strings.Join(strings.Fields(to.orBlank().word()), " "))
}

func tintOf(_ *Machine, p *world.Prop) starlark.Value {
	if p.Tint == world.NoColour {
		return starlark.None
	}
	return starlark.String(p.Tint.String())
}

func setTint(m *Machine, p *world.Prop, to argument) {
	if to.given() && m.world.Anchored(p) {
		sandbox.Refuse("%s is part of the scenery, which takes no tint", m.prop(p.ID))
	}
	p.Tint = to.tint()
}

// tint takes None as no tint.
func (a argument) tint() world.Colour {
	if !a.given() {
		return world.NoColour
	}
	tint, err := world.ParseColour(a.word())
	sandbox.Must(err)
	return tint
}

func speedOf(m *Machine, p *world.Prop) starlark.Value {
	actor, _ := p.ID.Actor()
	return starlark.Float(float64(m.world.Actors[actor].Speed) / unitSpeed)
}

func setSpeed(m *Machine, p *world.Prop, to argument) {
	who := m.world.Character(p.ID)
	speed := who.Species.Speed
	if to.given() {
		cells, ok := starlark.AsFloat(to.Value)
		if !ok {
			to.want("a number of cells a second")
		}
		if math.IsNaN(cells) || cells < 0 {
			sandbox.Refuse("the speed is %s, and must be 0 or more", to.Value)
		}
		// It is capped, not refused, so that a haste spell need not know how fast its target was.
		if speed = world.Unit(math.Round(min(cells, maxSpeed) * unitSpeed)); cells > 0 {
			speed = max(speed, 1)
		}
	}
	m.world.SetSpeed(who, speed)
}

func outfitOf(m *Machine, p *world.Prop) string {
	return cmp.Or(m.world.Costume(p.ID), m.world.Character(p.ID).Outfit)
}

// setOutfit takes a character's own outfit as None, so that reading the attribute and setting it back keeps the hero's look.
func setOutfit(m *Machine, p *world.Prop, to argument) {
	who, outfit := m.world.Character(p.ID), asset.Fold(to.orBlank().word())
	if outfit == who.Outfit {
		outfit = ""
	}
	if m.spend(searchSteps); !m.world.SetCostume(who, outfit) {
		sandbox.Refuse("there is no outfit %s", to.Value)
	}
}
