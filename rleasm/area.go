package rleasm

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// Pass is an operation on a whole rectangle.
type Pass uint8

// The passes, each named after the Kernel method that runs it.
const (
	FillPass Pass = iota
	ShadePass
	KeyedPass
	GreyPass
	LightPass
	ExpandPass
	ConvertPass
	ConvertRGBAPass
	TilePass
	MixPass
	BlendPass
	BrightenPass
	// The passes of Scale, after ConvertPass.
	EnlargePass
	ShrinkPass
	MixRowsPass
	// ReversePass is a part of flipping a sprite.
	ReversePass
	passCount
)

// area is a rectangle of memory that has been checked against its slice.
type area struct {
	start  unsafe.Pointer
	stride int // in bytes
	pixel  int // bytes
}

func areaOf[Pixel uint8 | uint16 | uint32](pix []Pixel, stride int, size image.Point) area {
	mustHold(len(pix), stride, size.X, size.Y)
	bytes := int(unsafe.Sizeof(pix[0]))
	return area{unsafe.Pointer(&pix[0]), stride * bytes, bytes}
}

func surfaceArea(s *framebuf.Surface) area { return areaOf(s.Pix, s.Stride, s.Rect.Size()) }

func (a area) at(x, y int) unsafe.Pointer { return unsafe.Add(a.start, y*a.stride+x*a.pixel) }

// span returns the memory from an area's first pixel to its last.
func (a area) span(size image.Point) []byte {
	return unsafe.Slice((*byte)(a.start), (size.Y-1)*a.stride+size.X*a.pixel)
}

// unshared returns src, or a copy of it if writing dst could change it. What a
// loop would read back from its own output depends on the width of its vectors.
func (k *Kernel) unshared(src, dst area, size image.Point) area {
	from, to := uintptr(src.start), uintptr(dst.start)
	if from-to < uintptr(len(dst.span(size))) || to-from < uintptr(len(src.span(size))) {
		k.source = append(k.source[:0], src.span(size)...)
		src.start = unsafe.Pointer(&k.source[0])
	}
	return src
}

func (a area) from(corner image.Point) area { return area{a.at(corner.X, corner.Y), a.stride, a.pixel} }

// run gives each tier, from the widest down, as many columns as it can take.
func (k *Kernel) run(pass Pass, dst, src area, size image.Point, table unsafe.Pointer, op uint64) {
	for t, x := k.areas[pass], 0; x < size.X; t = t.base {
		if width := (size.X - x) &^ (t.lanes - 1); width > 0 && t.areas[pass] != nil {
			t.areas[pass](dst.at(x, 0), dst.stride, src.at(x, 0), src.stride, width, size.Y, table, op)
			x += width
		}
	}
}

func (k *Kernel) runInPlace(pass Pass, dst *framebuf.Surface, op Op) {
	if !dst.Rect.Empty() {
		a := surfaceArea(dst)
		k.run(pass, a, a, dst.Rect.Size(), nil, op.bits)
	}
}

// Fill sets every pixel of dst to c.
func (k *Kernel) Fill(dst *framebuf.Surface, c framebuf.Color) {
	k.runInPlace(FillPass, dst, NewOp(Copy, 0, 0, c))
}

// Shade moves every pixel of dst toward c, as the mode Silhouette does.
func (k *Kernel) Shade(dst *framebuf.Surface, c framebuf.Color, alpha uint8) {
	k.runInPlace(ShadePass, dst, NewOp(Silhouette, alpha, 0, c))
}

// Grey replaces every pixel with the grey whose 6-bit level is (157r+150g+59b)>>8.
func (k *Kernel) Grey(dst *framebuf.Surface) { k.runInPlace(GreyPass, dst, Op{}) }

// Tile fills dst from src, which starts at the pixel for its corner.
// Here and in the other passes, a source that shares memory with dst is read before dst is written.
func (k *Kernel) Tile(dst *framebuf.Surface, src []uint16, srcStride int) {
	if size := dst.Rect.Size(); !dst.Rect.Empty() {
		t := k.areas[TilePass]
		for t.lanes > size.X || size.X >= longVectorRun && t != &goTier { // memmove is as quick for long rows, and quicker from memory
			t = t.base
		}
		to := surfaceArea(dst)
		from := k.unshared(areaOf(src, srcStride, size), to, size)
		t.areas[TilePass](to.start, to.stride, from.start, from.stride, size.X, size.Y, nil, 0)
	}
}

// Mix is Tile in the mode Alpha.
func (k *Kernel) Mix(dst *framebuf.Surface, src []uint16, srcStride int, alpha uint8) {
	if size := dst.Rect.Size(); !dst.Rect.Empty() {
		to := surfaceArea(dst)
		k.run(MixPass, to, k.unshared(areaOf(src, srcStride, size), to, size), size, nil, NewOp(Alpha, alpha, 0, 0).bits)
	}
}

// Blend is Mix with an alpha for each pixel, laid out as src is.
func (k *Kernel) Blend(dst *framebuf.Surface, src []uint16, alphas []uint8, srcStride int) {
	size := dst.Rect.Size()
	if dst.Rect.Empty() {
		return
	}
	to := surfaceArea(dst)
	from, by := k.unshared(areaOf(src, srcStride, size), to, size), areaOf(alphas, srcStride, size)
	for t, x := k.areas[BlendPass], 0; x < size.X; t = t.base {
		if width := (size.X - x) &^ (t.lanes - 1); width > 0 {
			t.areas[BlendPass](to.at(x, 0), to.stride, from.at(x, 0), from.stride, width, size.Y, by.at(x, 0), 0)
			x += width
		}
	}
}

// Keyed fills dst from src, which starts at the pixel for its corner, leaving
// out pixels equal to key.
func (k *Kernel) Keyed(dst *framebuf.Surface, src []uint16, srcStride int, key framebuf.Color) {
	if size := dst.Rect.Size(); !dst.Rect.Empty() {
		to := surfaceArea(dst)
		k.run(KeyedPass, to, k.unshared(areaOf(src, srcStride, size), to, size), size, nil, NewOp(Copy, 0, 0, key).bits)
	}
}

// Expand fills dst with the palette's colours for the indices in src.
func (k *Kernel) Expand(dst *framebuf.Surface, src []uint8, srcStride int, palette *[256]framebuf.Color) {
	if size := dst.Rect.Size(); !dst.Rect.Empty() {
		k.run(ExpandPass, surfaceArea(dst), areaOf(src, srcStride, size), size, unsafe.Pointer(&palette[0]), 0)
	}
}

// Convert widens src to 0xffRRGGBB, as framebuf.Color.RGB does.
func (k *Kernel) Convert(dst []uint32, dstStride int, src *framebuf.Surface) {
	if size := src.Rect.Size(); !src.Rect.Empty() {
		k.run(ConvertPass, areaOf(dst, dstStride, size), surfaceArea(src), size, nil, 0)
	}
}

// ConvertRGBA is Convert to the bytes of an image.RGBA, whose stride counts bytes.
func (k *Kernel) ConvertRGBA(dst []uint8, dstStride int, src *framebuf.Surface) {
	if size := src.Rect.Size(); !src.Rect.Empty() {
		from, to := surfaceArea(src), areaOf(dst, dstStride, image.Pt(4*size.X, size.Y))
		to.pixel = 4
		k.run(ConvertRGBAPass, to, from, size, nil, 0)
	}
}
