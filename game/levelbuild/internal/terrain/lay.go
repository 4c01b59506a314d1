package terrain

import (
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// tileSet shares equal tiles while a map is laid.
type tileSet struct {
	*mapArt
	tiles map[tileArt]*scene.Tile
}

// Lay adds the ground under some map pixels to an isometric scene. Beyond the map it is black.
func (m *Map) Lay(b *scene.Builder, kinds []*Kind, area image.Rectangle, cache *picture.Cache) {
	l := tileSet{&mapArt{m, kinds, cache}, map[tileArt]*scene.Tile{}}
	for y := area.Min.Y &^ (block.Y - 1); y < area.Max.Y; y += block.Y {
		for x := area.Min.X &^ (block.X - 1); x < area.Max.X; x += block.X {
			if corner := image.Pt(x, y); middleOf(corner).In(m.allCorners()) {
				k := kinds[l.baseKind(corner)]
				b.Base(image.Pt(x/block.X, y/block.Y), l.tile(tileArt{kind: k, within: k.wrap(corner)}))
			}
		}
	}
	l.layDiamonds(b, area)
}

// layDiamonds also rims the map with black ones, which trim the base tiles to its outline.
func (l *tileSet) layDiamonds(b *scene.Builder, area image.Rectangle) {
	cells, known := image.Rectangle{Max: l.size}, map[string]*scene.Art{}
	void := &mapArt{NewMap(image.Point{}, nil), []*Kind{Void(view.Iso)}, l.cache}
	rim := void.artOf(world.Cell{}, diamondBounds, map[string]*scene.Art{})
	for cell := range world.CellsOf(cells.Inset(-1)) {
		art, centre := rim, view.Project(cell.Centre())
		if !diamondBounds.Add(centre).Overlaps(area) || cell.In(cells) && l.bare(cell, centre) {
			continue
		}
		if cell.In(cells) {
			art = l.artOf(cell, diamondBounds, known)
		}
		b.Diamond(scene.Placement{Art: art, Anchor: centre, Offset: diamondBounds.Min})
	}
}

// middleOf returns the corner of cells that is at the centre of the block that holds a pixel.
func middleOf(pixel image.Point) world.Cell {
	return view.Pick(image.Pt(pixel.X&^(block.X-1), pixel.Y&^(block.Y-1)).Add(block.Div(2)).Add(image.Pt(0, 1))).Cell()
}

// baseKind chooses for the block that holds a pixel. Four cells meet at its
// centre, and a liquid in any of them must show through.
func (l *tileSet) baseKind(pixel image.Point) int {
	at := middleOf(pixel)
	var near cover
	for i := range 9 {
		near |= l.coverAt(at.X+i%3-1, at.Y+i/3-1)
	}
	if near&l.liquids != 0 {
		return (near & l.liquids).top()
	}
	return l.coverAt(at.X, at.Y).top()
}

// bare reports whether the two base tiles under a cell already show it.
func (l *tileSet) bare(cell world.Cell, centre image.Point) bool {
	first, second := l.baseKind(centre), l.baseKind(centre.Sub(image.Pt(1, 1)))
	only := cover(1) << first
	return first == second && l.corners(cell) == corners{only, only, only, only}
}

// tile returns the one lazy tile of some art. All of a kind's tiles change phase together.
func (l *tileSet) tile(art tileArt) *scene.Tile {
	tile := l.tiles[art]
	if k := art.kind; tile == nil {
		tile, _ = scene.LazyTile(l.cache, new(art), k.tileSize(), k.durations...) // NewKind has checked them
		tile.Unlit = k.Glows || k.pattern == nil && art.over == nil               // the void is black in any light
		l.tiles[art] = tile
	}
	return tile
}
