package siege

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/path"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	// Siege's doorways are narrower than a world cell, so each side of one is cut into this many steps.
	stepsPerCell = 4
	stepSize     = int(world.CellSize) / stepsPerCell
	// clearance is how many pixels the middle of a free step is from anything solid. With the
	// steps' own coarseness, that passes the gaps that Siege's footprint of 16 does.
	clearance = 12
	// bodyRadius is the body that must keep to free steps, in path's units.
	bodyRadius = path.CellSize / 4

	maxFloorSide = 2048 // in steps; it bounds a finder's memory
	searchLimit  = 1 << 18
	startReach   = 32 // how many steps from a blocked start a free one is sought
)

// floor is a world.Floor: the steps that can be reached from where the hero arrives.
type floor struct {
	steps  *path.Grid
	corner image.Point // the step that is 0,0 of steps
	finder *path.Finder
	route  []path.Cell
}

func stepOf(p world.Pos) image.Point { return image.Pt(int(p.X), int(p.Y)).Div(stepSize) }

func middleOf(step image.Point) world.Pos {
	return world.Pos{X: world.Unit(step.X*stepSize + stepSize/2), Y: world.Unit(step.Y*stepSize + stepSize/2)}
}

// newFloor floods a world of side cells from the free step nearest to a place, and returns
// that step's middle. It avoids the exits, which would send the hero straight back.
func newFloor(side int, near world.Pos, exits []level.Exit, free func(pixel image.Point) bool) (f *floor, start world.Pos, found bool) {
	open := func(step image.Point) bool { return free(view.Project(middleOf(step))) }
	first, found := nearestStep(stepOf(near), func(step image.Point) bool {
		return open(step) && !slices.ContainsFunc(exits, func(e level.Exit) bool { return step.Div(stepsPerCell).In(e.Area) })
	})
	if !found {
		first, found = nearestStep(stepOf(near), open)
	}
	if !found {
		return nil, near, false
	}
	span := min(side*stepsPerCell, maxFloorSide)
	fit := func(centre int) int { return min(max(centre-span/2, 0), side*stepsPerCell-span) }
	window := image.Rect(0, 0, span, span).Add(image.Pt(fit(first.X), fit(first.Y)))
	reached, bounds := flood(first, window, open)
	f = &floor{steps: path.NewGrid(bounds.Dx(), bounds.Dy()), corner: bounds.Min}
	for step := range foreign.Points(bounds) {
		f.steps.Set(path.Cell(step.Sub(bounds.Min)), path.Blocked, !reached(step))
	}
	return f, middleOf(first), true
}

func nearestStep(to image.Point, open func(image.Point) bool) (nearest image.Point, found bool) {
	least := 0
	for way := range foreign.Points(image.Rect(0, 0, 1, 1).Inset(-startReach)) {
		if distance := way.X*way.X + way.Y*way.Y; (!found || distance < least) && open(to.Add(way)) {
			nearest, least, found = to.Add(way), distance, true
		}
	}
	return nearest, found
}

func flood(first image.Point, window image.Rectangle, open func(image.Point) bool) (reached func(image.Point) bool, bounds image.Rectangle) {
	const unseen, shut, entered = 0, 1, 2
	states := make([]uint8, window.Dx()*window.Dy())
	state := func(p image.Point) *uint8 { return &states[foreign.Index(window, p)] }
	*state(first) = entered
	for edge, next := []image.Point{first}, []image.Point{}; len(edge) > 0; edge, next = next, edge[:0] {
		for _, at := range edge {
			bounds = bounds.Union(image.Rect(0, 0, 1, 1).Add(at))
			for _, way := range [...]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				if p := at.Add(way); p.In(window) && *state(p) == unseen {
					if *state(p) = shut; open(p) {
						*state(p), next = entered, append(next, p)
					}
				}
			}
		}
	}
	return func(p image.Point) bool { return *state(p) == entered }, bounds
}

// grid returns the floor as a world's. A cell is free if any step of it is.
func (f *floor) grid(side int) *world.Grid {
	g := foreign.NewGrid(image.Pt(side, side), func(c world.Cell) bool {
		_, free := f.freePos(c)
		return !free
	})
	g.Fine = f
	return g
}

// freePos returns a place in a cell where a body fits.
func (f *floor) freePos(c world.Cell) (world.Pos, bool) {
	for i := range stepsPerCell * stepsPerCell {
		step := image.Point(c).Mul(stepsPerCell).Add(image.Pt(i%stepsPerCell, i/stepsPerCell))
		if !f.steps.Blocked(path.Cell(step.Sub(f.corner))) {
			return middleOf(step), true
		}
	}
	return world.Pos{}, false
}

func (f *floor) point(p world.Pos) path.Point {
	return path.Point{X: (int(p.X) - f.corner.X*stepSize) * stepsPerCell, Y: (int(p.Y) - f.corner.Y*stepSize) * stepsPerCell}
}

func (f *floor) Fits(p world.Pos) bool { return f.steps.Fits(f.point(p), bodyRadius) }

func (f *floor) AppendRoute(dst []path.Point, from, to world.Pos) []path.Point {
	if f.finder == nil { // a picture of the level needs none
		f.finder = path.NewFinder(f.steps)
	}
	f.route, _ = f.finder.Find(f.route[:0], path.Cell(stepOf(from).Sub(f.corner)), path.Cell(stepOf(to).Sub(f.corner)), searchLimit)
	if len(f.route) < 2 {
		return dst
	}
	begin := len(dst)
	dst = append(dst, f.point(from))
	for _, step := range f.route {
		dst = append(dst, step.Centre())
	}
	dst = dst[:begin+len(f.steps.Smooth(dst[begin:], bodyRadius, nil))]
	for i, p := range dst[begin:] {
		dst[begin+i] = path.Point{X: p.X/stepsPerCell + f.corner.X*stepSize, Y: p.Y/stepsPerCell + f.corner.Y*stepSize}
	}
	return dst
}
