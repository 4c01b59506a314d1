package terrain

import (
	"encoding/binary"
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// mapArt is a map with the art of its kinds in one view. Its pictures are painted when they are drawn.
type mapArt struct {
	*Map
	kinds []*Kind
	cache *picture.Cache
}

// centreOf returns the map pixel in the middle of a cell.
func (m *mapArt) centreOf(cell world.Cell) image.Point {
	return m.kinds[0].Projection.Project(cell.Centre())
}

// appendKey appends all that the stamp of a cell depends on, so that equal ones can be shared.
func (m *mapArt) appendKey(key []byte, cell world.Cell) []byte {
	at, centre := m.corners(cell), m.centreOf(cell)
	for i, k := range m.kinds {
		s := at.shape(i)
		if key = append(key, byte(s)); s != 0 && !k.Liquid() {
			key = appendPoint(key, k.wrap(centre))
		}
		if s != 0 && s != whole {
			key = appendPoint(key, image.Pt(variant(k.edges[s], cell), variant(k.banks[s], cell)))
		}
	}
	return key
}

func appendPoint(key []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint32(key, uint32(p.X<<16|p.Y))
}

// cellArt is a scene.ArtSource: the stamp of a cell, as a diamond or a square.
type cellArt struct {
	*mapArt
	x, y int32
	inks *[4]image.Rectangle // of its quarters, once they have had to be measured
}

// artOf returns the stamp of a cell, from those that are known by key if it can.
func (m *mapArt) artOf(cell world.Cell, bounds image.Rectangle, known map[string]*scene.Art) *scene.Art {
	var room [8 * MaxKinds]byte
	key := m.appendKey(room[:0], cell)
	art := known[string(key)]
	if art == nil {
		art, _ = scene.LazyArt(m.cache, &cellArt{mapArt: m, x: int32(cell.X), y: int32(cell.Y)}, bounds) // only a timeline can fail
		known[string(key)] = art
	}
	return art
}

func (a *cellArt) cell() world.Cell { return world.Cell{X: int(a.x), Y: int(a.y)} }

// row returns the pixels that the cell has in a row. Those of neighbouring diamonds interlock exactly.
func (a *cellArt) row(y int) image.Rectangle {
	reach := diamondBounds.Max.X - max(2*y+1, -2*y-1)
	if a.kinds[0].Projection == view.Top {
		reach = squareBounds.Max.X
	}
	return image.Rect(-reach, y, reach, y+1)
}

func (a *cellArt) Paint(dst *image.NRGBA, _ int) { a.paint(dst, true) }

func (a *cellArt) paint(dst *image.NRGBA, patterned bool) {
	a.stamp(dst, a.cell(), patterned)
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		row, kept := dst.Pix[dst.PixOffset(dst.Rect.Min.X, y):][:dst.Stride], a.row(y).Sub(dst.Rect.Min)
		clear(row[:4*min(max(kept.Min.X, 0), dst.Rect.Dx())])
		clear(row[4*min(max(kept.Max.X, 0), dst.Rect.Dx()):])
	}
}

// Ink need not paint unless a liquid cuts holes.
func (a *cellArt) Ink(part image.Rectangle) (ink image.Rectangle) {
	if a.corners(a.cell()).some()&a.liquids != 0 {
		return a.measure(part)
	}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		ink = ink.Union(a.row(y).Intersect(part))
	}
	return ink
}

// measure paints once for all the parts that a scene cuts, which are made of whole quarters.
func (a *cellArt) measure(part image.Rectangle) (ink image.Rectangle) {
	if a.inks == nil {
		var room canvas
		img := room.blank(diamondBounds)
		a.paint(&img, false)
		a.inks = new([4]image.Rectangle)
		for i, corner := range [...]image.Point{{-32, -16}, {32, -16}, {-32, 16}, {32, 16}} {
			a.inks[i] = picture.ImageInk(&img, image.Rectangle{Max: corner}.Canon())
		}
	}
	for _, quarter := range a.inks {
		ink = ink.Union(quarter.Intersect(part))
	}
	return ink
}

func (a *cellArt) Black() bool {
	return a.corners(a.cell()).some() == 1 && a.kinds[0].pattern == nil
}

// tileArt is a scene.TileSource: a kind's pattern, perhaps under the stamp of a cell.
type tileArt struct {
	kind      *Kind
	within    image.Point // the pattern
	composite bool
	over      *cellArt // may be nil
}

func (t *tileArt) PaintTile(pixels []uint16, phase int) {
	if t.kind.paint(pixels, t.within, phase); t.composite {
		t.kind.mixPieces(pixels, t.within)
	}
	if t.over != nil {
		var room canvas
		stamp := room.blank(squareBounds)
		t.over.Paint(&stamp, 0)
		coverWith(pixels, &stamp)
	}
}
