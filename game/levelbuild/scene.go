package levelbuild

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"unique"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/internal/parallel"
)

// Scene returns a view's scenery, anew at each call. Its pictures are made in a cache when they are
// first drawn; if that may forget them, draw the scene's OnDemand.
// If all that is wrong is the art of fixed objects, the error comes with a scene that lacks them.
func (m *Map) Scene(p view.Projection, cache *picture.Cache) (*scene.Scene, error) {
	build := m.planScene
	if m.drawing != nil {
		build = m.drawnScene
	}
	s, lacking, err := build(p, cache)
	if err = cmp.Or(err, lacking); err != nil {
		return s, fmt.Errorf("%s: %w", m.name, err)
	}
	return s, nil
}

func (m *Map) planScene(p view.Projection, cache *picture.Cache) (s *scene.Scene, lacking, err error) {
	return m.planPart(p, cache, m.cells.bounds.Inset(-editReach), slices.Concat(m.looks, m.fauxProps(p, m.cells.bounds)))
}

// planPart returns a scene of the ground under some cells, which may be beyond the map, and of some statics.
func (m *Map) planPart(p view.Projection, cache *picture.Cache, cells image.Rectangle, statics []static) (s *scene.Scene, lacking, err error) {
	out := scene.NewBuilder([...]image.Point{view.Iso: scene.IsometricBlock, view.Top: {view.TopCell, view.TopCell}}[p])
	art := sceneArt{}
	errs := parallel.Do(2, func(job int) (err error) {
		if job == 0 {
			return m.ground.lay(out, m.loader, p, cells, m.extent, cache)
		}
		lacking, err = art.load(statics, m.loader, p, cache)
		return err
	})
	if err = errors.Join(errs...); err == nil {
		art.place(out, statics, m.Mapping(p), 0)
		s, err = out.Build()
	}
	return s, lacking, err
}

// fauxProps returns those of some cells that only the ground records.
func (m *Map) fauxProps(p view.Projection, cells image.Rectangle) (all []static) {
	for cell := range world.CellsOf(cells) {
		if m.Sight.Flags(cell)&sight.Faux != 0 && (p == view.Top || p.Project(cell.Centre()).In(m.extent)) {
			look, corner := m.ground.at(cell).Faux.modelAt(cell)
			all = append(all, static{unique.Make(look), corner, scene.Condition{Switch: m.Sight.FauxSwitch(cell), States: inSight}})
		}
	}
	return all
}

// Picture loads a prop as it stands on the ground with its middle at the origin,
// with its shadow and flame. An aspect past the last clip shows the last. An
// object with no art has no placements.
func (m *Map) Picture(cache *picture.Cache, p view.Projection, object *world.Object, aspect uint8, facing world.Facing) (placed []scene.Placement, err error) {
	clips := object.Look.Clips
	if tile := m.Tile(object, 0, aspect); tile.Tile != nil {
		return m.TilePicture(p, object, tile, facing)
	}
	if len(clips) == 0 {
		return nil, nil
	}
	look, corner, err := modelOf(object, facing, world.Pos{})
	if err != nil {
		return nil, err
	}
	sheet, err := m.loader.sheets.Open(artFolder(p) + look.sheet)
	if err != nil {
		return nil, err
	}
	look.clip = clips[min(int(aspect), len(clips)-1)]
	pieces, err := look.art().pieces(sheet, p, cache)
	for _, piece := range pieces {
		placed = append(placed, piece.on(look.footprint, m.Mapping(p)).placed(look.placement(m.Mapping(p), corner), p))
	}
	return placed, err
}

// Chart returns a new picture for the minimap. It reads the art of the ground.
func (m *Map) Chart() (*framebuf.Surface, error) {
	if m.drawing != nil {
		return m.drawnChart()
	}
	colours, err := m.ground.colours(m.loader)
	if err != nil {
		return nil, err
	}
	return level.NewChart(m.Map.Grid, func(c world.Cell) framebuf.Color {
		switch by := m.cells.occupant(c, m.ground.at(c)); {
		case !view.Project(c.Centre()).In(m.extent):
			return 0
		case by == natural: // woods and rocks are their ground at half its brightness
			return colours[m.ground.Main(c)] >> 1 & 0x7BEF
		case by == solidProp || by == building:
			return framebuf.RGB(0xD0, 0xBC, 0x98)
		case by == deck:
			return framebuf.RGB(0x9C, 0x80, 0x58)
		}
		return colours[m.ground.Main(c)]
	}), nil
}
