package scene

import (
	"cmp"
	"image"
	"slices"
)

// assembly is a Scene under construction, with what the builder remembers about its art.
// Until Build, its statics and diamonds have ids in art, and not in the scene's list.
type assembly struct {
	scene             *Scene
	bases             []base
	diamonds, statics []Static

	art     []*Art  // with all that has been cut from it, and whatever was only cut from
	ids     []ArtID // in the scene, of the art that it has so far
	artIDs  map[*Art]ArtID
	tileIDs map[*Tile]TileID
	crops   map[cropKey]ArtID
	digests map[ArtID]string
	fitting map[centredArt]bool
}

// base is the tile of a block.
type base struct {
	x, y int32
	tile TileID
}

func (b base) block() image.Point { return image.Pt(int(b.x), int(b.y)) }

type cropKey struct {
	art  ArtID
	part smallRect
}

func newAssembly(blockSize image.Point) *assembly {
	return &assembly{
		scene:   &Scene{BlockSize: blockSize, Tiles: []*Tile{nil}, Art: []*Art{nil}},
		art:     []*Art{nil},
		artIDs:  map[*Art]ArtID{},
		tileIDs: map[*Tile]TileID{},
		crops:   map[cropKey]ArtID{},
		digests: map[ArtID]string{},
		fitting: map[centredArt]bool{},
	}
}

func (a *assembly) artID(art *Art) ArtID {
	id, known := a.artIDs[art]
	if !known {
		id, a.art = ArtID(len(a.art)), append(a.art, art)
		a.artIDs[art] = id
	}
	return id
}

// sceneID returns the id that some art has in the scene, which thus holds only what it shows.
func (a *assembly) sceneID(id ArtID) ArtID {
	if more := len(a.art) - len(a.ids); more > 0 {
		a.ids = append(a.ids, make([]ArtID, more)...)
	}
	if id != 0 && a.ids[id] == 0 {
		a.ids[id], a.scene.Art = ArtID(len(a.scene.Art)), append(a.scene.Art, a.art[id])
	} else if id != 0 && a.art[id].lazy != nil {
		a.art[id].lazy.repeated = true
	}
	return a.ids[id]
}

func (a *assembly) tileID(tile *Tile) TileID {
	id, known := a.tileIDs[tile]
	if !known {
		id = TileID(len(a.scene.Tiles))
		a.scene.Tiles = append(a.scene.Tiles, tile)
		a.tileIDs[tile] = id
	} else if tile.lazy != nil {
		tile.lazy.repeated = true
	}
	return id
}

// crop cuts each part of each art only once. It returns zero for a part with nothing to show.
func (a *assembly) crop(art ArtID, part image.Rectangle) ArtID {
	key := cropKey{art, small(part)}
	id, known := a.crops[key]
	if !known {
		if piece := a.art[art].crop(part); !piece.Ink().Empty() {
			id, a.art = ArtID(len(a.art)), append(a.art, piece)
		}
		a.crops[key] = id
	}
	return id
}

func comparePlaces(p, q Static) int {
	if order := p.Key.Compare(q.Key); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(p.Corner.Y, q.Corner.Y), cmp.Compare(p.Corner.X, q.Corner.X))
}

// compare extends the key to a total order that owes nothing to insertion order.
func (a *assembly) compare(p, q Static) int {
	order := comparePlaces(p, q)
	if order == 0 && p.Art != q.Art {
		order = cmp.Compare(a.digest(p.Art), a.digest(q.Art))
	}
	return cmp.Or(order, cmp.Compare(p.Traits, q.Traits))
}

func (a *assembly) digest(art ArtID) string {
	if a.digests[art] == "" {
		a.digests[art] = a.art[art].digest()
	}
	return a.digests[art]
}

// sort is by compare, but spares the digests of statics that never show together, such as the states of a door.
func (a *assembly) sort(statics []Static) {
	slices.SortFunc(statics, comparePlaces)
	for len(statics) > 0 {
		tied := 1
		for tied < len(statics) && comparePlaces(statics[0], statics[tied]) == 0 {
			tied++
		}
		if exclusive(statics[:tied]) {
			slices.SortFunc(statics[:tied], func(p, q Static) int { return cmp.Compare(p.When.States, q.When.States) })
		} else {
			slices.SortFunc(statics[:tied], a.compare)
		}
		statics = statics[tied:]
	}
}

// exclusive reports whether each of some statics shows in other states of one switch.
func exclusive(statics []Static) bool {
	var taken uint32
	for _, s := range statics {
		if s.When.States == 0 || s.When.States&taken != 0 || s.When.Switch != statics[0].When.Switch {
			return false
		}
		taken |= s.When.States
	}
	return true
}

func (a *assembly) placeStatics() {
	s := a.scene
	s.Statics = a.statics
	a.sort(s.Statics)
	for i := range s.Statics {
		static := &s.Statics[i]
		static.Art, s.Bounds = a.sceneID(static.Art), s.Bounds.Union(static.Bounds)
	}
	s.index = newRowIndex(s.Statics)
}

// addColumns adds the pieces of p, each anchored on its own base line.
func (a *assembly) addColumns(p Placement) {
	whole := a.artID(p.Art)
	if p.Footprint == (Footprint{}) {
		a.statics = append(a.statics, p.static(whole))
		return
	}
	ink := p.Art.Ink()
	columns := p.Footprint.columns(ink.Min.X+p.Offset.X, ink.Max.X+p.Offset.X)
	for _, c := range columns {
		piece, id := p, whole
		piece.Anchor.Y += c.base
		piece.Offset.Y -= c.base
		if len(columns) > 1 {
			id = a.crop(whole, image.Rect(c.left-p.Offset.X, 0, c.right-p.Offset.X, ink.Max.Y))
			piece.Art, piece.Offset.X = a.art[id], c.left
		}
		if id != 0 {
			a.statics = append(a.statics, piece.static(id))
		}
	}
}
