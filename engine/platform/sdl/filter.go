package sdl

// fullWeight is the sum of a tap's two weights.
const fullWeight = 256

// tap makes one output pixel from two neighbouring source pixels.
type tap struct {
	index  uint32 // of the first
	weight uint32 // of the second; always 0 at the last source pixel
}

// newTaps returns the taps that scale from pixels to to pixels.
//
// Enlarging weighs source pixels by the area they cover, so only an output
// pixel on a boundary is mixed: strokes keep an even width, unlike with the
// nearest pixel, and stay sharp, unlike with bilinear. Shrinking is bilinear.
func newTaps(from, to int) []tap {
	taps := make([]tap, to)
	for i := range taps {
		var index, weight int
		if to >= from {
			index = i * from / to
			overhang := max(0, (i+1)*from-(index+1)*to)
			weight = overhang * fullWeight / from
		} else {
			centre := (2*i+1)*from - to // in 1/(2*to) of a source pixel
			index, weight = centre/(2*to), centre%(2*to)*fullWeight/(2*to)
		}
		taps[i] = tap{index: uint32(index), weight: uint32(weight)}
	}
	return taps
}

// evenBytes picks every other channel of two pixels, leaving each room to be weighted.
const evenBytes = 0x00ff00ff_00ff00ff

func pixelPair(p []uint32) uint64 { return uint64(p[0]) | uint64(p[1])<<32 }

// stretchRow applies taps to src, which must have a spare pixel after its last.
func stretchRow(dst, src []uint32, taps []tap) {
	dst = dst[:len(taps)]
	for x, t := range taps {
		i := int(t.index)
		pair := pixelPair(src[i : i+2 : i+2])
		// The top half of each product is first*(full-weight) + second*weight.
		weights := uint64(fullWeight-t.weight)<<32 | uint64(t.weight)
		redBlue := (pair & evenBytes) * weights >> 40
		green := (pair >> 8 & evenBytes) * weights >> 32
		dst[x] = uint32(redBlue)&0x00ff00ff | uint32(green)&0xff00ff00
	}
}

// blendRows mixes two rows, with weight for the lower one, two pixels at a time.
func blendRows(dst, upper, lower []uint32, weight uint32) {
	upper, lower = upper[:len(dst)], lower[:len(dst)]
	x := 0
	for ; x < len(dst)-1; x += 2 {
		mixed := blendPairs(pixelPair(upper[x:x+2:x+2]), pixelPair(lower[x:x+2:x+2]), uint64(weight))
		out := dst[x : x+2 : x+2]
		out[0], out[1] = uint32(mixed), uint32(mixed>>32)
	}
	if x < len(dst) {
		dst[x] = uint32(blendPairs(uint64(upper[x]), uint64(lower[x]), uint64(weight)))
	}
}

func blendPairs(a, b, weight uint64) uint64 {
	even := (a&evenBytes)*(fullWeight-weight) + (b&evenBytes)*weight
	odd := (a>>8&evenBytes)*(fullWeight-weight) + (b>>8&evenBytes)*weight
	return even>>8&evenBytes | odd&^evenBytes
}

// repeatPixels writes each pixel of src to dst, times times over.
func repeatPixels(dst, src []uint32, times int) {
	for phase := range times {
		at := phase
		for _, p := range src {
			dst[at] = p
			at += times
		}
	}
}
