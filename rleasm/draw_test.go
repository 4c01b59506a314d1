package rleasm

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

// drawRig draws sprites that lie against guard pages onto surfaces that do too.
type drawRig struct {
	kernels         []*Kernel
	pixels, sprites fence
}

func newDrawRig(t *testing.T) drawRig {
	return drawRig{allKernels(t), fencedPages(t, 1<<20), fencedPages(t, 8<<20)}
}

func (r drawRig) check(t *testing.T, n int, img *image.NRGBA, size, offset image.Point, mode Mode) {
	t.Helper()
	d := diceFor(n)
	s := mustEncode(t, img)
	s = s.CopyTo(against[uint8](r.sprites, s.Bytes(), n%4 != 0))
	dst, how := d.surface(r.pixels, size), d.recipe(mode)
	at, want := dst.Rect.Min.Add(offset), clone(dst)
	how.paint(want, img, at)
	compareKernels(t, r.kernels, n, dst, want, func(k *Kernel) { k.Draw(dst, s, at, how.op()) })
}

func TestKernelsMatchTheReference(t *testing.T) {
	t.Log("kernels:", Available())
	rig := newDrawRig(t)
	for mode := range modeCount {
		t.Run(fmt.Sprint("mode", mode), func(t *testing.T) {
			for n := range 400 {
				d := diceFor(n + 1000*int(mode))
				img := d.picture(image.Pt(1+d.IntN(90), 1+d.IntN(14)), 1<<d.IntN(7), n%2 == 0)
				size, offset := img.Rect.Size(), image.Point{} // fills the surface to its last pixel
				if n%3 > 0 {
					size = image.Pt(1+d.IntN(100), 1+d.IntN(20))
					offset = image.Pt(d.IntN(size.X+img.Rect.Dx()+1), d.IntN(size.Y+img.Rect.Dy()+1)).Sub(img.Rect.Max)
				}
				rig.check(t, n, img, size, offset, mode)
			}
		})
	}
}

func TestUnknownModesCopy(t *testing.T) {
	rig := newDrawRig(t)
	for n := int(modeCount); n <= math.MaxUint8; n++ {
		img := diceFor(n).picture(image.Pt(40, 3), 9, true)
		rig.check(t, n, img, img.Rect.Size(), image.Pt(n%3-1, 0), Mode(n))
	}
}

func TestEveryRunLengthUnderEveryClip(t *testing.T) {
	rig := newDrawRig(t)
	const longest = 2*maxSpan + 2
	for _, alpha := range []uint8{255, 100} {
		wedge := image.NewNRGBA(image.Rect(0, 0, longest, longest))
		for y := range longest {
			for x := range y + 1 {
				wedge.SetNRGBA(x, y, color.NRGBA{uint8(8 * x), uint8(4 * y), 200, alpha})
			}
		}
		for cut := range longest + 1 {
			for side, offset := range []image.Point{{-cut, 0}, {cut, 0}, {0, -cut}, {0, cut}} {
				rig.check(t, cut, wedge, wedge.Rect.Size(), offset, Copy)
				rig.check(t, cut, wedge, wedge.Rect.Size(), offset, Mode(cut+side)%modeCount)
			}
		}
	}
}

func TestSpritesOfManyPanels(t *testing.T) {
	rig := newDrawRig(t)
	for n, c := range []struct {
		size    image.Point
		longest int
	}{
		{image.Pt(600, 40), 1},        // too many spans for one panel
		{image.Pt(3, 700), 9},         // too tall
		{image.Pt(MaxSide, 30), 3000}, // too many words
		{image.Pt(300, 300), 80},
	} {
		img := diceFor(n).picture(c.size, c.longest, true)
		if panels := mustEncode(t, img).h.panelCount; panels <= streamCount {
			t.Fatalf("%v has only %d panels", c.size, panels)
		}
		for _, mode := range []Mode{Copy, TintAlpha} {
			rig.check(t, n, img, c.size, image.Point{}, mode)
			rig.check(t, n, img, c.size.Div(2), c.size.Div(-3), mode)
		}
	}
}

// Random pixels could miss the one pair of values that overflows.
func TestArithmeticOnEveryPairOfLevels(t *testing.T) {
	level := func(v int) uint16 { return uint16(v>>1<<11 | v<<5 | v&31) }
	kernels := allKernels(t)
	img, dst := image.NewNRGBA(image.Rect(0, 0, 64, 64)), framebuf.New(64, 64)
	for step := range FullCover + 1 {
		for i := range dst.Pix {
			r, g, b := framebuf.Color(level(i % 64)).RGB()
			img.SetNRGBA(i%64, i/64, color.NRGBA{r, g, b, uint8(step * 255 / FullCover)})
		}
		soft := &image.NRGBA{Pix: append([]uint8(nil), img.Pix...), Stride: img.Stride, Rect: img.Rect}
		for i := 3; i < len(img.Pix); i += 4 {
			img.Pix[i] = 255
		}
		for mode := range modeCount + 1 {
			factor := uint8(min(8*step, 255))
			how, art := recipe{mode % modeCount, factor, [3]uint8{factor, factor, factor}, 0xffff}, img
			if mode == modeCount {
				art = soft
			}
			for i := range dst.Pix {
				dst.Pix[i] = level(i / 64)
			}
			s, want := mustEncode(t, art), clone(dst)
			how.paint(want, art, image.Point{})
			compareKernels(t, kernels, step, dst, want, func(k *Kernel) { k.Draw(dst, s, image.Point{}, how.op()) })
		}
	}
}

func TestFarAndEmptyDrawsChangeNothing(t *testing.T) {
	solid := image.NewNRGBA(image.Rect(0, 0, 9, 9))
	draw.Draw(solid, solid.Rect, image.White, image.Point{}, draw.Src)
	s, dst := mustEncode(t, solid), framebuf.New(4, 4)
	compareKernels(t, allKernels(t), 0, dst, clone(dst), func(k *Kernel) {
		for _, far := range []int{math.MinInt, math.MinInt + 4, -9, 4, math.MaxInt - 4, math.MaxInt} {
			k.Draw(dst, s, image.Pt(far, 0), Op{})
			k.Draw(dst, s, image.Pt(0, far), Op{})
		}
		k.Draw(dst, Sprite{}, image.Point{}, Op{})
		k.Draw(&framebuf.Surface{}, s, image.Point{}, Op{})
	})
}

func TestShortSurfacePanicsBeforeAssemblySeesIt(t *testing.T) {
	s := mustEncode(t, diceFor(0).picture(image.Pt(4, 4), 4, false))
	for _, bad := range []framebuf.Surface{
		{Pix: make([]uint16, 15), Stride: 4, Rect: image.Rect(0, 0, 4, 4)},
		{Pix: make([]uint16, 16), Stride: -4, Rect: image.Rect(0, 0, 4, 4)},
		{Pix: make([]uint16, 16), Stride: math.MaxInt/2 + 1, Rect: image.Rect(0, 0, 4, 5)},
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("no panic for %d pixels of stride %d", len(bad.Pix), bad.Stride)
				}
			}()
			allKernels(t)[0].Draw(&bad, s, image.Point{}, Op{})
		}()
	}
}
