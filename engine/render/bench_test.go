package render

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// BenchmarkDraw scrolls to and fro over a small and a large level of noise, with 40 movers in view.
// The large one has about a million cells and 350,000 props.
func BenchmarkDraw(b *testing.B) {
	const neverAnimated = 1 << 30
	area, dst := PlayArea(screen), framebuf.New(screen.X, screen.Y)
	for _, side := range []int{64, 1024} {
		d := newDice(4)
		s, sprites := d.level(scene.IsometricBlock, side, neverAnimated).build(), d.sprites(50)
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
