package world

import (
	"image"
	"iter"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// Unit is a fixed-point length: 1/CellSize of a cell.
type Unit int32

// CellSize is the side of a cell.
const CellSize Unit = path.CellSize

const cellShift = 8

// Pos is a place in the world. Z is the height above the ground.
type Pos struct{ X, Y, Z Unit }

// Cell returns the cell that holds p.
func (p Pos) Cell() Cell { return Cell{cellOf(p.X), cellOf(p.Y)} }

// Distance returns how far q is along the ground, in units, rounded down.
func (p Pos) Distance(q Pos) int { return int(p.minus(q).length()) }

// cellOf rounds down, where division would round toward zero.
func cellOf(u Unit) int { return int(u >> cellShift) }

func (p Pos) point() path.Point { return path.Point{X: int(p.X), Y: int(p.Y)} }

func (p Pos) movedTo(q path.Point) Pos { return Pos{Unit(q.X), Unit(q.Y), p.Z} }

func (p Pos) plus(v vector) Pos { return Pos{p.X + Unit(v.x), p.Y + Unit(v.y), p.Z} }

func (p Pos) minus(q Pos) vector { return vector{int64(p.X) - int64(q.X), int64(p.Y) - int64(q.Y)} }

// clampedTo returns the place on some cells that is nearest to p.
func (p Pos) clampedTo(cells image.Rectangle) Pos {
	low, high := cells.Min.Mul(int(CellSize)), cells.Max.Mul(int(CellSize))
	return Pos{min(max(p.X, Unit(low.X)), Unit(high.X)-1), min(max(p.Y, Unit(low.Y)), Unit(high.Y)-1), p.Z}
}

// Cell is a square of the map.
type Cell struct{ X, Y int }

// Centre returns the middle of c, on the ground.
func (c Cell) Centre() Pos { return Pos{}.movedTo(path.Cell(c).Centre()) }

// In reports whether c is one of some cells.
func (c Cell) In(cells image.Rectangle) bool { return image.Point(c).In(cells) }

// Around returns the cells that are at most radius steps from c.
func (c Cell) Around(radius int) image.Rectangle {
	return image.Rectangle{image.Pt(c.X-radius, c.Y-radius), image.Pt(c.X+radius+1, c.Y+radius+1)}
}

// StepsTo counts a diagonal step as one.
func (c Cell) StepsTo(d Cell) int { return max(c.X-d.X, d.X-c.X, c.Y-d.Y, d.Y-c.Y) }

// SquaredDistance returns the square of the distance to d.
func (c Cell) SquaredDistance(d Cell) int64 {
	gap := vector{int64(c.X - d.X), int64(c.Y - d.Y)}
	return gap.dot(gap)
}

// CellsOf yields cells row by row.
func CellsOf(cells image.Rectangle) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				if !yield(Cell{x, y}) {
					return
				}
			}
		}
	}
}

// ring yields the cells that are exactly radius steps from middle.
func ring(middle Cell, radius int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y := -radius; y <= radius; y++ {
			stride := 2 * radius
			if y == -radius || y == radius {
				stride = 1
			}
			for x := -radius; x <= radius; x += stride {
				if !yield(Cell{middle.X + x, middle.Y + y}) {
					return
				}
			}
		}
	}
}

// vector is a displacement along the ground, wide enough to multiply.
type vector struct{ x, y int64 }

func (v vector) times(n int64) vector { return vector{v.x * n, v.y * n} }

func (v vector) dot(u vector) int64 { return v.x*u.x + v.y*u.y }

func (v vector) turnedRight() vector { return vector{-v.y, v.x} }

// resized returns the vector of a length that points the same way. The zero vector stays so.
func (v vector) resized(length int64) vector {
	was := max(v.length(), 1)
	return vector{v.x * length / was, v.y * length / was}
}

func (v vector) diagonal() bool { return v.x != 0 && v.y != 0 }

func (v vector) shorterThan(length int64) bool { return v.dot(v) < length*length }

func (v vector) within(length Unit) bool { return v.dot(v) <= int64(length)*int64(length) }

// length rounds down. It is Newton's method, falling from an overestimate.
func (v vector) length() int64 {
	square, root := v.dot(v), max(v.x, -v.x)+max(v.y, -v.y)
	for root*root > square {
		root = (root + square/root) / 2
	}
	return root
}
