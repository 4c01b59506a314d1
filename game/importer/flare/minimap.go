package flare

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// A floor tile can span four cells, three of which then hold nothing. These lead
// from a cell to where its tile may be.
var tileReach = [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {-1, 0}, {0, -1}, {-1, 1}, {1, -1}, {-1, -1}}

// minimap colours the cells of a map for the minimap.
type minimap struct {
	geometry
	tiles *tileset
}

// colour shows a cell as its top tile: bright where one can walk, and dim elsewhere.
func (c minimap) colour(cell world.Cell) framebuf.Color {
	here, inside := c.under(cell)
	if !inside {
		return 0
	} else if c.blocked(here) {
		colour, _ := c.topTile(here)
		return capped(colour.Lit(200), 72).Pixel()
	}
	for _, step := range tileReach {
		at := here.Add(step)
		if colour, found := c.topTile(at); found && !c.blocked(at) {
			return capped(colour.Lit(400), 160).Mix(procgen.Hex(0xC8BC98), 64).Pixel()
		}
	}
	return 0
}

// capped dims a colour until no channel exceeds limit, so that markers show on snow.
func capped(c procgen.Color, limit int) procgen.Color {
	return c.Lit(256 * limit / max(c.R, c.G, c.B, limit))
}

func (c minimap) topTile(at image.Point) (procgen.Color, bool) {
	if at.In(c.bounds()) {
		for _, layer := range slices.Backward(c.Layers) {
			if id := layer.Tiles[at.Y*c.Width+at.X]; id != 0 {
				return c.tiles.loaded[id].colour, true
			}
		}
	}
	return procgen.Color{}, false
}

func meanColour(img *image.NRGBA) procgen.Color {
	var r, g, b, weight int64
	for p := img.Pix; len(p) >= 4; p = p[4:] {
		alpha := int64(p[3])
		r, g, b, weight = r+int64(p[0])*alpha, g+int64(p[1])*alpha, b+int64(p[2])*alpha, weight+alpha
	}
	weight = max(weight, 1)
	return procgen.Color{R: int(r / weight), G: int(g / weight), B: int(b / weight)}
}
