package light

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

// Kiln bakes one scene under one field, in any ambient colour. It makes a lit
// copy of a picture only when that is drawn, and keeps it in a picture cache.
// The kiln and its scenes belong to one goroutine.
type Kiln struct {
	field      *Field
	layout     *scene.Scene // the unlit scene, with an id for each use that a light may reach
	tiles, art []use        // by id
	slots      int          // how many copies there can be of them all
	cache      *picture.Cache
	private    bool // the cache is the kiln's own

	// Scratch space.
	near     []int32
	lattices [2]lattice
}

// use is what the kiln knows of one id, whatever the ambient.
type use struct {
	plain  int32 // the id of the copy in the ambient colour alone, which may be this one
	slot   int32 // the first of its copies
	kept   bool  // it keeps its own colours
	corner image.Point
	area   image.Rectangle // empty if no light is near
	form   *shape
	beat   *rhythm // of the flicker that it follows, if that can be seen
}

var floor shape

// NewKiln plans the baking of a scene, and keeps room bytes for lit copies.
func (f *Field) NewKiln(unlit *scene.Scene, room int) *Kiln {
	k := f.NewKilnIn(unlit, new(picture.Cache))
	k.cache.Resize(room)
	k.private = true
	return k
}

// NewKilnIn is NewKiln for a cache that is shared, whose owner must call Release. It changes
// neither the scene, the field nor the cache, so it may run on any goroutine.
func (f *Field) NewKilnIn(unlit *scene.Scene, cache *picture.Cache) *Kiln {
	k := &Kiln{field: f, cache: cache, near: make([]int32, 0, len(f.sources))}
	p := &planner{Kiln: k, unlit: unlit, shapes: newShapes(unlit, f.squash)}
	k.tiles, k.art = make([]use, len(unlit.Tiles)), make([]use, len(unlit.Art))
	for id := 1; id < len(k.tiles); id++ {
		k.tiles[id] = p.claim(use{plain: int32(id), kept: unlit.Tiles[id].Unlit}, unlit.Tiles[id].Len())
	}
	for id := 1; id < len(k.art); id++ {
		k.art[id] = p.claim(use{plain: int32(id), kept: unlit.Art[id].Black()}, unlit.Art[id].Len())
	}
	k.layout = unlit.Unshared(p)
	k.tiles, k.art = slices.Clone(k.tiles), slices.Clone(k.art) // without the room that they grew
	for i := range k.lattices {
		k.lattices[i].points = make([]packed, 0, p.points)
	}
	return k
}

// planner is a scene.Selector.
type planner struct {
	*Kiln
	unlit  *scene.Scene
	shapes *shapes
	points int // of the largest lattice
}

func (p *planner) Tile(id scene.TileID, corner image.Point) bool {
	u := use{plain: int32(id), corner: corner, area: image.Rectangle{Max: p.unlit.BlockSize}.Add(corner), form: &floor}
	if p.tiles[id].kept || !p.findLights(&u) {
		return false
	}
	p.tiles = append(p.tiles, p.claim(u, p.unlit.Tiles[id].Len()))
	return true
}

func (p *planner) Quadrant(id scene.ArtID, corner image.Point) bool {
	return !p.art[id].kept && p.addArt(use{plain: int32(id), corner: corner, area: p.unlit.Art[id].Ink().Add(corner), form: &floor})
}

func (p *planner) Static(index int) bool {
	static := &p.unlit.Statics[index]
	if p.art[static.Art].kept {
		return false
	}
	if static.Traits&scene.Unlit != 0 {
		p.art = append(p.art, use{kept: true})
		return true
	}
	// Finding a shape is slow, so first rule out what is far from every light.
	const deepest = 256 // that a base line lies below the art on it
	around := static.Bounds
	around.Max.Y = max(around.Max.Y, int(static.Key.Base)) + deepest
	if p.near = p.field.AppendIn(p.near[:0], latticeAround(around)); len(p.near) == 0 {
		return false
	}
	return p.addArt(use{plain: int32(static.Art), corner: static.Corner, area: static.Bounds, form: new(p.shapes.of(index))})
}

func (p *planner) addArt(u use) bool {
	if !p.findLights(&u) {
		return false
	}
	p.art = append(p.art, p.claim(u, p.unlit.Art[u.plain].Len()))
	return true
}

// claim gives a use a slot for each copy that it may need.
func (p *planner) claim(u use, frames int) use {
	if !u.area.Empty() {
		covered := latticeAround(u.area)
		p.points = max(p.points, (covered.Dx()/latticeStep+1)*(covered.Dy()/latticeStep+1))
		if u.beat = p.leadingRhythm(u.area); u.beat != nil && frames == 1 {
			frames = u.beat.sets
		}
	}
	u.slot, p.slots = int32(p.slots), p.slots+frames
	return u
}

// findLights lists in near the lights that may fall on a use, and reports whether there are any.
func (k *Kiln) findLights(u *use) bool {
	k.near = k.field.AppendIn(k.near[:0], u.form.groundUnder(latticeAround(u.area)))
	return len(k.near) > 0
}

// leadingRhythm returns that of the flickering light in near that is nearest to the foot of area.
func (k *Kiln) leadingRhythm(area image.Rectangle) *rhythm {
	var beat *rhythm
	foot, nearest := image.Pt((area.Min.X+area.Max.X)/2, area.Max.Y), 0
	for _, i := range k.near {
		s := &k.field.sources[i]
		if d := length(k.field.from(s, foot)); s.rhythm != nil && (beat == nil || d < nearest) {
			beat, nearest = s.rhythm, d
		}
	}
	return beat
}
