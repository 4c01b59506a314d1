package light

import (
	"image"

	"github.com/sapper-engine/sapper/internal/procgen"
)

func abs(n int) int { return max(n, -n) }

func clamp(n, low, high int) int { return min(max(n, low), high) }

func length(v image.Point) int { return procgen.Sqrt(v.X*v.X + v.Y*v.Y) }

// hash mixes a place and a number into 16 bits.
func hash(p image.Point, n int) int {
	h := uint32(p.X)*0x9e3779b1 ^ uint32(p.Y)*0x85ebca77 ^ uint32(n+1)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return int(h >> 16)
}
