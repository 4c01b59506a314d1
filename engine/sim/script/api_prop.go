package script

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// propAttributes are those of every prop.
var propAttributes = map[string]attribute{
	"id":    {get: func(_ *Machine, p *world.Prop) starlark.Value { return starlark.MakeUint64(uint64(p.ID)) }},
	"kind":  textAttribute(func(m *Machine, p *world.Prop) string { return m.identify(p).kind }),
	"name":  textAttribute((*Machine).NameOf).setBy(setName),
	"tint":  {get: tintOf, set: setTint},
	"label": textAttribute(func(m *Machine, p *world.Prop) string { return m.identify(p).label }),
	"where": textAttribute(func(_ *Machine, p *world.Prop) string { return whereNames[p.Where] }),
	"level": textAttribute(func(m *Machine, p *world.Prop) string { return levelName(m.world, m.world.Locate(p.ID).Level) }),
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
	"is_door":  boolAttribute(func(_ *Machine, p *world.Prop) bool { return p.Object != nil && p.Object.Door }),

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

// propMethods are those of every prop. The kind of find is not marked as an id, since strings have a find too.
var propMethods = functions{
	"move_to(place)": func(c call) starlark.Value {
		id, to := c.self().id(), c.arg(0).spot()
		return starlark.Bool(onMap(c.world, to) && c.world.Place(id, to) == nil)
	},
	"put_in(holder)":  func(c call) starlark.Value { return c.propOrNone(c.world.Put(c.self().id(), c.arg(0).id())) },
	"wear(who)":       boolResult(func(c call) bool { return c.world.Wear(c.self().id(), c.arg(0).character().ID) == nil }),
	"destroy(count?)": noResult(destroy),
	"split(count)": func(c call) starlark.Value {
		p := c.self().prop()
		if count := c.arg(0).between(1, p.Count()); count < p.Count() {
			c.memory.take(p.Storage.Size())
			return c.propOrNone(c.world.Split(p.ID, count))
		}
		return c.self().Value
	},
	"become(kind:object)": func(c call) starlark.Value {
		sandbox.Must(c.world.Become(c.self().id(), c.arg(0).object()))
		return c.self().Value
	},
	"find(kind)": func(c call) starlark.Value {
		if found := c.held(c.self().id(), c.arg(0).object()); len(found) > 0 {
			return c.prop(found[0])
		}
		return nil
	},
	"total(kind:object)": func(c call) starlark.Value {
		var total int64
		for _, id := range c.held(c.self().id(), c.arg(0).object()) {
			total += int64(c.world.Prop(id).Count())
		}
		return starlark.MakeInt64(total)
	},
	"distance(other)": distance,
	"within(other, reach?)": func(c call) starlark.Value {
		here, self := c.self().place()
		there, other := c.arg(0).place()
		reach := c.arg(1).orInt(1).length()
		if other != world.NoProp {
			return starlark.Bool(c.world.Within(self, other, reach))
		}
		near := here.Cell() == there.Cell() || squaredDistance(here.Pos, there.Pos) <= int64(reach)*int64(reach)
		return starlark.Bool(here.Level == there.Level && near)
	},
	"send(message, *args)": send,
}

// identity is what a prop is called.
type identity struct {
	kind  string // the id of its object or species
	label string // the id of its person, or the name that its map gives it
}

func (m *Machine) identify(p *world.Prop) identity {
	if p.Object != nil {
		return identity{p.Object.ID, p.Name}
	}
	switch c := m.world.Character(p.ID); {
	case c == nil:
		return identity{"egg", p.Name}
	case c.Person == nil:
		return identity{c.Species.ID, p.Name}
	default:
		return identity{c.Species.ID, c.Person.ID}
	}
}

// NameOf returns what the player knows a prop as.
func (m *Machine) NameOf(p *world.Prop) string { return m.world.NameOf(p.ID) }

// traitsOf returns a frozen dict, which is empty for nil.
func (m *Machine) traitsOf(object *world.Object) *starlark.Dict {
	if m.traits[object] == nil {
		steps := m.meter.Thread.Steps // which must not depend on what is cached
		m.traits[object] = m.frozenDict(cmp.Or(object, new(world.Object)).Traits)
		m.meter.Thread.Steps = steps
	}
	return m.traits[object]
}

func (m *Machine) frozenDict(values world.Store) *starlark.Dict {
	dict := starlark.NewDict(len(values))
	for _, key := range slices.Sorted(maps.Keys(values)) {
		sandbox.Must(dict.SetKey(starlark.String(key), m.value(values[key])))
	}
	dict.Freeze()
	return dict
}

func setAspect(m *Machine, p *world.Prop, to argument) {
	aspect := to.between(0, math.MaxUint8)
	err := m.world.SetAspect(p.ID, uint8(aspect))
	if shutting := p.Object != nil && p.Object.Door && aspect == 0; !shutting {
		sandbox.Must(err) // but a door with someone in it just stays open
	}
}

func setD3(p *world.Prop, n int) {
	if n == 0 && p.Object != nil && p.Object.Stacks {
		sandbox.Refuse("a stack cannot hold 0; destroy it")
	}
	p.SetD3(uint16(n))
}

func facingOf(m *Machine, p *world.Prop) string {
	if actor, ok := p.ID.Actor(); ok {
		return facingNames[m.world.Actors[actor].Facing]
	}
	return facingNames[p.Facing]
}

func destroy(c call) {
	p := c.self().prop()
	if p.ID == world.Hero {
		sandbox.Refuse("the hero cannot be destroyed")
	}
	if left := p.Count() - c.arg(0).orInt(p.Count()).between(0, math.MaxInt32); left <= 0 {
		c.world.Destroy(p.ID)
	} else if left < p.Count() {
		p.SetD3(uint16(left))
	}
}

// held returns the props of one object that holder has at any depth, the outermost first.
func (m *Machine) held(holder world.PropID, object *world.Object) []world.PropID {
	all := m.world.AppendContents(nil, holder)
	for i := 0; i < len(all); i++ {
		all = m.world.AppendContents(all, all[i])
	}
	m.spend(len(all))
	return slices.DeleteFunc(all, func(id world.PropID) bool { return m.world.Prop(id).Object != object })
}

func send(c call) starlark.Value {
	message, ok := messageNamed(c.arg(0).word())
	if !ok || message >= Start {
		sandbox.Refuse("no message %s goes to a prop", c.arg(0).Value)
	}
	return c.sendNow(message, c.self().id(), c.rest())
}

// sendNow runs a handler on the sender's own stack, so that they share its limits and a fault shows both.
func (c call) sendNow(message Message, to world.PropID, args starlark.Tuple) starlark.Value {
	fn := c.handler(to, message)
	if fn == nil {
		return nil
	}
	result, err := starlark.Call(c.meter.Thread, fn, append(starlark.Tuple{c.prop(to)}, args...), nil)
	sandbox.Must(err)
	return result
}
