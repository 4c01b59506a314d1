package asset

import (
	"bytes"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func damaged(chunk []byte) []byte {
	return append(slices.Clone(chunk[:len(chunk)-1]), ^chunk[len(chunk)-1])
}

func TestChunksThatMakeNoPixelsAreSkipped(t *testing.T) {
	palette, key := pngChunk("PLTE", 9, 9, 9), pngChunk("tRNS", 0, 9, 0, 9, 0, 9)
	rgba := pngFile{depth: 8, colour: pngRGBA, rows: []byte{0, 9, 9, 9, 255}}
	rgb := pngFile{depth: 8, colour: pngRGB, rows: []byte{0, 9, 9, 9}}
	grey := pngFile{depth: 8, colour: pngGrey, rows: []byte{0, 9}}
	paletted := pngFile{depth: 1, colour: pngPaletted, rows: []byte{0, 0}}
	for name, c := range map[string]struct {
		file          pngFile
		before, after []byte // the pixels
		clear         bool
	}{
		"damaged text":            {file: rgba, before: damaged(pngChunk("tEXt", 'a', 0, 'b'))},
		"damaged text at the end": {file: rgba, after: damaged(pngChunk("zTXt", 'a', 0))},
		"long profile":            {file: rgba, before: pngChunk("iCCP", make([]byte, 1<<16)...)},
		"key beside alpha":        {file: rgba, before: key},
		"palette for grey":        {file: grey, before: palette},
		"key of the wrong length": {file: grey, before: key},
		"damaged key":             {file: rgb, before: damaged(key)},
		"late key":                {file: rgb, after: key},
		"late palette":            {file: rgb, after: palette},
		"key, then a palette":     {file: rgb, before: slices.Concat(key, palette), clear: true},
		"two keys":                {file: rgb, before: slices.Concat(key, pngChunk("tRNS", 0, 1, 0, 1, 0, 1)), clear: true},
		"alphas before a palette": {file: paletted, before: slices.Concat(pngChunk("tRNS", 0), palette)},
		"text before alphas":      {file: paletted, before: slices.Concat(palette, damaged(pngChunk("tEXt")), pngChunk("tRNS", 0)), clear: true},
		"too many colours":        {file: paletted, before: pngChunk("PLTE", bytes.Repeat([]byte{9}, 3*16)...)},
		"empty data":              {file: rgba, before: pngChunk("IDAT"), after: pngChunk("IDAT")},
	} {
		c.file.width, c.file.height, c.file.extra = 1, 1, c.before
		data, want := c.file.encode(), []byte{9, 9, 9, 255}
		if c.clear {
			clear(want)
		}
		data = slices.Insert(data, len(data)-len(pngChunk("IEND")), c.after...)
		if img, err := ReadPNG(pngFS(data), "art.png"); err != nil || !bytes.Equal(img.Pix, want) {
			t.Errorf("%s: got %v, %v", name, img, err)
		}
	}
}

func TestALargeDamagedPNGIsRefusedBeforeItIsAllocated(t *testing.T) {
	const side = 2100
	large := func(rows int) []byte {
		return pngFile{width: side, height: side, depth: 16, colour: pngRGBA, rows: make([]byte, rows*(1+8*side))}.encode()
	}
	good := large(side)
	end := len(good) - len(pngChunk("IEND"))
	for want, data := range map[string][]byte{
		"cut short":                        good[:end-9],
		"cannot hold the 2100x2100 pixels": large(side / 2),
		"wrong checksum":                   slices.Concat(damaged(good[:end]), good[end:]),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := ReadPNG(pngFS(data), "art.png")
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), want) || spent > 4<<20 {
			t.Errorf("allocated %d bytes and said %v, want %q", spent, err, want)
		}
	}
	if _, err := ReadPNG(pngFS(good), "art.png"); err != nil {
		t.Error(err)
	}
}

func FuzzPixelChunks(f *testing.F) {
	f.Add(pngFile{width: 3, height: 1, depth: 8, colour: pngGreyAlpha, interlace: 1, rows: make([]byte, 9)}.encode())
	f.Add(pngFile{width: 3, height: 2, depth: 2, colour: pngPaletted, extra: pngChunk("PLTE", 1, 2, 3), rows: make([]byte, 4)}.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if header, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && max(header.Width, header.Height) > 256 {
			return
		}
		_, refusal := ReadPNG(pngFS(data), "art.png")
		if _, err := png.Decode(bytes.NewReader(data)); err == nil && refusal != nil {
			t.Errorf("a sound PNG is refused: %v", refusal)
		}
	})
}
