package levelbuild

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// The sides of a drawn level's cells on the screen, in pixels.
const leastCell, greatestCell = 8, 512

// drawing is what a level keeps of a map that is drawn with its own tiles. Each tile is a cell.
type drawing struct {
	tiles         *tilemap.Map
	grid          tilemap.Grid
	solid, opaque *tilemap.Obstacles
	glowing       map[*tiled.Tile]lightKind
	props         propTiles
}

// buildDrawn is build for such a map.
func (l *Loader) buildDrawn(m *Map, source *tiled.Map) error {
	l.tilesets.Share(source)
	d, err := l.newDrawing(source)
	if err != nil {
		return source.Errorf("%w", err)
	}
	bounds := d.grid.Cells
	if err := l.admit(m.Map.ID, source, bounds); err != nil {
		return err
	}
	m.drawing, m.Scale, m.cells, m.Warnings = d, d.grid.Zoom, newCellMap(bounds), append(m.Warnings, d.tiles.Faults()...)
	m.Files = source.Files
	file := &mapFile{Map: source, drawing: d, named: map[string]*object{}}
	f := m.readProperties(file, "#ffffff")
	m.SeesAll, d.tiles.Closed = !f.flag("line_of_sight", false), !f.flag("see_through", source.Orientation == tiled.Isometric)
	if !file.findImages() {
		return errors.Join(file.errs...)
	}
	b := builder{Map: m, file: file, surfaces: surfaces{}}
	b.findGlowingTiles()
	b.readDrawnObjects()
	if b.placeObjects(); len(file.errs) > 0 {
		return errors.Join(file.errs...)
	}
	m.Map.Props, m.looks, m.sightProps = slices.Clone(b.placements), slices.Clone(b.statics.looks), slices.Clone(b.statics.props)
	if d.solid, err = d.tiles.Obstacles(d.grid, tilemap.Solid); err == nil {
		d.opaque, err = d.tiles.Obstacles(d.grid, tilemap.Opaque)
	}
	if err == nil {
		m.Map.Grid, err = m.findBarriers()
	}
	if err != nil {
		return source.Errorf("%w", err)
	}
	m.Map.Terrain = newDrawnTerrain(d)
	switch lights := len(m.Lights(d.grid.Mapping.Projection)); {
	case lights > maxLights:
		return source.Errorf("the map has %d lights, and the limit is %d", lights, maxLights)
	case lights > 0 && m.Ambient != nil && *m.Ambient == light.White:
		m.Warnings = append(m.Warnings, source.Errorf("the map's lights do not show, since it is always fully lit; set its property ambient to a darker colour, or to sky"))
	}
	return nil
}

func (l *Loader) newDrawing(source *tiled.Map) (*drawing, error) {
	if source.Orientation != tiled.Orthogonal && source.Orientation != tiled.Isometric {
		return nil, fmt.Errorf("a level must be an orthogonal or an isometric map, and this one is %v", source.Orientation)
	}
	tiles, err := tilemap.New(source, l.tileSheets)
	if err != nil {
		return nil, err
	}
	d := &drawing{tiles: tiles, grid: tiles.TileGrid(cmp.Or(l.Scale, tiles.Zoom()))}
	if cell := d.grid.Mapping.Cell; min(cell.X, cell.Y) < leastCell || max(cell.X, cell.Y) > greatestCell {
		return nil, fmt.Errorf("at a scale of %d its tiles are %dx%d pixels; they must be from %d to %d a side", d.grid.Zoom, cell.X, cell.Y, leastCell, greatestCell)
	}
	return d, nil
}

// findImages reports each picture that the map shows and that cannot be read.
// It returns false if a whole tileset is lost, and with it the classes of objects.
func (f *mapFile) findImages() (tilesets bool) {
	report := func(err error) {
		if err != nil && !slices.ContainsFunc(f.errs, func(told error) bool { return errors.Is(told, err) }) {
			f.errs.add(err)
		}
	}
	tiles := paintedTiles(f.Map)
	for _, l := range f.Layers {
		if l.Image != nil && l.Visible {
			report(l.Image.Err)
		}
		for i := range l.Objects {
			if t := l.Objects[i].Tile; t != nil && !t.Deleted() {
				tiles = append(tiles, t)
			}
		}
	}
	for _, t := range tiles {
		report(cmp.Or(t.Set.Err, t.Image.Err))
	}
	return !slices.ContainsFunc(tiles, func(t *tiled.Tile) bool { return t.Set.Err != nil })
}

// findBarriers returns what the tiles block, and records those that are opaque.
func (m *Map) findBarriers() (*world.Grid, error) {
	d, bounds := m.drawing, m.cells.bounds
	grid, flags := world.NewGrid(bounds.Dx(), bounds.Dy()), make([]sight.Flags, len(m.cells.opaque))
	_, solidErr := d.solid.Find(bounds, (*tiled.Layer).At, grid.Block)
	_, opaqueErr := d.opaque.Find(bounds, (*tiled.Layer).At, func(c world.Cell) {
		m.cells.opaque[m.cells.index(c)], flags[m.cells.index(c)] = stopsSight, sight.BlocksSight
	})
	m.Sight = sight.NewMap(bounds.Dx(), bounds.Dy(), flags, m.sightProps)
	return grid, cmp.Or(solidErr, opaqueErr)
}
