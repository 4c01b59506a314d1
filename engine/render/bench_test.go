package render

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// plain returns side by side cells with a prop on a fifth of them. A cell is the same whatever the side.
func plain(side int) *scene.Scene {
	const neverAnimated = 1 << 30
	d, b := newDice(4), scene.NewBuilder(scene.IsometricBlock)
	var floors, props []*scene.Art
	for range 8 {
		floors = append(floors, d.art(scene.IsometricBlock, neverAnimated))
		props = append(props, d.art(d.pointIn(image.Rect(10, 10, 110, 130)), neverAnimated))
	}
	for cell := range side * side {
		x, y := cell%side, cell/side
		d := newDice(uint64(x<<16 | y))
		b.Diamond(scene.Placement{Art: pick(d, floors), Anchor: cellCentre(x, y), Offset: scene.IsometricBlock.Div(-2)})
		if d.oneIn(5) {
			b.Static(d.prop(pick(d, props), cellCentre(x, y)))
		}
	}
	return must(b.Build())
}

// BenchmarkDraw scrolls to and fro over the same view of a small level and of
// one with 200,000 props, with 40 movers in view.
func BenchmarkDraw(b *testing.B) {
	area, dst := PlayArea(screen), framebuf.New(screen.X, screen.Y)
	for _, side := range []int{64, 1024} {
		d := newDice(4)
		s, sprites := plain(side), d.sprites(50)
		frames := make([]scene.Frame, 256)
		for i := range frames {
			along := abs(i - len(frames)/2)
			frames[i] = scene.Frame{Camera: image.Pt(3*along-540, 2*along+640), Time: time.Duration(i) * 16 * time.Millisecond}
			d.addMovers(&frames[i], 40, area.Add(frames[i].Camera), sprites)
		}
		for _, r := range []Renderer{must(NewCached(Options{Viewport: area.Size()})), must(NewReference(area.Size()))} {
			load(b, r, s)
			b.Run(fmt.Sprintf("%T/cells=%d", r, side)[len("*render."):], func(b *testing.B) {
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					r.Draw(dst, &frames[i%len(frames)])
				}
			})
		}
	}
}
