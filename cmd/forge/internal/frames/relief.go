package frames

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// A texel is one point of a relief. Lengths are in pixels.
type texel struct {
	height float64
	color  procgen.Color
	gloss  float64
	clear  float64 // 0 is opaque
}

// A relief is a carved surface seen from straight ahead.
type relief func(x, y float64) texel

// picture lights a square of r from the upper left.
func (r relief) picture(side int) *image.NRGBA {
	const samples = 3
	return render3d.Paint(image.Rect(0, 0, side, side), func(px, py int) color.NRGBA {
		var red, green, blue, cover float64
		for s := range samples * samples {
			x := float64(px) + (float64(s%samples)+.5)/samples
			y := float64(py) + (float64(s/samples)+.5)/samples
			c, alpha := r.lit(x, y)
			red, green, blue = red+float64(c.R)*alpha, green+float64(c.G)*alpha, blue+float64(c.B)*alpha
			cover += alpha
		}
		if cover == 0 {
			return color.NRGBA{}
		}
		return procgen.Color{R: int(red / cover), G: int(green / cover), B: int(blue / cover)}.Alpha(int(cover*255/(samples*samples) + .5))
	})
}

func (r relief) lit(x, y float64) (c procgen.Color, alpha float64) {
	const step = .3
	here := r(x, y)
	nx := (r(x-step, y).height - r(x+step, y).height) / (2 * step)
	ny := (r(x, y-step).height - r(x, y+step).height) / (2 * step)
	length := math.Sqrt(nx*nx + ny*ny + 1)
	key := max(-.5*nx-.6*ny+.62, 0) / length
	shaded := min(max(r(x-1, y-1.2).height-here.height-.7, 0), 1)
	glint := here.gloss * math.Pow(max(-.28*nx-.33*ny+.9, 0)/length, 24) * (1 - shaded)
	c = here.color.Lit(int(256 * (.34 + 1.06*key*(1-.8*shaded))))
	return c.Mix(procgen.Hex(0xFFF0C4), int(256*glint)), 1 - here.clear
}

// tileSide is the side of the tiling materials.
const tileSide = 128

// tiling is noise from -1 to 1 that repeats with the materials. Its features
// measure a power of two.
func tiling(x, y float64, width, height, seed int) float64 {
	const fine = 4
	n := procgen.Noise{Seed: seed, Width: width * fine, Height: height * fine, WrapX: tileSide * fine, WrapY: tileSide * fine}
	return float64(n.Rough(int(math.Floor(x*fine)), int(math.Floor(y*fine)))) / 128
}

// bead is the height of a half-round moulding at some distance from its crest.
func bead(distance, radius float64) float64 {
	return math.Sqrt(max(radius*radius-distance*distance, 0))
}
