package scene

// Condition makes a static depend on one of Frame.Switches: it is drawn only
// while the switch's value is the number of a bit that is set in States. A wall
// that changes shape is one static for each shape. The zero Condition always holds.
type Condition struct {
	Switch int32
	States uint32
}

// Holds reports whether the static is drawn. A switch that is missing has the value 0.
func (c Condition) Holds(switches []uint8) bool {
	var state uint8
	if uint(c.Switch) < uint(len(switches)) {
		state = switches[c.Switch]
	}
	return c.States == 0 || c.States>>state&1 != 0
}

// Traits says how lighting and the opening treat a static.
type Traits uint8

// The traits.
const (
	Unlit      Traits = 1 << iota // keeps its own colours when light is baked
	Opens                         // gives way to Frame.Opening
	FacesSouth                    // a wall with a visible front on that side
	FacesEast
)
