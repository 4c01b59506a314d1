package terrain

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/rleasm"
)

// dressed is a map with the art of its kinds in one view.
type dressed struct {
	*Map
	kinds []*Kind
}

// layer shares equal tiles and diamonds while a map is laid.
type layer struct {
	dressed
	tiles    map[tileKey]*scene.Tile
	diamonds map[diamondKey]*scene.Art
	picture  *image.NRGBA // reused for each diamond
}

type tileKey struct {
	kind      int
	corner    image.Point // within the pattern
	composite bool
}

// diamondKey is everything that a diamond's pixels depend on.
type diamondKey struct {
	corners
	centres      [MaxKinds]image.Point // within each pattern
	edges, banks [MaxKinds]*image.NRGBA
}

// Lay adds the ground under some map pixels to an isometric scene. Beyond the map it is black.
func (m *Map) Lay(b *scene.Builder, kinds []*Kind, area image.Rectangle) error {
	l := layer{dressed{m, kinds}, map[tileKey]*scene.Tile{}, map[diamondKey]*scene.Art{}, image.NewNRGBA(diamondBounds)}
	for y := area.Min.Y &^ (block.Y - 1); y < area.Max.Y; y += block.Y {
		for x := area.Min.X &^ (block.X - 1); x < area.Max.X; x += block.X {
			if !image.Point(middleOf(image.Pt(x, y))).In(m.allCorners()) {
				continue
			}
			tile, err := l.tile(image.Pt(x, y))
			if err != nil {
				return err
			}
			b.Base(image.Pt(x/block.X, y/block.Y), tile)
		}
	}
	return l.layDiamonds(b, area)
}

// layDiamonds also rims the map with black ones, which trim the base tiles to its outline.
func (l *layer) layDiamonds(b *scene.Builder, area image.Rectangle) error {
	cells := image.Rectangle{Max: l.size}
	void := layer{dressed{NewMap(image.Point{}, nil), []*Kind{Void(view.Iso)}}, nil, map[diamondKey]*scene.Art{}, l.picture}
	for at := range Points(cells.Inset(-1)) {
		cell, from := world.Cell(at), l
		if !at.In(cells) {
			from = &void
		}
		if centre := view.Project(cell.Centre()); diamondBounds.Add(centre).Overlaps(area) && (from != l || !l.bare(cell, centre)) {
			art, err := from.diamond(cell, centre)
			if err != nil {
				return err
			}
			b.Diamond(scene.Placement{Art: art, Anchor: centre, Offset: diamondBounds.Min})
		}
	}
	return nil
}

// middleOf returns the corner of cells that is at the centre of the block that holds a pixel.
func middleOf(pixel image.Point) world.Cell {
	return view.Pick(image.Pt(pixel.X&^(block.X-1), pixel.Y&^(block.Y-1)).Add(block.Div(2)).Add(image.Pt(0, 1))).Cell()
}

// baseKind chooses for the block that holds a pixel. Four cells meet at its
// centre, and a liquid in any of them must show through.
func (l *layer) baseKind(pixel image.Point) int {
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
func (l *layer) bare(cell world.Cell, centre image.Point) bool {
	first, second := l.baseKind(centre), l.baseKind(centre.Sub(image.Pt(1, 1)))
	only := cover(1) << first
	return first == second && l.corners(cell) == corners{only, only, only, only}
}

func (l *layer) tile(corner image.Point) (*scene.Tile, error) {
	index := l.baseKind(corner)
	k := l.kinds[index]
	key := tileKey{kind: index, corner: k.wrap(corner)}
	var err error
	if l.tiles[key] == nil {
		l.tiles[key], err = k.tile(block, key.corner, false, nil)
	}
	return l.tiles[key], err
}

func (m dressed) keyOf(cell world.Cell, centre image.Point) diamondKey {
	key := diamondKey{corners: m.corners(cell)}
	for i, k := range m.kinds {
		s := key.shape(i)
		if s != 0 && !k.Liquid() {
			key.centres[i] = k.wrap(centre)
		}
		if s != 0 && s != whole {
			key.edges[i], key.banks[i] = variant(k.edges[s], cell), variant(k.banks[s], cell)
		}
	}
	return key
}

func (l *layer) diamond(cell world.Cell, centre image.Point) (*scene.Art, error) {
	key := l.keyOf(cell, centre)
	if art := l.diamonds[key]; art != nil {
		return art, nil
	}
	l.stamp(l.picture, &key)
	sprite, err := rleasm.Encode(l.picture)
	l.diamonds[key] = scene.StillArt(sprite)
	return l.diamonds[key], err
}
