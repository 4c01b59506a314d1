package timedemo

import (
	"fmt"
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// follow plays a demo without drawing, and reports the map pixels in view at each tick.
func follow(t *testing.T, name string, look func(t *testing.T, v *view.View, art *level.View, inView image.Rectangle)) {
	for p := range view.Projection(view.Projections) {
		t.Run(p.String(), func(t *testing.T) { followIn(t, name, p, look) })
	}
}

func followIn(t *testing.T, name string, p view.Projection, look func(*testing.T, *view.View, *level.View, image.Rectangle)) {
	d, err := BuiltIn(name)
	check(t, err)
	l := d.Level
	art, err := l.Load(p)
	check(t, err)
	check(t, l.Prepare())
	v := l.Camera(p, ui.PlayArea(screenSize).Size())
	var swept image.Rectangle
	for range 6000 {
		d.giveOrders()
		l.World.Tick()
		inView := image.Rectangle{Max: v.Viewport}.Add(v.Camera(view.Now))
		swept = swept.Union(inView)
		look(t, &v, art, inView)
	}
	if scrolled := swept.Size().Sub(v.Viewport); scrolled.X < scene.IsometricBlock.X {
		t.Errorf("the camera moved only %v", scrolled)
	}
}

func TestTheCrowdIsAlwaysFortyOutfits(t *testing.T) {
	var frame scene.Frame
	follow(t, "crowd", func(t *testing.T, v *view.View, art *level.View, inView image.Rectangle) {
		for id, actor := range v.World.Actors {
			if body := image.Rect(-8, -48, 8, 0).Add(v.Projection.Project(actor.Pos)); !body.In(inView) {
				t.Fatalf("tick %d: actor %d covers %v, and the view %v", v.World.Ticks, id, body, inView)
			}
		}
		if seen := v.Compose(&frame, view.Now); seen != 40 || len(v.World.Actors) != 40 {
			t.Fatalf("tick %d: %d of %d people are seen", v.World.Ticks, seen, len(v.World.Actors))
		}
		if v.World.Ticks > 1 {
			return
		}
		outfits := map[string]bool{}
		for _, look := range art.Dolls {
			outfit := ""
			for _, layer := range look.AppendLayers(nil, paperdoll.Pose{}) {
				outfit += fmt.Sprint(layer.Sprite.Ink(), layer.Offset, layer.Style)
			}
			outfits[outfit] = true
		}
		if len(outfits) != 40 {
			t.Errorf("%d different outfits", len(outfits))
		}
	})
}

func TestTheCrowdAlwaysHasEightLights(t *testing.T) {
	follow(t, "crowd", func(t *testing.T, v *view.View, art *level.View, inView image.Rectangle) {
		lights := 0
		for _, l := range art.Lights {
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
	follow(t, "water", func(t *testing.T, v *view.View, art *level.View, inView image.Rectangle) {
		s := art.Scene
		blocks := s.BlocksIn(inView)
		for i := range blocks.Dx() * blocks.Dy() {
			if at := blocks.Min.Add(image.Pt(i%blocks.Dx(), i/blocks.Dx())); !s.Tiles[s.Block(at).Base].Animated() {
				t.Fatalf("tick %d: block %v is still", v.World.Ticks, at)
			}
		}
	})
}
