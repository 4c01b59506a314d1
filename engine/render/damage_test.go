package render

import (
	"image"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// change alters one thing in a frame that has movers.
func (d dice) change(frame *scene.Frame, view image.Rectangle) {
	i := d.IntN(len(frame.Movers))
	switch m := &frame.Movers[i]; d.IntN(9) {
	case 0:
		m.Anchor.X++
	case 1:
		m.Key.Base += int32(d.IntN(80) - 40)
	case 2:
		m.Fade = uint8(d.IntN(blitter.Opaque + 1))
	case 3:
		m.Layers = m.Layers[:d.IntN(len(m.Layers)+1)]
	case 4:
		for j := range m.Layers {
			m.Layers[j].Style.Tint = blitter.NewTint(uint8(d.IntN(256)), 128, 128)
		}
	case 5:
		frame.Movers[i], frame.Movers[0] = frame.Movers[0], frame.Movers[i]
	case 6:
		frame.Switches = []uint8{0, 1, 2, 1, 200, 2}[d.IntN(6):]
	case 7:
		centre := d.pointIn(view)
		frame.Opening = scene.Opening{Centre: centre, Behind: standingAt(centre), Size: d.IntN(400) - 200}
	default:
		frame.Time += 30 * time.Millisecond
	}
}

func TestPaintingTheDamageEqualsReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, viewport := newDice(rapid.Uint64().Draw(t, "seed")), image.Pt(320, 240)
		cached, reference := must(NewCached(Options{Viewport: viewport})), must(NewReference(viewport))
		s := d.level(scene.IsometricBlock, 4+d.IntN(8), 3).build()
		load(t, cached, s)
		load(t, reference, s)
		frame := scene.Frame{Camera: d.pointIn(s.Bounds).Sub(viewport.Div(2))}
		view := viewOf(&frame, viewport)
		d.addMovers(&frame, 1+d.IntN(20), view.Inset(-30), d.sprites(6))
		got, want := framebuf.New(viewport.X, viewport.Y), framebuf.New(viewport.X, viewport.Y)
		onMap := got.Moved(view.Min)

		var damage framebuf.Damage
		for step := range 15 {
			damage.Reset(view)
			cached.Update(&frame, &damage)
			for _, r := range slices.Backward(damage.Rects()) {
				clip := onMap.Sub(r)
				cached.Paint(&clip)
			}
			reference.Draw(want, &frame)
			if diff := difference(got, want); diff != "" {
				t.Fatalf("step %d, damage %v: %s", step, damage.Rects(), diff)
			}
			damage.Reset(view)
			if cached.Update(&frame, &damage); damage.Pixels() > 0 {
				t.Fatalf("step %d: the same frame again damages %v", step, damage.Rects())
			}
			d.change(&frame, view)
		}
	})
}
