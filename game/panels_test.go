package game

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
)

// The panels are not copied to a buffer that has them, so nothing may be left on them.
func TestWindowsLeaveNoTraceOnThePanels(t *testing.T) {
	small := image.Pt(320, 240)
	renderer, err := render.NewCached(render.Options{Viewport: render.PlayArea(small).Size()})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{}
	if p.Game, err = New(content.Village(), Options{Size: small, Renderer: renderer}); err != nil {
		t.Fatal(err)
	}
	chain := framebuf.NewChain(small.X, small.Y)
	for _, key := range []input.Key{input.KeyF3, input.KeyI, input.KeyEscape, input.KeyL} {
		for range 2 { // on, then off
			p.hold(1, key)
			for range 3 {
				p.Draw(chain.Back(), engine.Frame{})
				chain.Flip()
			}
		}
		fresh := framebuf.New(small.X, small.Y)
		p.Draw(fresh, engine.Frame{})
		if !slices.Equal(chain.Front().Pix, fresh.Pix) || !slices.Equal(chain.Back().Pix, fresh.Pix) {
			t.Errorf("key %d left a trace", key)
		}
	}
}
