package engine

import (
	"image"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// growing asks for larger frames at 20 a second, from its first tick on.
type growing struct {
	fakeGame
	last image.Point
}

func (*growing) Frames() (image.Point, int) { return testSize.Mul(2), 20 }

func (g *growing) Draw(dst *framebuf.Surface, frame Frame) {
	g.last = dst.Rect.Size()
	g.fakeGame.Draw(dst, frame)
}

func TestAnAdjustableGameChangesItsFrames(t *testing.T) {
	w, g := &fakeWindow{script: []timedEvent{happen(5*time.Second, input.Quit)}}, new(growing)
	if err := Run(t.Context(), w, g, Options{Size: testSize, Clock: w}); err != nil || g.last != testSize.Mul(2) {
		t.Errorf("the last frame is %v: %v", g.last, err)
	}
	wantNear(t, "frames", len(w.shown), 100, 3)
}
