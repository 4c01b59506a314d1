package tiled

import (
	"image"
	"image/color"
)

// LayerKind says what a layer holds.
type LayerKind uint8

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
	GroupLayer
)

// Blend is how the pictures of a layer combine with what is beneath. A group's is not passed on.
type Blend uint8

// The blend modes, which are those of SVG 1.2.
const (
	Normal Blend = iota
	Add
	Multiply
	Screen
	Overlay
	Darken
	Lighten
	ColorDodge
	ColorBurn
	HardLight
	SoftLight
	Difference
	Exclusion
)

var blendNames = []string{
	"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion",
}

// Layer is a layer of any kind. Visible, Opacity, Tint, Offset and Parallax
// include those of the groups around it; Class and Properties are its own.
type Layer struct {
	Source
	Kind        LayerKind
	ID          int
	Name, Class string
	Group       *Layer // nil at the top
	Visible     bool
	Opacity     Fixed       // from 0 to One
	Tint        color.NRGBA // opaque white if there is none
	Blend       Blend
	Offset      Point // in screen pixels
	Parallax    Point // One, One moves with the map
	Properties  Properties

	// A tile layer's Cells cover its Bounds row by row. The bounds are
	// usually a finite map's, but may be any, or empty.
	Bounds image.Rectangle
	Cells  []Cell

	Objects    []Object // of an object layer, in the file's order
	IndexOrder bool     // they are drawn in that order, not sorted by y

	Image            *Image // of an image layer; nil if none has been chosen
	RepeatX, RepeatY bool
}

// At returns a cell of a tile layer. Those outside its bounds are empty.
func (l *Layer) At(x, y int) Cell {
	if !image.Pt(x, y).In(l.Bounds) {
		return 0
	}
	return l.Cells[(y-l.Bounds.Min.Y)*l.Bounds.Dx()+x-l.Bounds.Min.X]
}
