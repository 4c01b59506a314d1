package rleasm

import (
	"bytes"
	"image"
	"image/draw"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

// passCase makes a pass's inputs in the fence. It returns the pass, and its
// definition for the pixel p at (x, y) from the corner of dst.
type passCase func(d dice, f fence, dst *framebuf.Surface) (run func(k *Kernel), want func(x, y int, p uint16) uint16)

var passCases = map[string]passCase{
	"fill": func(d dice, _ fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		c := d.pixel()
		return func(k *Kernel) { k.Fill(dst, framebuf.Color(c)) }, func(int, int, uint16) uint16 { return c }
	},
	"shade": func(d dice, _ fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		how := d.recipe(Silhouette)
		return func(k *Kernel) { k.Shade(dst, how.color, how.alpha) },
			func(_, _ int, p uint16) uint16 { return how.apply(0, p, FullCover) }
	},
	"keyed": func(d dice, f fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		src, key := d.surface(f, dst.Rect.Size()), d.pixel()
		for i := range src.Pix {
			src.Pix[i] = []uint16{key, key ^ 1<<d.IntN(16), src.Pix[i]}[d.IntN(3)]
		}
		return func(k *Kernel) { k.Keyed(dst, src.Pix, src.Stride, framebuf.Color(key)) },
			func(x, y int, p uint16) uint16 {
				if s := src.Pix[y*src.Stride+x]; s != key {
					return s
				}
				return p
			}
	},
	"tile": func(d dice, f fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		src := d.surface(f, dst.Rect.Size())
		return func(k *Kernel) { k.Tile(dst, src.Pix, src.Stride) },
			func(x, y int, _ uint16) uint16 { return src.Pix[y*src.Stride+x] }
	},
	"mix": func(d dice, f fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		src, how := d.surface(f, dst.Rect.Size()), d.recipe(Alpha)
		return func(k *Kernel) { k.Mix(dst, src.Pix, src.Stride, how.alpha) },
			func(x, y int, p uint16) uint16 { return how.apply(src.Pix[y*src.Stride+x], p, FullCover) }
	},
	"blend": func(d dice, f fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		src := d.surface(f, dst.Rect.Size())
		alphas := make([]uint8, len(src.Pix))
		for i := range alphas {
			alphas[i] = d.level()
		}
		return func(k *Kernel) { k.Blend(dst, src.Pix, alphas, src.Stride) }, func(x, y int, p uint16) uint16 {
			return recipe{mode: Alpha, alpha: alphas[y*src.Stride+x]}.apply(src.Pix[y*src.Stride+x], p, FullCover)
		}
	},
	"grey": func(_ dice, _ fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		return func(k *Kernel) { k.Grey(dst) }, func(_, _ int, p uint16) uint16 {
			luma := (157*channelOf(p, 0) + 150*channelOf(p, 1) + 59*channelOf(p, 2)) / 256
			return fromChannels(func(c int) int { return luma >> (6 - channels[c].bits) })
		}
	},
	"light": func(d dice, f fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		cellOf := func(p image.Point) image.Point { return image.Pt(p.X>>2, p.Y>>2) }
		cells := image.Rectangle{Min: cellOf(dst.Rect.Min), Max: cellOf(dst.Rect.Max.Add(image.Pt(3, 3)))}
		if d.IntN(4) == 0 {
			cells = cells.Add(image.Pt(d.IntN(5)-2, d.IntN(3)-1))
		}
		grid := &image.RGBA{Pix: against[uint8](f, 4*cells.Dx()*cells.Dy(), d.IntN(2) == 0), Stride: 4 * cells.Dx(), Rect: cells}
		for i := range grid.Pix {
			grid.Pix[i] = uint8(d.upTo(255))
		}
		return func(k *Kernel) { k.Light(dst, grid) }, func(x, y int, p uint16) uint16 {
			cell := cellOf(dst.Rect.Min.Add(image.Pt(x, y)))
			if !cell.In(cells) {
				return p
			}
			levels := grid.Pix[grid.PixOffset(cell.X, cell.Y):]
			return fromChannels(func(c int) int { return channelOf(p, c) * (int(levels[c]) + 1) / 256 })
		}
	},
	"expand": func(d dice, f fence, dst *framebuf.Surface) (func(*Kernel), func(int, int, uint16) uint16) {
		var palette [256]framebuf.Color
		for i := range palette {
			palette[i] = framebuf.Color(d.Uint32())
		}
		stride := dst.Rect.Dx() + d.IntN(3)
		src := against[uint8](f, (dst.Rect.Dy()-1)*stride+dst.Rect.Dx(), d.IntN(2) == 0)
		for i := range src {
			src[i] = uint8(d.Uint32())
		}
		return func(k *Kernel) { k.Expand(dst, src, stride, &palette) },
			func(x, y int, _ uint16) uint16 { return uint16(palette[src[y*stride+x]]) }
	},
}

func TestPassesMatchTheReferenceAtEveryWidth(t *testing.T) {
	kernels, pixels, inputs := allKernels(t), fencedPages(t, 1<<14), fencedPages(t, 1<<14)
	for name, prepare := range passCases {
		t.Run(name, func(t *testing.T) {
			for n := range 400 {
				d := diceFor(n)
				dst := d.surface(pixels, image.Pt(1+n%100+n/390*longVectorRun, 1+d.IntN(11)))
				run, definition := prepare(d, inputs, dst)
				want := clone(dst)
				for y := range dst.Rect.Dy() {
					for x := range dst.Rect.Dx() {
						want.Pix[y*dst.Stride+x] = definition(x, y, dst.Pix[y*dst.Stride+x])
					}
				}
				compareKernels(t, kernels, n, dst.Target(), want.Target(), run)
			}
		})
	}
}

func TestConvertWidensEveryColourAtEveryWidth(t *testing.T) {
	kernels, in, out := allKernels(t), fencedPages(t, 1<<18), fencedPages(t, 1<<19)
	for width := 1; width <= 101; width++ {
		d := diceFor(width)
		size := image.Pt(width, 3)
		if width == 101 {
			size = image.Pt(256, 256)
		}
		src, stride := d.surface(in, size), size.X+d.IntN(3)
		for i := 0; width == 101 && i < 1<<16; i++ {
			src.Pix[i/256*src.Stride+i%256] = uint16(i)
		}
		dst := against[uint32](out, (size.Y-1)*stride+size.X, width%2 == 0)
		drawn := &image.RGBA{Pix: make([]uint8, 4*len(dst)), Stride: 4 * stride, Rect: src.Rect}
		draw.Draw(drawn, src.Rect, src, src.Rect.Min, draw.Src)
		for _, k := range kernels {
			clear(dst)
			k.Convert(dst, stride, src)
			for i, got := range dst {
				var want uint32
				if i%stride < size.X {
					r, g, b := framebuf.Color(src.Pix[i/stride*src.Stride+i%stride]).RGB()
					want = 0xff<<24 | uint32(r)<<16 | uint32(g)<<8 | uint32(b)
				}
				if got != want {
					t.Fatalf("%s, width %d: pixel %d is %08x, want %08x", k.Name(), size.X, i, got, want)
				}
			}
			img := &image.RGBA{Pix: against[uint8](out, 4*len(dst), width%2 == 0), Stride: 4 * stride, Rect: src.Rect}
			clear(img.Pix)
			if k.ConvertRGBA(img.Pix, img.Stride, src); !bytes.Equal(img.Pix, drawn.Pix) {
				t.Fatalf("%s, width %d: RGBA differs from image/draw's", k.Name(), size.X)
			}
		}
	}
}

func TestBrightenAtEveryWidthAndStrength(t *testing.T) {
	kernels, grids, glows := allKernels(t), fencedPages(t, 1<<14), fencedPages(t, 1<<14)
	for strength := range 260 {
		d := diceFor(strength)
		random := func(f fence) *image.RGBA {
			r := image.Rect(0, 0, 1+d.IntN(50), 1+d.IntN(6)).Sub(image.Pt(d.IntN(4), d.IntN(2)))
			img := &image.RGBA{Pix: against[uint8](f, 4*r.Dx()*r.Dy(), d.IntN(2) == 0), Stride: 4 * r.Dx(), Rect: r}
			for i := range img.Pix {
				img.Pix[i] = uint8(d.upTo(255))
			}
			return img
		}
		grid, glow, offset := random(grids), random(glows), image.Pt(d.IntN(7)-3, d.IntN(3)-1)
		before, want := slices.Clone(grid.Pix), slices.Clone(grid.Pix)
		for i := range want {
			if p := grid.Rect.Min.Add(image.Pt(i%grid.Stride/4, i/grid.Stride)).Sub(offset); p.In(glow.Rect) {
				want[i] = uint8(min(int(want[i])+int(glow.Pix[glow.PixOffset(p.X, p.Y)+i%4])*min(strength, 256)/256, 255))
			}
		}
		for _, k := range kernels {
			copy(grid.Pix, before)
			if k.Brighten(grid, glow, offset, uint(strength)); !slices.Equal(grid.Pix, want) {
				t.Fatalf("%s is wrong at strength %d", k.Name(), strength)
			}
		}
	}
}
