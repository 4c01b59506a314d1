package game

import (
	"image"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// padWalker finds the way to a goal, and says which way to hold the d-pad.
type padWalker struct {
	walking bool
	goal    world.Spot
	way     []world.Cell // what is left of it, with the next cell first; nil if it must be found again
	age     int          // of the way, in ticks
}

// Walking implements autoplay.Controller.
func (p *padWalker) Walking() bool { return p.walking }

func (p *padWalker) stop() { *p = padWalker{} }

func (p *padWalker) setGoal(w *world.World, goal world.Pos) {
	if !p.walking || goal.Cell().StepsTo(p.goal.Cell()) > 0 && len(p.way) < 8 {
		p.way = nil
	}
	p.walking, p.goal = true, world.Spot{Level: w.Locate(world.Hero).Level, Pos: goal}
}

// steer returns a direction on the screen, or zero once the walk is over.
func (p *padWalker) steer(w *world.World, projection view.Projection) image.Point {
	const closeEnough, lifetime = world.CellSize / 5, 60
	here := w.Locate(world.Hero)
	if here.Level != p.goal.Level {
		p.stop()
		return image.Point{}
	}
	if p.age++; p.way == nil || p.age > lifetime || here.Cell().StepsTo(p.way[0]) > 1 {
		p.way, p.age = findWay(w, here, p.goal.Cell()), 0
	}
	if len(p.way) > 1 && here.Cell() == p.way[0] {
		p.way = p.way[1:]
	}
	to := p.way[0].Centre()
	dx, dy := to.X-here.X, to.Y-here.Y
	if len(p.way) == 1 && max(dx, -dx, dy, -dy) < closeEnough {
		p.stop()
		return image.Point{}
	}
	wanted := world.Facing(int(math.Round(math.Atan2(float64(dx), float64(-dy))/(math.Pi/4))+8) % 8)
	for _, step := range eightSteps {
		if facing, _ := projection.Heading(step); facing == wanted {
			return step
		}
	}
	return image.Point{}
}

var eightSteps = [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}

// findWay returns the cells that lead to a goal, or as near as the hero can get. It goes through doors, but keeps off other exits.
func findWay(w *world.World, from world.Spot, goal world.Cell) []world.Cell {
	exits := slices.DeleteFunc(slices.Clone(w.Ways(from.Level)), func(id world.PropID) bool {
		return goal.In(w.Footprint(id)) || from.Cell().In(w.Footprint(id))
	})
	var props []world.PropID
	free := func(c world.Cell) bool {
		return !w.Grid().Blocked(c) && !slices.ContainsFunc(exits, func(id world.PropID) bool { return c.In(w.Footprint(id)) })
	}
	open := func(c world.Cell) bool {
		if !w.Grid().Blocked(c) {
			return free(c)
		}
		props = w.AppendPropsIn(props[:0], from.Level, c.Around(0))
		return slices.ContainsFunc(props, func(id world.PropID) bool { return w.CanOpen(world.Hero, id) })
	}
	distance := func(c world.Cell) int { return (c.X-goal.X)*(c.X-goal.X) + (c.Y-goal.Y)*(c.Y-goal.Y) }
	start := from.Cell()
	best, before, queue := start, map[world.Cell]world.Cell{start: start}, []world.Cell{start}
	for ; len(queue) > 0 && best != goal; queue = queue[1:] {
		at := queue[0]
		if distance(at) < distance(best) {
			best = at
		}
		for _, step := range eightSteps {
			next := world.Cell{X: at.X + step.X, Y: at.Y + step.Y}
			corner := step.X != 0 && step.Y != 0 && (!free(world.Cell{X: next.X, Y: at.Y}) || !free(world.Cell{X: at.X, Y: next.Y}))
			if _, seen := before[next]; !seen && !corner && open(next) {
				before[next], queue = at, append(queue, next)
			}
		}
	}
	way := []world.Cell{best}
	for best != start {
		best = before[best]
		way = append(way, best)
	}
	slices.Reverse(way)
	return way
}
