package ground

import (
	"math"
	"math/rand/v2"
)

const texelsPerCell = 64

// field is a square of ground that tiles: a colour and a height for each texel, and what grows on it.
type field struct {
	torus
	side   int
	texels []texel
	blades []blade
	random *rand.Rand
}

type texel struct {
	colour rgb
	height float64 // in cells
}

// blade is a curved stroke that stands on the field.
type blade struct {
	x, y, height   float64
	leanX, leanY   float64 // of the tip, from the root
	colour, flower rgb
}

func newField(period torus, surface func(x, y float64) (rgb, float64)) *field {
	side := int(period) * texelsPerCell
	f := &field{torus: period, side: side, texels: make([]texel, side*side), random: rand.New(rand.NewPCG(1, 2))}
	for i := range f.texels {
		f.texels[i].colour, f.texels[i].height = surface((float64(i%side)+0.5)/texelsPerCell, (float64(i/side)+0.5)/texelsPerCell)
	}
	return f
}

func (f *field) index(x, y float64) int {
	return mod(floor(y*texelsPerCell), f.side)*f.side + mod(floor(x*texelsPerCell), f.side)
}

func (f *field) at(x, y float64) *texel { return &f.texels[f.index(x, y)] }

func (f *field) between(low, high float64) float64 { return low + (high-low)*f.random.Float64() }

// scatter calls add at random places, so many to a cell.
func (f *field) scatter(density float64, add func(x, y float64)) {
	for range int(density * float64(f.torus*f.torus)) {
		add(f.between(0, float64(f.torus)), f.between(0, float64(f.torus)))
	}
}

// lump lays half an ellipsoid on the ground, at any angle: a pebble, a clod, a leaf or a twig.
func (f *field) lump(x, y, length, width, height float64, colour rgb) {
	sin, cos := math.Sincos(f.between(0, math.Pi))
	base, tilt := f.at(x, y).height, f.between(-0.3, 0.3)
	for dy := -length; dy <= length; dy += 1.0 / texelsPerCell {
		for dx := -length; dx <= length; dx += 1.0 / texelsPerCell {
			u, v := (dx*cos+dy*sin)/length, (dy*cos-dx*sin)/width
			if rise := 1 - u*u - v*v; rise > 0 {
				t := f.at(x+dx, y+dy)
				*t = texel{colour.times(f.between(0.94, 1.06)), max(t.height, base+height*math.Sqrt(rise)*(1+tilt*u))}
			}
		}
	}
}

// pebbles are mostly small, and gather in drifts.
func (f *field) pebbles(density, largest float64, colours ...int) {
	f.scatter(2*density, func(x, y float64) {
		if f.between(-0.5, 0.5) < f.noise(x, y, 0.7, 90) {
			size := 0.02 + (largest-0.02)*math.Pow(f.random.Float64(), 4)
			f.lump(x, y, size, size*f.between(0.6, 0.9), size*0.5, shade(f.random.Float64(), colours...))
		}
	})
}

// tuft plants blades that splay from one spot.
func (f *field) tuft(x, y float64, blades int, height float64, colour rgb) {
	windX, windY := 0.3+0.5*f.noise(x, y, 1, 91), 0.5*f.noise(x, y, 1, 92)-0.2
	for range blades {
		dx, dy, h := f.between(-1, 1), f.between(-1, 1), height*f.between(0.55, 1.2)
		f.blades = append(f.blades, blade{
			x: x + 0.05*dx, y: y + 0.05*dy, height: h, leanX: h * (0.7*dx + 0.6*windX), leanY: h * (0.7*dy + 0.6*windY),
			colour: colour.times(f.between(0.88, 1.12)),
		})
	}
}

// light returns the colour of each texel in the sun, with cast shadows and darkened hollows.
func (f *field) light(v view) []rgb {
	const step = 1.0 / texelsPerCell
	lit := make([]rgb, len(f.texels))
	for i, t := range f.texels {
		x, y := (float64(i%f.side)+0.5)*step, (float64(i/f.side)+0.5)*step
		rise := func(dx, dy float64) float64 { return f.at(x+dx, y+dy).height - t.height }
		sun := v.sunOn((rise(step, 0)-rise(-step, 0))/(2*step), (rise(0, step)-rise(0, -step))/(2*step))
		for _, far := range [...]float64{0.03, 0.06, 0.1} {
			sun *= 1 - 0.7*smoothstep(0, 0.012, rise(v.Sun.X*far, v.Sun.Y*far)-v.Sun.Z*far*0.8)
		}
		hollow := 0.0
		for _, d := range [...][2]float64{{3, 1}, {-1, 3}, {-3, -1}, {1, -3}, {4, 4}, {-4, 4}, {-4, -4}, {4, -4}} {
			hollow += clamp(rise(d[0]*step, d[1]*step)*14) / 8
		}
		lit[i] = t.colour.lit(sun*(1-0.5*hollow), 1-hollow)
	}
	return lit
}
