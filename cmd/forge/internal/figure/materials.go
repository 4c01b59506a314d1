package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

// A dye multiplies a whole part, so what takes dye is pale and its trim is a darker grey.
var (
	undyed    = studio.Hex(0xdedad2)
	wool      = studio.Cloth(undyed)
	darkWool  = studio.Cloth(undyed.Scale(0.22))
	paleWool  = studio.Cloth(studio.White.Scale(1.15))
	paleHair  = studio.Hex(0xd9d2c6)
	linen     = studio.Cloth(studio.Linen)
	tan       = studio.Leather(studio.Tan)
	hide      = studio.Leather(studio.Hide)
	blackHide = studio.Leather(studio.Hex(0x33271f))
	steel     = studio.Metal(studio.Steel)
	iron      = studio.Metal(studio.Hex(0x7c7f86))
	brass     = studio.Metal(studio.Brass)
	gold      = studio.Metal(studio.Gold)
	mail      = studio.Mail(studio.Hex(0xa0a5ac))
	ash       = studio.Wood(studio.Pine, studio.Z)
	oak       = studio.Wood(studio.Oak, studio.Z)
	walnut    = studio.Wood(studio.Walnut, studio.Z)
	ivory     = studio.Leather(studio.Ivory)
	red       = studio.Cloth(studio.Madder)
	yellow    = studio.Cloth(studio.Hex(0xd9b04a))
	pelt      = studio.Fur(studio.Hex(0x8a7a66), studio.Z)
	shadowed  = studio.Plain(studio.Hex(0x141216))
)

// banded uses trim between two heights.
func banded(m, trim material, bottom, top float64) material {
	return m.Where(func(p vec) bool { return p.Z > bottom && p.Z < top }, trim)
}

// shaded scales the colour of m from place to place.
func shaded(m material, by func(p vec) float64) material {
	return func(p, n vec) studio.Finish {
		f := m(p, n)
		f.Albedo = f.Albedo.Scale(by(p))
		return f
	}
}

// embroidered is a border of small lozenges.
var embroidered = darkWool.Where(func(p vec) bool { return math.Sin(bearing(p)*16)*math.Sin(p.Z*70) > 0.35 }, paleWool)

// quilted is stitched into upright channels.
func quilted(m material, channels float64) material {
	return shaded(m, func(p vec) float64 { return 0.5 + 0.6*math.Abs(math.Sin(bearing(p)*channels/2)) })
}

// lamed is laid in overlapping level strips, each dark under the one above.
func lamed(m material, pitch float64) material {
	return shaded(m, func(p vec) float64 { return 1.25 - 0.95*smoothstep(0.45, 1, p.Z/pitch-math.Floor(p.Z/pitch)) })
}

// studded sets rivets in m.
func studded(m, stud material) material {
	return m.Where(func(p vec) bool { return stripe(p.Z, 0.065, 0.36) && stripe(bearing(p), 0.42, 0.36) }, stud)
}

// wicker is basketwork.
var wicker = shaded(studio.Wood(studio.Straw, studio.X), func(p vec) float64 {
	return 0.85 + 0.4*math.Sin(p.Z*130)*math.Sin(bearing(p)*9)
})

// dyed multiplies the colours of c in place, as the game's dyes do to a picture.
func dyed(c cloud, dye studio.Color) cloud {
	for i := range c {
		c[i].Albedo = c[i].Albedo.Mul(dye)
	}
	return c
}
