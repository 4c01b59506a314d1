// Package scene describes what to draw, in map pixels. It knows nothing of
// worlds or file formats.
//
// A Scene is the part that never moves: ground blocks and statics, put together
// by a Builder. A Frame is the part that does: the camera, the time and the
// movers. Everything above the ground blocks is painted in the order of its Key.
package scene

import "image"

// ArtID names an entry of Scene.Art. Zero is nothing.
type ArtID int32

// TileID names an entry of Scene.Tiles. Zero is nothing.
type TileID int32

// Scene is the ground and scenery of one level. It is read-only, so renderers
// may share it, on one goroutine if it has a provider.
// Wherever it has no ground, the picture is black.
type Scene struct {
	// Bounds covers every visible pixel.
	Bounds image.Rectangle
	// BlockSize is the size of a ground block. Block (0, 0) has its corner at the origin.
	BlockSize image.Point
	// Tiles and Art hold each picture once. Entry 0 of both is nil.
	Tiles []*Tile
	Art   []*Art
	// Statics are in painting order.
	Statics []Static
	// Provider, if set, gives the pixels and timelines, and Tiles and Art only the shapes.
	Provider Provider

	grid   image.Rectangle // in blocks
	blocks []Block
	index  rowIndex
}

// Static is a piece of scenery that never moves.
type Static struct {
	Key    Key
	Art    ArtID
	Corner image.Point     // where the sprites' top-left corner lies
	Bounds image.Rectangle // covers the visible pixels of every phase
	When   Condition
	Traits Traits
}

// Block returns the block in the given column and row, which is empty beyond the map.
func (s *Scene) Block(at image.Point) Block {
	if !at.In(s.grid) {
		return Block{}
	}
	return s.blocks[s.blockOffset(at)]
}

func (s *Scene) blockOffset(at image.Point) int {
	return (at.Y-s.grid.Min.Y)*s.grid.Dx() + at.X - s.grid.Min.X
}

// BlocksIn returns the columns and rows of the blocks that area touches.
func (s *Scene) BlocksIn(area image.Rectangle) image.Rectangle {
	if area.Empty() {
		return image.Rectangle{}
	}
	last := blockAt(area.Max.Sub(image.Pt(1, 1)), s.BlockSize)
	return image.Rectangle{Min: blockAt(area.Min, s.BlockSize), Max: last.Add(image.Pt(1, 1))}
}

// BlockCorner returns the top-left pixel of the block in the given column and row.
func (s *Scene) BlockCorner(at image.Point) image.Point {
	return image.Pt(at.X*s.BlockSize.X, at.Y*s.BlockSize.Y)
}

// BlockBounds returns the pixels of the block in the given column and row.
func (s *Scene) BlockBounds(at image.Point) image.Rectangle {
	return image.Rectangle{Max: s.BlockSize}.Add(s.BlockCorner(at))
}

// AppendStatics appends the indexes into Statics of those that overlap area, in
// painting order. Its cost follows the size of area, not of the map.
func (s *Scene) AppendStatics(dst []int32, area image.Rectangle) []int32 {
	return s.index.appendOverlapping(dst, s.Statics, area)
}

// Uses counts the blocks and statics that show each tile and each art, by id.
func (s *Scene) Uses() (tiles, quadrants, statics []int) {
	tiles, quadrants, statics = make([]int, len(s.Tiles)), make([]int, len(s.Art)), make([]int, len(s.Art))
	for _, block := range s.blocks {
		tiles[block.Base]++
		for _, id := range block.Quadrants {
			quadrants[id]++
		}
	}
	for _, static := range s.Statics {
		statics[static.Art]++
	}
	return tiles, quadrants, statics
}
