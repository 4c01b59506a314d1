package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/worldview"
)

// useRange is how far the Use control looks.
const useRange = 2 * world.CellSize

// viewport says what is in view in the play area, and where.
type viewport struct {
	*props
	display *worldview.Display
	fonts   ui.Fonts
	area    image.Rectangle
	seen    []world.PropID
}

// onScreen returns where a place on the hero's level is seen.
func (v *viewport) onScreen(at world.Pos, between int) image.Point {
	return v.display.View.Mapping().Project(at).Sub(v.display.View.Camera(between))
}

func (v *viewport) shows(id world.PropID) bool {
	at, seen := v.display.Above(id, view.Now)
	return seen && at.In(image.Rect(0, -heroSize.Y/2, v.area.Max.X, v.area.Max.Y))
}

// cells includes those whose props may stand up into the view.
func (v *viewport) cells() image.Rectangle {
	return v.display.View.Mapping().Cells(v.area.Add(v.display.View.Camera(view.Now)).Inset(-heroSize.Y))
}

// appendCharacters lists those in view who pass a test. The dearer questions are asked of fewer.
func (v *viewport) appendCharacters(ids []world.PropID, test func(*world.Character) bool) []world.PropID {
	cells, level := v.display.View.Mapping().Cells(v.display.View.Surroundings()), v.hero().Level
	for i := range v.world.Actors {
		if a := &v.world.Actors[i]; a.Level != level || !a.Pos.Cell().In(cells) {
			continue
		}
		if c := v.world.Character(v.world.PropOf(world.ActorID(i))); c != nil && test(c) && v.shows(c.ID) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// within lists the things and the characters, but the hero, that are in view and in some cells. The list lasts until the next call.
func (v *viewport) within(cells image.Rectangle) []world.PropID {
	v.seen = v.appendCharacters(v.seen[:0], func(c *world.Character) bool { return c.ID != world.Hero && v.world.Footprint(c.ID).Overlaps(cells) })
	v.scratch = v.world.AppendPropsIn(v.scratch[:0], v.hero().Level, cells)
	for _, id := range v.scratch {
		if p := v.thing(id); p != nil && !p.Hidden && v.shows(id) {
			v.seen = append(v.seen, id)
		}
	}
	return v.seen
}

// nearest returns what the Use control would act on, or NoProp. Furniture with no script, and an empty corpse, come last.
func (v *viewport) nearest() (best world.PropID) {
	here, least := v.hero().Pos.Cell(), 0
	for _, id := range v.within(here.Around(int(useRange/world.CellSize) + 1)) {
		if v.firstVerb(id) == attack || !v.world.Within(world.Hero, id, useRange) {
			continue
		}
		distance := v.squaredDistance(id)
		if v.idle(id) {
			distance += 4 * int(useRange*useRange)
		}
		if best == world.NoProp || distance < least {
			best, least = id, distance
		}
	}
	return best
}

// idle reports whether a prop is furniture with no script, or an empty corpse.
func (q *props) idle(id world.PropID) bool {
	p := q.thing(id)
	return p != nil && p.Object.Fixed && usage(p) == use && p.Script == "" && p.Object.Script == "" || q.emptyCorpse(id)
}

// nearestEnemy returns NoProp if there is none in view.
func (v *viewport) nearestEnemy() world.PropID {
	enemies := v.appendCharacters(nil, v.hostile)
	if len(enemies) == 0 {
		return world.NoProp
	}
	return slices.MinFunc(enemies, func(a, b world.PropID) int { return v.squaredDistance(a) - v.squaredDistance(b) })
}

// placeAt returns the place that is meant by a point of the screen, where a prop
// may be. The ground seen at a table's top is behind the table.
func (v *viewport) placeAt(id world.PropID, at image.Point) world.Pos {
	camera, p := &v.display.View, v.world.Prop(id)
	if p == nil {
		return camera.Pick(at)
	}
	if p.Object == nil || p.Object.Surface == 0 {
		return v.world.Locate(id).Pos
	}
	rise := camera.Projection.Project(world.Pos{}).Sub(camera.Projection.Project(world.Pos{Z: p.Object.Surface}))
	pos, cells := camera.Pick(at.Add(rise)), v.world.Footprint(id)
	const rim = world.CellSize / 4
	pos.X = min(max(pos.X, world.Unit(cells.Min.X)*world.CellSize+rim), world.Unit(cells.Max.X)*world.CellSize-rim)
	pos.Y = min(max(pos.Y, world.Unit(cells.Min.Y)*world.CellSize+rim), world.Unit(cells.Max.Y)*world.CellSize-rim)
	return pos
}
