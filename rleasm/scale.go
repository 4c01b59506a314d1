package rleasm

import (
	"image"
	"math"
	"sort"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

const (
	// MaxScaleSide is the greatest width or height that a Scaler takes or gives.
	MaxScaleSide = 1 << 15
	// fullWeight is the sum of a tap's two weights.
	fullWeight = 256
	// rowSlack is how many pixels a loop may read past the first that a tap names.
	rowSlack = 17
)

// tap makes one output pixel from two neighbouring source pixels. Its low half
// is the index of the first, and its high half the weight of the second.
type tap uint32

func (t tap) index() int     { return int(uint16(t)) }
func (t tap) weight() uint64 { return uint64(t >> 16) }

// last returns the index of the last source pixel that counts.
func (t tap) last() int { return t.index() + int(min(t.weight(), 1)) }

// Scaler holds the tables and the rows that Kernel.Scale needs for one pair of
// sizes. Each goroutine needs its own.
//
// Enlarging weighs source pixels by the area that they cover, so only an output
// pixel on a boundary is mixed: strokes keep an even width, unlike with the
// nearest pixel, and stay sharp, unlike with bilinear. Shrinking is bilinear.
type Scaler struct {
	from, to      image.Point
	columns, rows []tap
	curve         *colorTable // the XRGB of each colour; nil at a gamma of 1

	widened   []uint32 // a source row
	stretched []uint32 // the latest even and odd source rows, at the output's width
}

// NewScaler returns one that turns a picture of one size into the other. Each
// 8-bit level l first becomes 255*(l/255)^gamma. It panics unless every side is
// from 1 to MaxScaleSide and gamma is positive.
func NewScaler(from, to image.Point, gamma float64) *Scaler {
	if min(from.X, from.Y, to.X, to.Y) < 1 || max(from.X, from.Y, to.X, to.Y) > MaxScaleSide || !(gamma > 0) {
		panic("rleasm: a scaler's sizes or gamma are out of range")
	}
	return &Scaler{
		from: from, to: to, columns: newTaps(from.X, to.X), rows: newTaps(from.Y, to.Y), curve: newCurve(gamma),
		widened: make([]uint32, from.X+rowSlack), stretched: make([]uint32, 2*to.X),
	}
}

func newTaps(from, to int) []tap {
	taps, in, out := make([]tap, to), int64(from), int64(to)
	for i := range out {
		var index, weight int64
		if out >= in {
			index = i * in / out
			weight = max(0, (i+1)*in-(index+1)*out) * fullWeight / in
		} else {
			centre := (2*i+1)*in - out // in 1/(2*out) of a source pixel
			index, weight = centre/(2*out), centre%(2*out)*fullWeight/(2*out)
		}
		taps[i] = tap(index | weight<<16)
	}
	return taps
}

func newCurve(gamma float64) *colorTable {
	if gamma == 1 {
		return nil
	}
	var level [256]uint8
	for i := range level {
		level[i] = uint8(math.Round(255 * math.Pow(float64(i)/255, gamma)))
	}
	return newColorTable(func(r, g, b uint8) uint32 { return xrgbOf(level[r], level[g], level[b]) })
}

// reach returns the range of taps that read any source pixel from first up to end.
func reach(taps []tap, first, end int) (int, int) {
	return sort.Search(len(taps), func(i int) bool { return taps[i].last() >= first }),
		sort.Search(len(taps), func(i int) bool { return taps[i].index() >= end })
}

// Scale widens src to 0xffRRGGBB and scales it, writing each pixel of dst once.
// It does only the output pixels that depend on a part of src, and returns their
// rectangle. It panics unless src and dst, whose stride counts pixels, have the scaler's sizes.
func (k *Kernel) Scale(dst []uint32, dstStride int, src *framebuf.Surface, s *Scaler, part image.Rectangle) (out image.Rectangle) {
	if src.Rect.Size() != s.from {
		panic("rleasm: the surface is not of the scaler's size")
	}
	to, from := areaOf(dst, dstStride, s.to), surfaceArea(src)
	if part = part.Intersect(src.Rect).Sub(src.Rect.Min); part.Empty() {
		return image.Rectangle{}
	}
	if s.from == s.to {
		k.widen(s, to.from(part.Min), from.from(part.Min), part.Size())
		return part
	}
	out.Min.X, out.Max.X = reach(s.columns, part.Min.X, part.Max.X)
	out.Min.Y, out.Max.Y = reach(s.rows, part.Min.Y, part.Max.Y)
	if out.Empty() { // shrinking passes over some pixels
		return image.Rectangle{}
	}

	// The loops that follow count 16-bit lanes, of which a pixel has two.
	lanes, rowBytes := image.Pt(2*out.Dx(), 1), 4*s.to.X
	stretched, held := unsafe.Pointer(&s.stretched[0]), [2]int{-1, -1}
	for y := out.Min.Y; y < out.Max.Y; y++ {
		t := s.rows[y]
		for row := t.index(); row <= t.last(); row++ {
			if held[row&1] != row {
				held[row&1] = row
				k.stretch(s, unsafe.Add(stretched, row&1*rowBytes), from.from(image.Pt(0, row)), s.columns[out.Min.X:out.Max.X])
			}
		}
		odd := t.index() & 1
		if t.weight() == 0 {
			copy(dst[y*dstStride+out.Min.X:][:out.Dx()], s.stretched[odd*s.to.X:])
		} else {
			pair := area{unsafe.Add(stretched, odd*rowBytes), (1 - 2*odd) * rowBytes, 2}
			k.run(MixRowsPass, area{to.at(out.Min.X, y), to.stride, 2}, pair, lanes, nil, t.weight()<<opColor)
		}
	}
	return out
}

// stretch fills dst from a source row, by some taps.
func (k *Kernel) stretch(s *Scaler, dst unsafe.Pointer, row area, taps []tap) {
	first, end := taps[0].index(), taps[len(taps)-1].last()+1
	k.widen(s, area{unsafe.Pointer(&s.widened[first]), 0, 4}, row.from(image.Pt(first, 0)), image.Pt(end-first, 1))
	pass := EnlargePass
	if s.to.X < s.from.X {
		pass = ShrinkPass
	}
	k.run(pass, area{dst, 0, 2}, area{unsafe.Pointer(&taps[0]), 0, 2}, image.Pt(2*len(taps), 1), unsafe.Pointer(&s.widened[0]), 0)
}

func (k *Kernel) widen(s *Scaler, dst, src area, size image.Point) {
	if s.curve == nil {
		k.run(ConvertPass, dst, src, size, nil, 0)
	} else {
		s.curve.convert(dst.start, dst.stride, src.start, src.stride, size.X, size.Y)
	}
}

// goStretch makes one row. src is its taps, and table the source's pixels.
func goStretch(dst unsafe.Pointer, _ int, src unsafe.Pointer, _, width, _ int, table unsafe.Pointer, _ uint64) {
	out := rowOf[uint32](dst, 0, 0, width/2)
	for x, t := range unsafe.Slice((*tap)(src), len(out)) {
		pixels := (*[2]uint32)(unsafe.Add(table, 4*t.index()))
		if t.weight() == 0 { // most are, in a pattern that the CPU soon learns
			out[x] = pixels[0]
			continue
		}
		// The top half of each product is first*(full-weight) + second*weight.
		pair, weights := uint64(pixels[0])|uint64(pixels[1])<<32, (fullWeight-t.weight())<<32|t.weight()
		out[x] = uint32(pair&evenBytes*weights>>40)&0x00ff00ff | uint32(pair>>8&evenBytes*weights>>32)&0xff00ff00
	}
}

// goMixRows makes one row from the one at src and the one a stride on, whose weight is in op.
func goMixRows(dst unsafe.Pointer, _ int, src unsafe.Pointer, srcStride, width, _ int, _ unsafe.Pointer, op uint64) {
	lower, weight, at := unsafe.Add(src, srcStride), op>>opColor, 0
	for ; at+8 <= 2*width; at += 8 {
		store64(dst, at, mixBytes(load64(src, at), load64(lower, at), weight))
	}
	if at < 2*width {
		*(*uint32)(unsafe.Add(dst, at)) = uint32(mixBytes(load32(src, at), load32(lower, at), weight))
	}
}

// mixBytes needs no guard bits: the borrows of each difference cancel in the sum.
func mixBytes(a, b, weight uint64) uint64 {
	evenA, oddA := a&evenBytes, a>>8&evenBytes
	return (evenA<<8+(b&evenBytes-evenA)*weight)>>8&evenBytes | (oddA<<8+(b>>8&evenBytes-oddA)*weight)&^evenBytes
}
