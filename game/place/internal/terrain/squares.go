package terrain

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

var squareBounds = image.Rect(-view.TopCell/2, -view.TopCell/2, view.TopCell/2, view.TopCell/2)

// squareKey is everything that a top-down tile's pixels depend on.
type squareKey struct {
	diamondKey
	base      int         // the kind that is under the rest, or shows through its holes
	corner    image.Point // within its pattern
	composite bool
}

// LaySquares adds the whole ground to a top-down scene, one tile to a cell. It
// takes the map's kinds as they are in that view.
func (m *Map) LaySquares(b *scene.Builder, kinds []*Kind) error {
	top := dressed{m, kinds}
	tiles, plain, picture := map[squareKey]*scene.Tile{}, map[tileKey]*scene.Tile{}, image.NewNRGBA(squareBounds)
	banks := map[diamondKey]*scene.Art{}
	for point := range Points(image.Rectangle{Max: m.size}) {
		cell := world.Cell(point)
		at := top.corners(cell)
		key, corner := squareKey{base: (at[0] & at[1] & at[2] & at[3]).top()}, image.Point(cell).Mul(view.TopCell)
		if liquids := at.some() & m.liquids; liquids != 0 {
			key.base = liquids.top()
		}
		k := kinds[key.base]
		key.corner, key.composite = k.wrap(corner), k.twins != nil && paint.Hash(cell.X, cell.Y, 3)%2 == 0
		var err error
		only := cover(1) << key.base
		bare := at == corners{only, only, only, only}
		if !bare && k.Glows && k.Liquid() { // its bank takes the light, and so cannot be part of its tile
			bank := top.keyOf(cell, corner.Sub(squareBounds.Min))
			if banks[bank] == nil {
				top.stamp(picture, &bank)
				sprite, _ := rleasm.Encode(picture) // it is too small to fail
				banks[bank] = scene.StillArt(sprite)
			}
			b.Static(scene.Placement{Art: banks[bank], Anchor: corner})
			bare = true
		}
		if bare {
			whole := tileKey{key.base, key.corner, key.composite}
			if plain[whole] == nil {
				plain[whole], err = k.tile(squareBounds.Size(), key.corner, key.composite, nil)
			}
			b.Base(image.Point(cell), plain[whole])
		} else {
			key.diamondKey, key.composite = top.keyOf(cell, corner.Sub(squareBounds.Min)), false
			if tiles[key] == nil {
				top.stamp(picture, &key.diamondKey)
				tiles[key], err = k.tile(squareBounds.Size(), key.corner, false, picture)
			}
			b.Base(image.Point(cell), tiles[key])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// coverWith blends a picture of the same size over a tile.
func coverWith(tile *framebuf.Surface, picture *image.NRGBA) {
	for i, under := range tile.Pix {
		if p := picture.Pix[4*i:][:4]; p[3] == 255 {
			tile.Pix[i] = uint16(framebuf.RGB(p[0], p[1], p[2]))
		} else if p[3] != 0 {
			r, g, b := framebuf.Color(under).RGB()
			c := over(color.NRGBA{r, g, b, 255}, color.NRGBA{p[0], p[1], p[2], p[3]})
			tile.Pix[i] = uint16(framebuf.RGB(c.R, c.G, c.B))
		}
	}
}
