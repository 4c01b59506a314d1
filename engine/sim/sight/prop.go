package sight

import (
	"image"
	"math/bits"
)

// Shape has a bit for each arm of a wall.
type Shape uint8

// The arms.
const (
	North Shape = 1 << iota
	East
	South
	West
)

// Steps leads along each arm, in the order of their bits.
var Steps = [4]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

// Reshaped returns how a wall looks when some of its arms lead out of sight. It
// never shrinks to a stump, so only junctions change.
func (s Shape) Reshaped(unseen Shape) Shape {
	if left := s &^ unseen; bits.OnesCount8(uint8(left)) >= 2 {
		return left
	}
	return s
}

// The states of a prop's switch. Those from 1 to 15 are the arms that a wall
// has lost, and those after Hidden are a fixture's further aspects.
const (
	Whole  = 0
	Hidden = 16
	Ajar   = 17 // an open door
)

// Prop is something on the map that shows only while it is in sight.
type Prop struct {
	Cells image.Rectangle // its footprint, up to 16 cells a side; a wall has one cell
	Flags Flags
	Shape Shape // a wall's arms
	Front Shape // if it hangs on a wall, the side that it is seen from
	Door  bool  // it blocks sight only while it is shut
	Face  bool  // it stands on opaque ground, as a crag does, and shows if any of its cells is seen
}

// State is how a prop stands, whoever looks at it. The zero State is whole and shut.
type State struct {
	Switch uint8 // while it is in sight
	Open   bool  // for a door
}

// Fixtures tells an eye of the props that change.
type Fixtures interface {
	// Revision changes whenever a State does.
	Revision() int
	// State takes the index of a prop. It is asked only about those near the eye.
	State(index int32) State
}
