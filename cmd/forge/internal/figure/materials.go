package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// A dye multiplies the colours of a part, so what takes dye is pale, or grey for a darker shade of it.
var (
	undyed    = render3d.Hex(0xdedad2)
	wool      = render3d.Cloth(undyed)
	darkWool  = render3d.Cloth(undyed.Scale(0.22))
	paleWool  = render3d.Cloth(render3d.White.Scale(1.15))
	paleHair  = render3d.Hex(0xd9d2c6)
	linen     = render3d.Cloth(render3d.Linen)
	tan       = render3d.Leather(render3d.Tan)
	hide      = render3d.Leather(render3d.Hide)
	blackHide = render3d.Leather(render3d.Hex(0x33271f))
	steel     = render3d.Metal(render3d.Steel)
	iron      = render3d.Metal(render3d.Hex(0x7c7f86))
	brass     = render3d.Metal(render3d.Brass)
	gold      = render3d.Metal(render3d.Gold)
	mail      = render3d.Mail(render3d.Hex(0xa0a5ac))
	ash       = render3d.Wood(render3d.Pine, render3d.Z)
	oak       = render3d.Wood(render3d.Oak, render3d.Z)
	walnut    = render3d.Wood(render3d.Walnut, render3d.Z)
	ivory     = render3d.Leather(render3d.Ivory)
	red       = render3d.Cloth(render3d.Madder)
	yellow    = render3d.Cloth(render3d.Hex(0xd9b04a))
	pelt      = render3d.Fur(render3d.Hex(0x8a7a66), render3d.Z)
	shadowed  = render3d.Plain(render3d.Hex(0x141216))
)

// These keep their colours in any dye.
var (
	linenTrim   = render3d.Cloth(render3d.Hex(0xeee6d2)).AsTrim()
	leatherTrim = hide.AsTrim()
	goldThread  = render3d.Cloth(render3d.Hex(0xd8a840)).AsTrim()
	brassTrim   = gold.AsTrim()
	furTrim     = render3d.Fur(render3d.Hex(0xe8e0d0), render3d.Z).AsTrim()
)

// shaded scales the colour of m from place to place.
func shaded(m material, by func(p vec) float64) material {
	return func(p, n vec) render3d.Surface {
		f := m(p, n)
		f.Albedo = f.Albedo.Scale(by(p))
		return f
	}
}

// embroidered is a border of small lozenges.
var embroidered = leatherTrim.Where(func(p vec) bool { return math.Sin(bearing(p)*16)*math.Sin(p.Z*70) > 0.1 }, goldThread)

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
var wicker = shaded(render3d.Wood(render3d.Straw, render3d.X), func(p vec) float64 {
	return 0.85 + 0.4*math.Sin(p.Z*130)*math.Sin(bearing(p)*9)
})

// dyed multiplies the colours of c in place, but for its trim, as the game's dyes do to a picture.
func dyed(c cloud, dye render3d.Color) cloud {
	for i := range c {
		if !c[i].Trim {
			c[i].Albedo = c[i].Albedo.Mul(dye)
		}
	}
	return c
}
