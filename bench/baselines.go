package bench

import (
	"encoding/binary"
	"slices"
)

const memcpyName = "memcpy"

// memcpy copies each frame's visible pixels in one piece.
var memcpy = baseline(memcpyName, Limit, func(screen []byte, at, _ int, from []byte) {
	copy(screen[min(at, len(screen)-len(from)):], from)
})

// reference averages those bytes with the screen's, 32 to a row. A busy machine slows it much as it
// slows a kernel, which is not so of memcpy alone. To change it is to spoil comparisons with older reports.
var reference = baseline("reference", Reference, func(screen []byte, at, stride int, from []byte) {
	for ; len(from) >= 32; from, at = from[32:], at+stride {
		if at > len(screen)-32 {
			at %= stride
		}
		to := (*[32]byte)(screen[at:])
		for i := 0; i < 32; i += 8 {
			s, d := binary.LittleEndian.Uint64(from[i:]), binary.LittleEndian.Uint64(to[i:])
			binary.LittleEndian.PutUint64(to[i:], s&d+(s^d)&0xfefefefefefefefe>>1)
		}
	}
})

// baseline returns a contender that draws no picture. It moves as many bytes as a frame puts on the screen, to where the frame would start.
func baseline(name string, kind Kind, move func(screen []byte, at, stride int, from []byte)) Contender {
	return Contender{Name: name, kind: kind, Load: func(job Job) (Drawer, error) {
		t, screen, depth := job.trial, job.Screen, job.Screen.Format.Bytes()
		// The bytes are real ones: untouched pages would all be one page of zeros.
		frames := copies(job, func(i int) []byte { return slices.Clone(t.background.Pix[:t.visible[i]*depth]) }, slices.Clone)
		from := make([][]byte, len(t.laps[0]))
		return Drawer{Draw: func(draws []Draw) {
			for i, d := range draws {
				from[i] = frames[d.Frame]
			}
			for i, d := range draws {
				move(screen.Pix, max(int(d.Y)*screen.Stride+int(d.X)*depth, 0), screen.Stride, from[i])
			}
		}}, nil
	}}
}
