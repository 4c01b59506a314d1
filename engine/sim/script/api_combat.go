package script

import (
	"cmp"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

var defaultZoneColour, defaultStateColour = world.RGB(0xE8, 0x38, 0x20), world.RGB(0xE0, 0xC0, 0x60)

// combatFunctions warn of attacks, and tell how hard the player wants them to be.
var combatFunctions = functions{
	"zone(owner, shape:shape, at, size, ticks, colour?, width?)": noResult(markZone),
	"in_zones(owner)": inZones,
	"clear_zones(owner)": noResult(func(c call) {
		owner := c.arg(0).idOrNone()
		c.board.Zones = slices.DeleteFunc(c.board.Zones, func(z prompt.Zone) bool { return z.Owner == owner })
	}),
	"difficulty()": func(c call) starlark.Value { return starlark.String(c.board.Difficulty.String()) },
}

// combatMethods are those of characters.
var combatMethods = functions{
	"push(toward, cells, ticks)":         noResult(func(c call) { push(c, 1) }),
	"push_back(away_from, cells, ticks)": noResult(func(c call) { push(c, -1) }),
	"set_state(name, ticks, colour?)":    noResult(setState),
	"state(name)": func(c call) starlark.Value {
		i := c.findState()
		if i < 0 {
			return starlark.MakeInt(0)
		}
		return starlark.MakeInt(c.board.States[i].End - c.world.Ticks)
	},
}

func (a argument) lengthUpTo(limit world.Unit) world.Unit {
	length := a.length()
	if length > limit {
		sandbox.Refuse("%s is %s, and must be from 0 to %d", a.name, a.Value, limit/world.CellSize)
	}
	return length
}

// heading returns a step of some length from one place toward another. It leads south if they are the same.
func heading(from, to world.Pos, length world.Unit) (x, y world.Unit) {
	distance := int64(from.Distance(to))
	if distance == 0 {
		return 0, length
	}
	scale := func(d world.Unit) world.Unit { return world.Unit(int64(d) * int64(length) / distance) }
	return scale(to.X - from.X), scale(to.Y - from.Y)
}

func markZone(c call) {
	from, at := c.arg(0).spot(), c.arg(2).spot()
	z := prompt.Zone{
		Owner: c.arg(0).id(), Shape: prompt.Shape(c.arg(1).oneOf(prompt.ShapeNames[:])), From: world.Pos{X: from.X, Y: from.Y},
		Size: c.arg(3).lengthUpTo(maxZoneSize), Width: c.arg(6).orInt(1).lengthUpTo(maxZoneSize), Colour: cmp.Or(c.arg(5).tint(), defaultZoneColour),
		Start: c.world.Ticks, Full: c.world.Ticks + c.arg(4).between(1, maxTicks),
	}
	z.Aim.X, z.Aim.Y = heading(from.Pos, at.Pos, prompt.AimLength)
	if z.Shape == prompt.Circle {
		z.From = world.Pos{X: at.X, Y: at.Y}
	}
	switch {
	case at.Level != from.Level:
		sandbox.Refuse("at is not on the owner's level")
	case len(c.board.Zones) == maxZones:
		sandbox.Refuse("there are %d zones, which is the limit", maxZones)
	}
	c.board.Zones = append(c.board.Zones, z)
}

func inZones(c call) starlark.Value {
	owner, level := c.arg(0).id(), c.arg(0).spot().Level
	var caught []world.PropID
	for _, z := range c.board.Zones {
		if z.Owner != owner {
			continue
		}
		c.spend(searchSteps)
		for who := range c.world.Characters() {
			at := c.world.Locate(who.ID)
			if who.Dead || who.ID == owner || at.Level != level || slices.Contains(caught, who.ID) {
				continue
			}
			if depth, _ := z.Measure(at.Pos); depth >= 0 {
				caught = append(caught, who.ID)
			}
		}
	}
	return c.propList(caught)
}

// push takes 1 for toward the place, and -1 for away from it.
func push(c call, sign world.Unit) {
	from, to := c.self().spot(), c.arg(0).spot()
	p := Push{Who: c.self().id(), Ticks: c.arg(2).between(1, maxPushTicks)}
	p.X, p.Y = heading(from.Pos, to.Pos, sign*c.arg(1).lengthUpTo(maxPush))
	if from.Level == to.Level {
		c.spend(len(c.pushes))
		c.pushes = append(slices.DeleteFunc(c.pushes, func(old Push) bool { return old.Who == p.Who }), p)
	}
}

// findState returns the index on the board of the receiver's state that the first argument names, or -1.
func (c call) findState() int {
	who, name := c.self().id(), c.arg(0).word()
	c.spend(len(c.board.States) / 8)
	return slices.IndexFunc(c.board.States, func(s prompt.State) bool { return s.Who == who && s.Name == name })
}

func setState(c call) {
	now, states := c.world.Ticks, &c.board.States
	s := prompt.State{Who: c.self().id(), Name: c.arg(0).word(), Colour: cmp.Or(c.arg(2).tint(), defaultStateColour), Start: now, End: now + c.arg(1).ticks()}
	switch i := c.findState(); {
	case i >= 0 && s.End == now:
		*states = slices.Delete(*states, i, i+1)
	case i >= 0:
		(*states)[i] = s
	case s.End == now:
	case len(*states) == maxStates:
		sandbox.Refuse("there are %d states, which is the limit", maxStates)
	default:
		*states = append(*states, s)
	}
}

// rise shows text that floats up from a prop.
func rise(c call) {
	c.spend(noticeSteps)
	c.Notices.add(prompt.Notice{
		Kind: prompt.Float, Text: c.arg(1).text(), Prop: c.arg(0).id(), Spot: c.arg(0).spot(),
		Colour: c.arg(2).tint(), Large: c.arg(3).flag(),
	})
}
