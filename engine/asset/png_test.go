package asset

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func pngChunk(kind string, data ...byte) []byte {
	body := append([]byte(kind), data...)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body,
		binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body)))
}

// pngFile spells a PNG out, since image/png cannot write most kinds.
type pngFile struct {
	width, height            uint32
	depth, colour, interlace byte
	extra                    []byte // chunks before the data
	rows                     []byte // each led by its filter byte
}

func (f pngFile) encode() []byte {
	var data bytes.Buffer
	z := zlib.NewWriter(&data)
	_, _ = z.Write(f.rows) // a bytes.Buffer cannot fail
	_ = z.Close()
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, f.width), f.height)
	return slices.Concat([]byte("\x89PNG\r\n\x1a\n"), pngChunk("IHDR", append(size, f.depth, f.colour, 0, 0, f.interlace)...),
		f.extra, pngChunk("IDAT", data.Bytes()...), pngChunk("IEND"))
}

func pngFS(data []byte) fstest.MapFS { return fstest.MapFS{"art.png": {Data: data}} }

func TestReadPNGGivesTheSamePixelsForEveryKind(t *testing.T) {
	// Opaque, faint, and colour hidden under zero alpha.
	soft := []byte{200, 200, 200, 255, 77, 77, 77, 3, 0, 0, 0, 0}
	keyed := []byte{200, 200, 200, 255, 77, 77, 77, 255, 0, 0, 0, 0}
	opaque := []byte{200, 200, 200, 255, 77, 77, 77, 255, 9, 9, 9, 255}
	palette := pngChunk("PLTE", 200, 200, 200, 77, 77, 77, 9, 9, 9)
	for name, c := range map[string]struct {
		file pngFile
		want []byte
	}{
		"RGBA":               {pngFile{depth: 8, colour: pngRGBA, rows: []byte{0, 200, 200, 200, 255, 77, 77, 77, 3, 255, 0, 255, 0}}, soft},
		"paletted":           {pngFile{depth: 2, colour: pngPaletted, extra: slices.Concat(palette, pngChunk("tRNS", 255, 3, 0)), rows: []byte{0, 0b00_01_10_00}}, soft},
		"grey and alpha":     {pngFile{depth: 8, colour: pngGreyAlpha, rows: []byte{0, 200, 255, 77, 3, 9, 0}}, soft},
		"16-bit":             {pngFile{depth: 16, colour: pngGreyAlpha, rows: []byte{0, 200, 200, 255, 255, 77, 77, 3, 3, 9, 9, 0, 0}}, soft},
		"interlaced":         {pngFile{depth: 8, colour: pngGreyAlpha, interlace: 1, rows: []byte{0, 200, 255, 0, 9, 0, 0, 77, 3}}, soft},
		"RGB with a key":     {pngFile{depth: 8, colour: pngRGB, extra: pngChunk("tRNS", 0, 9, 0, 9, 0, 9), rows: []byte{0, 200, 200, 200, 77, 77, 77, 9, 9, 9}}, keyed},
		"opaque palette":     {pngFile{depth: 8, colour: pngPaletted, extra: palette, rows: []byte{0, 0, 1, 2}}, opaque},
		"opaque 16-bit grey": {pngFile{depth: 16, colour: pngGrey, rows: []byte{0, 200, 200, 77, 77, 9, 9}}, opaque},
	} {
		c.file.width, c.file.height = 3, 1
		if img, err := ReadPNG(pngFS(c.file.encode()), "art.png"); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !bytes.Equal(img.Pix, c.want) {
			t.Errorf("%s: got %v, want %v", name, img.Pix, c.want)
		}
	}
}

func TestReadPNGNamesTheFileAndCause(t *testing.T) {
	sized := func(w, h uint32) []byte { return pngFile{width: w, height: h, depth: 8, colour: pngRGBA}.encode() }
	for want, fsys := range map[string]fstest.MapFS{
		"does not exist":               {},
		"not a PNG":                    pngFS([]byte("GIF89a and so on")),
		"cut short":                    pngFS(sized(1, 1)[:20]),
		"not enough pixel data":        pngFS(sized(1, 1)),
		"16385x1 pixels is over the":   pngFS(sized(16385, 1)),
		"9000x9000 pixels is over the": pngFS(sized(9000, 9000)),
	} {
		if _, err := ReadPNG(fsys, "art.png"); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "art.png") {
			t.Errorf("got %v, want art.png and %q", err, want)
		}
	}
}

func FuzzReadPNG(f *testing.F) {
	f.Add(pngFile{width: 1, height: 1, depth: 8, colour: pngGreyAlpha, rows: []byte{0, 1, 2}}.encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		img, err := ReadPNG(pngFS(data), "art.png")
		if err != nil {
			return
		}
		if size, _ := PNGSize(pngFS(data), "art.png"); img.Rect.Max != size || len(img.Pix) != 4*size.X*size.Y {
			t.Errorf("bounds %v with %d bytes, header %v", img.Rect, len(img.Pix), size)
		}
	})
}
