// Package sight is Delver's line of sight: which cells an eye sees, how walls
// look from there, and which props are left out. It knows cells, not pixels.
//
// Start at Eye.Look. What hides a prop is in Eye.state.
package sight

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Flags are the properties of a ground tile or a prop.
type Flags uint8

// The flags.
const (
	BlocksMovement Flags = 1 << iota
	BlocksSight
	Window // it blocks sight, except from beside it
	Faux   // a ground tile has a prop glued to it
)

const opaque = BlocksSight | Window

// Map holds what a level's sight depends on. It is read-only, so eyes may share it.
type Map struct {
	bounds image.Rectangle
	flags  []Flags // by cell: the ground's and the props' together
	props  []Prop
	chunks [][]int32 // the props anchored in each square of the coarse grid
}

// NewMap takes the flags of each cell's ground tile, in reading order, and the
// props. It keeps both slices. Props that are anchored off the map are always shown.
func NewMap(width, height int, ground []Flags, props []Prop) *Map {
	m := &Map{bounds: image.Rect(0, 0, width, height), flags: ground[:width*height], props: props}
	m.chunks = make([][]int32, chunksIn(width)*chunksIn(height))
	for i, p := range props {
		if at := p.Cells.Min; at.In(m.bounds) {
			chunk := m.chunk(at)
			*chunk = append(*chunk, int32(i))
			if p.Door {
				p.Flags = p.Flags&^Window | BlocksSight
			}
			m.flags[m.offset(at)] |= p.Flags
		}
	}
	return m
}

func chunksIn(cells int) int { return (cells + chunkSide - 1) / chunkSide }

func (m *Map) chunk(at image.Point) *[]int32 {
	return &m.chunks[at.Y/chunkSide*chunksIn(m.bounds.Dx())+at.X/chunkSide]
}

func (m *Map) offset(at image.Point) int { return at.Y*m.bounds.Dx() + at.X }

// Flags returns those of a cell's ground and props together. A nil map has none.
func (m *Map) Flags(c world.Cell) Flags {
	if m == nil || !image.Point(c).In(m.bounds) {
		return 0
	}
	return m.flags[m.offset(image.Point(c))]
}

// BlocksLight reports whether light stops at a cell. It passes through windows.
func (m *Map) BlocksLight(c world.Cell) bool { return m.Flags(c)&BlocksSight != 0 }

// FauxSwitch returns the switch of the prop that is glued to a cell's ground.
// The switch of any other prop is its index.
func (m *Map) FauxSwitch(c world.Cell) int32 { return int32(len(m.props) + m.offset(image.Point(c))) }
