package path

const (
	cellShift = 8
	// CellSize is the side of a cell in the units of a Point.
	CellSize = 1 << cellShift

	// lookAhead caps the points that one straight leg replaces, which keeps
	// smoothing linear in the length of the route.
	lookAhead = 64
)

// Point is a place on a grid, in 1/CellSize of a cell.
type Point struct{ X, Y int }

// Centre returns the middle of c.
func (c Cell) Centre() Point {
	return Point{c.X*CellSize + CellSize/2, c.Y*CellSize + CellSize/2}
}

// Fits reports whether a square body reaching radius (at least 1) to each side
// of p overlaps no blocked cell. Touching one is allowed.
func (g *Grid) Fits(p Point, radius int) bool {
	left, right := (p.X-radius)>>cellShift, (p.X+radius-1)>>cellShift
	top, bottom := (p.Y-radius)>>cellShift, (p.Y+radius-1)>>cellShift
	if left < 0 || top < 0 || right >= g.width || bottom >= g.height {
		return false
	}
	for y := top; y <= bottom; y++ {
		for _, state := range g.cells[y*g.width+left : y*g.width+right+1] {
			if state&Blocked != 0 {
				return false
			}
		}
	}
	return true
}

// Clear reports whether such a body fits all along the straight line from a to b, and keeps
// off the cells for which traveller, if there is one, has a penalty. The test is exact, and obstacles
// have whole coordinates, so points of a clear line still fit after being rounded either way.
func (g *Grid) Clear(a, b Point, radius int, traveller Traveller) bool {
	dx, dy := int64(b.X-a.X), int64(b.Y-a.Y)
	// The line passes through a cell grown by the radius when the cross product
	// with the cell's centre is smaller than this.
	reach := int64(CellSize/2+radius) * (abs(dx) + abs(dy))
	left, right := (min(a.X, b.X)-radius)>>cellShift, (max(a.X, b.X)+radius-1)>>cellShift
	top, bottom := (min(a.Y, b.Y)-radius)>>cellShift, (max(a.Y, b.Y)+radius-1)>>cellShift
	for y := top; y <= bottom; y++ {
		first, last := left, right
		if dy != 0 && right-left > 3 { // only the stretch of the row that the line crosses
			above := a.X + int(int64(y*CellSize-radius-a.Y)*dx/dy)
			below := a.X + int(int64((y+1)*CellSize+radius-a.Y)*dx/dy)
			first = max(left, (min(above, below)-radius-1)>>cellShift)
			last = min(right, (max(above, below)+radius+1)>>cellShift)
		}
		for x := first; x <= last; x++ {
			c := Cell{x, y}
			if g.penalty(c, traveller) == 0 {
				continue
			}
			centre := c.Centre()
			if a == b || abs(dx*int64(centre.Y-a.Y)-dy*int64(centre.X-a.X)) < reach {
				return false
			}
		}
	}
	return true
}

// Smooth drops, in place, the points of a route that a body of the given radius
// can skip by walking straight. The ends are kept, and every new leg is Clear.
func (g *Grid) Smooth(route []Point, radius int, traveller Traveller) []Point {
	if len(route) < 3 {
		return route
	}
	kept, skipped := route[:1], 0
	for i := 1; i < len(route)-1; i++ {
		if skipped < lookAhead && g.Clear(kept[len(kept)-1], route[i+1], radius, traveller) {
			skipped++
			continue
		}
		kept, skipped = append(kept, route[i]), 0
	}
	return append(kept, route[len(route)-1])
}
