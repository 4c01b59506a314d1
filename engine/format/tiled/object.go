package tiled

import (
	"image"
)

// Shape says what an object is.
type Shape uint8

// The shapes.
const (
	RectangleShape Shape = iota
	PointShape
	EllipseShape
	PolygonShape
	PolylineShape
	TextShape
	TileShape
	CapsuleShape // a rectangle whose shorter sides are half circles
)

// Object is an object with what it inherits filled in. Its own class and
// properties override its template's, and those override its tile's.
type Object struct {
	Source
	ID          int
	Name, Class string
	Shape       Shape
	Flip        Flip
	Visible     bool
	// At is in pixels, without the layer's offset. On an isometric map it runs
	// along the grid's axes, and a cell is TileSize.Y long on both. It is the
	// top left corner of a shape, and the point of a tile that Map.Anchor gives.
	At         Point
	Size       Point   // that of the tile, if a tile object states none; a negative side mirrors the tile
	Opacity    Fixed   // from 0 to One, without the layer's
	Rotation   Fixed   // degrees clockwise about At
	Tile       *Tile   // of a TileShape
	Points     []Point // of a polygon or polyline, relative to At
	Properties Properties
}

// Anchor returns the point of a tile object's picture that lies at its
// position, in halves of its size from the top left: 0,2 is the bottom left.
func (m *Map) Anchor(o *Object) image.Point {
	if o.Tile == nil {
		return image.Point{}
	}
	switch i := o.Tile.Set.alignment - 1; {
	case i >= 0:
		return image.Pt(i%3, i/3)
	case m.Orientation == Isometric:
		return image.Pt(1, 2)
	}
	return image.Pt(0, 2)
}
