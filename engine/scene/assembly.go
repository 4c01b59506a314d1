package scene

import (
	"cmp"
	"image"
	"slices"
)

// assembly is a Scene under construction, with what Build remembers about its art.
type assembly struct {
	scene    *Scene
	artIDs   map[*Art]ArtID
	tileIDs  map[*Tile]TileID
	crops    map[cropping]*Art
	digests  map[*Art]string
	diamonds map[centring]bool
}

type cropping struct {
	art  *Art
	part image.Rectangle
}

func newAssembly(blockSize image.Point) *assembly {
	return &assembly{
		scene:    &Scene{BlockSize: blockSize, Tiles: []*Tile{nil}, Art: []*Art{nil}},
		artIDs:   map[*Art]ArtID{},
		tileIDs:  map[*Tile]TileID{},
		crops:    map[cropping]*Art{},
		digests:  map[*Art]string{},
		diamonds: map[centring]bool{},
	}
}

// artID returns zero for art with nothing to show.
func (a *assembly) artID(art *Art) ArtID {
	id, known := a.artIDs[art]
	if !known && !art.Ink().Empty() {
		id = ArtID(len(a.scene.Art))
		a.scene.Art = append(a.scene.Art, art)
		a.artIDs[art] = id
	}
	return id
}

func (a *assembly) tileID(tile *Tile) TileID {
	id, known := a.tileIDs[tile]
	if !known {
		id = TileID(len(a.scene.Tiles))
		a.scene.Tiles = append(a.scene.Tiles, tile)
		a.tileIDs[tile] = id
	}
	return id
}

// crop cuts each part of each art only once.
func (a *assembly) crop(art *Art, part image.Rectangle) *Art {
	key := cropping{art, part}
	if a.crops[key] == nil {
		a.crops[key] = art.crop(part)
	}
	return a.crops[key]
}

// compare extends the key to a total order that owes nothing to insertion order.
func (a *assembly) compare(p, q Placement) int {
	if order := p.key().Compare(q.key()); order != 0 {
		return order
	}
	if order := cmp.Or(cmp.Compare(p.Offset.Y, q.Offset.Y), cmp.Compare(p.Offset.X, q.Offset.X)); order != 0 {
		return order
	}
	if p.Art != q.Art {
		if order := cmp.Compare(a.digest(p.Art), a.digest(q.Art)); order != 0 {
			return order
		}
	}
	return cmp.Compare(p.Traits, q.Traits)
}

func (a *assembly) digest(art *Art) string {
	if a.digests[art] == "" {
		a.digests[art] = art.digest()
	}
	return a.digests[art]
}

func (a *assembly) placeStatics(diamonds, statics []Placement) {
	pieces := make([]Placement, 0, len(diamonds)+len(statics)*5/4) // some are cut into columns
	for _, placements := range [...][]Placement{diamonds, statics} {
		for _, p := range placements {
			pieces = a.appendColumns(pieces, p)
		}
	}
	slices.SortFunc(pieces, a.compare)

	s := a.scene
	s.Statics = make([]Static, 0, len(pieces))
	for _, p := range pieces {
		if id := a.artID(p.Art); id != 0 {
			s.Statics = append(s.Statics, Static{Key: p.key(), Art: id, Corner: p.corner(), Bounds: p.bounds(), When: p.When, Traits: p.Traits})
			s.Bounds = s.Bounds.Union(p.bounds())
		}
	}
	s.index = newRowIndex(s.Statics)
}

// appendColumns appends the pieces of p, each anchored on its own base line.
func (a *assembly) appendColumns(pieces []Placement, p Placement) []Placement {
	if p.Footprint == (Footprint{}) {
		return append(pieces, p)
	}
	ink := p.Art.Ink()
	columns := p.Footprint.columns(ink.Min.X+p.Offset.X, ink.Max.X+p.Offset.X)
	for _, c := range columns {
		piece := p
		piece.Anchor.Y += c.base
		piece.Offset.Y -= c.base
		if len(columns) > 1 {
			piece.Art = a.crop(p.Art, image.Rect(c.left-p.Offset.X, 0, c.right-p.Offset.X, ink.Max.Y))
			piece.Offset.X = c.left
		}
		pieces = append(pieces, piece)
	}
	return pieces
}
