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

// The states of a prop's switch. Those from 1 to 15 are the arms that a wall has lost.
const (
	Whole  = 0
	Hidden = 16
	Ajar   = 17 // a door, with the eye beside it
)

// Prop is something on the map that shows only while it is in sight.
type Prop struct {
	Cells image.Rectangle // its footprint, up to 16 cells a side; a wall has one cell
	Flags Flags
	Shape Shape // a wall's arms
	Front Shape // if it hangs on a wall, the side that it is seen from
	Door  bool  // it swings open for an eye beside it
}
