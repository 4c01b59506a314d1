package content

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paint"
)

// The ground's textures repeat after four blocks each way.
const (
	periodX = 256
	periodY = 128
)

// texture is one period of a pattern, addressed in map pixels.
type texture [periodY][periodX]paint.Color

func newTexture(colourAt func(x, y int) paint.Color) *texture { return (*texture)(tabulate(colourAt)) }

func tabulate[T any](valueAt func(x, y int) T) *[periodY][periodX]T {
	t := new([periodY][periodX]T)
	for y := range t {
		for x := range t[y] {
			t[y][x] = valueAt(x, y)
		}
	}
	return t
}

func (t *texture) at(p image.Point) paint.Color { return t[p.Y&(periodY-1)][p.X&(periodX-1)] }

func noise(seed, width, height int) paint.Noise {
	return paint.Noise{Seed: seed, Width: width, Height: height, WrapX: periodX, WrapY: periodY}
}

// blades is the light on tufts of grass, whose tips catch the sun.
func blades(x, y int) int {
	tufts := noise(11, 2, 4)
	return 256 + tufts.At(x, y)/4 + (tufts.At(x, y+1)-tufts.At(x, y))/3 + paint.Hash(x, y, 12)/12 - 10
}

func grassAt(x, y int) paint.Color {
	return paint.Hex(0x47682C).Mix(paint.Hex(0x678238), 128+noise(10, 32, 16).Rough(x, y)).Lit(blades(x, y))
}

func mossAt(x, y int) paint.Color {
	return paint.Hex(0x2C4A26).Mix(paint.Hex(0x4A5428), 110+noise(13, 16, 8).Rough(x, y)).Lit(blades(x, y))
}

func dirtAt(x, y int) paint.Color {
	grit := noise(15, 4, 2)
	light := 250 + (grit.At(x, y+1)-grit.At(x, y))/7 + paint.Hash(x, y, 16)/14
	return paint.Hex(0x765C3C).Mix(paint.Hex(0x9A7E54), 128+noise(14, 32, 16).Rough(x, y)).Lit(light)
}

// cobblesAt is a Voronoi pattern of domed stones, squashed to the isometric ground.
func cobblesAt(x, y int) paint.Color {
	const pitch = 16
	y *= 2
	nearest, second, tone, slope := 1<<20, 1<<20, 0, 0
	for row := y/pitch - 1; row <= y/pitch+1; row++ {
		for column := x/pitch - 1; column <= x/pitch+1; column++ {
			i, j := paint.Mod(column, periodX/pitch), paint.Mod(row, 2*periodY/pitch)
			dx, dy := x-column*pitch-2-paint.Hash(i, j, 17)%12, y-row*pitch-2-paint.Hash(i, j, 18)%12
			if distance := dx*dx + dy*dy; distance < nearest {
				nearest, second, tone, slope = distance, nearest, paint.Hash(i, j, 19), -dx-dy
			} else {
				second = min(second, distance)
			}
		}
	}
	stone := paint.Hex(0x74726E).Mix(paint.Hex(0x9A9080), tone).Lit(246 + slope*3 + paint.Hash(x, y, 20)/14)
	return paint.Hex(0x463E30).Mix(stone, (paint.Sqrt(second*16)-paint.Sqrt(nearest*16))*24)
}

// waterAt is two sets of ripples whose strengths trade places over the phases.
func waterAt(x, y, phase int) paint.Color {
	sine, cosine := strideWave[phase], strideWave[(phase+2)%len(strideWave)]
	swell := (noise(21, 16, 4).At(x, y)*sine + noise(22, 16, 4).At(x+8, y+2)*cosine) / 16
	deep := paint.Hex(0x1C4660).Mix(paint.Hex(0x2C667C), 128+swell*2/3+noise(23, 64, 32).At(x, y)/3)
	return deep.Mix(paint.Hex(0xA8D4DC), (swell-84)*3)
}
