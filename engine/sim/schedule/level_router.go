package schedule

import (
	"cmp"
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// maxSurround limits how far from a goal, in cells, a chain of ways looks for somewhere to stand.
const maxSurround = 8

// levelRouter finds chains of ways, from level to level. Within a level the world finds the routes.
type levelRouter struct {
	w      *world.World
	levels int
	links  []wayLink
}

// wayLink is a way, and its place in a search.
type wayLink struct {
	way            world.PropID
	entrance, exit world.Spot
	cost           int          // of the best chain that ends by taking it; math.MaxInt if there is none yet
	first          world.PropID // the way that begins that chain
	settled        bool
}

func (r *levelRouter) listWays() {
	r.links = r.links[:0]
	for level := range r.levels {
		for _, id := range r.w.Ways(world.LevelID(level)) {
			way := r.w.Prop(id)
			if to := r.w.Named(way.Egg.To); to != world.NoProp {
				r.links = append(r.links, wayLink{way: id, entrance: way.Spot, exit: r.w.Locate(to), cost: math.MaxInt})
			}
		}
	}
}

// firstWay returns the start of the shortest chain of ways to a goal, or NoProp, for someone who has no direct route.
// It is Dijkstra's search, over the legs that this character can walk, each measured in a straight line.
func (r *levelRouter) firstWay(who world.PropID, here world.Spot, g goal) world.PropID {
	r.listWays()
	r.relax(who, here, 0, world.NoProp)
	best, least, most := world.NoProp, math.MaxInt, r.w.Work()+world.MaxTickWork
	for l := r.cheapestLink(); l != nil && l.cost < least && r.w.Work() < most; l = r.cheapestLink() {
		l.settled = true
		// A chain is no use if it comes out where the direct route has already failed.
		circular := l.exit.Level == here.Level && r.w.Reaches(who, here, l.exit.Pos)
		if cost := l.cost + l.exit.Distance(g.spot.Pos); !circular && cost < least && r.canApproach(who, l.exit, g) {
			best, least = l.first, cost
		}
		r.relax(who, l.exit, l.cost, l.first)
	}
	return best
}

// relax extends a chain to every way that can be walked to from its end.
func (r *levelRouter) relax(who world.PropID, from world.Spot, cost int, first world.PropID) {
	for i := range r.links {
		l := &r.links[i]
		if l.settled || l.entrance.Level != from.Level {
			continue
		}
		total := cost + from.Distance(l.entrance.Pos) + int(world.CellSize)
		if total < l.cost && r.w.Reaches(who, from, l.entrance.Pos) {
			l.cost, l.first = total, cmp.Or(first, l.way)
		}
	}
}

// cheapestLink returns nil once all are settled.
func (r *levelRouter) cheapestLink() (best *wayLink) {
	for i := range r.links {
		if l := &r.links[i]; !l.settled && (best == nil || l.cost < best.cost) {
			best = l
		}
	}
	return best
}

// canApproach reports whether someone at from can walk to a cell that is within reach of a goal, with no wall between.
func (r *levelRouter) canApproach(who world.PropID, from world.Spot, g goal) bool {
	if from.Level != g.spot.Level {
		return false
	}
	area := g.spot.Cell().Around(0)
	if g.target != world.NoProp {
		area = area.Union(r.w.Footprint(g.target))
	}
	around := area.Inset(-min(int((g.reach+world.CellSize/2)/world.CellSize), maxSurround))
	for c := range world.CellsOf(around) {
		if !r.w.GridOf(from.Level).Blocked(c) && r.openToward(from.Level, c, area) && r.w.Reaches(who, from, c.Centre()) {
			return true
		}
	}
	return false
}

// openToward reports whether no wall stands on the steps from a cell to an area.
func (r *levelRouter) openToward(level world.LevelID, c world.Cell, area image.Rectangle) bool {
	for !c.In(area) {
		if r.w.Opaque(level, c) {
			return false
		}
		c.X += min(max(area.Min.X-c.X, 0), 1) - min(max(c.X-area.Max.X+1, 0), 1)
		c.Y += min(max(area.Min.Y-c.Y, 0), 1) - min(max(c.Y-area.Max.Y+1, 0), 1)
	}
	return true
}
