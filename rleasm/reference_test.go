package rleasm

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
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
		if r.tinted() {
			s = min(s*r.factor(c)/128, top)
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

func (r recipe) tinted() bool { return r.mode == Tint || r.mode == TintAlpha || r.mode == TintAdd }

// factor is that of a channel, where the fourth is alpha.
func (r recipe) factor(c int) int {
	f := int([4]uint8{r.tint[0], r.tint[1], r.tint[2], 128}[c])
	if r.mode == TintAdd {
		return over255(f * int(r.alpha))
	}
	return f
}

func over255(n int) int { return (n + 127) / 255 }

// apply32 is apply for premultiplied pixels.
func (r recipe) apply32(src, dst [4]uint8) (out [4]uint8) {
	cover, alpha := int(src[3]), int(r.alpha)
	if r.tinted() {
		cover = cover * r.factor(3) / 128
	}
	if r.mode == Half {
		alpha = 128
	}
	red, green, blue := r.color.RGB()
	for c := range out {
		s, d := int(src[c]), int(dst[c])
		if r.tinted() {
			s = min(s*r.factor(c)/128, cover)
		}
		switch shown := over255(cover * alpha); r.mode {
		case Half, Alpha, TintAlpha:
			s = over255(s*alpha + d*(255-shown))
		case Add, TintAdd:
			s = min(s+d, 255)
		case Subtract:
			s = max(d-[4]int{s, s, s, 0}[c], 0)
		case Multiply:
			s = over255(d * (s + 255 - cover))
		case Silhouette:
			s = over255(int([4]uint8{red, green, blue, 255}[c])*shown + d*(255-shown))
		default:
			s += over255(d * (255 - cover))
		}
		out[c] = uint8(s)
	}
	return out
}

func (r recipe) paint(dst framebuf.Target, img *image.NRGBA, at image.Point, t Transform) {
	part, n := img.Rect, max(int(t.Scale), 1)
	if t.Source != (image.Rectangle{}) {
		part = part.Intersect(t.Source)
	}
	seen := image.Rectangle{Min: at, Max: at.Add(part.Size().Mul(n))}.Intersect(dst.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			from := image.Pt(x, y).Sub(at).Div(n)
			if t.FlipX {
				from.X = part.Dx() - 1 - from.X
			}
			if t.FlipY {
				from.Y = part.Dy() - 1 - from.Y
			}
			r.paintPixel(dst.Pix[dst.Offset(x, y):], dst.Format, img.NRGBAAt(part.Min.X+from.X, part.Min.Y+from.Y))
		}
	}
}

func (r recipe) paintPixel(p []uint8, format framebuf.Format, c color.NRGBA) {
	if format == framebuf.RGB565 {
		binary.NativeEndian.PutUint16(p, r.apply(uint16(framebuf.RGB(c.R, c.G, c.B)), binary.NativeEndian.Uint16(p), over255(int(c.A)*32)))
		return
	}
	red, blue := 0, 2
	if format == framebuf.XRGB8888 {
		red, blue = 2, 0
	}
	s := color.RGBAModel.Convert(c).(color.RGBA)
	out := r.apply32([4]uint8{s.R, s.G, s.B, s.A}, [4]uint8{p[red], p[1], p[blue], p[3]})
	p[red], p[1], p[blue], p[3] = out[0], out[1], out[2], out[3]
}

var formats = []framebuf.Format{framebuf.RGB565, framebuf.XRGB8888, framebuf.RGBA8888}

// dice makes test cases. Each comes from its number, so a failure can be rerun alone.
type dice struct{ *rand.Rand }

func diceFor(n int) dice { return dice{rand.New(rand.NewPCG(uint64(n), 1))} }

// upTo favours the two ends of its range, where arithmetic overflows.
func (d dice) upTo(top int) int { return min(max(d.IntN(top*3/2+1)-top/4, 0), top) }

func (d dice) pixel() uint16 {
	return fromChannels(func(c int) int { return d.upTo(1<<channels[c].bits - 1) })
}

func (d dice) level() uint8 { return uint8(d.upTo(255)) }

func (d dice) recipe(mode Mode) recipe {
	tint := [3]uint8{d.level(), d.level(), d.level()}
	return recipe{mode, d.level(), tint, framebuf.Color(d.pixel())}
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
		c := color.NRGBA{d.level(), d.level(), d.level(), 255}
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

// target is surface for any format.
func (d dice) target(f fence, format framebuf.Format, size image.Point) framebuf.Target {
	s := d.surface(f, image.Pt(size.X<<wordShift(format), size.Y))
	t := s.Target()
	t.Format, t.Rect.Max.X = format, t.Rect.Min.X+size.X
	return t
}

func cloneTarget(t framebuf.Target) framebuf.Target {
	t.Pix = slices.Clone(t.Pix)
	return t
}

func canvasOf(t framebuf.Target) *Canvas {
	c := new(Canvas)
	c.Set(&t)
	return c
}

func clone(s *framebuf.Surface) *framebuf.Surface {
	return &framebuf.Surface{Pix: append([]uint16(nil), s.Pix...), Stride: s.Stride, Rect: s.Rect}
}

func mustEncode(t testing.TB, img image.Image) Sprite { return encodeIn(t, framebuf.RGB565, img) }

func encodeIn(t testing.TB, format framebuf.Format, img image.Image) Sprite {
	t.Helper()
	s, err := EncodeWith(img, Options{Format: format})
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
func compareKernels(t *testing.T, kernels []*Kernel, n int, dst, want framebuf.Target, draw func(k *Kernel)) {
	t.Helper()
	before, size := slices.Clone(dst.Pix), dst.Format.Bytes()
	for _, k := range kernels {
		copy(dst.Pix, before)
		if draw(k); !bytes.Equal(dst.Pix, want.Pix) {
			i := 0
			for dst.Pix[i] == want.Pix[i] {
				i++
			}
			i -= i % dst.Stride % size
			t.Fatalf("case %d, kernel %s, %v: pixel (%d,%d) of %v was % x, is % x, want % x", n, k.Name(), dst.Format,
				i%dst.Stride/size, i/dst.Stride, dst.Rect.Size(), before[i:][:size], dst.Pix[i:][:size], want.Pix[i:][:size])
		}
	}
}
