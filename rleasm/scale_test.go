package rleasm

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

// share is the filter in floating point: how much of source pixel i goes into output pixel o.
func share(i, o, from, to int) float64 {
	ratio := float64(from) / float64(to)
	if ratio > 1 {
		return max(0, 1-math.Abs((float64(o)+0.5)*ratio-0.5-float64(i)))
	}
	return max(0, min(float64(o+1)*ratio, float64(i+1))-max(float64(o)*ratio, float64(i))) / ratio
}

func idealPixel(src *framebuf.Surface, to, p image.Point, gamma float64) (rgb [3]float64) {
	for y := range src.Rect.Dy() {
		down := share(y, p.Y, src.Rect.Dy(), to.Y)
		for x := 0; down > 0 && x < src.Rect.Dx(); x++ {
			r, g, b := src.Pixel(src.Rect.Min.X+x, src.Rect.Min.Y+y).RGB()
			for i, level := range [3]uint8{r, g, b} {
				rgb[i] += down * share(x, p.X, src.Rect.Dx(), to.X) * math.Round(255*math.Pow(float64(level)/255, gamma))
			}
		}
	}
	return rgb
}

// scaleCase has whole multiples, the same size, and any other ratio in turn.
func scaleCase(n int, in fence) (d dice, src *framebuf.Surface, to image.Point, gamma float64) {
	d = diceFor(n)
	src = d.surface(in, image.Pt(1+d.IntN(40), 1+d.IntN(5)))
	if to = src.Rect.Size().Mul(1 + d.IntN(4)); n%3 > 0 {
		to = image.Pt(1+d.IntN(100), 1+d.IntN(12))
	}
	return d, src, to, []float64{1, 1, 1, 0.7}[n%4]
}

func TestScaleFollowsTheFilterOnEveryKernel(t *testing.T) {
	kernels, in, out := allKernels(t), fencedPages(t, 1<<14), fencedPages(t, 1<<16)
	for n := range 120 {
		d, src, to, gamma := scaleCase(n, in)
		stride, s := to.X+d.IntN(3), NewScaler(src.Rect.Size(), to, gamma)
		dst := against[uint32](out, (to.Y-1)*stride+to.X, n%2 == 0)
		var first []uint32
		for _, k := range kernels {
			clear(dst)
			if got := k.Scale(dst, stride, src, s, src.Rect); got != (image.Rectangle{Max: to}) {
				t.Fatalf("case %d: %s did %v of %v", n, k.Name(), got, to)
			}
			if first == nil {
				first = slices.Clone(dst)
			} else if !slices.Equal(dst, first) {
				t.Fatalf("case %d: %s differs from %s", n, k.Name(), kernels[0].Name())
			}
		}
		tolerance := 4.0 // each of two passes truncates its weight and its result
		if to == src.Rect.Size().Mul(to.X/src.Rect.Dx()) {
			tolerance = 0.01
		}
		for i, got := range dst {
			p := image.Pt(i%stride, i/stride)
			if inside := p.X < to.X; inside != (got>>24 == 0xff) {
				t.Fatalf("case %d: %v of %v is %08x", n, p, to, got)
			} else if !inside {
				continue
			}
			for c, want := range idealPixel(src, to, p, gamma) {
				if math.Abs(float64(uint8(got>>(16-8*c)))-want) > tolerance {
					t.Fatalf("case %d: %v is %08x, but channel %d should be %.1f", n, p, got, c, want)
				}
			}
		}
	}
}

func TestScalingWhatChangedEqualsScalingAll(t *testing.T) {
	kernels, in := allKernels(t), fencedPages(t, 1<<14)
	for n := range 400 {
		d, src, to, _ := scaleCase(n, in)
		k, s := kernels[n%len(kernels)], NewScaler(src.Rect.Size(), to, 1)
		got, want := make([]uint32, to.X*to.Y), make([]uint32, to.X*to.Y)
		k.Scale(got, to.X, src, s, src.Rect)
		before := slices.Clone(got)
		part := image.Rect(d.IntN(44)-2, d.IntN(7)-1, d.IntN(44)-2, d.IntN(7)-1).Add(src.Rect.Min)
		changed := src.Sub(part)
		k.Fill(&changed, framebuf.Color(d.pixel()))
		var out image.Rectangle
		if allocs := alloctest.Count(func() { out = k.Scale(got, to.X, src, s, part) }); allocs != 0 {
			t.Fatalf("case %d: %v allocations", n, allocs)
		}
		k.Scale(want, to.X, src, s, src.Rect)
		for i := range want {
			if p := image.Pt(i%to.X, i/to.X); got[i] != want[i] || got[i] != before[i] && !p.In(out) {
				t.Fatalf("case %d, %s: %v is %08x, want %08x; %v was done", n, k.Name(), p, got[i], want[i], out)
			}
		}
	}
}

func TestScaleKeepsFlatColourExact(t *testing.T) {
	src, dst := framebuf.New(12, 9), make([]uint32, 28*21)
	for _, k := range allKernels(t) {
		k.Fill(src, 0xffff)
		k.Scale(dst, 28, src, NewScaler(src.Rect.Size(), image.Pt(28, 21), 1), src.Rect)
		if i := slices.IndexFunc(dst, func(p uint32) bool { return p != 0xffffffff }); i >= 0 {
			t.Errorf("%s: pixel %d of a white picture is %08x", k.Name(), i, dst[i])
		}
	}
}

func BenchmarkScale(b *testing.B) {
	src := diceFor(0).surface(fencedPages(b, 1<<21), image.Pt(800, 600))
	for _, to := range []image.Point{{640, 480}, {800, 600}, {1440, 1080}, {1600, 1200}} {
		dst, s := make([]uint32, to.X*to.Y), NewScaler(src.Rect.Size(), to, 1)
		for _, k := range allKernels(b) {
			b.Run(fmt.Sprintf("%dx%d/%s", to.X, to.Y, k.Name()), func(b *testing.B) {
				for b.Loop() {
					k.Scale(dst, to.X, src, s, src.Rect)
				}
			})
		}
	}
}
