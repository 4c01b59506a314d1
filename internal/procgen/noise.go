// Package procgen has the noise and colour mixing that procedural art is made of.
//
// It is exact, so the art is the same on every architecture.
package procgen

import "math"

// Hash returns a value from 0 to 255 that depends only on its arguments.
func Hash(x, y, seed int) int {
	h := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77 ^ uint32(seed)*0xC2B2AE3D
	h = (h ^ h>>16) * 0x7FEB352D
	h = (h ^ h>>15) * 0x846CA68B
	return int(h >> 24)
}

// Noise is smooth value noise.
type Noise struct {
	Seed          int
	Width, Height int // of a feature, in pixels; both required
	WrapX, WrapY  int // the period in pixels, a multiple of the feature; 0 never repeats
}

// At returns a value from -128 to 127.
func (n Noise) At(x, y int) int {
	left, right, across := lattice(x, n.Width, n.WrapX)
	top, bottom, down := lattice(y, n.Height, n.WrapY)
	upper := lerp(Hash(left, top, n.Seed), Hash(right, top, n.Seed), across)
	lower := lerp(Hash(left, bottom, n.Seed), Hash(right, bottom, n.Seed), across)
	return lerp(upper, lower, down) - 128
}

// Rough is At with two finer octaves added.
func (n Noise) Rough(x, y int) int {
	half := n.finer()
	return (4*n.At(x, y) + 2*half.At(x, y) + half.finer().At(x, y)) / 7
}

func (n Noise) finer() Noise {
	n.Seed, n.Width, n.Height = n.Seed+101, max(n.Width/2, 1), max(n.Height/2, 1)
	return n
}

// lattice returns the grid lines on both sides of v, and v's eased place between them in 256ths.
func lattice(v, spacing, wrap int) (before, after, between int) {
	rest := Mod(v, spacing)
	before = (v - rest) / spacing
	after = before + 1
	if wrap > 0 {
		before, after = Mod(before, wrap/spacing), Mod(after, wrap/spacing)
	}
	t := rest * 256 / spacing
	return before, after, t * t * (768 - 2*t) >> 16
}

func lerp(from, to, share int) int { return from + (to-from)*share>>8 }

// Mod is the remainder from 0 to n-1, whatever the sign of v.
func Mod(v, n int) int {
	if v %= n; v < 0 {
		v += n
	}
	return v
}

// Sqrt rounds down, and gives 0 for a negative number. IEEE 754 fixes the
// result of a square root, so this too is the same everywhere.
func Sqrt(v int) int { return int(math.Sqrt(float64(max(v, 0)))) }
