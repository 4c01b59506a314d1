package light

import (
	"image"
	"sync"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

// Baker bakes one scene under one field, in any ambient colour. It makes a lit
// copy of a picture only when that is drawn, and keeps it in a picture cache.
// The baker and its scenes belong to one goroutine.
type Baker struct {
	field  *Field
	unlit  *scene.Scene
	cache  *picture.Cache
	plan   func() *plan // nil until one is wanted
	latest *scene.Scene
}

// NewBaker returns a baker at once; the first Bake is slow, unless PlanAhead has come before it.
// The lit copies go in a cache, whose owner must call Release between frames.
func (f *Field) NewBaker(unlit *scene.Scene, cache *picture.Cache) *Baker {
	return &Baker{field: f, unlit: unlit, cache: cache}
}

// Field returns the baker's.
func (b *Baker) Field() *Field { return b.field }

// PlanAhead starts the work of the first Bake on another goroutine, unless it has begun.
func (b *Baker) PlanAhead() {
	if b.plan == nil {
		go b.planOnce()()
	}
}

func (b *Baker) planOnce() func() *plan {
	if b.plan == nil {
		b.plan = sync.OnceValue(func() *plan { return newPlan(b.field, b.unlit, b.cache) })
	}
	return b.plan
}

// Wait waits for PlanAhead.
func (b *Baker) Wait() {
	if b.plan != nil {
		b.plan()
	}
}

// Reset lets go of the plan, which is about as large as the scene, and of the latest Bake.
func (b *Baker) Reset() { b.plan, b.latest = nil, nil }

// Latest returns the argument and the result of the latest Bake. The scene is nil if there is none.
func (b *Baker) Latest() (Color, *scene.Scene) {
	if b.latest == nil {
		return Color{}, nil
	}
	return b.latest.Provider.(*bakedArt).ambient, b.latest
}

// plan says which lights fall on each picture of a scene, whatever the ambient.
type plan struct {
	field      *Field
	layout     *scene.Scene // the unlit scene, with an id for each use that a light may reach
	tiles, art []use        // by id
	forms      []shape
	slots      int // how many copies there can be of them all
	cache      *picture.Cache

	// Scratch space.
	near     []int32
	lattices [2]lattice
}

// use is what the plan knows of one id, whatever the ambient. It is compact, since a town has thousands.
type use struct {
	plain  int32    // the id of the copy in the ambient colour alone, which may be this one
	slot   int32    // the first of its copies
	x, y   int32    // of its corner
	ink    [4]int16 // the sides of its area, from the corner; all 0 if no light is near
	form   int32    // in plan.forms
	leader int32    // one more than the index of the source whose flicker it follows, if that can be seen
}

// kept is the plain id of a use that keeps its own colours.
const kept = -1

func newUse(plain int32, corner image.Point, area image.Rectangle, form int32) use {
	ink := area.Sub(corner)
	return use{plain: plain, x: int32(corner.X), y: int32(corner.Y), ink: [4]int16{int16(ink.Min.X), int16(ink.Min.Y), int16(ink.Max.X), int16(ink.Max.Y)}, form: form}
}

// plainUse returns the use of an id that no light is near.
func plainUse(id int, keeps bool) use {
	if keeps {
		return use{plain: kept}
	}
	return use{plain: int32(id)}
}

func (u *use) kept() bool          { return u.plain == kept }
func (u *use) nearLight() bool     { return u.ink != [4]int16{} }
func (u *use) corner() image.Point { return image.Pt(int(u.x), int(u.y)) }

func (u *use) area() image.Rectangle {
	return image.Rect(int(u.ink[0]), int(u.ink[1]), int(u.ink[2]), int(u.ink[3])).Add(u.corner())
}

// loopOf returns nil for a use that follows none.
func (k *plan) loopOf(u *use) *flickerLoop {
	if u.leader == 0 {
		return nil
	}
	return k.field.sources[u.leader-1].flickerLoop
}

// floor is the first of plan.forms.
const floor = 0

// newPlan changes neither the scene, the field nor the cache, so it may run on any goroutine.
func newPlan(f *Field, unlit *scene.Scene, cache *picture.Cache) *plan {
	k := &plan{field: f, cache: cache, forms: make([]shape, 1), tiles: make([]use, 1, len(unlit.Tiles)+1), art: make([]use, 1, len(unlit.Art)+1)}
	p := newPlanner(k, unlit)
	return p.finish(p)
}

// newPlanner gives a plan the plain use of each picture that it lacks.
func newPlanner(k *plan, unlit *scene.Scene) *planner {
	k.near = make([]int32, 0, len(k.field.sources))
	p := &planner{plan: k, unlit: unlit, shapes: shapes{scene: unlit, squash: k.field.squash, known: map[placementKey]shape{}, feet: map[scene.ArtID][]int{}}}
	for id := len(k.tiles); id < len(unlit.Tiles); id++ {
		k.tiles = append(k.tiles, p.claim(plainUse(id, unlit.Tiles[id].Unlit), unlit.Tiles[id].Len()))
	}
	for id := len(k.art); id < len(unlit.Art); id++ {
		k.art = append(k.art, p.claim(plainUse(id, unlit.Art[id].Black()), unlit.Art[id].Len()))
	}
	return p
}

// finish takes the planner itself, or a selector that wraps it.
func (p *planner) finish(lit scene.Selector) *plan {
	p.layout = p.unlit.Unshared(lit)
	for i := range p.lattices {
		p.lattices[i].points = make([]packed, 0, p.points)
	}
	return p.plan
}

// planner is a scene.Selector.
type planner struct {
	*plan
	unlit  *scene.Scene
	shapes shapes
	points int // of the largest lattice
}

func (p *planner) Tile(id scene.TileID, corner image.Point) bool {
	u := newUse(int32(id), corner, image.Rectangle{Max: p.unlit.BlockSize}.Add(corner), floor)
	if p.tiles[id].kept() || !p.findLights(&u) {
		return false
	}
	p.tiles = append(p.tiles, p.claim(u, p.unlit.Tiles[id].Len()))
	return true
}

func (p *planner) Quadrant(id scene.ArtID, corner image.Point) bool {
	return !p.art[id].kept() && p.addArt(newUse(int32(id), corner, p.unlit.Art[id].Ink().Add(corner), floor))
}

func (p *planner) Static(index int) bool {
	static := &p.unlit.Statics[index]
	if p.art[static.Art].kept() {
		return false
	}
	if static.Traits&scene.Unlit != 0 {
		p.art = append(p.art, use{plain: kept})
		return true
	}
	// Finding a shape is slow, so first rule out what is far from every light.
	const deepest = 256 // that a base line lies below the art on it
	around := static.Bounds
	around.Max.Y = max(around.Max.Y, int(static.Key.Base)) + deepest
	if p.near = p.field.AppendIn(p.near[:0], latticeAround(around)); len(p.near) == 0 {
		return false
	}
	form := int32(floor)
	if s := p.shapes.of(index); s != (shape{}) {
		if s != p.forms[len(p.forms)-1] { // the looks of a wall come together
			p.forms = append(p.forms, s)
		}
		form = int32(len(p.forms) - 1)
	}
	return p.addArt(newUse(int32(static.Art), static.Corner, static.Bounds, form))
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
	if u.nearLight() {
		covered := latticeAround(u.area())
		p.points = max(p.points, (covered.Dx()/latticeStep+1)*(covered.Dy()/latticeStep+1))
		if u.leader = p.leadingSource(u.area()); u.leader != 0 && frames == 1 {
			frames = p.loopOf(&u).sets
		}
	}
	u.slot, p.slots = int32(p.slots), p.slots+frames
	return u
}

// findLights lists in near the lights that may fall on a use, and reports whether there are any.
func (k *plan) findLights(u *use) bool {
	k.near = k.field.AppendIn(k.near[:0], k.forms[u.form].groundUnder(latticeAround(u.area())))
	return len(k.near) > 0
}

// leadingSource returns, as use.leader has it, the flickering light in near that is nearest to the foot of area.
func (k *plan) leadingSource(area image.Rectangle) (leader int32) {
	foot, nearest := image.Pt((area.Min.X+area.Max.X)/2, area.Max.Y), 0
	for _, i := range k.near {
		s := &k.field.sources[i]
		if d := length(k.field.from(s, foot)); s.flickerLoop != nil && (leader == 0 || d < nearest) {
			leader, nearest = i+1, d
		}
	}
	return leader
}
