package world

import "slices"

// ValueKind says which field of a Value holds it.
type ValueKind uint8

// The kinds of value.
const (
	NoValue   ValueKind = iota
	BoolValue           // Int is 0 or 1
	IntValue
	TextValue
	PropValue // Prop
	SpotValue // Spot
	ListValue
)

// Value is plain data that scripts can keep in the world. Treat its List as read-only.
type Value struct {
	Kind ValueKind
	Int  int64
	Text string
	Prop PropID
	Spot Spot
	List []Value
}

// Store holds values by name. Nothing may depend on the order of its keys.
type Store map[string]Value

// Call names a script's function as MODULE.NAME, with arguments to add to those of the occasion.
// The zero Call is none.
type Call struct {
	Function string  `json:"function,omitempty"`
	Args     []Value `json:"args,omitempty"`
}

// Equal reports whether two values are the same.
func (v Value) Equal(other Value) bool {
	return v.Kind == other.Kind && v.Int == other.Int && v.Text == other.Text && v.Prop == other.Prop && v.Spot == other.Spot &&
		slices.EqualFunc(v.List, other.List, Value.Equal)
}

// Translated returns a copy of v in which each spot and each text, at any depth, has been through a function.
func (v Value) Translated(spot func(Spot) Spot, text func(string) string) Value {
	switch v.Kind {
	case SpotValue:
		v.Spot = spot(v.Spot)
	case TextValue:
		v.Text = text(v.Text)
	}
	v.List = slices.Clone(v.List)
	for i := range v.List {
		v.List[i] = v.List[i].Translated(spot, text)
	}
	return v
}
