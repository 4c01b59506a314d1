package blitter

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func rgb(r, g, b uint16) framebuf.Color { return framebuf.Color(r<<11 | g<<5 | b) }

func eachKernel(t *testing.T, test func(t *testing.T, b *Blitter)) {
	for _, name := range rleasm.Available() {
		b, err := New(name)
		if err != nil || b.Kernel() != name {
			t.Fatalf("New(%q): %v", name, err)
		}
		t.Run(name, func(t *testing.T) { test(t, b) })
	}
}

func block(t *testing.T, c color.Color, side int) rleasm.Sprite {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	s, err := rleasm.Encode(img)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestStyles(t *testing.T) {
	s, under, warm := block(t, rgb(20, 40, 10), 1), rgb(16, 8, 4), NewTint(255, 128, 64)
	eachKernel(t, func(t *testing.T, b *Blitter) {
		for style, want := range map[Style]framebuf.Color{
			{}:                                       rgb(20, 40, 10),
			{Tint: NewTint(0, 0, 0)}:                 0,
			{Tint: warm}:                             rgb(31, 40, 5),
			{Mode: Half}:                             rgb(18, 24, 7),
			{Mode: Half, Tint: warm}:                 rgb(23, 24, 4),
			{Mode: Alpha}:                            under,
			{Mode: Alpha, Alpha: 64}:                 rgb(17, 16, 5),
			{Mode: Alpha, Alpha: 64, Tint: warm}:     rgb(19, 16, 4),
			{Mode: Alpha, Alpha: 255}:                rgb(20, 40, 10),
			{Mode: Add}:                              rgb(31, 48, 14),
			{Mode: Add, Tint: warm}:                  rgb(31, 48, 9),
			{Mode: Add, Alpha: Opaque}:               rgb(31, 48, 14),
			{Mode: Add, Alpha: 128}:                  rgb(26, 28, 9),
			{Mode: Add, Alpha: 1}:                    under,
			{Mode: Add, Alpha: 128, Tint: warm}:      rgb(31, 28, 6),
			{Tint: ColorTint(255, 255, 255, Opaque)}: rgb(20, 40, 10),
			{Tint: ColorTint(255, 128, 0, Opaque)}:   rgb(20, 20, 0),
			{Tint: ColorTint(255, 128, 0, 128)}:      rgb(20, 30, 5),
			{Tint: ColorTint(0, 0, 0, 0)}:            rgb(20, 40, 10),
			{Mode: Subtract}:                         0,
			{Mode: Multiply}:                         rgb(10, 5, 1),

			{Mode: Silhouette, Alpha: 128, Color: rgb(0, 0, 30)}: rgb(8, 4, 17),
		} {
			dst := framebuf.New(1, 1)
			b.Fill(dst, dst.Rect, under)
			b.Draw(dst, s, image.Point{}, style)
			if got := dst.Pixel(0, 0); got != want {
				t.Errorf("%+v gives %04x, want %04x", style, got, want)
			}
		}
	})
}

func TestEveryDrawClipsOnEverySide(t *testing.T) {
	const side = 5
	// The sources do not start at the origin, and each pixel differs.
	tile := framebuf.New(side, side).Moved(image.Pt(70, -30))
	indexed := image.NewPaletted(tile.Rect, nil)
	var palette [256]framebuf.Color
	for i := range tile.Pix {
		tile.Pix[i], indexed.Pix[i], palette[i] = uint16(100+i), uint8(i), framebuf.Color(100+i)
	}
	s, err := rleasm.Encode(&tile)
	if err != nil {
		t.Fatal(err)
	}
	square := func(at image.Point) image.Rectangle { return image.Rect(0, 0, side, side).Add(at) }
	keyed, white := clonePixels(&tile), clonePixels(&tile)
	keyed.Pix[7] = 0
	for i := range white.Pix {
		white.Pix[i] = 0xffff
	}
	eachKernel(t, func(t *testing.T, b *Blitter) {
		for name, c := range map[string]struct {
			draw func(dst *framebuf.Surface, at image.Point)
			want *framebuf.Surface
		}{
			"sprite": {func(dst *framebuf.Surface, at image.Point) { b.Sprite(dst, s, at) }, &tile},
			"tile":   {func(dst *framebuf.Surface, at image.Point) { b.Tile(dst, &tile, at) }, &tile},
			"keyed":  {func(dst *framebuf.Surface, at image.Point) { b.Keyed(dst, &tile, at, 107) }, keyed},
			"expand": {func(dst *framebuf.Surface, at image.Point) { b.Expand(dst, indexed, at, &palette) }, &tile},
			"fill":   {func(dst *framebuf.Surface, at image.Point) { b.Fill(dst, square(at), 0xffff) }, white},
			"shade":  {func(dst *framebuf.Surface, at image.Point) { b.Shade(dst, square(at), 0xffff, Opaque) }, white},
		} {
			for i := range 20 * 20 {
				got, want, clip, at := framebuf.New(14, 14), framebuf.New(14, 14), image.Rect(3, 4, 10, 8), image.Pt(i%20-6, i/20-6)
				part, wantPart := got.Sub(clip), want.Sub(clip)
				c.draw(&part, at)
				draw.Draw(&wantPart, square(at), c.want, c.want.Rect.Min, draw.Src)
				if !slices.Equal(got.Pix, want.Pix) {
					t.Fatalf("%s at %v differs", name, at)
				}
			}
		}
	})
}

func clonePixels(s *framebuf.Surface) *framebuf.Surface {
	return &framebuf.Surface{Pix: slices.Clone(s.Pix), Stride: s.Stride, Rect: s.Rect}
}

func TestNoDrawAllocates(t *testing.T) {
	screen, tile, s := framebuf.New(64, 64), framebuf.New(40, 8), block(t, color.NRGBA{9, 9, 9, 99}, 40)
	indexed, grid := image.NewPaletted(tile.Rect, nil), image.NewRGBA(image.Rect(0, 0, 16, 16))
	palette, wide, at := new([256]framebuf.Color), make([]uint32, 64*64), image.Pt(-3, -3)
	items := []Item{{Sprite: s}, {Sprite: s, At: at}}
	eachKernel(t, func(t *testing.T, b *Blitter) {
		if n := testing.AllocsPerRun(5, func() {
			dst := screen.Sub(image.Rect(1, 1, 60, 60))
			b.Sprite(&dst, s, at)
			b.Draw(&dst, s, at, Style{Mode: Add, Tint: NewTint(1, 2, 3)})
			b.Tile(&dst, tile, at)
			b.Keyed(&dst, tile, at, 0)
			b.Expand(&dst, indexed, at, palette)
			b.Fill(&dst, dst.Rect, 1)
			b.Shade(&dst, dst.Rect, 1, 9)
			b.Grey(&dst)
			b.Light(&dst, grid)
			b.Convert(wide, 64, &dst)
			b.ConvertRGBA(grid, &dst)
			b.Blit(dst.Target(), Item{Sprite: s, At: at, Flip: FlipX | FlipY, Scale: 2})
			b.Batch(dst.Target(), items)
		}); n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}
