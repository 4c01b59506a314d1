package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// prop is a script's handle on a prop, which may be gone.
type prop struct {
	m  *Machine
	id world.PropID
	// stores holds its own and its stats, so that fetching either allocates only once.
	stores *[2]store
}

// attribute is a field of a prop. Either function may panic with a refusal, and set is nil if it is read-only.
type attribute struct {
	get func(m *Machine, p *world.Prop) starlark.Value
	set func(m *Machine, p *world.Prop, to argument)
}

// methods holds those of all props and those of characters.
var methods definitions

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

// propIfAny returns None for a prop that is gone.
func (m *Machine) propIfAny(id world.PropID) starlark.Value {
	if m.world.Prop(id) == nil {
		return starlark.None
	}
	return m.prop(id)
}

func (p *prop) String() string {
	if it := p.m.world.Prop(p.id); it != nil {
		return fmt.Sprintf("<%s %d>", cmp.Or(p.m.labelOf(it), p.m.kindOf(it)), p.id.Slot())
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

func (p *prop) isCharacter() bool { return p.m.world.Character(p.id) != nil }

func (p *prop) attribute(name string) (attribute, bool) {
	a, ok := propAttributes[name]
	if !ok && p.isCharacter() {
		a, ok = characterAttributes[name]
	}
	return a, ok
}

func (p *prop) Attr(name string) (starlark.Value, error) {
	it := p.m.world.Prop(p.id)
	if name == "exists" {
		return starlark.Bool(it != nil), nil
	}
	if it == nil {
		return nil, fmt.Errorf("cannot get .%s of a prop that is gone", name)
	}
	if d := methods[name]; d != nil && (!d.character || p.isCharacter()) {
		return &native{m: p.m, definition: d, self: p}, nil
	}
	if a, ok := p.attribute(name); ok {
		v := a.get(p.m, it)
		p.m.payForWork()
		return v, nil
	}
	if _, ok := characterAttributes[name]; ok || methods[name] != nil {
		return nil, starlark.NoSuchAttrError(fmt.Sprintf("%s is not a character, so it has no .%s", p, name))
	}
	return nil, nil
}

func (p *prop) SetField(name string, v starlark.Value) (err error) {
	defer catch(name, &err)
	it := argument{p.m, "its owner", p}.prop()
	a, _ := p.attribute(name)
	if a.set == nil {
		refuse("%s has no such field that can be set", p)
	}
	a.set(p.m, it, argument{p.m, "the value", v})
	p.m.payForWork()
	return nil
}

func (p *prop) AttrNames() []string {
	names := []string{"exists"}
	if !p.Truth() {
		return names
	}
	names = slices.AppendSeq(names, maps.Keys(propAttributes))
	if p.isCharacter() {
		names = slices.AppendSeq(names, maps.Keys(characterAttributes))
	}
	for name, d := range methods {
		if !d.character || p.isCharacter() {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

func (m *Machine) kindOf(p *world.Prop) string {
	if p.Object != nil {
		return p.Object.ID
	}
	if c := m.world.Character(p.ID); c != nil {
		return c.Species.ID
	}
	return "egg"
}

func (m *Machine) labelOf(p *world.Prop) string {
	if c := m.world.Character(p.ID); c != nil && c.Person != nil {
		return c.Person.ID
	}
	return p.Name
}

// NameOf returns what the player knows a prop as.
func (m *Machine) NameOf(p *world.Prop) string {
	if p.Object != nil {
		return p.Object.Name
	}
	if c := m.world.Character(p.ID); c != nil {
		return c.Name
	}
	return p.Name
}

// traitsOf returns a frozen dict, which is empty for nil.
func (m *Machine) traitsOf(object *world.Object) *starlark.Dict {
	traits := m.traits[object]
	if traits != nil {
		return traits
	}
	traits = starlark.NewDict(0)
	if object != nil {
		steps := m.thread.Steps // which must not depend on what is cached
		for _, key := range slices.Sorted(maps.Keys(object.Traits)) {
			must(traits.SetKey(starlark.String(key), m.value(object.Traits[key])))
		}
		m.thread.Steps = steps
	}
	traits.Freeze()
	m.traits[object] = traits
	return traits
}
