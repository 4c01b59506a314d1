package light

import (
	"bytes"
	"image"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

// bearings is the number of directions that a shadow can take, clockwise from up the screen.
const bearings = 48

// sines is a quarter turn, in parts of unit.
var sines = [bearings/4 + 1]int{0, 33, 66, 98, 128, 156, 181, 203, 222, 237, 247, 254, 256}

func direction(bearing int) image.Point {
	const quarter = bearings / 4
	way := image.Pt(sines[bearing%quarter], -sines[quarter-bearing%quarter])
	for range bearing / quarter {
		way = image.Pt(-way.Y, way.X)
	}
	return way
}

func bearingOf(way image.Point) int {
	const quarter = bearings / 4
	turns := 0
	for ; turns < 3 && (way.X < 0 || way.Y >= 0); turns++ {
		way = image.Pt(way.Y, -way.X)
	}
	best, most := 0, 0
	for step := range quarter + 1 {
		if along := way.X*sines[step] - way.Y*sines[quarter-step]; along > most {
			best, most = step, along
		}
	}
	return (turns*quarter + best) % bearings
}

// throw is how a silhouette is laid on the ground.
type throw struct{ bearing, length, squash int }

// raster is scratch space for making shadows. Each sprite or mask that it makes lasts until the next.
type raster struct {
	upright, laid image.Alpha
	sprite        []byte
	mask          mask
}

func (r *raster) room(bytes int) []byte {
	if bytes > len(r.sprite) {
		r.sprite = make([]byte, 2*bytes) // so large a block is aligned
	}
	return r.sprite
}

const halfCover = rleasm.FullCover / 2

// largestCaster is how much of a body, around its feet, casts a shadow.
var largestCaster = image.Rect(-512, -512, 512, 512)

// cast turns the silhouette of a body about its feet. Turning it on the ground,
// and then squashing it as the view does, gives Siege's foreshortening.
func (r *raster) cast(body []mask, bounds image.Rectangle, t throw) picture.Frame {
	r.trace(body, bounds)
	way, from := direction(t.bearing), r.upright.Rect
	var to image.Rectangle
	for _, p := range [...]image.Point{from.Min, from.Max, {from.Min.X, from.Max.Y}, {from.Max.X, from.Min.Y}} {
		along := -p.Y * t.length / lengthSteps
		x, y := (way.X*along-way.Y*p.X)/unit, (way.Y*along+way.X*p.X)/(unit*t.squash)
		to = to.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	reset(&r.laid, to)

	// Where in the silhouette a step right and a step down lead, in fixed point.
	const shift, scale = 12, 1 << 12 / unit
	right := image.Pt(-way.Y*scale, -way.X*scale*lengthSteps/t.length)
	down := image.Pt(way.X*scale, -way.Y*scale*lengthSteps/t.length).Mul(t.squash)
	start := right.Mul(2*to.Min.X + 1).Add(down.Mul(2*to.Min.Y + 1)).Div(2).Sub(from.Min.Mul(1 << shift))
	width, height, pixels := uint(from.Dx()), uint(from.Dy()), r.upright.Pix
	for row := range slices.Chunk(r.laid.Pix, r.laid.Stride) {
		first, end := crossing(start.X, right.X, from.Dx()<<shift, 0, len(row))
		first, end = crossing(start.Y, right.Y, from.Dy()<<shift, first, end)
		at := start.Add(right.Mul(first))
		for i := first; i < end; i++ {
			if x, y := uint(at.X>>shift), uint(at.Y>>shift); x < width && y < height {
				row[i] = pixels[y*width+x]
			}
			at = at.Add(right)
		}
		start = start.Add(down)
	}
	return picture.Frame{Sprite: rleasm.StencilIn(&r.laid, r.room), Offset: to.Min}
}

// crossing narrows a range of i to about that in which start+i*step is from 0 to limit.
func crossing(start, step, limit, first, end int) (int, int) {
	if step == 0 {
		return first, end
	}
	a, b := -start/step, (limit-start)/step
	return max(first, min(a, b)-1), min(end, max(a, b)+2)
}

// mask is the pixels of a frame that cast a shadow, in a fifth of the frame's memory. It is the
// frame's ink, then x, y and a length for each run, then three zeros. All are about the feet, and signed.
type mask []uint16

func (m mask) point(i int) image.Point { return image.Pt(int(int16(m[i])), int(int16(m[i+1]))) }

func (m mask) bounds() image.Rectangle { return image.Rectangle{Min: m.point(0), Max: m.point(2)} }

// maskOf leaves out any shadow that is painted into the art.
func (r *raster) maskOf(f doll.Frame) mask {
	const bright = 0b11100_111000_11100 // a pixel with none of these bits is as good as black
	ink := f.Sprite.Ink().Add(f.Offset).Intersect(image.Rectangle{}.Inset(-math.MaxInt16))
	r.mask = append(r.mask[:0], uint16(ink.Min.X), uint16(ink.Min.Y), uint16(ink.Max.X), uint16(ink.Max.Y))
	for strip := range f.Sprite.Strips() {
		at, start := strip.At.Add(f.Offset), 0
		for x := 0; x <= len(strip.Pixels); x++ {
			if x < len(strip.Pixels) && (strip.Cover == nil || strip.Cover[x] == rleasm.FullCover || strip.Cover[x] >= halfCover && strip.Pixels[x]&bright != 0) {
				continue
			}
			if x > start {
				r.mask = append(r.mask, uint16(at.X+start), uint16(at.Y), uint16(x-start))
			}
			start = x + 1
		}
	}
	r.mask = append(r.mask, 0, 0, 0)
	return r.mask
}

var solidRow = bytes.Repeat([]byte{0xff}, largestCaster.Dx())

// trace fills in the silhouette of a body.
func (r *raster) trace(body []mask, bounds image.Rectangle) {
	reset(&r.upright, bounds.Intersect(largestCaster))
	for _, m := range body {
		if m.bounds().Empty() || !m.bounds().In(r.upright.Rect) {
			continue
		}
		for runs := m[4:]; runs[2] != 0; runs = runs[3:] {
			at := runs.point(0)
			copy(r.upright.Pix[r.upright.PixOffset(at.X, at.Y):][:runs[2]], solidRow)
		}
	}
}

func reset(mask *image.Alpha, r image.Rectangle) {
	area := r.Dx() * r.Dy()
	mask.Rect, mask.Stride, mask.Pix = r, r.Dx(), slices.Grow(mask.Pix[:0], area)[:area]
	clear(mask.Pix)
}
