package view

import (
	"image"
	"image/color"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestProjection(t *testing.T) {
	if got := Project(world.Cell{X: 3, Y: 1}.Centre()); got != image.Pt(64, 80) {
		t.Errorf("cell 3,1 is centred on %v", got)
	}
	if got := Project(world.Pos{Z: world.CellSize}); got != image.Pt(0, -32) {
		t.Errorf("one cell up is seen at %v", got)
	}
	for y := -70; y < 70; y++ {
		for x := -70; x < 70; x++ {
			if got := Project(Pick(image.Pt(x, y))); got != image.Pt(x, y) {
				t.Fatalf("the ground picked at %d,%d is seen at %v", x, y, got)
			}
		}
	}
}

// walkers returns a view of actors who look like a dot.
func walkers(t *testing.T, cells ...world.Cell) *View {
	t.Helper()
	dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	dot.Set(0, 0, color.White)
	sprite, err := rleasm.Encode(dot)
	if err != nil {
		t.Fatal(err)
	}
	clip := make(paperdoll.Clip, 1)
	for facing := range clip[0] {
		clip[0][facing].Sprite = sprite
	}
	v := &View{World: world.New(world.NewGrid(40, 40), 1), Viewport: image.Pt(200, 100)}
	for _, cell := range cells {
		v.World.Add(world.Actor{Pos: cell.Centre(), Speed: 64})
		v.Dolls = append(v.Dolls, paperdoll.Whole([]paperdoll.Timing{{Frames: 1}}, &paperdoll.Part{Frames: paperdoll.Clips{clip}.Frame}, blitter.Style{}))
	}
	return v
}

func TestHeadingsGoAlongTheScreen(t *testing.T) {
	sign := func(n int) int { return min(max(n, -1), 1) }
	for i := range 9 {
		v, direction := walkers(t, world.Cell{X: 9, Y: 9}), image.Pt(i%3-1, i/3-1)
		if facing, some := Iso.Heading(direction.Mul(2)); some {
			v.World.Steer(0, facing)
		}
		v.World.Tick()
		if moved := v.Camera(Now).Sub(v.Camera(0)); image.Pt(sign(moved.X), sign(moved.Y)) != direction {
			t.Errorf("heading %v moved the camera by %v", direction, moved)
		}
	}
}

func TestCameraGlidesWithItsFocus(t *testing.T) {
	v := walkers(t, world.Cell{X: 9, Y: 9})
	v.World.Steer(0, world.East)
	v.World.Tick()
	var frame scene.Frame
	for step := range 5 {
		v.Compose(&frame, step*Now/4)
		if got := frame.Camera.Sub(v.Camera(0)); got != image.Pt(2*step, step) {
			t.Errorf("after %d quarters the camera has moved %v", step, got)
		}
		if got := frame.Movers[0].Anchor.Sub(frame.Camera); got != image.Pt(100, 74) {
			t.Errorf("after %d quarters the focus is at %v", step, got)
		}
	}
	if got := v.Pick(image.Pt(100, 74)); got != v.World.Actors[0].Pos {
		t.Errorf("picking the focus's feet gave %v", got)
	}
}

func TestCameraKeepsToItsLimit(t *testing.T) {
	v := walkers(t, world.Cell{})
	v.Limit = image.Rect(-20, 10, 500, 90) // lower than the viewport, so centred
	if got := v.Camera(0); got != image.Pt(-20, 0) {
		t.Errorf("camera at %v", got)
	}
}

func TestComposeCullsAndKeysByBaseLine(t *testing.T) {
	v := walkers(t, world.Cell{X: 9, Y: 9}, world.Cell{X: 9, Y: 8}, world.Cell{X: 13, Y: 9}, world.Cell{X: 39, Y: 39})
	before := v.World.Hash()
	var frame scene.Frame
	if n := v.Compose(&frame, 0); n != 2 || len(frame.Movers) != 2 {
		t.Fatalf("%d characters and %d movers, want 2", n, len(frame.Movers))
	}
	if frame.Movers[1].Key.Compare(frame.Movers[0].Key) >= 0 {
		t.Error("the further character is not painted first")
	}
	if v.World.Hash() != before {
		t.Error("drawing changed the world")
	}
}

func TestNobodyFallsStraightUpTheScreen(t *testing.T) {
	for projection, front := range map[Projection]world.Facing{Iso: world.SouthEast, Top: world.South} {
		v := walkers(t, world.Cell{X: 9, Y: 9})
		v.Projection = projection
		dot := v.Dolls[0].Layers(paperdoll.Pose{})[0].Sprite
		clip := make(paperdoll.Clip, 1)
		for facing := range clip[0] {
			clip[0][facing].Sprite, clip[0][facing].Offset.X = dot, facing
		}
		v.Dolls[0] = paperdoll.Whole([]paperdoll.Timing{{Frames: 1}}, &paperdoll.Part{Frames: paperdoll.Clips{clip}.Frame}, blitter.Style{})
		for facing := range world.Facing(paperdoll.Facings) {
			for _, action := range []world.Action{world.Stand, world.Die} {
				v.World.Actors[0].Facing, v.World.Actors[0].Action = facing, action
				var frame scene.Frame
				v.Compose(&frame, Now)
				drawn := world.Facing(frame.Movers[0].Layers[0].Offset.X)
				if turned := drawn != facing; turned != (action == world.Die && facing == front) {
					t.Errorf("%v: action %d in facing %d is drawn in facing %d", projection, action, facing, drawn)
				}
			}
		}
	}
}
