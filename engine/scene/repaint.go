package scene

import (
	"image"
	"slices"
)

// Repainter gives the pictures of a repainted scene. Each must have the shape
// of the one it replaces, though not its timeline. Returning one pointer for
// several uses shares it between them.
type Repainter interface {
	Tile(tile *Tile, corner image.Point) *Tile
	Quadrant(art *Art, corner image.Point) *Art
	Static(art *Art, index int) *Art
}

// Repainted returns a scene laid out like s, with every picture replaced by reference.
func (s *Scene) Repainted(r Repainter) *Scene {
	a := newAssembly(s.BlockSize)
	out := a.scene
	*out = *s
	out.Tiles, out.Art = []*Tile{nil}, []*Art{nil}
	out.blocks, out.Statics = slices.Clone(s.blocks), slices.Clone(s.Statics)
	for y := s.grid.Min.Y; y < s.grid.Max.Y; y++ {
		for x := s.grid.Min.X; x < s.grid.Max.X; x++ {
			block, corner := &out.blocks[s.blockOffset(image.Pt(x, y))], s.BlockCorner(image.Pt(x, y))
			if block.Base != 0 {
				block.Base = a.tileID(r.Tile(s.Tiles[block.Base], corner))
			}
			for q, id := range block.Quadrants {
				if id != 0 {
					block.Quadrants[q] = a.artID(r.Quadrant(s.Art[id], corner.Add(Quadrant(q).Offset(s.BlockSize))))
				}
			}
		}
	}
	for i := range out.Statics {
		out.Statics[i].Art = a.artID(r.Static(s.Art[s.Statics[i].Art], i))
	}
	return out
}
