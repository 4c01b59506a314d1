package asset

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
	"testing/fstest"
)

var topSize = image.Pt(13, 9)

// palettedPNG has the fewest bits a pixel that its colours allow.
func palettedPNG(t testing.TB, colors int) []byte {
	img := image.NewPaletted(image.Rectangle{Max: topSize}, nil)
	for i := range colors {
		img.Palette = append(img.Palette, color.NRGBA{uint8(i), 9, uint8(255 - i), uint8(i * 77)})
	}
	for i := range img.Pix {
		img.Pix[i] = uint8(i * i / 3 % colors)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestTopRowsAtEveryDepth(t *testing.T) {
	for _, colors := range []int{2, 4, 16, 256} {
		data := palettedPNG(t, colors)
		whole, err := ReadPNG(fstest.MapFS{"a": {Data: data}}, "a")
		if top := new(inflater).decodeTop(data, topSize, 2, 5, bytes.Repeat([]byte{9}, 1<<12)); err != nil || top == nil || !bytes.Equal(top.Pix, whole.Pix[2*whole.Stride:5*whole.Stride]) {
			t.Errorf("%d colours: got %v, %v", colors, top, err)
		}
		if _, err := readTop(fstest.MapFS{"a": {Data: data[:len(data)-20]}}, "a", topSize, 0, 1, nil); err == nil {
			t.Errorf("%d colours: a file that is cut short was accepted", colors)
		}
	}
}

func FuzzTopRows(f *testing.F) {
	f.Add(palettedPNG(f, 4))
	f.Add(palettedPNG(f, 200))
	f.Fuzz(func(t *testing.T, data []byte) {
		top := new(inflater).decodeTop(data, topSize, 0, 5, nil)
		if top == nil {
			return
		}
		if whole, err := ReadPNG(fstest.MapFS{"a": {Data: data}}, "a"); err == nil && !bytes.HasPrefix(whole.Pix, top.Pix) {
			t.Errorf("top %v, whole %v", top.Pix, whole.Pix)
		}
	})
}
