package light

import (
	"image"
	"slices"
)

// Light is worked out at every latticeStep'th map pixel, and interpolated
// between. All pictures use the same points, so they meet without a seam.
const (
	latticeShift = 3
	latticeStep  = 1 << latticeShift
)

// packed is a level with its channels laneBits apart, so that one sum interpolates all three.
type packed uint64

const (
	laneBits = 20
	laneMask = 1<<laneBits - 1
)

func (v level) pack() packed {
	return packed(v[0])<<(2*laneBits) | packed(v[1])<<laneBits | packed(v[2])
}

// alike reports whether two levels are too close to tell apart in 16-bit colour.
func alike(a, b packed) bool {
	const tolerance = 5
	for shift := 0; shift < 3*laneBits; shift += laneBits {
		if abs(int(a>>shift&laneMask)-int(b>>shift&laneMask)) > tolerance {
			return false
		}
	}
	return true
}

// shade multiplies a pixel by a level that is scaled by latticeStep squared.
func shade(pixel uint16, by packed) uint16 {
	const shift, half = 8 + 2*latticeShift, 1 << (7 + 2*latticeShift)
	p := packed(pixel)
	r := min((p>>11*(by>>(2*laneBits))+half)>>shift, 31)
	g := min((p>>5&63*(by>>laneBits&laneMask)+half)>>shift, 63)
	b := min((p&31*(by&laneMask)+half)>>shift, 31)
	return uint16(r<<11 | g<<5 | b)
}

// lattice is the light over one picture.
type lattice struct {
	origin  image.Point // the first point, in the picture's own coordinates
	columns int
	points  []packed
	of      sampling
}

// sampling is all that a lattice depends on.
type sampling struct {
	use     *use
	set     int
	ambient Color
}

// sample covers area, in map pixels, for a picture whose top-left corner is at corner.
func (l *lattice) sample(area image.Rectangle, corner image.Point, at func(image.Point) level) {
	covered := latticeAround(area)
	l.origin, l.columns, l.points = covered.Min.Sub(corner), (covered.Dx()-1)/latticeStep+1, l.points[:0]
	for y := covered.Min.Y; y < covered.Max.Y; y += latticeStep {
		for x := covered.Min.X; x < covered.Max.X; x += latticeStep {
			l.points = append(l.points, at(image.Pt(x, y)).pack())
		}
	}
}

// latticeAround bounds the points that the pixels of area are interpolated from.
func latticeAround(area image.Rectangle) image.Rectangle {
	const within = latticeStep - 1
	return image.Rect(area.Min.X&^within, area.Min.Y&^within, (area.Max.X+within)&^within+1, (area.Max.Y+within)&^within+1)
}

func (l *lattice) all(v packed) bool {
	return !slices.ContainsFunc(l.points, func(point packed) bool { return point != v })
}

// paint lights a run of pixels.
func (l *lattice) paint(at image.Point, pixels []uint16) {
	at = at.Sub(l.origin)
	above := l.points[at.Y>>latticeShift*l.columns+at.X>>latticeShift:]
	below, down, along := above[l.columns:], packed(at.Y%latticeStep), at.X%latticeStep
	left := above[0]*(latticeStep-down) + below[0]*down
	for column := 1; len(pixels) > 0; column++ {
		right := above[column]*(latticeStep-down) + below[column]*down
		slope := right - left // lanes may borrow here; every sum below repays them
		by, part := left*latticeStep+slope*packed(along), pixels[:min(len(pixels), latticeStep-along)]
		for i, pixel := range part {
			part[i] = shade(pixel, by)
			by += slope
		}
		pixels, left, along = pixels[len(part):], right, 0
	}
}

// uniformLight is the same light everywhere. It holds what shade makes of each value of each channel.
type uniformLight struct {
	red, blue [32]uint16
	green     [64]uint16
}

func newUniformLight(v level) *uniformLight {
	var w uniformLight
	by := v.pack() * latticeStep * latticeStep
	for i := range uint16(64) {
		w.red[i/2], w.green[i], w.blue[i/2] = shade(i/2<<11, by), shade(i<<5, by), shade(i/2, by)
	}
	return &w
}

func (w *uniformLight) paint(pixels []uint16) {
	for i, p := range pixels {
		pixels[i] = w.red[p>>11] | w.green[p>>5&63] | w.blue[p&31]
	}
}
