package timedemo

import (
	"fmt"
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
)

// follow plays a demo without drawing, and reports the map pixels in view every few ticks.
func follow(t *testing.T, name string, look func(d *Demo, inView image.Rectangle)) {
	d, err := BuiltIn(name)
	check(t, err)
	l := d.Level
	v := view.View{World: l.World, Dolls: l.Dolls, Viewport: render.PlayArea(screen).Size(), Limit: l.Limit}
	var swept image.Rectangle
	for tick := range 1200 {
		d.direct()
		if l.World.Tick(); tick%20 == 0 {
			inView := image.Rectangle{Max: v.Viewport}.Add(v.Camera(view.Now))
			swept = swept.Union(inView)
			look(d, inView)
		}
	}
	if scrolled := swept.Size().Sub(v.Viewport); scrolled.X < scene.IsometricBlock.X {
		t.Errorf("the camera moved only %v", scrolled)
	}
}

func TestTheCrowdIsAlwaysFortyOutfits(t *testing.T) {
	follow(t, "crowd", func(d *Demo, inView image.Rectangle) {
		outfits, people := map[string]bool{}, 0
		for id, actor := range d.Level.World.Actors {
			if !view.Project(actor.Pos).In(inView) {
				continue
			}
			outfit := ""
			for _, layer := range d.Level.Dolls[id].AppendLayers(nil, doll.Pose{}) {
				outfit += fmt.Sprint(layer.Sprite.Ink(), layer.Offset, layer.Style)
			}
			outfits[outfit] = true
			people++
		}
		if len(outfits) < 40 || people > 55 {
			t.Fatalf("tick %d: %d outfits on %d people", d.Level.World.Ticks, len(outfits), people)
		}
	})
}

func TestTheWaterFillsTheScreen(t *testing.T) {
	follow(t, "water", func(d *Demo, inView image.Rectangle) {
		s := d.Level.Scene
		blocks := s.BlocksIn(inView)
		for i := range blocks.Dx() * blocks.Dy() {
			if at := blocks.Min.Add(image.Pt(i%blocks.Dx(), i/blocks.Dx())); !s.Tiles[s.Block(at).Base].Animated() {
				t.Fatalf("tick %d: block %v is still", d.Level.World.Ticks, at)
			}
		}
	})
}
