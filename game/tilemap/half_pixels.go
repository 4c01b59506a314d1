package tilemap

import (
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// halfPixelShifts returns how far tmxrasterizer draws the cells of a layer from their
// boxes, by the parity of x+y. Isometric cells with an odd side fall on half
// pixels, which Tiled rounds by where it starts to draw: at the corner of the
// layer's chunks, less the reach of its tilesets.
func (g geometry) halfPixelShifts(l *tiled.Layer) (halfPixelShifts [2]image.Point) {
	w, h := g.cell.X, g.cell.Y
	if g.Orientation != tiled.Isometric || (w|h)&1 == 0 {
		return halfPixelShifts
	}
	chunks, left := usedChunks(l), g.Size.Y*w/2 // Tiled counts pixels from the map's left
	corner := image.Pt((chunks.Min.X-chunks.Max.Y)*w/2, (chunks.Min.X+chunks.Min.Y)*h/2).Sub(g.overhang(l))

	// The first cell, and its bottom left in half pixels.
	across, down := int64(corner.X)*int64(h), int64(corner.Y)*int64(w)
	first := image.Pt(int(floorDiv(down+across, int64(w*h))), int(floorDiv(down-across, int64(w*h))))
	at := image.Pt((first.X-first.Y)*w-w&^1, (first.X+first.Y+2)*h)
	upper, leftward := at.Y-2*corner.Y > h&^1, 2*corner.X-at.X < w&^1
	if upper && leftward {
		first.X, at = first.X-1, at.Sub(image.Pt(w&^1, h&^1))
	} else if upper {
		first.Y, at = first.Y-1, at.Add(image.Pt(w&^1, -(h&^1)))
	}
	for range halfPixelShifts {
		drawn := image.Pt((at.X+2*left)/2-left, (at.Y+1)>>1-h)
		halfPixelShifts[(first.X+first.Y)&1] = drawn.Sub(g.Box(first).Min)
		if upper == leftward {
			first.X, at = first.X+1, at.Add(image.Pt(w&^1, h))
		} else {
			first.Y, at = first.Y+1, at.Add(image.Pt(-(w&^1), h))
		}
	}
	return halfPixelShifts
}

// overhang returns how far Tiled allows for the tiles of a layer to reach right of and below their cells.
func (g geometry) overhang(l *tiled.Layer) (reach image.Point) {
	longest, previous := 0, tiled.Cell(0)
	for _, c := range l.Cells {
		if c != 0 && c != previous {
			set := g.Tile(c).Set
			longest, previous = max(longest, set.TileSize.X, set.TileSize.Y), c
			reach = image.Pt(max(reach.X, set.Offset.X), max(reach.Y, set.Offset.Y))
		}
	}
	reach.X += longest - g.cell.X
	return reach
}
