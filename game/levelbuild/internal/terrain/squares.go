package terrain

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
)

var squareBounds = image.Rect(-view.TopCell/2, -view.TopCell/2, view.TopCell/2, view.TopCell/2)

// LaySquares adds the ground of some cells to a top-down scene, one tile to a cell. It
// takes the map's kinds as they are in that view.
func (m *Map) LaySquares(b *scene.Builder, kinds []*Kind, cells image.Rectangle, cache *picture.Cache) {
	l := tileSet{&mapArt{m, kinds, cache}, map[tileArt]*scene.Tile{}}
	stamps := map[string]*cellArt{}
	banks := map[string]*scene.Art{}
	var key []byte
	for cell := range world.CellsOf(cells.Intersect(image.Rectangle{Max: m.size})) {
		at, corner := m.corners(cell), image.Point(cell).Mul(view.TopCell)
		base := (at[0] & at[1] & at[2] & at[3]).top() // the kind that is under the rest, or shows through its holes
		if liquids := at.some() & m.liquids; liquids != 0 {
			base = liquids.top()
		}
		k, only := kinds[base], cover(1)<<base
		art := tileArt{kind: k, within: k.wrap(corner)}
		switch {
		case at == corners{only, only, only, only}:
			art.composite = k.substitutes != nil && procgen.Hash(cell.X, cell.Y, 3)%2 == 0
		case k.Glows && k.Liquid(): // its bank takes the light, and so cannot be part of its tile
			b.Static(scene.Placement{Art: l.artOf(cell, squareBounds, banks), Anchor: corner})
		default:
			if key = l.appendKey(key[:0], cell); stamps[string(key)] == nil {
				stamps[string(key)] = &cellArt{mapArt: l.mapArt, x: int32(cell.X), y: int32(cell.Y)}
			}
			art.over = stamps[string(key)]
		}
		b.Base(image.Point(cell), l.tile(art))
	}
}

// coverWith blends a picture of the same size over a tile.
func coverWith(tile []uint16, stamp *image.NRGBA) {
	for i, under := range tile {
		if p := stamp.Pix[4*i:][:4]; p[3] == 255 {
			tile[i] = uint16(framebuf.RGB(p[0], p[1], p[2]))
		} else if p[3] != 0 {
			r, g, b := framebuf.Color(under).RGB()
			c := over(color.NRGBA{r, g, b, 255}, color.NRGBA{p[0], p[1], p[2], p[3]})
			tile[i] = uint16(framebuf.RGB(c.R, c.G, c.B))
		}
	}
}
