package schedule

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// widestSurround limits how far from a goal, in cells, a chain of ways looks for somewhere to stand.
const widestSurround = 8

// link is a way, and its place in a search.
type link struct {
	way            world.PropID
	entrance, exit world.Spot
	cost           int // of the best chain that ends by taking it; -1 if there is none yet
	first          int // the link that begins that chain
	settled        bool
}

func (p *Planner) listWays() {
	p.links = p.links[:0]
	if p.w.Defs == nil {
		return
	}
	for level := range p.w.Defs.Maps {
		for _, id := range p.w.Ways(world.LevelID(level)) {
			if way := p.w.Prop(id); way != nil {
				if to := p.w.Named(way.Egg.To); p.w.Prop(to) != nil {
					p.links = append(p.links, link{way: id, entrance: way.Spot, exit: p.w.Locate(to), cost: -1})
				}
			}
		}
	}
}

// firstWay returns the start of the shortest chain of ways to a goal, for someone who has no direct route.
// It is Dijkstra's search, over the legs that this character can walk, each measured in a straight line.
func (p *Planner) firstWay(who world.PropID, here world.Spot, g goal) (world.PropID, bool) {
	p.listWays()
	p.relax(who, here, 0, -1)
	best, least, most := -1, 0, p.w.Work()+world.MaxTickWork
	for i := p.cheapestLink(); i >= 0 && (best < 0 || p.links[i].cost < least) && p.w.Work() < most; i = p.cheapestLink() {
		l := &p.links[i]
		l.settled = true
		// A chain is no use if it comes out where the direct route has already failed.
		circular := l.exit.Level == here.Level && p.w.Reaches(who, here, l.exit.Pos)
		if cost := l.cost + l.exit.Distance(g.spot.Pos); !circular && (best < 0 || cost < least) && p.leadsUpTo(who, l.exit, g) {
			best, least = l.first, cost
		}
		p.relax(who, l.exit, l.cost, l.first)
	}
	if best < 0 {
		return world.NoProp, false
	}
	return p.links[best].way, true
}

// relax extends a chain to every way that can be walked to from its end.
func (p *Planner) relax(who world.PropID, from world.Spot, cost, first int) {
	for i := range p.links {
		l := &p.links[i]
		if l.settled || l.entrance.Level != from.Level {
			continue
		}
		total := cost + from.Distance(l.entrance.Pos) + int(world.CellSize)
		if (l.cost < 0 || total < l.cost) && p.w.Reaches(who, from, l.entrance.Pos) {
			if l.cost, l.first = total, first; first < 0 {
				l.first = i
			}
		}
	}
}

func (p *Planner) cheapestLink() int {
	best := -1
	for i := range p.links {
		if l := &p.links[i]; !l.settled && l.cost >= 0 && (best < 0 || l.cost < p.links[best].cost) {
			best = i
		}
	}
	return best
}

// leadsUpTo reports whether someone at from can walk to a cell that is within reach of a goal, with no wall between.
func (p *Planner) leadsUpTo(who world.PropID, from world.Spot, g goal) bool {
	if from.Level != g.spot.Level {
		return false
	}
	c := g.spot.Cell()
	area := image.Rect(c.X, c.Y, c.X+1, c.Y+1)
	if g.target != world.NoProp {
		area = area.Union(p.w.Footprint(g.target))
	}
	around := area.Inset(-min(int((g.reach+world.CellSize/2)/world.CellSize), widestSurround))
	for y := around.Min.Y; y < around.Max.Y; y++ {
		for x := around.Min.X; x < around.Max.X; x++ {
			cell := world.Cell{X: x, Y: y}
			if !p.w.GridOf(from.Level).Blocked(cell) && p.openToward(from.Level, cell, area) && p.w.Reaches(who, from, cell.Centre()) {
				return true
			}
		}
	}
	return false
}

// openToward reports whether no wall stands on the steps from a cell to an area.
func (p *Planner) openToward(level world.LevelID, c world.Cell, area image.Rectangle) bool {
	for !image.Pt(c.X, c.Y).In(area) {
		if p.w.Opaque(level, c) {
			return false
		}
		c.X += min(max(area.Min.X-c.X, 0), 1) - min(max(c.X-area.Max.X+1, 0), 1)
		c.Y += min(max(area.Min.Y-c.Y, 0), 1) - min(max(c.Y-area.Max.Y+1, 0), 1)
	}
	return true
}

// wayAt returns the way whose area holds a spot, or nil.
func (p *Planner) wayAt(s world.Spot) *world.Prop {
	c := s.Cell()
	for _, id := range p.w.Ways(s.Level) {
		if way := p.w.Prop(id); way != nil && image.Pt(c.X, c.Y).In(way.Egg.Area) {
			return way
		}
	}
	return nil
}
