package worldview

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// aheadCells is how near a way the hero must come for what lies beyond it to be made.
	aheadCells = 2
	// aheadParts is how many ticks that takes, after one for the scenery. A walker needs about 17 for the cells.
	aheadParts = 12
)

// nextLevel makes the first view of a small level while the hero walks up to a way into it, a part in each tick.
type nextLevel struct {
	maps  *editedMaps
	cache *Cache

	arrival world.Spot
	left    int // of the parts
	preloader
}

// tick is a level's LoadAhead.
func (n *nextLevel) tick(camera *view.View, mode light.Mode) {
	w := camera.World
	if to, found := wayAhead(w); found && n.cache.loadAhead(n.maps.at(to.Level), camera.Projection) {
		n.arrival, n.left = to, aheadParts
		return
	}
	s := n.cache.ahead
	if n.left == 0 || s == nil {
		return
	}
	n.left--
	shown, ambient := s.scene, daylight(midStep(w.Clock))
	if s.of.Ambient != nil {
		ambient = *s.of.Ambient
	} else if s.of.Map.Indoors {
		ambient = indoors
	}
	if mode == light.ModeBaked && ambient != light.White {
		if _, shown = s.baker.Latest(); shown == nil {
			shown = s.baker.Bake(ambient)
		}
	}
	there := view.View{Projection: s.projection, Cell: s.of.Mapping(s.projection).Cell, Viewport: camera.Viewport, Limit: s.of.Limit(s.projection)}
	area := image.Rectangle{Max: there.Viewport}.Add(there.CameraOn(n.arrival.Pos))
	n.load(shown, partOf(area, n.left, aheadParts), phases{time.Duration(w.Ticks+n.left) * tick, 0, 1})
}

// wayAhead returns where a way leads, if the hero has just come near it.
func wayAhead(w *world.World) (to world.Spot, found bool) {
	hero := &w.Actors[level.Hero]
	from, at := image.Point(hero.Prev.Cell()), image.Point(hero.Pos.Cell())
	if from == at {
		return to, false
	}
	for _, id := range w.Ways(hero.Level) {
		way := w.Prop(id).Egg
		if near := way.Area.Inset(-aheadCells); at.In(near) && !from.In(near) {
			to = w.Locate(w.Named(way.To))
			return to, to.Level != world.Nowhere
		}
	}
	return to, false
}
