package rleasm

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

// drawRig draws sprites that lie against guard pages onto surfaces that do too.
type drawRig struct {
	kernels         []*Kernel
	pixels, sprites fence
}

func newDrawRig(t *testing.T) drawRig {
	return drawRig{allKernels(t), fencedPages(t, 1<<20), fencedPages(t, 4<<20)}
}

// check draws in RGB565 and in one of the 32-bit formats.
func (r drawRig) check(t *testing.T, n int, img *image.NRGBA, size, offset image.Point, mode Mode) {
	t.Helper()
	r.checkTransformed(t, n, img, size, offset, mode, Transform{})
}

func (r drawRig) checkTransformed(t *testing.T, n int, img *image.NRGBA, size, offset image.Point, mode Mode, change Transform) {
	t.Helper()
	d := diceFor(n)
	for _, format := range []framebuf.Format{framebuf.RGB565, formats[1+d.IntN(2)]} {
		s := encodeIn(t, format, img)
		s = s.CopyTo(against[uint8](r.sprites, s.Bytes(), n%4 != 0))
		dst, how := d.target(r.pixels, format, size), d.recipe(mode)
		at, want := dst.Rect.Min.Add(offset), cloneTarget(dst)
		how.paint(want, img, at, change)
		compareKernels(t, r.kernels, n, dst, want, func(k *Kernel) {
			if k.Fetch(slices.Repeat([]Extent{s.Extent(n % 20)}, 20), n%20); change == (Transform{}) {
				k.Draw(canvasOf(dst), s, at, how.op())
			} else {
				k.DrawTransformed(canvasOf(dst), s, at, how.op(), &change)
			}
		})
	}
}

func TestTransformsMatchTheReference(t *testing.T) {
	rig := newDrawRig(t)
	for n := range 1200 {
		d := diceFor(n)
		img := d.picture(image.Pt(1+d.IntN(70), 1+d.IntN(9)), 1<<d.IntN(7), n%2 == 0)
		change := Transform{FlipX: d.IntN(2) == 0, FlipY: d.IntN(2) == 0, Scale: uint8(d.IntN(2) * d.IntN(6))}
		if d.IntN(2) == 0 {
			change.Source = image.Rect(d.IntN(30)-5, d.IntN(6)-2, d.IntN(80), d.IntN(12))
		}
		size, drawn := image.Pt(1+d.IntN(120), 1+d.IntN(24)), img.Rect.Max.Mul(max(1, int(change.Scale)))
		offset := image.Pt(d.IntN(size.X+drawn.X), d.IntN(size.Y+drawn.Y)).Sub(drawn).Div(1 + d.IntN(4))
		rig.checkTransformed(t, n, img, size, offset, Mode(d.IntN(int(modeCount))), change)
	}
}

func TestTheLargestTransforms(t *testing.T) {
	rig := newDrawRig(t)
	wide, small := diceFor(1).picture(image.Pt(MaxSide, 3), 200, true), diceFor(2).picture(image.Pt(40, 3), 3, true)
	for n, flip := range []bool{false, true} {
		rig.checkTransformed(t, n, wide, image.Pt(MaxSide, 3), image.Point{}, Copy, Transform{FlipX: flip, FlipY: true})
		rig.checkTransformed(t, n, wide, image.Pt(9000, 5), image.Pt(-1001, -1), Copy, Transform{FlipX: flip, Scale: 3})
		rig.checkTransformed(t, n, small, image.Pt(5000, 4), image.Pt(-300, -253), Alpha, Transform{FlipX: flip, Scale: 255})
	}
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

func TestLongRunsUnderEveryClip(t *testing.T) {
	rig, streamed := newDrawRig(t), 0
	for n := range 60 {
		d := diceFor(n)
		img := d.picture(image.Pt(1500, 1+d.IntN(3)), 1500, n%2 == 0)
		if mustEncode(t, img).h.meanRun >= longVectorRun {
			streamed++
		}
		rig.checkTransformed(t, n, img, image.Pt(1+d.IntN(1600), 2), image.Pt(d.IntN(900)-800, d.IntN(3)-1), Copy, Transform{FlipY: n%3 == 0})
	}
	if streamed < 10 {
		t.Errorf("only %d sprites were copied from their streams", streamed)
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
			compareDraws(t, kernels, step, dst.Target(), art, how)
		}
	}
}

func compareDraws(t *testing.T, kernels []*Kernel, n int, dst framebuf.Target, art *image.NRGBA, how recipe) {
	t.Helper()
	s, want := encodeIn(t, dst.Format, art), cloneTarget(dst)
	how.paint(want, art, image.Point{}, Transform{})
	compareKernels(t, kernels, n, dst, want, func(k *Kernel) { k.Draw(canvasOf(dst), s, image.Point{}, how.op()) })
}

// A sum is greatest for white on white, and the roundings of alpha and cover decide whether it overflows.
func TestArithmetic32OnEveryPairOfAlphas(t *testing.T) {
	kernels, art := allKernels(t), image.NewNRGBA(image.Rect(0, 0, 256, 1))
	for cover := range 256 {
		art.SetNRGBA(cover, 0, color.NRGBA{255, 254, uint8(cover), uint8(cover)})
	}
	for alpha := range 256 {
		for mode := range modeCount {
			dst := framebuf.NewTarget(framebuf.RGBA8888, 256, 1)
			copy(dst.Pix, bytes.Repeat([]uint8{255, uint8(alpha), 1, 255}, 256))
			compareDraws(t, kernels, alpha, dst, art, recipe{mode, uint8(alpha), [3]uint8{255, 129, uint8(alpha)}, 0xffff})
		}
	}
}

func TestAnotherFormatPanicsWithTheRemedy(t *testing.T) {
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "sprite is rgb565 and the target is rgba8888") {
			t.Error(message)
		}
	}()
	allKernels(t)[0].Draw(canvasOf(framebuf.NewTarget(framebuf.RGBA8888, 1, 1)), mustEncode(t, sketch("#")), image.Point{}, Op{})
}

func TestFarAndEmptyDrawsChangeNothing(t *testing.T) {
	solid := image.NewNRGBA(image.Rect(0, 0, 9, 9))
	draw.Draw(solid, solid.Rect, image.White, image.Point{}, draw.Src)
	s, dst := mustEncode(t, solid), framebuf.NewTarget(framebuf.RGB565, 4, 4)
	compareKernels(t, allKernels(t), 0, dst, cloneTarget(dst), func(k *Kernel) {
		dst := canvasOf(dst)
		for _, far := range []int{math.MinInt, math.MinInt + 4, -9, 4, math.MaxInt - 4, math.MaxInt} {
			k.Draw(dst, s, image.Pt(far, 0), Op{})
			k.Draw(dst, s, image.Pt(0, far), Op{})
			k.DrawTransformed(dst, s, image.Pt(far, 0), Op{}, &Transform{FlipX: true})
			k.DrawTransformed(dst, s, image.Point{}, Op{}, &Transform{Source: image.Rect(0, 9, 9, max(far, 10))})
		}
		k.Draw(dst, Sprite{}, image.Point{}, Op{})
		k.Draw(canvasOf(framebuf.Target{}), s, image.Pt(-1, -1), Op{})
	})
}

func TestShortSurfacePanicsBeforeAssemblySeesIt(t *testing.T) {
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
			allKernels(t)[0].DrawOn(&bad, Sprite{}, image.Point{}, Op{})
		}()
	}
}
