package ground

import (
	"fmt"
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/engine/asset"
)

// decal is a mark on the ground, given about its centre.
type decal struct {
	name  string
	reach float64 // in cells
	paint func(x, y float64, seed int) paint
}

const decalNoise = torus(8)

var decals = []decal{
	{"puddle", 1, puddle}, {"stain", 1.4, stain}, {"overhang", 1.2, overhang}, {"ruts.ew", 2.2, ruts},
	{"ruts.ns", 2.2, func(x, y float64, seed int) paint { return ruts(y, x, seed) }},
}

func decalClips(v view) (clips []asset.Clip) {
	for _, d := range decals {
		for seed := 1; seed <= 3; seed++ {
			reach := int(d.reach * 40)
			clips = append(clips, pipeline.Still(fmt.Sprint(d.name, seed), picture(image.Rect(-reach, -reach, reach, reach), func(px, py float64) paint {
				x, y := v.pick(px, py, 0)
				return d.paint(x, y, 10*seed)
			})))
		}
	}
	return clips
}

// blot is 1 at the centre, and falls to 0 at a ragged rim.
func blot(x, y, radius float64, seed int) float64 {
	return 1 - math.Hypot(x, y)/radius*(1.25+0.7*decalNoise.rough(x, y, 1.6, seed))
}

func puddle(x, y float64, seed int) paint {
	depth := blot(x, y, 0.85, seed)
	sky := shade(0.45+0.8*(x+y)+0.25*decalNoise.grain(x-y, x+y, 2, 7, seed+3), 0x40402F, 0x566058, 0x7C8C8C)
	return hex(0x382C1E).at(0.6 * smoothstep(0, 0.45, depth)).under(sky.at(0.85 * smoothstep(0.4, 0.46, depth)))
}

func stain(x, y float64, seed int) paint {
	return hex(0x241E18).at(0.3 * smoothstep(0, 0.9, blot(x, y, 1.3, seed)+0.3*decalNoise.noise(x, y, 9, seed+3)))
}

// overhang is the dark water beside something that stands along a cell's north side. It tiles from west to east.
func overhang(x, y float64, seed int) paint {
	if math.Abs(x) >= 0.5 || y < -0.6 {
		return paint{}
	}
	return hex(0x0E181C).at(0.6 * smoothstep(0.25, -0.1, y+0.25*decalNoise.grain(x-y, x+y, 1.5, 6, seed)*smoothstep(0.5, 0.3, math.Abs(x))))
}

// ruts are a cart's tracks, running east.
func ruts(x, y float64, seed int) paint {
	fade := smoothstep(2.1, 1, math.Abs(x)) * (0.8 + 0.5*decalNoise.rough(x, y, 2, seed))
	y += 0.1 * decalNoise.noise(x, 0, 0.4, seed+3)
	off := y - math.Copysign(0.42, y) + 0.02*decalNoise.noise(x, y, 7, seed+4)
	return hex(0xC0A87C).at(0.35 * fade * smoothstep(0.06, 0.02, math.Abs(off+0.1))).under(hex(0x382A1C).at(0.45 * fade * smoothstep(0.09, 0.02, math.Abs(off))))
}
