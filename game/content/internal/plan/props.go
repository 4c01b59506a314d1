package plan

import (
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/world"
)

// props are the places of one clip, each the north-west corner of its footprint.
type props struct {
	stance
	Light string // the kind that each gives
	At    []point
}

// thing is one look of a prop, in either view.
type thing struct {
	stance
	object objectID
	aspect int
	corner world.Pos
	when   scene.Condition
	traits scene.Traits
	hung   bool
}

// inSight is the states of a prop that has one look.
const inSight = ^uint32(1 << sight.Hidden)

func (b *builder) placeProps() error {
	for _, sheet := range slices.Sorted(maps.Keys(b.Props)) {
		for _, clip := range slices.Sorted(maps.Keys(b.Props[sheet])) {
			if err := b.placeAll(sheet, clip, b.Props[sheet][clip]); err != nil {
				return b.doc.Errorf("props."+sheet+"."+clip, "%v", err)
			}
		}
	}
	return nil
}

func (b *builder) placeAll(sheet, clip string, p props) error {
	if err := p.check(); err != nil {
		return err
	}
	if err := b.checkLight(p.Light); err != nil {
		return err
	}
	for _, at := range p.At {
		cells := p.cells(at.pos())
		front := b.frontOnWall(clip, cells.Min)
		b.stand(thing{stance: p.stance, object: b.objects.object(sheet, clip), corner: at.pos(), hung: front != 0}, sight.Prop{Cells: cells, Front: front})
		b.claim(cells, p.stance, built)
		b.shine(p.Light, p.centre(at.pos()), front)
	}
	return nil
}

// frontOnWall returns the side from which a prop is seen if it hangs on a wall, and otherwise zero.
func (b *builder) frontOnWall(clip string, cell image.Point) sight.Shape {
	switch {
	case !b.walled[cell]:
	case strings.HasSuffix(clip, ".s"):
		return sight.South
	case strings.HasSuffix(clip, ".e"):
		return sight.East
	}
	return 0
}

// stand adds a prop that has one look.
func (b *builder) stand(t thing, p sight.Prop) {
	t.when = scene.Condition{Switch: int32(len(b.props)), States: inSight}
	b.things, b.props = append(b.things, t), append(b.props, p)
}

// claim records what has taken some cells.
func (b *builder) claim(cells image.Rectangle, s stance, solid occupant) {
	cells = cells.Intersect(image.Rect(0, 0, b.Side, b.Side))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			by := solid
			if s.Deck {
				by = decked
			} else if s.Flat || s.Open || s.Lift.units != 0 {
				by = strewn
			}
			b.occupants[y*b.Side+x] = max(b.occupants[y*b.Side+x], by)
		}
	}
}
