package worldview_test

import (
	"fmt"
	"image"
	"runtime"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/viewer"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// clutter puts scenery, a fixed prop or a portable one on about a fifth of the
// cells. Its north-west part does not depend on its size.
func clutter(side int) (objects []string) {
	kinds := []string{"furniture/goods/crate %d.5 %d.5 open=true", "barrel %d.5 %d.5", "vase %d.5 %d.5"}
	for i := range side * side {
		if x, y := i%side, i/side; procgen.Hash(x, y, 1)%256 < 50 {
			objects = append(objects, fmt.Sprintf(kinds[procgen.Hash(x, y, 2)%len(kinds)], x, y))
		}
	}
	return objects
}

// BenchmarkFrame is a tick and a frame of the whole game, in the same surroundings on
// a small level and a large one. The hero walks, while a vase moves and a barrel comes and goes.
func BenchmarkFrame(b *testing.B) {
	for _, side := range []int{96, 1024} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			objects := clutter(side)
			sc := open(side, append(objects, "barrel 47 47 name=barrel", "vase 48 47 name=vase")...)
			for p := range view.Projection(view.Projections) {
				b.Run(p.String(), func(b *testing.B) {
					w := must(world.Create(sc.Content.Defs, 1))
					must(0, w.Place(world.Hero, spot(48, 48)))
					playFrames(b, must(must(worldview.NewPresenter(sc, w, nil)).Level()), p)
					b.ReportMetric(float64(len(objects)), "props")
				})
			}
		})
	}
}

func playFrames(b *testing.B, l *level.Level, p view.Projection) {
	size, w := image.Pt(800, 600), l.World
	renderer := must(render.NewCached(render.Options{Viewport: ui.PlayArea(size).Size()}))
	g := must(viewer.New(l, screen.Options{Size: size, Renderer: renderer, Display: worldview.Settings{View: p}}))
	frame, barrel, vase := framebuf.New(size.X, size.Y), w.Named("barrel"), w.Named("vase")
	w.Timeless = true
	var idle input.State
	runtime.GC()
	for n := 0; b.Loop(); n++ {
		if n%100 == 0 {
			w.WalkTo(level.Hero, spot(44+8*float64(n/100%2), 48).Pos)
		}
		if n%30 == 0 {
			w.SetHidden(barrel, n%60 == 0)
			must(0, w.Place(vase, spot(48, 46+float64(n/30%2))))
		}
		g.Tick(&idle)
		g.Draw(frame, engine.Frame{Between: 128})
	}
}
