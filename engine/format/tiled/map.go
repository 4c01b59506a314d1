package tiled

import (
	"fmt"
	"image"
	"image/color"
	"slices"
)

// Source is the place in a file where something is defined.
type Source struct {
	File string
	Line int
}

// Errorf returns an error that starts with the file and line. It supports %w.
func (s Source) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", s.File, s.Line, fmt.Errorf(format, args...))
}

// Orientation is the shape of a map's grid.
type Orientation uint8

// The orientations that are read.
const (
	Orthogonal Orientation = iota
	Isometric
	Staggered
	Hexagonal
	Oblique
)

var orientations = []string{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}

func (o Orientation) String() string { return orientations[o] }

// Map is a map with its tilesets and templates resolved.
type Map struct {
	Source
	Orientation Orientation
	Leftward    bool        // the cells in a row of an orthogonal map are drawn from the right
	Upward      bool        // and its rows from the bottom
	StaggerX    bool        // a staggered or hexagonal map shifts columns, not rows
	StaggerEven bool        // and the even ones, not the odd
	HexSide     int         // the length of a hexagon's two straight sides; 0 on other maps
	Skew        image.Point // on an oblique map, how far each row is right of the last, and each column below
	Infinite    bool
	// Bounds is in cells. It starts at 0,0 unless the map is infinite, when it
	// is the smallest rectangle around the chunks of all layers.
	Bounds     image.Rectangle
	Size       image.Point // in cells, as stated; on an infinite map it places only the image layers
	TileSize   image.Point // of a cell, in pixels
	Background color.NRGBA
	Properties Properties
	Tilesets   []*Tileset // the map's own in order, then those that only its templates name
	Layers     []*Layer   // bottom first; a group comes just before its members
	Files      []string   // those of the tilesets and templates that were read with it
	// Warnings are the first few faults that Tiled also opens a map in spite of: deleted tiles, and files that cannot be read.
	Warnings []error
	// LostTemplate is the first template that is missing. Its objects have only what they set themselves.
	LostTemplate error
	// Outside is the first path that was not followed because it is absolute, or leads out of the file system.
	Outside error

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

// CellOf returns the cell that shows a tile unflipped, or 0 if the tile is not of one of the map's own tilesets.
func (m *Map) CellOf(t *Tile) Cell {
	for _, r := range m.tiles {
		if c := Cell(r.first) + Cell(t.ID); r.set == t.Set && m.Tile(c) == t {
			return c
		}
	}
	return 0
}

func findTile(ranges []tileRange, c Cell) *Tile {
	after, _ := slices.BinarySearchFunc(ranges, c.GID()+1, compareFirst)
	if after == 0 {
		return nil
	}
	r := ranges[after-1]
	return r.set.orAbsent(int(c.GID() - r.first))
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

// HexTurn returns how a cell of a hexagonal map is mirrored, and then by how many degrees it is turned clockwise.
func (c Cell) HexTurn() (Flip, int) {
	return c.Flip() &^ FlipDiagonal, 60*int(c.Flip()&FlipDiagonal) + 120*int(c&hexagonalBit/hexagonalBit)
}

// Flip returns how the tile is mirrored.
func (c Cell) Flip() Flip { return Flip(c >> flipShift) }
