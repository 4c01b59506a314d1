package levelbuild

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// aspectTiles is how a prop with no sheet looks, by aspect. The last is also for any beyond it.
type aspectTiles []tilemap.Look

func (a aspectTiles) at(aspect uint8) tilemap.Look {
	if len(a) == 0 {
		return tilemap.Look{}
	}
	return a[min(int(aspect), len(a)-1)]
}

// propTiles is the tiles of a drawn map that show objects which have no sheet.
type propTiles struct {
	zoom     int
	marked   map[classInSet]map[int]*tiled.Tile // those whose class is an object's id, by aspect
	byOrigin map[int]aspectTiles                // of the props that are placed as tiles
	byObject map[*world.Object]aspectTiles      // for all other props
}

type classInSet struct {
	set    *tiled.Tileset
	object *world.Object
}

func newPropTiles(m *tiled.Map, objects map[string]*world.Object, zoom int) propTiles {
	p := propTiles{zoom, map[classInSet]map[int]*tiled.Tile{}, map[int]aspectTiles{}, map[*world.Object]aspectTiles{}}
	var found []tilemap.Look
	for _, set := range m.Tilesets {
		for i := range set.Tiles {
			t := &set.Tiles[i]
			key := classInSet{set, objects[asset.Fold(t.Class)]}
			if key.object == nil || key.object.Look.Sheet != "" || t.Deleted() {
				continue
			}
			if p.marked[key] == nil {
				p.marked[key], found = map[int]*tiled.Tile{}, append(found, tilemap.Look{Tile: t, Zoom: zoom})
			}
			if p.marked[key][aspectOf(t)] == nil {
				p.marked[key][aspectOf(t)] = t
			}
		}
	}
	for _, look := range found {
		if object := objects[asset.Fold(look.Tile.Class)]; p.byObject[object] == nil {
			p.byObject[object] = p.aspects(object, look)
		}
	}
	return p
}

// aspectOf returns the one that a tile shows.
func aspectOf(t *tiled.Tile) int {
	if p := t.Properties.Get("aspect"); p != nil {
		aspect, _ := strconv.Atoi(p.Value) // a prop that is placed with a bad one reports it
		return min(max(aspect, 0), maxAspects-1)
	}
	return 0
}

// aspects looks for the others in the tileset of one look. An open door that has no tile is not drawn.
func (p propTiles) aspects(object *world.Object, own tilemap.Look) aspectTiles {
	marked, count := p.marked[classInSet{own.Tile.Set, object}], aspectOf(own.Tile)+1
	for aspect := range marked {
		count = max(count, aspect+1)
	}
	all := make(aspectTiles, count)
	for aspect := range all {
		if all[aspect] = own; marked[aspect] != nil && aspect != aspectOf(own.Tile) {
			all[aspect].Tile = marked[aspect]
		}
	}
	if object.Door && count == 1 {
		return append(all, tilemap.Look{})
	}
	return all
}

// add notes a prop that is placed as a tile.
func (p propTiles) add(o *object, kind *world.Object) {
	own := tilemap.Look{Tile: o.Tile, Flip: o.Flip, Zoom: p.zoom}
	if image.Pt(o.Size.X.Round(), o.Size.Y.Round()) != o.Tile.Rect.Size() {
		own.Size = o.Size
	}
	if p.byOrigin[o.ID] = p.aspects(kind, own); p.byObject[kind] == nil {
		p.byObject[kind] = p.aspects(kind, tilemap.Look{Tile: o.Tile, Zoom: p.zoom})
	}
}

// of returns the looks of the prop that has an origin, or of any prop of its object if that is 0.
func (p propTiles) of(object *world.Object, origin int) aspectTiles {
	if own := p.byOrigin[origin]; own != nil {
		return own
	}
	return p.byObject[object]
}

// ShareTiles lets each of a game's levels show an object as the first of them that has a tile for it does.
// Call it before any is shown. Levels may be nil.
func (l *Loader) ShareTiles(levels []*Map) {
	for _, m := range levels {
		if m == nil || m.drawing == nil {
			continue
		}
		for object, tiles := range m.drawing.props.byObject {
			if l.objectTiles[object] == nil {
				l.objectTiles[object] = tiles
			}
		}
	}
}

// Tile returns the one that shows a prop whose object has no sheet, or the zero Look.
// origin is that of its placement if it was placed on this level as that object, and otherwise 0.
func (m *Map) Tile(object *world.Object, origin int, aspect uint8) tilemap.Look {
	if m.drawing != nil && m.drawing.props.of(object, origin) != nil {
		return m.drawing.props.of(object, origin).at(aspect)
	}
	return m.loader.objectTiles[object].at(aspect)
}

// TilePicture is Picture for a prop that looks like a tile.
func (m *Map) TilePicture(p view.Projection, object *world.Object, tile tilemap.Look, facing world.Facing) (placed []scene.Placement, err error) {
	look, corner, err := modelOf(object, facing, world.Pos{})
	if err != nil {
		return nil, err
	}
	pieces, err := tilePieces(m.loader.tileSheets, tile)
	look.tile = tile
	for _, piece := range pieces {
		placed = append(placed, piece.placed(look.placement(m.Mapping(p), corner), p))
	}
	return placed, err
}

// tilePieces has none for the zero Look.
func tilePieces(sheets *tilemap.Sheets, tile tilemap.Look) (pieces []piece, err error) {
	if tile.Tile == nil {
		return nil, nil
	}
	parts, err := sheets.Pieces(tile)
	for _, part := range parts {
		pieces = append(pieces, piece{art: part.Art, corner: part.Corner})
	}
	return pieces, err
}

// placement is that of the model's footprint. A tile stands on the footprint's edge, and other art on its middle.
func (m model) placement(in view.Mapping, corner world.Pos) scene.Placement {
	at := m.footprint.placement(in, corner)
	if m.tile.Tile != nil {
		middle, way := m.centre(corner), m.toFoot(in.Projection)
		at.Offset = at.Offset.Add(in.Project(world.Pos{X: middle.X + world.Unit(way.X), Y: middle.Y + world.Unit(way.Y)})).Sub(in.Project(middle))
	}
	return at
}
