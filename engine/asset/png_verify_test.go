package asset

import (
	"bytes"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestALargeDamagedPNGIsRefusedBeforeItIsAllocated(t *testing.T) {
	const side = 2100
	large := func(rows int, filter byte) []byte {
		data := make([]byte, rows*(1+8*side))
		data[len(data)-1-8*side] = filter
		return pngFile{width: side, height: side, depth: 16, colour: pngRGBA, rows: data}.encode()
	}
	good := large(side, 0)
	end := len(good) - 12
	for want, data := range map[string][]byte{
		"cut short":        good[:end+4],
		"PNG is cut short": large(side-1, 0),
		"more than its":    large(side+1, 0),
		"unknown filter":   large(side, 9),
		"wrong checksum":   slices.Concat(good[:end-1], []byte{^good[end-1]}, good[end:]),
		"out of place":     slices.Concat(good[:end], pngChunk("PLTE", 1, 2, 3), good[end:]),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := ReadPNG(pngFS(data), "art.png")
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || spent > 4<<20 {
			t.Errorf("allocated %d bytes and said %v, want %q", spent, err, want)
		}
	}
	if _, err := verifyPNG(bytes.NewReader(good)); err != nil {
		t.Error(err)
	}
}

func FuzzVerifyPNG(f *testing.F) {
	for _, file := range []pngFile{
		{width: 3, height: 1, depth: 8, colour: pngGreyAlpha, interlace: 1, rows: make([]byte, 9)},
		{width: 9, height: 9, depth: 1, colour: pngGrey, interlace: 1, rows: make([]byte, 42)},
		{width: 3, height: 2, depth: 2, colour: pngPaletted, extra: pngChunk("PLTE", 1, 2, 3), rows: make([]byte, 4)},
	} {
		if _, err := verifyPNG(bytes.NewReader(file.encode())); err != nil {
			f.Errorf("%+v: %v", file, err)
		}
		f.Add(file.encode())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if header, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || header.Width > 256 || header.Height > 256 {
			return
		}
		_, refusal := verifyPNG(bytes.NewReader(data))
		if _, err := png.Decode(bytes.NewReader(data)); err == nil && refusal != nil {
			t.Errorf("a sound PNG is refused: %v", refusal)
		}
	})
}
