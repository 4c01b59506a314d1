package tiled

import (
	"image"
	"image/color"
)

// Orientation is the shape of a map's grid.
type Orientation uint8

// The orientations that are read.
const (
	Orthogonal Orientation = iota
	Isometric
	Staggered
)

var orientations = []string{"orthogonal", "isometric", "staggered"}

func (o Orientation) String() string { return orientations[o] }

// RenderOrder is the order in which the cells of an orthogonal map are drawn.
type RenderOrder uint8

// Each order gives the direction along a row, then that from row to row.
const (
	RightDown RenderOrder = iota
	RightUp
	LeftDown
	LeftUp
)

// Map is a map with its tilesets and templates resolved.
type Map struct {
	Source
	Class       string
	Orientation Orientation
	RenderOrder RenderOrder
	StaggerX    bool // a staggered map shifts columns, not rows
	StaggerEven bool // and the even ones, not the odd
	Infinite    bool
	// Bounds is in cells. It starts at 0,0 unless the map is infinite, when it
	// is the smallest rectangle around the chunks of all layers.
	Bounds     image.Rectangle
	TileSize   image.Point // of a cell, in pixels
	Background color.NRGBA
	Properties Properties
	Tilesets   []*Tileset // the map's own in order, then those that only its templates name
	Layers     []*Layer   // bottom first; a group comes just before its members

	tiles []tileRange
}

// tileRange is a tileset and the global id of its tile 0.
type tileRange struct {
	first uint32
	set   *Tileset
}

// Tile returns the tile in a cell. For the cells of the map's own layers it is
// nil only if the cell is empty.
func (m *Map) Tile(c Cell) *Tile { return findTile(m.tiles, c) }

func findTile(ranges []tileRange, c Cell) *Tile {
	for i := len(ranges) - 1; i >= 0; i-- {
		if r := ranges[i]; r.first <= c.GID() {
			return r.set.Tile(int(c.GID() - r.first))
		}
	}
	return nil
}

// Cell is a global tile id with its flips. Zero is empty.
type Cell uint32

// Flip is a set of mirrorings. The diagonal one, which swaps x and y, is
// applied first.
type Flip uint8

// The mirrorings.
const (
	FlipDiagonal Flip = 1 << iota
	FlipVertical
	FlipHorizontal
)

const (
	flipShift    = 29
	hexagonalBit = 1 << 28 // a rotation on hexagonal maps, and left over on others
	gidMask      = hexagonalBit - 1
)

// GID returns the global tile id without the flips.
func (c Cell) GID() uint32 { return uint32(c) & gidMask }

// Flip returns how the tile is mirrored.
func (c Cell) Flip() Flip { return Flip(c >> flipShift) }

// LayerKind says what a layer holds.
type LayerKind uint8

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
	GroupLayer
)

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
	Offset      Point       // in screen pixels
	Parallax    Point       // One, One moves with the map
	Properties  Properties

	// A tile layer's Cells cover its Bounds row by row. The bounds are the
	// map's unless that is infinite.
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
	Size       Point   // that of the tile, if a tile object states none
	Rotation   Fixed   // degrees clockwise about At
	Tile       *Tile   // of a TileShape
	Points     []Point // of a polygon or polyline, relative to At
	Text       *Text   // of a TextShape
	Properties Properties
}

// Text is the content of a text object.
type Text struct {
	Text      string
	PixelSize int
	Color     color.NRGBA
	Wrap      bool
}

// Anchor returns the point of a tile object's picture that lies at its
// position, in halves of its size from the top left: 0,2 is the bottom left.
func (m *Map) Anchor(o *Object) image.Point {
	if o.Tile == nil {
		return image.Point{}
	}
	alignment := o.Tile.Set.Alignment
	if alignment == Unspecified {
		alignment = BottomLeft
		if m.Orientation == Isometric {
			alignment = Bottom
		}
	}
	i := int(alignment - TopLeft)
	return image.Pt(i%3, i/3)
}
