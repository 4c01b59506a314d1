package timedemo

import (
	"math/bits"

	"github.com/sapper-engine/sapper/framebuf"
)

// hashFrame folds a frame into hash. It reads pixels rather than bytes, so byte
// order does not matter, and keeps two lanes so that the multiplies overlap.
func hashFrame(hash uint64, frame *framebuf.Surface) uint64 {
	other := ^hash
	for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
		row := frame.Row(y)
		for ; len(row) >= 8; row = row[8:] {
			hash = mix(hash, uint64(row[0])|uint64(row[1])<<16|uint64(row[2])<<32|uint64(row[3])<<48)
			other = mix(other, uint64(row[4])|uint64(row[5])<<16|uint64(row[6])<<32|uint64(row[7])<<48)
		}
		for _, pixel := range row {
			hash = mix(hash, uint64(pixel))
		}
	}
	return mix(mix(hash, 0), other)
}

// mix is xxHash's round. It is one-to-one in each argument, so no single change can go unseen.
func mix(hash, word uint64) uint64 {
	return bits.RotateLeft64(hash+word*0xC2B2AE3D27D4EB4F, 31) * 0x9E3779B185EBCA87
}
