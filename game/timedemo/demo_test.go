package timedemo

import (
	"fmt"
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// follow plays a demo without drawing, and reports the map pixels in view every few ticks.
func follow(t *testing.T, name string, look func(t *testing.T, v *view.View, stage *level.Stage, inView image.Rectangle)) {
	for p := range view.Projection(view.Projections) {
		t.Run(p.String(), func(t *testing.T) { followIn(t, name, p, look) })
	}
}

func followIn(t *testing.T, name string, p view.Projection, look func(*testing.T, *view.View, *level.Stage, image.Rectangle)) {
	d, err := BuiltIn(name)
	check(t, err)
	l := d.Level
	stage, err := l.Stage(p)
	check(t, err)
	v := view.View{Projection: p, World: l.World, Dolls: stage.Dolls, Viewport: render.PlayArea(screen).Size(), Limit: stage.Limit}
	var swept image.Rectangle
	for tick := range 1200 {
		d.direct()
		l.World.Tick()
		inView := image.Rectangle{Max: v.Viewport}.Add(v.Camera(view.Now))
		if swept = swept.Union(inView); tick%20 == 0 {
			look(t, &v, stage, inView)
		}
	}
	if scrolled := swept.Size().Sub(v.Viewport); scrolled.X < scene.IsometricBlock.X {
		t.Errorf("the camera moved only %v", scrolled)
	}
}

func TestTheCrowdIsAlwaysFortyOutfits(t *testing.T) {
	follow(t, "crowd", func(t *testing.T, v *view.View, stage *level.Stage, inView image.Rectangle) {
		outfits, people := map[string]bool{}, 0
		for id, actor := range v.World.Actors {
			if !v.Projection.Project(actor.Pos).In(inView) {
				continue
			}
			outfit := ""
			for _, layer := range stage.Dolls[id].AppendLayers(nil, doll.Pose{}) {
				outfit += fmt.Sprint(layer.Sprite.Ink(), layer.Offset, layer.Style)
			}
			outfits[outfit] = true
			people++
		}
		if len(outfits) < 40 || people > 55 {
			t.Fatalf("tick %d: %d outfits on %d people", v.World.Ticks, len(outfits), people)
		}
	})
}

func TestTheCrowdAlwaysHasEightLights(t *testing.T) {
	follow(t, "crowd", func(t *testing.T, v *view.View, stage *level.Stage, inView image.Rectangle) {
		lights := 0
		for _, l := range stage.Lights {
			if l.At.In(inView.Inset(-l.Radius / 2)) {
				lights++
			}
		}
		if lights < 8 {
			t.Fatalf("tick %d: %d lights shine well into the view", v.World.Ticks, lights)
		}
	})
}

func TestTheWaterFillsTheScreen(t *testing.T) {
	follow(t, "water", func(t *testing.T, v *view.View, stage *level.Stage, inView image.Rectangle) {
		s := stage.Scene
		blocks := s.BlocksIn(inView)
		for i := range blocks.Dx() * blocks.Dy() {
			if at := blocks.Min.Add(image.Pt(i%blocks.Dx(), i/blocks.Dx())); !s.Tiles[s.Block(at).Base].Animated() {
				t.Fatalf("tick %d: block %v is still", v.World.Ticks, at)
			}
		}
	})
}
