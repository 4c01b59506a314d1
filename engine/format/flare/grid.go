package flare

import (
	"fmt"
	"image"
	"strings"
)

const gridFile = "engine/tileset_config.txt"

// Grid is the shape of the cells of every map in a stack of mods.
type Grid struct {
	Orthogonal bool        // or else isometric
	Tile       image.Point // in pixels
}

func (g Grid) String() string {
	return fmt.Sprintf("%s tiles of %dx%d", map[bool]string{false: "isometric", true: "orthogonal"}[g.Orthogonal], g.Tile.X, g.Tile.Y)
}

// Grid reads engine/tileset_config.txt. Without it, cells are isometric and 64x32.
func (m *Mods) Grid() (Grid, error) {
	g := Grid{Tile: image.Pt(64, 32)}
	if !m.Has(gridFile) {
		return g, nil
	}
	p := m.parse(gridFile)
	for _, s := range p.sections {
		p.keyed(s)
		if e, found := s.last("tile_size"); found {
			g.Tile = p.point(e, "a tile's size", p.fields(e, "width,height"), 2, maxTileSide)
		}
		if e, found := s.last("orientation"); found {
			g.Orthogonal = p.choice(e, "isometric", "orthogonal") == 1
		}
	}
	return g, p.err
}

// checkGrid warns of a header that disagrees with the mods. Those keys are for Tiled, and Flare ignores them.
func (p *mapParser) checkGrid(header section) {
	orientation, _, _ := strings.Cut(p.Grid.String(), " ")
	for _, want := range [][2]string{{"orientation", orientation}, {"tilewidth", fmt.Sprint(p.Grid.Tile.X)}, {"tileheight", fmt.Sprint(p.Grid.Tile.Y)}} {
		if e, found := header.last(want[0]); found && !strings.EqualFold(e.value, want[1]) {
			p.Warnings = append(p.Warnings, e.errorf("%s is %.40q, but as in Flare the map has the mod's %v; to change them, edit %s", e.key, e.value, p.Grid, gridFile))
			return
		}
	}
}
