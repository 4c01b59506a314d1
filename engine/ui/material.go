package ui

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
)

var (
	gold  = paint.Hex(0xF0D590).Pixel()
	chalk = paint.Hex(0xE4DECF).Pixel()
	ash   = paint.Hex(0xA9A394).Pixel()
	ink   = paint.Hex(0x2A1A0C).Pixel()
	sepia = paint.Hex(0x6B5234).Pixel()
	night = paint.Hex(0x0C0E12).Pixel()
)

// material gives the colour of a point of the screen.
type material func(x, y int) paint.Color

// masonry is courses of dressed stone, lit from the top left.
func masonry(x, y int) paint.Color {
	const course, block = 22, 58
	row, down := y/course, y%course
	x += paint.Hash(row, 0, 1)
	column, across := x/block, x%block
	relief := paint.Noise{Seed: 2 + row*31 + column, Width: 9, Height: 6}
	light := 224 + paint.Hash(column, row, 3)/6 + relief.At(x, y)/7 + paint.Hash(x, y, 2)/10
	switch {
	case down == 0 || across == 0:
		light = 110
	case down == 1 || across == 1:
		light += 52
	case down == course-1 || across == block-1:
		light -= 56
	}
	return paint.Hex(0x46474B).Mix(paint.Hex(0x524A40), paint.Hash(column, row, 4)).Lit(light)
}

func walnut(x, y int) paint.Color {
	grain := paint.Noise{Seed: 5, Width: 60, Height: 3}.Rough(x, y+paint.Noise{Seed: 6, Width: 50, Height: 20}.At(x, y)/24)
	return paint.Hex(0x24150C).Mix(paint.Hex(0x4A2D18), 128+grain)
}

func parchment(x, y int) paint.Color {
	stain := paint.Noise{Seed: 7, Width: 48, Height: 28}.Rough(x, y)
	return paint.Hex(0xCDB88A).Mix(paint.Hex(0xE8DAB2), 150+stain).Lit(252 + paint.Hash(x, y, 8)/32)
}

func brass(x, y int) paint.Color {
	return paint.Hex(0x86682F).Mix(paint.Hex(0xB8964C), 128+paint.Noise{Seed: 9, Width: 20, Height: 20}.Rough(x, y))
}

func ivory(_, _ int) paint.Color { return paint.Hex(0xCFC3A5) }

// cover paints r with m, under the light that shade gives each point in 256ths.
// A negative light leaves the point alone.
func cover(dst *framebuf.Surface, r image.Rectangle, m material, shade func(x, y int) int) {
	r = r.Intersect(dst.Rect)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if light := shade(x, y); light >= 0 {
				dst.Pix[dst.Offset(x, y)] = uint16(m(x, y).Lit(light).Dithered(x, y))
			}
		}
	}
}

// rim returns how far a point is inside r, and whether the nearest side is the top or the left.
func rim(r image.Rectangle, x, y int) (depth int, upper bool) {
	near, far := min(x-r.Min.X, y-r.Min.Y), min(r.Max.X-1-x, r.Max.Y-1-y)
	return min(near, far), near <= far
}

const mouldingWidth = 5

// moulding runs a rounded brass strip round the inside of r.
func moulding(dst *framebuf.Surface, r image.Rectangle) {
	profile := [mouldingWidth]int{50, 390, 280, 160, 50}
	cover(dst, r, brass, func(x, y int) int {
		switch depth, upper := rim(r, x, y); {
		case depth >= mouldingWidth:
			return -1
		case upper:
			return profile[depth]
		default:
			return profile[mouldingWidth-1-depth]
		}
	})
}

// plaque sinks a sheet of m into r, in a brass frame that is studded at the corners.
func plaque(dst *framebuf.Surface, r image.Rectangle, m material) {
	inside := r.Inset(mouldingWidth)
	cover(dst, inside, m, func(x, y int) int {
		depth, upper := rim(inside, x, y)
		if upper {
			return min(150+depth*20, 256)
		}
		return min(205+depth*10, 256)
	})
	moulding(dst, r)
	for _, x := range [...]int{r.Min.X + 2, r.Max.X - 3} {
		stud(dst, image.Pt(x, r.Min.Y+2))
		stud(dst, image.Pt(x, r.Max.Y-3))
	}
}

func stud(dst *framebuf.Surface, centre image.Point) {
	cover(dst, image.Rect(-3, -3, 4, 4).Add(centre), brass, func(x, y int) int {
		x, y = x-centre.X, y-centre.Y
		switch distance := x*x + y*y; {
		case distance > 13:
			return -1
		case distance > 6:
			return 70
		default:
			return 440 - 26*((x+1)*(x+1)+(y+1)*(y+1))*2/3
		}
	})
}

// keycap draws a raised key with clipped corners.
func keycap(dst *framebuf.Surface, r image.Rectangle) {
	cover(dst, r, ivory, func(x, y int) int {
		depth, upper := rim(r, x, y)
		switch {
		case (x == r.Min.X || x == r.Max.X-1) && (y == r.Min.Y || y == r.Max.Y-1):
			return -1
		case y >= r.Max.Y-2:
			return 120
		case depth == 0 && upper:
			return 300
		case depth == 0:
			return 170
		default:
			return 268 - 3*(y-r.Min.Y)
		}
	})
}
