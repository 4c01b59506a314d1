package levelbuild

import (
	"image"
	"path"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
)

// scenery is how a clip stands, wherever it is used.
type scenery struct {
	stance
	Light string // the kind that it gives
}

// thing is one look of a prop, in either view.
type thing struct {
	stance
	object  objectID
	aspect  int
	sides   string // see look
	corner  world.Pos
	when    scene.Condition
	traits  scene.Traits
	hung    bool
	fixture bool // its art is an object's, and the level does without it if need be
}

// inSight is the states of a prop that has one look.
const inSight = ^uint32(1 << sight.Hidden)

// placeScenery takes an object whose class is SHEET/CLIP.
func (b *builder) placeScenery(o *object) {
	sheet, clip := path.Dir(o.class), path.Base(o.class)
	s := b.Scenery[sheet][clip]
	if s.Size == [2]int{} {
		s.Size = [2]int{(o.box.Dx() + cellSize/2) / cellSize, (o.box.Dy() + cellSize/2) / cellSize}
	}
	s.Flat, s.Open, s.Deck, s.Distort = o.flag("flat", s.Flat), o.flag("open", s.Open), o.flag("deck", s.Deck), o.flag("distort", s.Distort)
	s.Lift.units, s.Surface.units, s.Light = o.length("lift", s.Lift.units), o.length("surface", s.Surface.units), o.word("light", s.Light)
	if name := o.word("layer", ""); name != "" {
		o.report(s.Layer.UnmarshalText([]byte(name)))
	}
	if o.report(s.check(), b.checkLight(s.Light)); !o.finish() {
		return
	}
	corner := o.corner(s.stance)
	cells := s.cells(corner)
	front := b.frontOnWall(path.Ext(clip), cells.Min)
	b.stand(thing{stance: s.stance, object: b.catalogue.object(sheet, clip), corner: corner, hung: front != 0}, sight.Prop{Cells: cells, Front: front, Face: b.onOpaqueGround(cells)})
	b.claim(cells, s.occupant(map[bool]occupant{false: built, true: grown}[path.Dir(sheet) == "nature"]))
	b.raise(cells, world.Unit(s.Surface.units))
	b.shine(s.Light, s.centre(corner), front)
}

// frontOnWall takes the suffix of a prop's clip. It returns the side from which
// the prop is seen if it hangs on a wall, and otherwise zero.
func (b *builder) frontOnWall(suffix string, cell image.Point) sight.Shape {
	if !b.walls[cell].hides() {
		return 0
	}
	return map[string]sight.Shape{".s": sight.South, ".e": sight.East}[suffix]
}

func (b *builder) onOpaqueGround(cells image.Rectangle) bool {
	for at := range terrain.Points(cells.Intersect(b.bounds)) {
		if b.flags[b.index(world.Cell(at))]&sight.BlocksSight != 0 {
			return true
		}
	}
	return false
}

// stand adds a prop that has one look.
func (b *builder) stand(t thing, p sight.Prop) {
	t.when = scene.Condition{Switch: int32(len(b.props)), States: inSight}
	b.things.add(t)
	b.props = append(b.props, p)
}

// claim records what has taken some cells.
func (b *builder) claim(cells image.Rectangle, by occupant) {
	for at := range terrain.Points(cells.Intersect(b.bounds)) {
		i := b.index(world.Cell(at))
		b.occupants[i] = max(b.occupants[i], by)
	}
}

// raise records a surface on which things rest.
func (b *builder) raise(cells image.Rectangle, height world.Unit) {
	for at := range terrain.Points(cells) {
		if height > b.surfaces[at] {
			b.surfaces[at] = height
		}
	}
}
