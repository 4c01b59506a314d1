package render

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// Both renderers share the opening buffer, so comparing them does not test it.
func TestAClippedOvalIsPartOfTheWholeOne(t *testing.T) {
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	show := func(o scene.Opening, part image.Rectangle) *framebuf.Surface {
		screen, p := framebuf.New(200, 140), newOpeningBuffer()
		view := screen.Sub(part)
		if inside := p.place(o, view.Rect); inside != nil {
			for i := range inside.Pix {
				inside.Pix[i] = 0xffff
			}
			p.show(b, &view, o)
		}
		return screen
	}
	for _, size := range []int{4, 100, scene.FullOpening} {
		o := scene.Opening{Centre: image.Pt(100, 70), Size: size}
		whole := show(o, image.Rect(0, 0, 200, 140))
		if whole.Pixel(100, 70) != 0xffff || size > 4 && whole.Pixel(o.Bounds().Min.X, o.Bounds().Min.Y) != 0 {
			t.Errorf("size %d: the middle must be clear, and the corner untouched", size)
		}
		for _, part := range []image.Rectangle{image.Rect(0, 0, 20, 140), image.Rect(90, 60, 101, 90), image.Rect(130, 0, 200, 75)} {
			clipped := show(o, part)
			for i := range whole.Pix {
				at, want := image.Pt(i%200, i/200), whole.Pix[i]
				if !at.In(part) {
					want = 0
				}
				if clipped.Pix[i] != want {
					t.Fatalf("size %d in %v: pixel %v is %04x, want %04x", size, part, at, clipped.Pix[i], want)
				}
			}
		}
	}
}
