package tilemap

import (
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	pictures "github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

// Differences covers the cells of a grid in which two maps from Replacing have other tiles, and the scene's pixels of those tiles.
func (m *Map) Differences(other *Map, f Grid) (cells, pixels image.Rectangle) {
	for i, l := range m.Layers {
		if l == other.Layers[i] {
			continue
		}
		for y := m.cells.Min.Y; y < m.cells.Max.Y; y++ {
			for x := m.cells.Min.X; x < m.cells.Max.X; x++ {
				if own, theirs := l.At(x, y), other.Layers[i].At(x, y); own != theirs {
					cells = cells.Union(image.Rect(x, y, x+1, y+1))
					pixels = pixels.Union(m.tileBounds(l, own, image.Pt(x, y))).Union(m.tileBounds(l, theirs, image.Pt(x, y)))
				}
			}
		}
	}
	return cells.Sub(m.cells.Min), magnified(pixels.Sub(f.origin), f.Zoom)
}

// tileBounds covers the pixels of the map that a tile has when it is in a cell.
func (m *Map) tileBounds(l *tiled.Layer, tile tiled.Cell, cell image.Point) image.Rectangle {
	if tile == 0 {
		return image.Rectangle{}
	}
	k, at := m.cellVariant(l, tile)
	bounds := k.bounds().Add(at).Add(m.Box(cell).Min)
	if m.Orientation == tiled.Isometric {
		return bounds.Inset(-2) // for halfPixelShifts
	}
	return bounds
}

// Part returns a scene that has the map's ground in some of its pixels, and any statics over them. Their order may not be the whole map's.
func (m *Map) Part(f Grid, area image.Rectangle, cache *pictures.Cache) (*scene.Scene, error) {
	p := newPlacer(m, f.Zoom, false)
	p.canvas = p.canvas.Intersect(covering(area, image.Pt(f.Zoom, f.Zoom)).Add(f.origin))
	p.within = f.Mapping.Cells(area).Add(m.cells.Min).Inset(-m.farthestShown())
	if _, err := p.planGround(f.origin, false); err != nil {
		return nil, err
	}
	return (&Painter{p, f.origin}).Scene(cache, nil)
}

// farthestShown returns how many cells from its own any tile can show in.
func (m *Map) farthestShown() (cells int) {
	var offset int
	for _, l := range m.Layers {
		offset = max(offset, m.cellsAlong(round(l.Offset)))
	}
	for _, set := range m.Tilesets {
		for i := range set.Tiles {
			cells = max(cells, m.cellsAlong(set.Tiles[i].Rect.Size(), set.Offset))
		}
	}
	return cells + offset + 1
}
