package scene

import (
	"image"
	"slices"
)

// Patched returns a scene like s, but for a range of blocks and the statics that replaced reports, which come from patch.
// It has no provider. The pictures of s keep their ids, whether or not they still show, and those of patch follow them.
func (s *Scene) Patched(patch *Scene, blocks image.Rectangle, replaced func(*Static) bool) *Scene {
	out := *s
	out.Provider = nil
	out.Tiles, out.Art = slices.Concat(s.Tiles, patch.Tiles[1:]), slices.Concat(s.Art, patch.Art[1:])
	out.blocks = slices.Clone(s.blocks)
	blocks = blocks.Intersect(s.grid)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := patch.Block(image.Pt(x, y))
			block.Base = idAfter(s.Tiles, block.Base)
			for q, id := range block.Quadrants {
				block.Quadrants[q] = idAfter(s.Art, id)
			}
			out.blocks[s.blockOffset(image.Pt(x, y))] = block
		}
	}

	var added []Static
	for _, static := range patch.Statics {
		if replaced(&static) {
			static.Art = idAfter(s.Art, static.Art)
			added, out.Bounds = append(added, static), out.Bounds.Union(static.Bounds)
		}
	}
	out.Statics = make([]Static, 0, len(s.Statics)+len(added))
	for i := range s.Statics {
		for len(added) > 0 && comparePlaces(added[0], s.Statics[i]) < 0 {
			out.Statics, added = append(out.Statics, added[0]), added[1:]
		}
		if !replaced(&s.Statics[i]) {
			out.Statics = append(out.Statics, s.Statics[i])
		}
	}
	out.Statics = append(out.Statics, added...)
	out.index = newRowIndex(out.Statics)
	return &out
}

// idAfter returns the id that a picture has once its list has been appended to another.
func idAfter[Picture any, ID TileID | ArtID](first []Picture, id ID) ID {
	if id == 0 {
		return 0
	}
	return id + ID(len(first)-1)
}
