package world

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
