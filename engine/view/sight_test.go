package view

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

func TestTopDownProjection(t *testing.T) {
	if got := Top.Project(world.Cell{X: 3, Y: 1}.Centre()); got != image.Pt(112, 48) {
		t.Errorf("cell 3,1 is centred on %v", got)
	}
	for _, pixel := range []image.Point{{0, 0}, {-33, 70}, {5, -1}} {
		if got := Top.Project(Top.Pick(pixel)); got != pixel {
			t.Errorf("the ground picked at %v is seen at %v", pixel, got)
		}
	}
	if facing, _ := Top.Heading(image.Pt(3, -9)); facing != world.NorthEast {
		t.Errorf("up and right is facing %d", facing)
	}
	if p, err := ParseProjection("top"); p != Top || err != nil {
		t.Errorf("top is %v, %v", p, err)
	}
	if _, err := ParseProjection("side"); err == nil {
		t.Error("an unknown view was accepted")
	}
}

// walledIn puts the focus in a room with walls on the lines 16 and 24, and another actor outside.
func walledIn(t *testing.T, p Projection) *View {
	v, ground := walkers(t, world.Cell{X: 20, Y: 20}, world.Cell{X: 26, Y: 20}), make([]sight.Flags, 40*40)
	for i := 16; i <= 24; i++ {
		for _, at := range []int{16*40 + i, 24*40 + i, i*40 + 16, i*40 + 24} {
			ground[at] = sight.BlocksSight
		}
	}
	v.Projection, v.Viewport = p, image.Pt(800, 600)
	v.Sight = NewSight(sight.NewMap(40, 40, ground, nil), nil, p, v.Viewport)
	return v
}

func TestWhatIsOutOfSightIsBlackedOut(t *testing.T) {
	const white = 0xFFFF
	blit, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	for p, wallHeight := range map[Projection]image.Point{Iso: {0, -86}, Top: {-9, -44}} {
		v, screen := walledIn(t, p), framebuf.New(810, 600)
		var frame scene.Frame
		characters := 0
		draw := func() {
			blit.Fill(screen, screen.Rect, white)
			characters = v.Compose(&frame, Now)
			v.Sight.Blackout(blit, screen)
		}
		shade := func(x, y int, up image.Point) framebuf.Color {
			at := p.Project(world.Cell{X: x, Y: y}.Centre()).Add(up).Sub(frame.Camera)
			return screen.Pixel(at.X, at.Y)
		}
		if n := alloctest.Count(draw); n != 0 || characters != 1 {
			t.Errorf("%v: %v allocations and %d characters", p, n, characters)
		}
		if shade(20, 20, image.Point{}) != white || shade(20, 24, image.Point{}) != white || shade(20, 16, wallHeight) != white {
			t.Errorf("%v: the room, or the foot or the top of a wall, is darkened", p)
		}
		if edge := shade(20, 24, image.Pt(0, 14)); edge == 0 || edge == white {
			t.Errorf("%v: the edge is not soft", p)
		}
		for i := range 800 * 40 {
			if screen.Pixel(i%800, i/800) != 0 || screen.Pixel(i%800, 599-i/800) != 0 || screen.Pixel(i/800, i%600) != 0 || screen.Pixel(800, i%600) != white {
				t.Fatalf("%v: the black has a gap at the viewport's edge, or spills over it", p)
			}
		}
		v.Sight.XRay = true
		if draw(); characters != 2 || screen.Pixel(0, 0) != white {
			t.Errorf("%v: x-ray vision shows %d characters, or leaves some black", p, characters)
		}
	}
}
