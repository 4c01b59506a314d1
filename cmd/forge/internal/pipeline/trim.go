package pipeline

import (
	"image"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// quantiseTrimmed is Quantise for pictures whose trim a renderer has marked. The trim has
// trimColors entries more, which no other pixel shares. It removes the marks, and returns those colours.
func quantiseTrimmed(colors, trimColors int, pictures []*image.NRGBA) asset.Undyed {
	var trim, rest [][]uint8
	for pix := range pixelsOf(pictures) {
		if render3d.Unmark(&pix[3]) {
			trim = append(trim, pix)
		} else {
			rest = append(rest, pix)
		}
	}
	quantise(colors, slices.Values(rest))
	quantise(trimColors+1, slices.Values(trim))
	rgb := func(pix []uint8) uint32 { return uint32(pix[0])<<16 | uint32(pix[1])<<8 | uint32(pix[2]) }
	undyed := map[uint32]bool{}
	for _, pix := range trim {
		undyed[rgb(pix)] = true
	}
	for _, pix := range rest {
		for step := uint8(1); undyed[rgb(pix)]; step++ {
			pix[2] ^= step // a change of blue too small to see
		}
	}
	return slices.Sorted(maps.Keys(undyed))
}
