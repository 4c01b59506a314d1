package levelbuild

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// drawnTerrain is the world.Terrain of a drawn map. An edit names a tile by its class, or as TILESET:ID.
type drawnTerrain struct {
	*drawing
	layers  []namedLayer // those of tiles, from the top down
	names   map[*tiled.Layer]string
	byClass map[string]*tiled.Tile // the first of each
}

type namedLayer struct {
	*tiled.Layer
	name     string
	overhead bool
}

// newDrawnTerrain numbers the layers whose names are blank, or are those of higher ones.
func newDrawnTerrain(d *drawing) *drawnTerrain {
	t, taken := &drawnTerrain{drawing: d, names: map[*tiled.Layer]string{}, byClass: map[string]*tiled.Tile{}}, map[string]bool{"": true}
	for i, l := range slices.Backward(d.tiles.Layers) {
		if l.Kind != tiled.TileLayer {
			continue
		}
		name := asset.Fold(l.Name)
		for taken[name] {
			name += "#" + strconv.Itoa(i+1)
		}
		t.layers, t.names[l], taken[name] = append(t.layers, namedLayer{l, name, tilemap.IsOverhead(l)}), name, true
	}
	for _, set := range d.tiles.Tilesets {
		for i := range set.Tiles {
			if tile := &set.Tiles[i]; tile.Class != "" && t.byClass[asset.Fold(tile.Class)] == nil {
				t.byClass[asset.Fold(tile.Class)] = tile
			}
		}
	}
	return t
}

func (t *drawnTerrain) layerNamed(name string) (*tiled.Layer, error) {
	for _, l := range t.layers {
		if l.name == name {
			return l.Layer, nil
		}
	}
	return nil, fmt.Errorf("the map has no tile layer named %q; it has: %s", name, strings.Join(slices.Sorted(maps.Values(t.names)), ", "))
}

// cellNamed returns the empty cell for a blank name.
func (t *drawnTerrain) cellNamed(name string) (tiled.Cell, error) {
	if name == "" {
		return 0, nil
	}
	tile := t.byClass[name]
	if cut := strings.LastIndex(name, ":"); tile == nil && cut >= 0 {
		set := slices.IndexFunc(t.tiles.Tilesets, func(s *tiled.Tileset) bool { return asset.Fold(s.Name) == name[:cut] })
		if id, err := strconv.Atoi(name[cut+1:]); err == nil && set >= 0 {
			tile = t.tiles.Tilesets[set].Tile(id)
		}
	}
	if tile == nil || t.tiles.CellOf(tile) == 0 {
		return 0, fmt.Errorf("the map's tilesets have no tile %q; name one by its class, or as TILESET:ID", name)
	}
	return t.tiles.CellOf(tile), tile.Image.Err
}

// nameOf is the reverse of cellNamed, and prefers a class.
func (t *drawnTerrain) nameOf(c tiled.Cell) string {
	if c == 0 || t.tiles.Tile(c).Deleted() {
		return ""
	}
	tile := t.tiles.Tile(c)
	if tile.Class != "" {
		return asset.Fold(tile.Class)
	}
	return fmt.Sprintf("%s:%d", asset.Fold(tile.Set.Name), tile.ID)
}

// tileAt returns what a layer has in a cell of the level.
func (t *drawnTerrain) tileAt(edits world.GroundEdits, l *tiled.Layer, c world.Cell) tiled.Cell {
	if name, edited := edits[world.TileKey{Cell: c, Layer: t.names[l]}]; edited {
		cell, _ := t.cellNamed(name) // it has been checked
		return cell
	}
	at := image.Point(c).Add(t.tiles.Cells().Min)
	return l.At(at.X, at.Y)
}

// groundAt returns the highest layer under the characters whose tile has a class, and that class. The layer may be nil.
func (t *drawnTerrain) groundAt(edits world.GroundEdits, c world.Cell) (*tiled.Layer, string) {
	for _, l := range t.layers {
		if cell := t.tileAt(edits, l.Layer, c); cell != 0 && !l.overhead && t.tiles.Tile(cell).Class != "" {
			return l.Layer, t.nameOf(cell)
		}
	}
	return nil, ""
}

