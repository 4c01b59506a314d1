package script

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxStoredDepth = 8
	maxStoredSize  = 16 << 10 // a byte of text counts 1, and a value 8
)

// storable converts a value to data that the world can keep.
func (a argument) storable() world.Value {
	room := maxStoredSize
	return a.storableWithin(&room, maxStoredDepth)
}

func (a argument) storableWithin(room *int, depth int) world.Value {
	if *room -= 8; *room < 0 {
		sandbox.Refuse("%s is too large to store", a.name)
	}
	switch v := a.Value.(type) {
	case starlark.NoneType:
		return world.Value{}
	case starlark.Bool:
		if v {
			return world.Value{Kind: world.BoolValue, Int: 1}
		}
		return world.Value{Kind: world.BoolValue}
	case starlark.Int:
		n, fits := v.Int64()
		if !fits {
			sandbox.Refuse("%s does not fit in 64 bits", a.name)
		}
		return world.Value{Kind: world.IntValue, Int: n}
	case starlark.String:
		*room -= len(v)
		return world.Value{Kind: world.TextValue, Text: a.text()}
	case *prop:
		return propValue(v.id)
	case spot:
		return world.Value{Kind: world.SpotValue, Spot: v.Spot}
	case *starlark.List, starlark.Tuple:
		if depth == 0 {
			sandbox.Refuse("%s has lists nested more than %d deep", a.name, maxStoredDepth)
		}
		elements := a.list(maxList)
		a.m.spend(2 * len(elements))
		list := world.Value{Kind: world.ListValue, List: slices.Grow([]world.Value(nil), len(elements))}
		for _, element := range elements {
			list.List = append(list.List, element.storableWithin(room, depth-1))
		}
		return list
	}
	a.want("None, bool, int, string, prop, spot or a list of those")
	return world.Value{}
}

func propValue(id world.PropID) world.Value { return world.Value{Kind: world.PropValue, Prop: id} }

// value is the reverse of storable. A list is a new copy.
func (m *Machine) value(v world.Value) starlark.Value {
	switch v.Kind {
	case world.BoolValue:
		return starlark.Bool(v.Int != 0)
	case world.IntValue:
		return starlark.MakeInt64(v.Int)
	case world.TextValue:
		return starlark.String(v.Text)
	case world.PropValue:
		return m.prop(v.Prop)
	case world.SpotValue:
		return spot{m, v.Spot}
	case world.ListValue:
		if m.meter.Thread != nil {
			m.spend(2 * len(v.List))
		}
		return starlark.NewList(m.appendValues(nil, v.List))
	}
	return starlark.None
}

func (m *Machine) appendValues(dst []starlark.Value, values []world.Value) []starlark.Value {
	for _, v := range values {
		dst = append(dst, m.value(v))
	}
	return dst
}

func (m *Machine) propList(ids []world.PropID) starlark.Value {
	m.spend(len(ids))
	values := make([]starlark.Value, len(ids))
	for i, id := range ids {
		values[i] = m.prop(id)
	}
	return starlark.NewList(values)
}
