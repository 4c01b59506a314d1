package levelbuild

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// layer is one of Delver's six, from the bottom up. Zero is unset.
type layer struct{ level int }

var (
	layerNames = []string{"floor", "rug", "low", "large", "flying", "high"}
	layerBands = []scene.Band{scene.Flat + 2, scene.Flat + 3, view.ShadowBand + 1, scene.Upright, scene.Upright + 1, scene.Overhead}
)

var floor, rug, low, large, flying = layer{1}, layer{2}, layer{3}, layer{4}, layer{5}

func (l *layer) UnmarshalText(text []byte) error {
	i, err := oneOf("layer", string(text), layerNames...)
	l.level = i + 1
	return err
}

// band merges the upright layers in the isometric view, where only base lines can sort them.
func (l layer) band(p view.Projection) scene.Band {
	if p == view.Iso && l.level > large.level {
		return scene.Upright
	}
	return layerBands[l.level-1]
}

// footprint is the cells that a piece of art stands on, and how.
type footprint struct {
	Size    [2]int // of its footprint, in cells east and south; 1 by 1 if unset
	Flat    bool   // it lies on the ground, and is walked over
	Open    bool   // it stands, but is walked through
	Deck    bool   // it is flat, and makes even water walkable
	Lift    length // it rests on something this high
	Surface length // things rest on it, this high
	Layer   layer  // floor if flat, rug if a deck, and otherwise large
	Distort bool   // its leaves sway
}

// maxFootprint keeps a prop within the reach of the neighbourhood that it is anchored in.
const maxFootprint = 16

func (s footprint) check() error {
	if max(s.Size[0], s.Size[1]) > maxFootprint {
		return fmt.Errorf("a footprint is at most %d cells a side", maxFootprint)
	}
	return nil
}

func (s footprint) size() image.Point { return image.Pt(max(s.Size[0], 1), max(s.Size[1], 1)) }

// cells returns the cells that a footprint mostly covers.
func (s footprint) cells(corner world.Pos) image.Rectangle {
	first := world.Pos{X: corner.X + world.CellSize/2, Y: corner.Y + world.CellSize/2}.Cell()
	return image.Rectangle{Max: s.size()}.Add(image.Point(first))
}

// centre returns the middle of a footprint.
func (s footprint) centre(corner world.Pos) world.Pos {
	return world.Pos{X: corner.X + world.Unit(s.size().X*cellSize/2), Y: corner.Y + world.Unit(s.size().Y*cellSize/2)}
}

// occupant returns what a footprint makes of its cells, given what it would if it blocked the way.
func (s footprint) occupant(solid occupant) occupant {
	switch {
	case s.Deck:
		return deck
	case s.Flat || s.Open || s.Lift.units != 0:
		return reserved
	}
	return solid
}

func (s footprint) layer() layer {
	switch {
	case s.Layer != layer{}:
		return s.Layer
	case s.Deck:
		return rug
	case s.Flat:
		return floor
	}
	return large
}

// placement lacks only the art.
func (s footprint) placement(p view.Mapping, corner world.Pos) scene.Placement {
	size := s.size()
	at := func(east, south int) image.Point {
		return p.Project(world.Pos{X: corner.X + world.Unit(east*cellSize), Y: corner.Y + world.Unit(south*cellSize)})
	}
	out := scene.Placement{Anchor: p.Project(s.centre(corner)), Band: s.layer().band(p.Projection)}
	var forward image.Point
	switch {
	case s.Lift.units != 0:
		// Its base line is brought past that of whatever it rests on.
		forward, out.Offset = image.Pt(0, view.TopCell/2), p.Lift(world.Unit(s.Lift.units))
	case p.Projection == view.Top:
		// As in Delver, what covers several cells is sorted by the south-east one.
		forward = p.Project(cornerOf(world.Cell(size.Sub(image.Pt(1, 1))))).Div(2)
	case size.X != size.Y && out.Band == scene.Upright && p.CellSize().X == 2*p.CellSize().Y:
		out.Footprint = scene.Footprint{Left: at(0, size.Y).Sub(out.Anchor), Right: at(size.X, 0).Sub(out.Anchor)}
	}
	out.Anchor, out.Offset = out.Anchor.Add(forward), out.Offset.Sub(forward)
	return out
}
