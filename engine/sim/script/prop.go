package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// prop is a script's handle on a prop, which may be gone.
type prop struct {
	m  *Machine
	id world.PropID
	// stores holds its own and its stats, so that fetching either allocates only once.
	stores *[2]store
}

// prop returns None for NoProp.
func (m *Machine) prop(id world.PropID) starlark.Value {
	if id == world.NoProp {
		return starlark.None
	}
	if m.world.Prop(id) == nil {
		return &prop{m: m, id: id}
	}
	slot := id.Slot()
	if slot >= len(m.props) {
		m.props = append(m.props, make([]*prop, slot+1-len(m.props))...)
	}
	if m.props[slot] == nil || m.props[slot].id != id {
		m.props[slot] = &prop{m: m, id: id}
	}
	return m.props[slot]
}

func (m *Machine) storesOf(id world.PropID) *[2]store {
	p := m.prop(id).(*prop)
	if p.stores == nil {
		p.stores = &[2]store{{m: m, owner: p}, {m: m, owner: p, stats: true}}
	}
	return p.stores
}

// liveProp returns None for a prop that is gone.
func (m *Machine) liveProp(id world.PropID) starlark.Value {
	if m.world.Prop(id) == nil {
		return starlark.None
	}
	return m.prop(id)
}

// propOrNone returns None if the world refused, unless that was because it is full.
func (m *Machine) propOrNone(id world.PropID, refused error) starlark.Value {
	if errors.Is(refused, world.ErrFull) {
		sandbox.Must(refused)
	}
	if refused != nil {
		return starlark.None
	}
	return m.prop(id)
}

// attribute is a field of a prop. Either function may panic with a refusal, and set is nil if it is read-only.
type attribute struct {
	get func(m *Machine, p *world.Prop) starlark.Value
	set func(m *Machine, p *world.Prop, to argument)
}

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
	return attribute{get: func(m *Machine, p *world.Prop) starlark.Value { return m.liveProp(get(m, p)) }}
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

// member is an attribute of props, or else a method.
type member struct {
	attribute
	method    *definition
	character bool // only characters have it
}

func addPropMembers(attributes map[string]attribute, methods functions, character bool) {
	for name, a := range attributes {
		propMembers[name] = member{attribute: a, character: character}
	}
	for name, d := range define(methods) {
		propMembers[name] = member{method: d, character: character}
	}
}

func (p *prop) has(m member) bool { return !m.character || p.m.world.Character(p.id) != nil }

func (p *prop) String() string {
	if it := p.m.world.Prop(p.id); it != nil {
		return fmt.Sprintf("<%s %d>", cmp.Or(p.m.identify(it).label, p.m.identify(it).kind), p.id.Slot())
	}
	return "<gone>"
}

func (p *prop) Type() string          { return "prop" }
func (p *prop) Freeze()               {}
func (p *prop) Truth() starlark.Bool  { return p.m.world.Prop(p.id) != nil }
func (p *prop) Hash() (uint32, error) { return uint32(p.id), nil }

func (p *prop) Cmp(other starlark.Value, _ int) (int, error) {
	return cmp.Compare(p.id, other.(*prop).id), nil
}

func (p *prop) Attr(name string) (starlark.Value, error) {
	it := p.m.world.Prop(p.id)
	member, found := propMembers[name]
	switch {
	case name == "exists":
		return starlark.Bool(it != nil), nil
	case it == nil:
		return nil, fmt.Errorf("cannot get .%s of a prop that is gone", name)
	case !found:
		return nil, nil
	case !p.has(member):
		return nil, starlark.NoSuchAttrError(fmt.Sprintf("%s is not a character, so it has no .%s", p, name))
	case member.method != nil:
		return p.m.bind(member.method, p), nil
	}
	v := member.get(p.m, it)
	p.m.Runner.payForWork()
	return v, nil
}

func (p *prop) SetField(name string, v starlark.Value) (err error) {
	defer sandbox.Catch(name, &err)
	it := argument{p.m, "its owner", p}.prop()
	member := propMembers[name]
	if member.set == nil || !p.has(member) {
		sandbox.Refuse("%s has no such field that can be set", p)
	}
	member.set(p.m, it, argument{p.m, "the value", v})
	p.m.Runner.payForWork()
	return nil
}

func (p *prop) AttrNames() []string {
	names := []string{"exists"}
	for name, member := range propMembers {
		if bool(p.Truth()) && p.has(member) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
