package pipeline

import (
	"cmp"
	"image"
	"iter"
	"maps"
	"slices"
)

// shade is a colour that the screen can show, with alpha, and how many pixels have it.
type shade struct {
	rgba  [4]float64
	count float64
}

// channelWeights say how much an error in each channel shows.
var channelWeights = [4]float64{3, 4, 2, 6}

func shadeKey(pix []uint8) uint32 {
	return uint32(pix[0]&^7)<<24 | uint32(pix[1]&^3)<<16 | uint32(pix[2]&^7)<<8 | uint32(pix[3])
}

// Quantise reduces the pictures, in place, to a shared palette of at most
// colors entries, blank included. Opaque pixels stay opaque and soft ones soft.
// The pictures must share no memory.
func Quantise(colors int, pictures ...*image.NRGBA) { quantise(colors, pixelsOf(pictures)) }

func quantise(colors int, pixels iter.Seq[[]uint8]) {
	counts := map[uint32]float64{}
	for pix := range pixels {
		counts[shadeKey(pix)]++
	}
	keys := slices.Sorted(maps.Keys(counts))
	shades := make([]shade, len(keys))
	var opaque, soft []shade
	for i, key := range keys {
		r, g, b := uint8(key>>24), uint8(key>>16), uint8(key>>8)
		shades[i] = shade{[4]float64{float64(r | r>>5), float64(g | g>>6), float64(b | b>>5), float64(key & 255)}, counts[key]}
		if key&255 == 255 {
			opaque = append(opaque, shades[i])
		} else {
			soft = append(soft, shades[i])
		}
	}
	palette := splitShades(colors-1, opaque, soft)
	nearest := make(map[uint32][4]uint8, len(keys))
	for i, key := range keys {
		nearest[key] = nearestShade(palette, shades[i].rgba)
	}
	for pix := range pixels {
		*(*[4]uint8)(pix) = nearest[shadeKey(pix)]
	}
}

// pixelsOf yields the pixels that are not blank.
func pixelsOf(pictures []*image.NRGBA) iter.Seq[[]uint8] {
	return func(yield func([]uint8) bool) {
		for _, p := range pictures {
			for pix := range slices.Chunk(p.Pix, 4) {
				if pix[3] != 0 && !yield(pix) {
					return
				}
			}
		}
	}
}

// cluster is the shades that one palette entry stands for.
type cluster struct {
	shades []shade
	mean   [4]float64
	widest int     // the channel with the most error
	spread float64 // that error
}

func newCluster(shades []shade) cluster {
	c, total := cluster{shades: shades}, 0.0
	for _, s := range shades {
		total += s.count
	}
	for k := range c.mean {
		var sum, spread float64
		for _, s := range shades {
			sum += s.rgba[k] * s.count
		}
		c.mean[k] = sum / total
		for _, s := range shades {
			spread += (s.rgba[k] - c.mean[k]) * (s.rgba[k] - c.mean[k]) * s.count * channelWeights[k]
		}
		if spread > c.spread {
			c.widest, c.spread = k, spread
		}
	}
	return c
}

// splitShades splits the worst cluster at its mean until there are enough.
func splitShades(colors int, groups ...[]shade) []cluster {
	var clusters []cluster
	for _, group := range groups {
		if len(group) > 0 {
			clusters = append(clusters, newCluster(group))
		}
	}
	for len(clusters) > 0 && len(clusters) < colors {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		worst := clusters[0]
		if worst.spread == 0 {
			break
		}
		var low, high []shade
		for _, s := range worst.shades {
			if s.rgba[worst.widest] <= worst.mean[worst.widest] {
				low = append(low, s)
			} else {
				high = append(high, s)
			}
		}
		clusters[0] = newCluster(low)
		clusters = append(clusters, newCluster(high))
	}
	return clusters
}

func nearestShade(palette []cluster, rgba [4]float64) (best [4]uint8) {
	least := 1e18
	for i := range palette {
		mean, distance := &palette[i].mean, 0.0
		for k, v := range rgba {
			distance += (v - mean[k]) * (v - mean[k]) * channelWeights[k]
		}
		if distance < least && (mean[3] == 255) == (rgba[3] == 255) {
			least = distance
			for k, v := range mean {
				best[k] = uint8(v + 0.5)
			}
		}
	}
	return best
}
