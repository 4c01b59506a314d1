package framebuf

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"
)

func numbered(width, height int) *Surface {
	s := New(width, height)
	for i := range s.Pix {
		s.Pix[i] = uint16(i*131 + 1)
	}
	return s
}

func TestEveryColorSurvivesWidening(t *testing.T) {
	for c := range 1 << 16 {
		if got := RGB(Color(c).RGB()); got != Color(c) {
			t.Fatalf("%04x came back as %04x", c, got)
		}
	}
	if r, g, b := Color(0xffff).RGB(); r&g&b != 255 {
		t.Errorf("white widens to %d, %d, %d", r, g, b)
	}
}

func TestSubSharesPixelsAndClips(t *testing.T) {
	s := New(8, 8)
	sub := s.Sub(image.Rect(5, 6, 20, 20))
	if want := image.Rect(5, 6, 8, 8); sub.Rect != want {
		t.Fatalf("bounds %v, want %v", sub.Rect, want)
	}
	sub.Set(7, 7, color.White)
	sub.Set(4, 7, color.White)
	if s.Pixel(7, 7) != 0xffff || s.Pixel(4, 7) != 0 {
		t.Errorf("inside %04x, outside %04x", s.Pixel(7, 7), s.Pixel(4, 7))
	}
	if none := s.Sub(image.Rect(9, 9, 12, 12)); !none.Rect.Empty() {
		t.Errorf("a sub-surface outside the parent has bounds %v", none.Rect)
	}
}

func TestMovedRenamesPixels(t *testing.T) {
	s := numbered(4, 4)
	moved := s.Moved(image.Pt(-10, 30))
	if got, want := moved.Pixel(-9, 32), s.Pixel(1, 2); got != want {
		t.Errorf("got %04x, want %04x", got, want)
	}
}

func TestShiftNeverSmears(t *testing.T) {
	window := image.Rect(2, 1, 9, 7)
	for dy := -7; dy <= 7; dy++ {
		for dx := -8; dx <= 8; dx++ {
			before, after := numbered(11, 9), numbered(11, 9)
			sub := after.Sub(window)
			sub.Shift(image.Pt(dx, dy))
			for i := range after.Pix {
				at := image.Pt(i%11, i/11)
				from := at.Sub(image.Pt(dx, dy))
				if !at.In(window) || !from.In(window) {
					from = at
				}
				if after.Pixel(at.X, at.Y) != before.Pixel(from.X, from.Y) {
					t.Fatalf("shift %d,%d: %v does not hold the pixel from %v", dx, dy, at, from)
				}
			}
		}
	}
}

func TestPNGHoldsTheSamePixels(t *testing.T) {
	sub := numbered(30, 20).Sub(image.Rect(3, 4, 25, 18))
	var file bytes.Buffer
	if err := sub.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	read, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	for y := range 14 {
		for x := range 22 {
			if Model.Convert(read.At(x, y)) != sub.Pixel(x+3, y+4) {
				t.Fatalf("pixel %d,%d differs", x, y)
			}
		}
	}
}
