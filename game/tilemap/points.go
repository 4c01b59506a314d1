package tilemap

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

func toFixed(p image.Point) tiled.Point {
	return tiled.Point{X: tiled.Fixed(p.X) * tiled.One, Y: tiled.Fixed(p.Y) * tiled.One}
}

func half(p tiled.Point) tiled.Point { return tiled.Point{X: p.X / 2, Y: p.Y / 2} }

// clamp holds a point within bounds that no sum of a few can overflow, and far outside any map.
func clamp(p tiled.Point) tiled.Point {
	const far = 1 << 25 * tiled.One
	return tiled.Point{X: min(max(p.X, -far), far), Y: min(max(p.Y, -far), far)}
}

func floor(p tiled.Point) image.Point { p = clamp(p); return image.Pt(p.X.Floor(), p.Y.Floor()) }

func ceil(p tiled.Point) image.Point { return floor(tiled.Point{}.Sub(p)).Mul(-1) }

func round(p tiled.Point) image.Point { p = clamp(p); return image.Pt(p.X.Round(), p.Y.Round()) }

// stretch scales a point of something whose size changes.
func stretch(p tiled.Point, from image.Point, to tiled.Point) tiled.Point {
	axis := func(v tiled.Fixed, from int, to tiled.Fixed) tiled.Fixed {
		scaled := float64(v) * float64(to) / float64(tiled.Fixed(from)*tiled.One)
		return tiled.Fixed(min(max(scaled, -1<<50), 1<<50))
	}
	return clamp(tiled.Point{X: axis(p.X, from.X, to.X), Y: axis(p.Y, from.Y, to.Y)})
}

// fromAxes returns where a point is seen that is given along the sides of a diamond, from its top.
func fromAxes(p tiled.Point, diamond image.Point) tiled.Point {
	return clamp(tiled.Point{X: (p.X - p.Y) * tiled.Fixed(diamond.X) / tiled.Fixed(2*diamond.Y), Y: (p.X + p.Y) / 2})
}

// rotation is a clockwise rotation.
type rotation struct{ sin, cos tiled.Fixed }

var noRotation = rotation{cos: tiled.One}

// rotationOf rounds coarsely enough that architectures agree.
func rotationOf(degrees tiled.Fixed) rotation {
	sin, cos := math.Sincos(float64(degrees%(360*tiled.One)) * (math.Pi / 180 / float64(tiled.One)))
	return rotation{tiled.Fixed(math.Round(sin * float64(tiled.One))), tiled.Fixed(math.Round(cos * float64(tiled.One)))}
}

func (t rotation) apply(p tiled.Point) tiled.Point {
	return tiled.Point{X: (p.X*t.cos - p.Y*t.sin) / tiled.One, Y: (p.X*t.sin + p.Y*t.cos) / tiled.One}
}

func (t rotation) undo(p tiled.Point) tiled.Point { return rotation{-t.sin, t.cos}.apply(p) }

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

func areaOf(r image.Rectangle) int64 { return int64(r.Dx()) * int64(r.Dy()) }

func magnified(r image.Rectangle, zoom int) image.Rectangle {
	return image.Rectangle{r.Min.Mul(zoom), r.Max.Mul(zoom)}
}

// covering returns the columns and rows of the tiles of some size that a rectangle touches.
func covering(r image.Rectangle, size image.Point) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rect(floorDiv(r.Min.X, size.X), floorDiv(r.Min.Y, size.Y), floorDiv(r.Max.X-1, size.X)+1, floorDiv(r.Max.Y-1, size.Y)+1)
}

func floorDiv[T int | int64](a, b T) T {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
