package ground

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// hash returns a number from 0 to 1 that depends only on its arguments.
func hash(x, y, seed int) float64 {
	h := uint32(x)*0x9E3779B1 + uint32(y)*0x85EBCA77 + uint32(seed)*0xC2B2AE3D + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float64(h^h>>15) / (1 << 32)
}

func mod(v, n int) int { return (v%n + n) % n }

func floor(v float64) int { return int(math.Floor(v)) }

func clamp(v float64) float64 { return min(max(v, 0), 1) }

var smoothstep = render3d.Smoothstep

// torus makes noise that repeats after this many cells. Frequencies are in
// features to a cell, and are rounded to fit.
type torus int

func (t torus) features(frequency float64) int { return max(int(frequency*float64(t)+0.5), 1) }

// grain is gradient noise from about -1 to 1, with a frequency for each axis.
func (t torus) grain(x, y, across, down float64, seed int) float64 {
	nx, ny := t.features(across), t.features(down)
	x, y = x*float64(nx)/float64(t)+0.37*float64(seed), y*float64(ny)/float64(t)+0.61*float64(seed)
	ix, iy := floor(x), floor(y)
	x, y = x-float64(ix), y-float64(iy)
	slope := func(dx, dy int) float64 {
		g := int(hash(mod(ix+dx, nx), mod(iy+dy, ny), seed) * 65536)
		return (float64(g>>8)/128-1)*(x-float64(dx)) + (float64(g&255)/128-1)*(y-float64(dy))
	}
	u, v := smoothstep(0, 1, x), smoothstep(0, 1, y)
	return 2 * ((slope(0, 0)*(1-u)+slope(1, 0)*u)*(1-v) + (slope(0, 1)*(1-u)+slope(1, 1)*u)*v)
}

func (t torus) noise(x, y, frequency float64, seed int) float64 {
	return t.grain(x, y, frequency, frequency, seed)
}

// rough is noise with two finer octaves.
func (t torus) rough(x, y, frequency float64, seed int) float64 {
	return 0.75*t.noise(x, y, frequency, seed) + 0.45*t.noise(x, y, 2.1*frequency, seed+1) + 0.3*t.noise(x, y, 4.4*frequency, seed+2)
}

// stone is one piece of a mosaic, as seen from a point in it.
type stone struct {
	x, y  float64 // its centre
	inset float64 // from the point to its rounded outline, in cells
	id    float64 // a hash, from 0 to 1
}

// mosaic breaks the plane into stones, in courses that jitter disturbs.
func (t torus) mosaic(x, y, frequency, jitter float64, seed int) stone {
	n := t.features(frequency)
	size := float64(t) / float64(n)
	var around [15]stone
	nearest, least := 0, math.Inf(1)
	for i := range around {
		ix, iy := floor(x/size)+i%5-2, floor(y/size)+i/5-1
		roll := func(k int) float64 { return hash(mod(ix, n), mod(iy, n), seed+k) }
		shift := hash(0, mod(iy, n), seed+3) - 0.5
		around[i] = stone{x: (float64(ix) + 0.5 + shift + jitter*(roll(0)-0.5)) * size, y: (float64(iy) + 0.5 + 0.8*jitter*(roll(1)-0.5)) * size, id: roll(2)}
		if dx, dy := around[i].x-x, around[i].y-y; dx*dx+dy*dy < least {
			nearest, least = i, dx*dx+dy*dy
		}
	}
	s, crowding, rounding := around[nearest], 0.0, 0.075*size
	for i, other := range around {
		if dx, dy := other.x-s.x, other.y-s.y; i != nearest {
			if gap := (((s.x+other.x)/2-x)*dx + ((s.y+other.y)/2-y)*dy) / math.Sqrt(dx*dx+dy*dy); gap < 0.9*size {
				crowding += math.Exp(-gap / rounding)
			}
		}
	}
	s.inset = -rounding * math.Log(crowding+1e-6)
	return s
}

// rehash gives a stone a new id, which differs between the repeats of a smaller mosaic.
func (t torus) rehash(s stone, seed int) float64 {
	return hash(mod(floor(s.x*16+0.01), 16*int(t)), mod(floor(s.y*16+0.01), 16*int(t)), seed)
}
