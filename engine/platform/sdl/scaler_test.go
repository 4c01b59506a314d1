package sdl

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

// noise returns a random frame that is part of a wider surface.
func noise(size image.Point) *framebuf.Surface {
	whole, random := framebuf.New(size.X+5, size.Y+4), rand.New(rand.NewPCG(1, 2))
	for i := range whole.Pix {
		whole.Pix[i] = uint16(random.Uint32())
	}
	frame := whole.Sub(image.Rectangle{Max: size}.Add(image.Pt(3, 1)))
	return &frame
}

// share is the filter in floating point: how much of source pixel i goes into output pixel o.
func share(i, o, from, to int) float64 {
	ratio := float64(from) / float64(to)
	if ratio > 1 {
		return max(0, 1-math.Abs((float64(o)+0.5)*ratio-0.5-float64(i)))
	}
	return max(0, min(float64(o+1)*ratio, float64(i+1))-max(float64(o)*ratio, float64(i))) / ratio
}

func idealPixel(frame *framebuf.Surface, picture image.Rectangle, p image.Point) (rgb [3]float64) {
	if !p.In(picture) {
		return rgb
	}
	p = p.Sub(picture.Min)
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			weight := share(x, p.X, frame.Rect.Dx(), picture.Dx()) * share(y, p.Y, frame.Rect.Dy(), picture.Dy())
			r, g, b := frame.Pixel(frame.Rect.Min.X+x, frame.Rect.Min.Y+y).RGB()
			for i, channel := range [3]uint8{r, g, b} {
				rgb[i] += weight * float64(channel)
			}
		}
	}
	return rgb
}

// checkPainted compares a whole drawable, letterbox included, with the ideal filter.
func checkPainted(t *testing.T, l layout, pixels []uint32, stride int, frame *framebuf.Surface) {
	t.Helper()
	picture := l.picture()
	tolerance := 4.0 // each of two passes truncates its weight and its result
	if picture.Size() == l.frame.Mul(picture.Dx()/l.frame.X) {
		tolerance = 0.01
	}
	for y := range l.drawable.Y {
		for x := range l.drawable.X {
			got, want := pixels[y*stride+x], idealPixel(frame, picture, image.Pt(x, y))
			for i, channel := range [3]uint8{uint8(got >> 16), uint8(got >> 8), uint8(got)} {
				if math.Abs(float64(channel)-want[i]) > tolerance {
					t.Fatalf("%+v: pixel (%d,%d) is %06x, want %.1f", l, x, y, got, want)
				}
			}
		}
	}
}

func TestScalerPaintsTheWholeDrawableAndNoMore(t *testing.T) {
	const rubbish, padding = 0xdeadbeef, 3
	frame, s := noise(image.Pt(12, 9)), newScaler(nil)
	for _, width := range []int{1, 5, 7, 11, 12, 13, 17, 24, 31, 36, 50} {
		for _, height := range []int{1, 6, 9, 10, 18, 23, 40} {
			for _, scaling := range []Scaling{Integer, Fit} {
				l := layout{frame: frame.Rect.Size(), drawable: image.Pt(width, height), scaling: scaling}
				stride := width + padding
				pixels := slices.Repeat([]uint32{rubbish}, stride*height)
				s.setLayout(l)
				s.paint(pixels, stride, frame)
				checkPainted(t, l, pixels, stride, frame)
				for i, p := range pixels {
					if i%stride >= width && p != rubbish {
						t.Fatalf("%+v: wrote in the padding of row %d", l, i/stride)
					}
				}
			}
		}
	}
}

func TestFitKeepsFlatColourExact(t *testing.T) {
	frame, s := framebuf.New(12, 9), newScaler(nil)
	copy(frame.Pix, slices.Repeat([]uint16{0xffff}, len(frame.Pix)))
	s.setLayout(layout{frame: frame.Rect.Size(), drawable: image.Pt(28, 21), scaling: Fit})
	pixels := make([]uint32, 28*21)
	s.paint(pixels, 28, frame)
	if i := slices.IndexFunc(pixels, func(p uint32) bool { return p != 0xffffff }); i >= 0 {
		t.Errorf("pixel %d of a white frame is %06x", i, pixels[i])
	}
}

// BenchmarkScale leaves out the conversion, which is the caller's kernel.
func BenchmarkScale(b *testing.B) {
	for _, l := range []layout{
		{drawable: image.Pt(640, 480), scaling: Fit},
		{drawable: image.Pt(1920, 1080), scaling: Integer},
		{drawable: image.Pt(1920, 1080), scaling: Fit},
		{drawable: image.Pt(2560, 1440), scaling: Integer},
		{drawable: image.Pt(2560, 1440), scaling: Fit},
	} {
		b.Run(fmt.Sprintf("%dx%d/%v", l.drawable.X, l.drawable.Y, l.scaling), func(b *testing.B) {
			l.frame = svga
			s := newScaler(func([]uint32, int, *framebuf.Surface) {})
			s.setLayout(l)
			frame, pixels := noise(svga), make([]uint32, l.drawable.X*l.drawable.Y)
			for b.Loop() {
				s.paint(pixels, l.drawable.X, frame)
			}
		})
	}
}
