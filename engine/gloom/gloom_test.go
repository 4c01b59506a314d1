package gloom

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/framebuf"
)

var (
	viewport = image.Pt(101, 75)
	night    = paint.Color{R: 40, G: 48, B: 96}
	torch    = Shape{Radii: image.Pt(60, 30), Color: paint.Color{R: 300, G: 160, B: 40}}
)

// lit returns a white map under one glow at the origin, in map pixels.
func lit(t *testing.T, glow *Glow, camera image.Point, tick int) framebuf.Surface {
	t.Helper()
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	screen, g := framebuf.New(viewport.X+5, viewport.Y+5), NewGrid(viewport, func(image.Rectangle) []Lamp { return []Lamp{{Glow: glow}} })
	b.Fill(screen, screen.Rect, 0xFFFF)
	g.Darken(b, screen, Moment{camera, night, tick}, nil)
	if screen.Pixel(viewport.X, 0) != 0xFFFF || screen.Pixel(0, viewport.Y) != 0xFFFF {
		t.Error("the pass reached beyond the viewport")
	}
	part := screen.Sub(image.Rectangle{Max: viewport})
	return part.Moved(camera)
}

func TestAGlowFadesIntoTheAmbient(t *testing.T) {
	s := lit(t, NewGlow(torch), image.Pt(-20, -20), 0)
	red := func(x, y int) framebuf.Color { return s.Pixel(x, y) >> 11 }
	if red(0, 0) != 31 || red(32, 0) >= red(20, 0) || red(0, 20) >= red(20, 0) || red(64, 0) != red(70, 50) || red(70, 50) != 31*41/256 {
		t.Errorf("reds: centre %d, %d and %d across, %d down, %d and %d outside", red(0, 0), red(20, 0), red(32, 0), red(0, 20), red(64, 0), red(70, 50))
	}
}

func TestLightKeepsToTheMapAsTheCameraMoves(t *testing.T) {
	glow := NewGlow(torch)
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
		glow, seen := NewGlow(shape), map[framebuf.Color]bool{}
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
	g := NewGrid(viewport, func(image.Rectangle) []Lamp { return []Lamp{{Glow: NewGlow(torch)}} })
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	g.rebuild(b, Moment{Ambient: paint.Color{R: 176, G: 132, B: 136}})
	if c := g.cells.RGBAAt(0, 0); c.R != 255 || c.G > 216 {
		t.Errorf("the light by a torch is %v", c)
	}
}

func TestWhatIsKeptNeverShows(t *testing.T) {
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	shape := torch
	shape.Flicker = 80
	glow := NewGlow(shape)
	fixed := func(image.Rectangle) []Lamp { return []Lamp{{glow, image.Pt(30, 30)}} }
	used := NewGrid(viewport, fixed)
	for n := range 100 {
		now, moving := Moment{image.Pt(n-40, 20-n/2), night.Lit(256 + n/7*9), n / 2}, []Lamp{{glow, image.Pt(90-n, n/2)}}
		var pictures [2]*framebuf.Surface
		for i, g := range []*Grid{used, NewGrid(viewport, fixed)} {
			pictures[i] = framebuf.New(viewport.X, viewport.Y)
			b.Fill(pictures[i], pictures[i].Rect, 0xFFFF)
			g.Darken(b, pictures[i], now, moving)
		}
		if !slices.Equal(pictures[0].Pix, pictures[1].Pix) {
			t.Fatalf("frame %d differs from that of a new grid", n)
		}
	}
}
