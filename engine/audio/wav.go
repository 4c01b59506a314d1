package audio

import (
	"encoding/binary"
	"io"
	"slices"
)

// Render mixes for some seconds, or until the mixer is idle, and leaves off any silence at the end.
func (m *Mixer) Render(seconds float64) []int16 {
	var out []int16
	size := 2 * m.blockFrames()
	for ; seconds > 0 && !m.Idle(); seconds -= blockTime {
		out = slices.Grow(out, size)[:len(out)+size]
		m.Mix(out[len(out)-size:])
	}
	for n := len(out); n > 2 && out[n-1]|out[n-2]|out[n-3]|out[n-4] == 0; n -= 2 {
		out = out[:n-2]
	}
	return out
}

// WriteWAV writes stereo samples as a 16-bit WAV file.
func WriteWAV(w io.Writer, samples []int16, rate int) error {
	const channels, frameBytes = 2, 4
	order, size := binary.LittleEndian, uint32(2*len(samples))
	header := order.AppendUint32([]byte("RIFF"), 36+size)
	header = append(header, "WAVEfmt "...)
	for _, word := range []uint32{16, tagPCM | channels<<16, uint32(rate), uint32(rate) * frameBytes, frameBytes | 16<<16} {
		header = order.AppendUint32(header, word)
	}
	if _, err := w.Write(order.AppendUint32(append(header, "data"...), size)); err != nil {
		return err
	}
	return binary.Write(w, order, samples)
}
