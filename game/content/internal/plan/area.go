package plan

import (
	"errors"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/world"
)

// area is the union of a box, a polygon and a line. With none, it is everywhere.
type area struct {
	Box     []point // two opposite corners, the north-west first
	Polygon []point
	Line    []point // one point makes a disc
	Radius  length  // about the line
	Wobble  length  // how far the outline strays
	Patches int     // if set, only about this percentage of the area, in clumps
}

func checkAreas(areas []area) error {
	for _, a := range areas {
		if len(a.Box) != 0 && len(a.Box) != 2 {
			return errors.New("a box takes two corners")
		}
	}
	return nil
}

func anyHolds(areas []area, p world.Pos, seed int) bool {
	for i := range areas {
		if areas[i].holds(p, seed) {
			return true
		}
	}
	return len(areas) == 0
}

func (a *area) holds(p world.Pos, seed int) bool {
	x, y := int(p.X), int(p.Y)
	noise := func(seed, cells int) int {
		return paint.Noise{Seed: seed, Width: 16 * cells, Height: 16 * cells}.At(16*int(p.X)/cellSize, 16*int(p.Y)/cellSize)
	}
	if stray := a.Wobble.units; stray != 0 {
		// All areas stray alike, so that a shore follows its lake.
		x, y = x+noise(1, 3)*stray/128, y+noise(2, 3)*stray/128
	}
	everywhere := len(a.Box)+len(a.Polygon)+len(a.Line) == 0
	if !everywhere && !a.inBox(x, y) && !a.inPolygon(x, y) && !a.nearLine(x, y) {
		return false
	}
	return a.Patches == 0 || (2*noise(seed, 5)+noise(seed+1, 2))/3 < (a.Patches-50)*3/2
}

func (a *area) inBox(x, y int) bool {
	return len(a.Box) == 2 && x >= a.Box[0][0].units && y >= a.Box[0][1].units && x <= a.Box[1][0].units && y <= a.Box[1][1].units
}

// from returns the way from p to a place.
func (p point) from(x, y int) (dx, dy int64) { return int64(x - p[0].units), int64(y - p[1].units) }

func (a *area) inPolygon(x, y int) (inside bool) {
	for i, p := range a.Polygon {
		px, py := p.from(x, y)
		qx, qy := a.Polygon[(i+1)%len(a.Polygon)].from(x, y)
		if (py < 0) != (qy < 0) && (px*qy > qx*py) == (py < 0) {
			inside = !inside
		}
	}
	return inside
}

func (a *area) nearLine(x, y int) bool {
	for i, p := range a.Line {
		px, py := p.from(x, y)
		qx, qy := a.Line[min(i+1, len(a.Line)-1)].from(x, y)
		if dx, dy := px-qx, py-qy; dx != 0 || dy != 0 {
			squared := dx*dx + dy*dy
			along := min(max(px*dx+py*dy, 0), squared)
			px, py = px-dx*along/squared, py-dy*along/squared
		}
		if r := int64(a.Radius.units); px*px+py*py <= r*r {
			return true
		}
	}
	return false
}
