package light

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
)

var (
	viewport = image.Pt(101, 75)
	night    = procgen.Color{R: 40, G: 48, B: 96}
	torch    = LampShape{Radii: image.Pt(60, 30), Color: procgen.Color{R: 300, G: 160, B: 40}}
)

// lit returns a white map under one glow at the origin, in map pixels.
func lit(t *testing.T, glow *Falloff, camera image.Point, tick int) framebuf.Surface {
	t.Helper()
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	g, screen := NewGrid(viewport), framebuf.New(viewport.X, viewport.Y).Moved(camera)
	b.Fill(&screen, screen.Rect, 0xFFFF)
	g.Update(night, tick, []Lamp{{Falloff: glow}}, new(framebuf.Damage))
	g.Darken(b, &screen)
	return screen
}

func TestAGlowFadesIntoTheAmbient(t *testing.T) {
	s := lit(t, NewFalloff(torch), image.Pt(-20, -20), 0)
	red := func(x, y int) framebuf.Color { return s.Pixel(x, y) >> 11 }
	if red(0, 0) != 31 || red(32, 0) >= red(20, 0) || red(0, 20) >= red(20, 0) || red(64, 0) != red(70, 50) || red(70, 50) != 31*41/256 {
		t.Errorf("reds: centre %d, %d and %d across, %d down, %d and %d outside", red(0, 0), red(20, 0), red(32, 0), red(0, 20), red(64, 0), red(70, 50))
	}
}

func TestLightKeepsToTheMapAsTheCameraMoves(t *testing.T) {
	glow := NewFalloff(torch)
	want := lit(t, glow, image.Pt(-50, -37), 0)
	for n := -130; n < 30; n++ {
		got := lit(t, glow, image.Pt(n, n/3-20), 0)
		both := got.Rect.Intersect(want.Rect)
		for i := range both.Dx() * both.Dy() {
			if x, y := both.Min.X+i%both.Dx(), both.Min.Y+i/both.Dx(); got.Pixel(x, y) != want.Pixel(x, y) {
				t.Fatalf("camera %v changes the light at %d,%d", got.Rect.Min, x, y)
			}
		}
	}
}

func TestFlickerPicksAmongAFewVariants(t *testing.T) {
	for flicker, want := range map[int]int{0: 1, 80: variants} {
		shape := torch
		shape.Flicker = flicker
		glow, seen := NewFalloff(shape), map[framebuf.Color]bool{}
		for tick := range 90 {
			s := lit(t, glow, image.Point{}, tick)
			seen[s.Pixel(24, 0)] = true
		}
		if len(seen) != want {
			t.Errorf("flicker %d gives %d levels, want %d", flicker, len(seen), want)
		}
	}
}

func TestAFlameStaysWarmAtDusk(t *testing.T) {
	g := NewGrid(viewport)
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	g.Update(procgen.Color{R: 176, G: 132, B: 136}, 0, []Lamp{{Falloff: NewFalloff(torch)}}, new(framebuf.Damage))
	g.Darken(b, framebuf.New(1, 1))
	if c := g.cells.RGBAAt(0, 0); c.R != 255 || c.G > 216 {
		t.Errorf("the light by a torch is %v", c)
	}
}

func TestDarkeningTheDamageEqualsDarkeningAll(t *testing.T) {
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	shape := torch
	shape.Flicker = 80
	glow := NewFalloff(shape)
	size := image.Pt(400, 300)
	used, got := NewGrid(size), framebuf.New(size.X, size.Y)
	var damage framebuf.Damage
	for n := range 100 {
		ambient, lamps := night.Lit(256+n/30*9), []Lamp{{glow, image.Pt(30, 30)}, {glow, image.Pt(390-n, 200+n/2)}, {glow, image.Pt(30, 30)}}[:1+n/7%3]
		damage.Reset(got.Rect)
		used.Update(ambient, n/2, lamps, &damage)
		for _, r := range damage.Rects() {
			clip := got.Sub(r)
			b.Fill(&clip, r, 0xFFFF)
			used.Darken(b, &clip)
		}
		fresh, want := NewGrid(size), framebuf.New(size.X, size.Y)
		b.Fill(want, want.Rect, 0xFFFF)
		fresh.Update(ambient, n/2, lamps, new(framebuf.Damage))
		if fresh.Darken(b, want); !slices.Equal(got.Pix, want.Pix) || damage.All() != (n%30 == 0) {
			t.Fatalf("frame %d differs from that of a new grid, or its damage is amiss: %v", n, damage.Rects())
		}
	}
}
