package ui

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// plainTheme has one 6x6 picture for all its art. The pixels of its nine pieces are 1 to 9.
func plainTheme(t *testing.T) *Theme {
	t.Helper()
	art := framebuf.New(6, 6)
	for i := range art.Pix {
		art.Pix[i] = uint16(1 + i%6/2 + i/12*3)
	}
	s, err := rleasm.Encode(art)
	if err != nil {
		t.Fatal(err)
	}
	return &Theme{Blitter: newBlitter(t), Skin: Skin{Panel: s, Wood: s, Parchment: s, WindowFrame: s, PlaqueFrame: s, SlotFrame: s, ButtonFrame: s}}
}

func TestFramesKeepTheirCorners(t *testing.T) {
	c := plainTheme(t)
	for size, want := range map[image.Point]string{
		{9, 5}: "112222233" + "112222233" + "445555566" + "778888899" + "778888899",
		{3, 2}: "133" + "799",
	} {
		dst, r := blank(c.Blitter, image.Pt(20, 20)), image.Rectangle{Max: size}.Add(image.Pt(3, 4))
		c.On(dst).Frame(r, c.WindowFrame)
		var got []byte
		for _, pixel := range dst.Pix {
			if framebuf.Color(pixel) != unpainted {
				got = append(got, '0'+byte(pixel))
			}
		}
		if bounds, _ := painted(dst); string(got) != want || bounds != r {
			t.Errorf("%v: %s in %v, want %s", size, got, bounds, want)
		}
	}
}
