package prompt

import (
	"math"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Shape is the outline of a Zone.
type Shape uint8

// The shapes, whose numbers are in saves.
const (
	Circle Shape = iota // of radius Size, about From
	Cone                // a third of that circle, whose middle points along Aim
	Line                // Size long and Width wide, from From along Aim
)

// ShapeNames are the shapes as scripts name them.
var ShapeNames = [...]string{Circle: "circle", Cone: "cone", Line: "line"}

const (
	// AimLength is the length of a zone's Aim.
	AimLength = 1 << 10
	// ZoneLingers is how many ticks a zone remains once it is full.
	ZoneLingers = 5
)

// Zone is marked ground, which fills as a warning of what is about to strike it. It is on its owner's level.
type Zone struct {
	Owner  world.PropID `json:"owner"`
	Shape  Shape        `json:"shape,omitzero"`
	From   world.Pos    `json:"from"`
	Aim    world.Pos    `json:"aim"`
	Size   world.Unit   `json:"size"`
	Width  world.Unit   `json:"width"`
	Colour world.Colour `json:"colour"`
	Start  int          `json:"start"` // in World.Ticks
	Full   int          `json:"full"`  // likewise
}

// Measure returns how far inside the zone's edge a place is, which is negative for one outside, and
// how far the filling has to spread to reach it. Both are in units, and are the same on every machine.
func (z *Zone) Measure(at world.Pos) (depth, reach int) {
	x, y := int64(at.X)-int64(z.From.X), int64(at.Y)-int64(z.From.Y)
	ahead := int((x*int64(z.Aim.X) + y*int64(z.Aim.Y)) / AimLength)
	aside := int((x*int64(z.Aim.Y) - y*int64(z.Aim.X)) / AimLength)
	aside = max(aside, -aside)
	if z.Shape == Line {
		return min(ahead, int(z.Size)-ahead, int(z.Width)/2-aside), ahead
	}
	reach = int(math.Sqrt(float64(x*x + y*y)))
	depth = int(z.Size) - reach
	if z.Shape == Cone {
		depth = min(depth, ahead*111/128-aside/2) // the sine and the cosine of 60 degrees
	}
	return depth, reach
}

// State is a condition that a character is in for a time, such as being poisoned. Its effects are the scripts' business.
type State struct {
	Who    world.PropID `json:"who"`
	Name   string       `json:"name"`
	Colour world.Colour `json:"colour"`
	Start  int          `json:"start"` // in World.Ticks
	End    int          `json:"end"`   // likewise
}

// Difficulty is how hard the player wants the game to be. What that means is up to the scripts.
type Difficulty int8

// The difficulties, whose numbers are in saves and recordings.
const (
	Easy Difficulty = iota - 1
	Normal
	Hard
)

// Valid reports whether d is one of the three.
func (d Difficulty) Valid() bool { return d >= Easy && d <= Hard }

// String returns the word by which scripts and the settings know a valid difficulty.
func (d Difficulty) String() string { return [...]string{"easy", "normal", "hard"}[d-Easy] }
