package rleasm

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// The naive definitions that every kernel must match, and what the tests share.

var channels = [3]struct{ shift, bits int }{{11, 5}, {5, 6}, {0, 5}}

func channelOf(p uint16, c int) int { return int(p) >> channels[c].shift & (1<<channels[c].bits - 1) }

func fromChannels(value func(c int) int) (p uint16) {
	for c := range channels {
		p |= uint16(value(c) << channels[c].shift)
	}
	return p
}

// recipe is an Op, unpacked.
type recipe struct {
	mode  Mode
	alpha uint8
	tint  [3]uint8
	color framebuf.Color
}

func (r recipe) op() Op {
	return NewOp(r.mode, r.alpha, uint32(r.tint[0])|uint32(r.tint[1])<<8|uint32(r.tint[2])<<16, r.color)
}

func (r recipe) apply(src, dst uint16, cover int) uint16 {
	return fromChannels(func(c int) int {
		s, d, top := channelOf(src, c), channelOf(dst, c), 1<<channels[c].bits-1
		if r.mode == Tint || r.mode == TintAlpha || r.mode == TintAdd {
			s = min(s*int(r.tint[c])/128, top)
		}
		mix := func(s, alpha int) int { return (s*alpha + d*(32-alpha)) / 32 }
		switch r.mode {
		case Half:
			s = (s + d) / 2
		case Alpha, TintAlpha:
			s = mix(s, (int(r.alpha)+1)/8)
		case Add, TintAdd:
			s = min(s+d, top)
		case Subtract:
			s = max(d-s, 0)
		case Multiply:
			s = d * (s + 1) / (top + 1)
		case Silhouette:
			s = mix(channelOf(uint16(r.color), c), (int(r.alpha)+1)/8)
		}
		return mix(s, cover)
	})
}

func (r recipe) paint(dst *framebuf.Surface, img *image.NRGBA, at image.Point) {
	seen := img.Rect.Add(at).Intersect(dst.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			c, p := img.NRGBAAt(x-at.X, y-at.Y), &dst.Pix[dst.Offset(x, y)]
			*p = r.apply(uint16(framebuf.RGB(c.R, c.G, c.B)), *p, (int(c.A)*32+127)/255)
		}
	}
}

// dice makes test cases. Each comes from its number, so a failure can be rerun alone.
type dice struct{ *rand.Rand }

func diceFor(n int) dice { return dice{rand.New(rand.NewPCG(uint64(n), 1))} }

// upTo favours the two ends of its range, where arithmetic overflows.
func (d dice) upTo(top int) int { return min(max(d.IntN(top*3/2+1)-top/4, 0), top) }

func (d dice) pixel() uint16 {
	return fromChannels(func(c int) int { return d.upTo(1<<channels[c].bits - 1) })
}

func (d dice) alpha() uint8 { return uint8(d.upTo(255)) }

func (d dice) recipe(mode Mode) recipe {
	tint := [3]uint8{uint8(d.upTo(255)), uint8(d.upTo(255)), uint8(d.upTo(255))}
	return recipe{mode, d.alpha(), tint, framebuf.Color(d.pixel())}
}

// picture is stretches of clear, opaque and, if asked for, soft pixels.
func (d dice) picture(size image.Point, longest int, soft bool) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Max: size})
	kind, left := 0, 0
	for i := range size.X * size.Y {
		if left == 0 {
			kind, left = d.IntN(3), 1+d.IntN(longest)
		}
		left--
		c := color.NRGBA{A: 255}
		c.R, c.G, c.B = framebuf.Color(d.pixel()).RGB()
		if kind == 2 && soft {
			c.A = uint8(d.IntN(256))
		}
		if kind != 0 {
			img.SetNRGBA(i%size.X, i/size.X, c)
		}
	}
	return img
}

// fence is memory between guard pages.
type fence []byte

// against returns n elements that touch the fence's first or last byte.
func against[T uint8 | uint16 | uint32](f fence, n int, end bool) []T {
	all := unsafe.Slice((*T)(unsafe.Pointer(&f[0])), len(f)/int(unsafe.Sizeof(T(0))))
	if end {
		return all[len(all)-n:]
	}
	return all[:n:n]
}

// surface is noise against one side of f, with padding between its rows and none after the last.
func (d dice) surface(f fence, size image.Point) *framebuf.Surface {
	corner, stride := image.Pt(d.IntN(41)-20, d.IntN(41)-20), size.X+d.IntN(2)*d.IntN(9)
	s := &framebuf.Surface{Stride: stride, Rect: image.Rectangle{Min: corner, Max: corner.Add(size)}}
	s.Pix = against[uint16](f, (size.Y-1)*stride+size.X, d.IntN(2) == 0)
	for i := range s.Pix {
		s.Pix[i] = d.pixel()
	}
	return s
}

func clone(s *framebuf.Surface) *framebuf.Surface {
	return &framebuf.Surface{Pix: append([]uint16(nil), s.Pix...), Stride: s.Stride, Rect: s.Rect}
}

func mustEncode(t testing.TB, img image.Image) Sprite {
	t.Helper()
	s, err := Encode(img)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// allKernels enrols every kernel that this CPU can run.
func allKernels(t testing.TB) (kernels []*Kernel) {
	for _, name := range Available() {
		k, err := NewKernel(name)
		if err != nil {
			t.Fatal(err)
		}
		kernels = append(kernels, k)
	}
	return kernels
}

// compareKernels runs draw on dst with each kernel, and compares the padding as well as the picture.
func compareKernels(t *testing.T, kernels []*Kernel, n int, dst, want *framebuf.Surface, draw func(k *Kernel)) {
	t.Helper()
	before := clone(dst)
	for _, k := range kernels {
		copy(dst.Pix, before.Pix)
		draw(k)
		for i, got := range dst.Pix {
			if got != want.Pix[i] {
				t.Fatalf("case %d, kernel %s: pixel (%d,%d) of %v was %04x, is %04x, want %04x",
					n, k.Name(), i%dst.Stride, i/dst.Stride, dst.Rect.Size(), before.Pix[i], got, want.Pix[i])
			}
		}
	}
}
