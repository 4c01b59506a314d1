package ground

import "math"

// edgePixel is a pixel of a transition.
type edgePixel struct {
	view
	shape      int
	cellX      float64 // the cell's corner, within the edges' period
	cellY      float64
	x, y       float64 // on the ground, within the period
	px, py     float64
	turf, rock *canvas
}

// coverage is how far into the covered side a place is, from 0 to 1. It carries on past the cell's sides.
func (s edgePixel) coverage(x, y float64) (sum float64) {
	u, v := x-s.cellX, y-s.cellY
	for i, weight := range [...]float64{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v} {
		sum += weight * float64(s.shape>>i&1)
	}
	return clamp(sum)
}

// ragged is coverage with noise, which fades out toward 0 and 1 to match the plain cells beyond.
func (s edgePixel) ragged(x, y, amount float64) float64 {
	plain := s.coverage(x, y)
	return plain + amount*min(plain, 1-plain, 0.3)*edgePeriod.rough(x, y, 1.25, 171)
}

var white = rgb{1, 1, 1}

// mingled interleaves two kinds of growth, tuft by tuft.
func mingled(s edgePixel) paint {
	threshold := 0.5 + 0.4*edgePeriod.noise(s.x, s.y, 7, 174)
	return white.at(0.5*smoothstep(-0.12, 0.12, s.ragged(s.x, s.y, 1)-threshold) + 0.5*smoothstep(0.1, 0.9, s.ragged(s.x, s.y, 1)))
}

// trodden wears the turf away, and lets its last tufts stand in front.
func trodden(s edgePixel) paint {
	depth := s.ragged(s.x, s.y, 1.1)
	if b := s.turf.at(s.px, s.py).blade; b != nil && depth < 0.9 {
		// The blade may be rooted in another repeat of the turf.
		period := float64(edgePeriod)
		x, y := s.x+math.Remainder(b.x-s.x, period), s.y+math.Remainder(b.y-s.y, period)
		if s.ragged(x, y, 1.1) < 0.5+0.5*edgePeriod.noise(b.x, b.y, 5, 175) {
			return white.at(0.25 * smoothstep(0.2, 0.7, depth))
		}
	}
	return white.times(0.78 + 0.11*math.Round(2*smoothstep(0.3, 0.85, depth))).at(smoothstep(0.08, 0.5, depth))
}

// loose ends a pavement stone by stone.
func loose(s edgePixel) paint {
	st := cobbleAt(s.x, s.y)
	depth := s.coverage(s.x, s.y)
	if depth < 0.02 || depth < 0.98 && s.ragged(st.x, st.y, 0.7) < 0.22+0.5*st.id {
		return paint{}
	}
	return white.at(max(smoothstep(-0.01, 0.02, st.inset), smoothstep(0.55, 0.9, depth)))
}

// square ends a floor at the middle of the cell, where a wall would stand.
func square(s edgePixel) paint {
	covered := func(dx, dy float64) bool {
		corner := min(max(floor(2*(s.x+dx-s.cellX)), 0), 1) + 2*min(max(floor(2*(s.y+dy-s.cellY)), 0), 1)
		return s.shape>>corner&1 != 0
	}
	const rim = 0.06
	switch {
	case !covered(0, 0):
		return paint{}
	case !covered(rim, rim) || !covered(-rim, -rim):
		return white.times(0.64).at(1)
	}
	return white.at(1)
}

// shore is how a liquid meets the land.
type shore struct {
	earth, shallows, rim rgb
	clarity              float64 // how opaque the shallows are
}

const (
	bankTop   = 0.26 // in shares
	waterline = 0.36
	bankDrop  = 0.3 // in cells
)

// sink follows a pixel's ray below the ground, and returns how far it goes before it meets the bank.
func (s edgePixel) sink() (drop, share float64) {
	for drop = 0; ; drop += 0.015 {
		x, y := s.pick(s.px, s.py, -drop)
		share = s.ragged(x, y, 0.8)
		if drop >= bankDrop || share < bankTop+(waterline-bankTop)*drop/bankDrop {
			return drop, share
		}
	}
}

// hole is where the liquid shows.
func hole(s edgePixel) paint {
	if s.ragged(s.x, s.y, 0.8) < bankTop+0.02 {
		return paint{}
	}
	return white.at(1)
}

func (sh shore) bank(s edgePixel) paint {
	depth, stones := s.ragged(s.x, s.y, 0.8), s.rock.at(s.px, s.py).colour
	earth := rgb{stones.r * sh.earth.r, stones.g * sh.earth.g, stones.b * sh.earth.b}
	drop, share := s.sink()
	switch {
	case depth < bankTop:
		if s.turf.at(s.px, s.py).blade != nil {
			return paint{}
		}
		return earth.at(smoothstep(0.08, bankTop, depth))
	case drop < bankDrop:
		// The lip shades the top of the face, and the foot is wet.
		light := 0.95 - 0.3*smoothstep(0, 0.04, drop)*smoothstep(0.12, 0.05, drop) - 0.42*smoothstep(0.14, bankDrop, drop)
		return earth.times(light).at(1)
	}
	out := min(share, depth)
	bed := sh.shallows.mix(earth, 0.5*smoothstep(0.7, waterline, out)).at(sh.clarity * smoothstep(1, 0.45, out))
	bed = bed.under(earth.times(0.3).at(0.45 * smoothstep(waterline+0.2, waterline, share)))
	return bed.under(sh.rim.at(smoothstep(0.05, 0.02, math.Abs(out-waterline-0.03)) * (0.35 + 0.6*edgePeriod.noise(s.x, s.y, 4, 176))))
}

// turf is the grass that edges are frayed with.
func turf() *field {
	f := newField(edgePeriod, func(_, _ float64) (rgb, float64) { return white, 0 })
	f.scatter(42, func(x, y float64) { f.tuft(x, y, 7, 0.12, white) })
	return f
}

// rubble is what banks are made of. A shore tints it.
func rubble() *field {
	f := newField(edgePeriod, func(x, y float64) (rgb, float64) {
		return shade(0.5+0.5*edgePeriod.rough(x, y, 5, 181), 0x6C5638, 0x98805A), 0
	})
	f.pebbles(16, 0.1, 0x8C8474, 0xB4A890)
	f.scatter(5, func(x, y float64) {
		size := f.between(0.08, 0.17)
		f.lump(x, y, size, 0.75*size, 0.55*size, shade(f.random.Float64(), 0x8A867C, 0xB0A48C))
	})
	return f
}
