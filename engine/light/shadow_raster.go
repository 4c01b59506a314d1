package light

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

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

// projection is how a silhouette is laid on the ground.
type projection struct{ bearing, length, squash int }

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
func (r *raster) cast(body []mask, t projection) picture.Placed {
	way, from := direction(t.bearing), boundsOf(body).Intersect(largestCaster)
	solid := r.trace(body, from)
	var to image.Rectangle
	for _, p := range [...]image.Point{from.Min, from.Max, {from.Min.X, from.Max.Y}, {from.Max.X, from.Min.Y}} {
		along := -p.Y * t.length / lengthSteps
		x, y := (way.X*along-way.Y*p.X)/unit, (way.Y*along+way.X*p.X)/(unit*t.squash)
		to = to.Union(image.Rect(x-1, y-1, x+2, y+2))
	}
	reset(&r.laid, to)

	// Where in the silhouette a step right and a step down lead, in fixed point.
	const scale = 1 << shift / unit
	right := image.Pt(-way.Y*scale, -way.X*scale*lengthSteps/t.length)
	down := image.Pt(way.X*scale, -way.Y*scale*lengthSteps/t.length).Mul(t.squash)
	start := right.Mul(2*to.Min.X + 1).Add(down.Mul(2*to.Min.Y + 1)).Div(2).Sub(solid.Min.Mul(1 << shift))
	for row := range slices.Chunk(r.laid.Pix, r.laid.Stride) {
		first, end := crossing(start.X, right.X, solid.Dx()<<shift, 0, len(row))
		if first, end = crossing(start.Y, right.Y, solid.Dy()<<shift, first, end); first < end {
			sample(row[first:end], &r.upright, start.Add(right.Mul(first)).Add(solid.Min.Sub(r.upright.Rect.Min).Mul(1<<shift)), right)
		}
		start = start.Add(down)
	}
	return picture.Placed{Sprite: rleasm.Stencil(&r.laid, r.room), Offset: to.Min}
}

// shift is the bits of a place in the silhouette that are a fraction of a pixel.
const shift = 12

// sample fills a row from places that are a step apart, and count from the corner of the silhouette.
func sample(row []uint8, from *image.Alpha, at, step image.Point) {
	pixels, stride := from.Pix, from.Stride
	for i := range row {
		row[i] = pixels[at.Y>>shift*stride+at.X>>shift]
		at = at.Add(step)
	}
}

// border is the blank pixels round a silhouette. They take in the two steps by which crossing may be out.
const border = 4

// crossing narrows a range of i to about that in which start+i*step is from 0 to limit.
func crossing(start, step, limit, first, end int) (int, int) {
	if step == 0 {
		if start < 0 || start >= limit {
			return first, first
		}
		return first, end
	}
	a, b := -start/step, (limit-start)/step
	return max(first, min(a, b)-1), min(end, max(a, b)+2)
}

// mask is the pixels of a frame that cast a shadow, in a fifth of the frame's memory. It is the frame's
// ink, the bounds of those pixels, x, y and a length for each run, and three zeros. All are about the feet, and signed.
type mask []uint16

const maskHead = 8

func (m mask) point(i int) image.Point { return image.Pt(int(int16(m[i])), int(int16(m[i+1]))) }

func (m mask) bounds() image.Rectangle { return image.Rectangle{Min: m.point(0), Max: m.point(2)} }

func (m mask) solid() image.Rectangle { return m[4:].bounds() }

func (m mask) setBounds(r image.Rectangle) {
	m[0], m[1], m[2], m[3] = uint16(r.Min.X), uint16(r.Min.Y), uint16(r.Max.X), uint16(r.Max.Y)
}

func boundsOf(body []mask) (bounds image.Rectangle) {
	for _, m := range body {
		bounds = bounds.Union(m.bounds())
	}
	return bounds
}

// maskOf leaves out any shadow that is painted into the art.
func (r *raster) maskOf(f picture.Placed) mask {
	const bright = 0b11100_111000_11100 // a pixel with none of these bits is as good as black
	r.mask = slices.Grow(r.mask[:0], maskHead)[:maskHead]
	var solid image.Rectangle
	add := func(at image.Point, from, to int) {
		if to > from {
			r.mask = append(r.mask, uint16(at.X+from), uint16(at.Y), uint16(to-from))
			solid = solid.Union(image.Rect(from, 0, to, 1).Add(at))
		}
	}
	for strip := range f.Sprite.Strips() {
		at, start := strip.At.Add(f.Offset), 0
		for x, cover := range strip.Cover {
			if cover < halfCover || cover < rleasm.FullCover && strip.Pixels[x]&bright == 0 {
				add(at, start, x)
				start = x + 1
			}
		}
		add(at, start, len(strip.Pixels))
	}
	r.mask.setBounds(f.Sprite.Ink().Add(f.Offset).Intersect(image.Rectangle{}.Inset(-math.MaxInt16)))
	r.mask[4:].setBounds(solid)
	r.mask = append(r.mask, 0, 0, 0)
	return r.mask
}

// trace fills in the silhouette of the parts that are within a limit, and returns its bounds.
func (r *raster) trace(body []mask, limit image.Rectangle) (solid image.Rectangle) {
	for _, m := range body {
		if m.bounds().In(limit) {
			solid = solid.Union(m.solid())
		}
	}
	reset(&r.upright, solid.Inset(-border))
	pixels, stride, origin := r.upright.Pix, r.upright.Stride, r.upright.PixOffset(0, 0)
	for _, m := range body {
		if m.bounds().Empty() || !m.bounds().In(limit) {
			continue
		}
		for runs := m[maskHead:]; runs[2] != 0; runs = runs[3:] {
			at := runs.point(0)
			fill(pixels[origin+at.Y*stride+at.X:], int(runs[2]))
		}
	}
	return solid
}

// fill sets the first n bytes, a word at a time. There must be seven more after them.
func fill(pixels []uint8, n int) {
	for ; n > 8; pixels, n = pixels[8:], n-8 {
		binary.LittleEndian.PutUint64(pixels, math.MaxUint64)
	}
	binary.LittleEndian.PutUint64(pixels, binary.LittleEndian.Uint64(pixels)|math.MaxUint64>>((64-8*n)&63))
}

func reset(mask *image.Alpha, r image.Rectangle) {
	area := r.Dx() * r.Dy()
	mask.Rect, mask.Stride, mask.Pix = r, r.Dx(), slices.Grow(mask.Pix[:0], area)[:area]
	clear(mask.Pix)
}
