package script

import (
	"errors"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

var propMethods = functions{
	"move_to(place)": func(c call) starlark.Value {
		id, to := c.self().id(), c.arg(0).spot()
		return starlark.Bool(spot{c.Machine, to}.onMap() && c.world.Place(id, to) == nil)
	},
	"put_in(holder)": func(c call) starlark.Value {
		return c.propUnless(c.world.Put(c.self().id(), c.arg(0).id()))
	},
	"wear(who)": func(c call) starlark.Value {
		return starlark.Bool(c.world.Wear(c.self().id(), c.arg(0).character().ID) == nil)
	},
	"destroy(count?)": destroy,
	"split(count)": func(c call) starlark.Value {
		p := c.self().prop()
		if count := c.arg(0).between(1, p.Count()); count < p.Count() {
			c.store(p.Storage.Size())
			return c.propUnless(c.world.Split(p.ID, count))
		}
		return c.self().Value
	},
	"become(kind)": func(c call) starlark.Value {
		must(c.world.Become(c.self().id(), c.arg(0).object()))
		return c.self().Value
	},
	"find(kind)": func(c call) starlark.Value {
		if found := c.held(c.self().id(), c.arg(0).object()); len(found) > 0 {
			return c.prop(found[0])
		}
		return nil
	},
	"total(kind)": func(c call) starlark.Value {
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
		near := here.Cell() == there.Cell() || squaredGap(here.Pos, there.Pos) <= int64(reach)*int64(reach)
		return starlark.Bool(here.Level == there.Level && near)
	},
	"send(message, *args)": send,
}

// propUnless returns None if the world refused, unless that was because it is full.
func (m *Machine) propUnless(id world.PropID, refused error) starlark.Value {
	if errors.Is(refused, world.ErrFull) {
		must(refused)
	}
	if refused != nil {
		return starlark.None
	}
	return m.prop(id)
}

func destroy(c call) starlark.Value {
	p := c.self().prop()
	if p.ID == world.Hero {
		refuse("the hero cannot be destroyed")
	}
	if left := p.Count() - c.arg(0).orInt(p.Count()).between(0, math.MaxInt32); left <= 0 {
		c.world.Destroy(p.ID)
	} else if left < p.Count() {
		p.SetD3(uint16(left))
	}
	return nil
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

// send runs the handler on the sender's own stack, so that they share its limits and a fault shows both.
func send(c call) starlark.Value {
	message, ok := messageNamed(c.arg(0).word())
	if !ok || message >= Start {
		refuse("no message %s goes to a prop", c.arg(0).Value)
	}
	fn := c.handler(c.self().id(), message)
	if fn == nil {
		return nil
	}
	result, err := starlark.Call(c.thread, fn, append(starlark.Tuple{c.self().Value}, c.rest()...), nil)
	must(err)
	return result
}
