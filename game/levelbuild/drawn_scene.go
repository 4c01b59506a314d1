package levelbuild

import (
	"errors"
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

// drawnScene is Scene for a drawn map.
func (m *Map) drawnScene(p view.Projection, cache *picture.Cache) (s *scene.Scene, lacking, err error) {
	if !m.Has(p) {
		return nil, nil, errors.New("a drawn map has only the view in which it is drawn")
	}
	painter, err := m.drawing.tiles.Painter(m.drawing.grid)
	if err != nil {
		return nil, nil, err
	}
	art := sceneArt{}
	if lacking, err = art.load(m.looks, m.loader, p, cache); err != nil {
		return nil, nil, err
	}
	var without scene.Traits
	if m.drawing.tiles.Closed {
		without = scene.Opens
	}
	s, err = painter.Scene(cache, func(out *scene.Builder) { art.place(out, m.looks, m.Mapping(p), without) })
	return s, lacking, err
}

// limit is the picture that Tiled shows. A diamond's top corner has room above it for whoever stands there.
func (d *drawing) limit() image.Rectangle {
	limit := d.grid.Canvas(d.tiles)
	if d.grid.Mapping.Projection == view.Iso {
		limit.Min.Y -= margin.Min.Y
	}
	return limit
}

// drawnChart shows each cell in its own colour, dimmed where one cannot walk.
func (m *Map) drawnChart() (*framebuf.Surface, error) {
	colours, err := m.drawing.tiles.Colours(m.drawing.grid)
	if err != nil {
		return nil, err
	}
	return level.NewChart(m.Map.Grid, func(c world.Cell) framebuf.Color {
		colour, eighths := colours[m.cells.index(c)], 7
		if m.Map.Grid.Blocked(c) {
			eighths = 4
		}
		dim := func(v uint8) uint8 { return uint8(max(int(v)*eighths/8, 8)) } // black is what is off the map
		return framebuf.RGB(dim(colour.R), dim(colour.G), dim(colour.B))
	}), nil
}