func (t *drawnTerrain) Ground(edits world.GroundEdits, at world.Cell) string {
	_, name := t.groundAt(edits, at)
	return name
}

func (t *drawnTerrain) Tile(edits world.GroundEdits, at world.TileKey) (string, error) {
	l, err := t.layerNamed(at.Layer)
	if err != nil {
		return "", err
	}
	return t.nameOf(t.tileAt(edits, l, at.Cell)), nil
}

func (t *drawnTerrain) Check(edits world.GroundEdits, at world.TileKey, tile string) (key world.TileKey, usual bool, work int64, err error) {
	work = int64(len(t.layers) + len(t.tiles.Tilesets))
	if at.Layer == "" {
		if len(t.layers) == 0 {
			return at, false, work, errors.New("the map has no tile layer")
		}
		at.Layer = t.layers[len(t.layers)-1].name
		if l, _ := t.groundAt(edits, at.Cell); l != nil {
			at.Layer = t.names[l]
		}
	}
	l, err := t.layerNamed(at.Layer)
	if err != nil {
		return at, false, work, err
	}
	cell, err := t.cellNamed(tile)
	if err == nil && cell != 0 && !t.solid.Allows(t.tiles.Tile(cell)) {
		err = fmt.Errorf("the collision shapes of the tile %q reach too far; make it a prop, or use it somewhere in a tile layer", tile)
	}
	own := t.tileAt(nil, l, at.Cell)
	return at, cell.GID() == own.GID() || tile == t.nameOf(own), work, err
}

func (t *drawnTerrain) Around(edits world.GroundEdits, at world.Cell, each func(world.Cell, world.Footing)) (work int64) {
	near, corner := at.Around(t.solid.Reach).Intersect(t.grid.Cells), t.tiles.Cells().Min
	tileAt := func(l *tiled.Layer, x, y int) tiled.Cell {
		return t.tileAt(edits, l, world.Cell{X: x - corner.X, Y: y - corner.Y})
	}
	blocked, opaque := map[world.Cell]bool{}, map[world.Cell]bool{}
	// Only shapes far beyond any real use give an error, and then they block nothing.
	forSolid, _ := t.solid.Find(near, tileAt, func(c world.Cell) { blocked[c] = true })
	forOpaque, _ := t.opaque.Find(near, tileAt, func(c world.Cell) { opaque[c] = true })
	for c := range world.CellsOf(near) {
		each(c, world.Footing{Blocked: blocked[c], Opaque: opaque[c]})
	}
	return forSolid + forOpaque
}

// editTiles gives the level a copy of its map, with new cells for the layers that have edits.
func (m *Map) editTiles(edits world.GroundEdits) {
	t, d, cells := m.Map.Terrain.(*drawnTerrain), *m.drawing, m.drawing.tiles.Cells()
	copies, near := map[*tiled.Layer]*tiled.Layer{}, image.Rectangle{}
	for key := range edits {
		near = near.Union(key.Cell.Around(d.opaque.Reach))
		l, _ := t.layerNamed(key.Layer) // it has been checked
		if copies[l] == nil {
			own := *l
			own.Bounds, own.Cells = cells, make([]tiled.Cell, 0, len(m.cells.opaque))
			for c := range world.CellsOf(cells) {
				own.Cells = append(own.Cells, l.At(c.X, c.Y))
			}
			copies[l] = &own
		}
		copies[l].Cells[m.cells.index(key.Cell)] = t.tileAt(edits, l, key.Cell)
	}
	d.tiles, m.drawing = d.tiles.Replacing(copies), &d
	tileAt := func(l *tiled.Layer, x, y int) tiled.Cell { return cmp.Or(copies[l], l).At(x, y) }
	flags := make([]sight.Flags, len(m.cells.opaque))
	for c := range world.CellsOf(m.cells.bounds) {
		if m.cells.isOpaque(c) && !c.In(near) {
			flags[m.cells.index(c)] = sight.BlocksSight
		}
	}
	_, _ = d.opaque.Find(near, tileAt, func(c world.Cell) { flags[m.cells.index(c)] = sight.BlocksSight }) // as in Around
	m.Sight = sight.NewMap(cells.Dx(), cells.Dy(), flags, m.sightProps)
}
