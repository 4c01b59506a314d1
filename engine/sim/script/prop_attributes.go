package script

import (
	"math"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

func textAttribute(get func(*Machine, *world.Prop) string) attribute {
	return attribute{get: func(m *Machine, p *world.Prop) starlark.Value { return starlark.String(get(m, p)) }}
}

func intAttribute(get func(*Machine, *world.Prop) int) attribute {
	return attribute{get: func(m *Machine, p *world.Prop) starlark.Value { return starlark.MakeInt(get(m, p)) }}
}

func boolAttribute(get func(*Machine, *world.Prop) bool) attribute {
	return attribute{get: func(m *Machine, p *world.Prop) starlark.Value { return starlark.Bool(get(m, p)) }}
}

// propAttribute is None if the prop that it names is gone.
func propAttribute(get func(*Machine, *world.Prop) world.PropID) attribute {
	return attribute{get: func(m *Machine, p *world.Prop) starlark.Value { return m.propIfAny(get(m, p)) }}
}

// characterTest is False for anything but a character.
func characterTest(test func(*Machine, *world.Character) bool) attribute {
	return boolAttribute(func(m *Machine, p *world.Prop) bool {
		c := m.world.Character(p.ID)
		return c != nil && test(m, c)
	})
}

func (a attribute) setBy(set func(*Machine, *world.Prop, argument)) attribute {
	a.set = set
	return a
}

var propAttributes = map[string]attribute{
	"id":    {get: func(_ *Machine, p *world.Prop) starlark.Value { return starlark.MakeUint64(uint64(p.ID)) }},
	"kind":  textAttribute((*Machine).kindOf),
	"name":  textAttribute((*Machine).NameOf),
	"label": textAttribute((*Machine).labelOf),
	"where": textAttribute(func(_ *Machine, p *world.Prop) string { return whereNames[p.Where] }),
	"level": textAttribute(func(m *Machine, p *world.Prop) string { return spot{m, m.world.Locate(p.ID)}.levelName() }),
	"slot": textAttribute(func(_ *Machine, p *world.Prop) string {
		if p.Object == nil {
			return ""
		}
		return p.Object.Slot
	}),
	"holder":   propAttribute(func(_ *Machine, p *world.Prop) world.PropID { return p.Holder }),
	"bearer":   propAttribute(func(m *Machine, p *world.Prop) world.PropID { return m.world.Bearer(p.ID) }),
	"reserver": propAttribute(func(m *Machine, p *world.Prop) world.PropID { return m.planner.Reserver(p.ID) }),
	"count":    intAttribute(func(_ *Machine, p *world.Prop) int { return p.Count() }),
	"room_for": intAttribute(func(m *Machine, p *world.Prop) int { return m.world.Room(p.ID) }),
	"fixed":    boolAttribute(func(_ *Machine, p *world.Prop) bool { return p.Object != nil && p.Object.Fixed }),

	"at":       {get: func(m *Machine, p *world.Prop) starlark.Value { return spot{m, m.world.Locate(p.ID)} }},
	"contents": {get: func(m *Machine, p *world.Prop) starlark.Value { return m.propList(m.world.AppendContents(nil, p.ID)) }},
	"traits":   {get: func(m *Machine, p *world.Prop) starlark.Value { return m.traitsOf(p.Object) }},
	"store":    {get: func(m *Machine, p *world.Prop) starlark.Value { return &m.storesOf(p.ID)[0] }},

	"is_character": characterTest(func(*Machine, *world.Character) bool { return true }),
	"is_hero":      characterTest(func(_ *Machine, c *world.Character) bool { return c.ID == world.Hero }),
	"is_monster":   characterTest(func(_ *Machine, c *world.Character) bool { return c.Person == nil }),
	"dead":         characterTest(func(_ *Machine, c *world.Character) bool { return c.Dead }),
	"protected":    characterTest(func(m *Machine, c *world.Character) bool { return m.world.Crime(c.ID) }),

	"aspect": intAttribute(func(_ *Machine, p *world.Prop) int { return int(p.Aspect) }).setBy(setAspect),
	"d1": intAttribute(func(_ *Machine, p *world.Prop) int { return int(p.D1) }).
		setBy(func(_ *Machine, p *world.Prop, to argument) { setD3(p, to.between(0, math.MaxUint8)<<8|int(p.D2)) }),
	"d2": intAttribute(func(_ *Machine, p *world.Prop) int { return int(p.D2) }).
		setBy(func(_ *Machine, p *world.Prop, to argument) { setD3(p, int(p.D1)<<8|to.between(0, math.MaxUint8)) }),
	"d3": intAttribute(func(_ *Machine, p *world.Prop) int { return int(p.D3()) }).
		setBy(func(_ *Machine, p *world.Prop, to argument) { setD3(p, to.between(0, math.MaxUint16)) }),
	"ref": propAttribute(func(_ *Machine, p *world.Prop) world.PropID { return p.Ref }).
		setBy(func(_ *Machine, p *world.Prop, to argument) { p.Ref = to.idOrNone() }),
	"hidden": boolAttribute(func(_ *Machine, p *world.Prop) bool { return p.Hidden }).
		setBy(func(m *Machine, p *world.Prop, to argument) { m.world.SetHidden(p.ID, to.flag()) }),
	"facing": textAttribute(facingOf).
		setBy(func(m *Machine, p *world.Prop, to argument) {
			m.world.SetFacing(p.ID, world.Facing(to.oneOf(facingNames)))
		}),
}

func setAspect(m *Machine, p *world.Prop, to argument) {
	aspect := to.between(0, math.MaxUint8)
	err := m.world.SetAspect(p.ID, uint8(aspect))
	if shutting := p.Object != nil && p.Object.Door && aspect == 0; !shutting {
		must(err) // but a door with someone in it just stays open
	}
}

func setD3(p *world.Prop, n int) {
	if n == 0 && p.Object != nil && p.Object.Stacks {
		refuse("a stack cannot hold 0; destroy it")
	}
	p.SetD3(uint16(n))
}

func facingOf(m *Machine, p *world.Prop) string {
	if actor, ok := p.ID.Actor(); ok {
		return facingNames[m.world.Actors[actor].Facing]
	}
	return facingNames[p.Facing]
}
