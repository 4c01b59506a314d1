package light

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
)

func TestBadLightsAreRefused(t *testing.T) {
	for want, l := range map[string]Light{
		"radius 0":      {},
		"radius 5000":   {Radius: 5000},
		"height -1":     {Radius: 9, Height: -1},
		"intensity 401": {Radius: 9, Intensity: 401},
		"flicker 9":     {Radius: 9, Flicker: 9},
	} {
		if _, err := NewField([]Light{l}, Isometric, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
	if _, err := NewField(nil, 0, nil); err == nil {
		t.Error("a squash of 0 was accepted")
	}
}

func TestIndexAgreesWithAScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	point := func() image.Point { return image.Pt(random.IntN(2000)-1000, random.IntN(2000)-1000) }
	lights := make([]Light, 80)
	for i := range lights {
		lights[i] = Light{At: point(), Radius: 1 + random.IntN(400)}
	}
	f := fieldOf(Isometric, lights...)
	for range 200 {
		area := image.Rectangle{Max: point().Div(3)}.Canon().Add(point())
		var want []int32
		for i := range f.sources {
			if f.sources[i].reach.Overlaps(area) {
				want = append(want, int32(i))
			}
		}
		if got := f.AppendIn(nil, area); !slices.Equal(got, want) {
			t.Fatalf("in %v: got %v, want %v", area, got, want)
		}
	}
}

func TestMoversTakeTheColourOfNearLights(t *testing.T) {
	l := lamp(centre)
	l.Color, l.Height = Color{R: 255}, chestHeight
	f := fieldOf(Isometric, l)
	for offset, red := range map[image.Point]uint8{{0, 0}: 160, {64, 0}: 96, {0, -32}: 96, {0, 64}: 32, {900, 0}: 32} {
		if got := f.Tint(dusk, centre.Add(offset), 0); got != blitter.NewTint(red, 32, 32) {
			r, g, b := got.Factors()
			t.Errorf("at %v: got %d %d %d, want %d 32 32", offset, r, g, b, red)
		}
	}
	if f.Tint(White, centre, 0) != (blitter.Tint{}) {
		t.Error("a mover is tinted in full daylight")
	}
	if n := testing.AllocsPerRun(10, func() { f.Tint(dusk, centre, 0) }); n != 0 {
		t.Errorf("Tint allocates %v times", n)
	}
}

func TestLightCombinesWithDyes(t *testing.T) {
	layers := []scene.Layer{{}, {Style: blitter.Style{Tint: blitter.NewTint(255, 64, 128)}}, {Style: blitter.Style{Mode: blitter.Add}}}
	Apply(layers, blitter.NewTint(192, 64, 32))
	for i, want := range []blitter.Tint{blitter.NewTint(192, 64, 32), blitter.NewTint(255, 32, 32), {}} {
		if layers[i].Style.Tint != want {
			t.Errorf("layer %d: got %v, want %v", i, layers[i].Style.Tint, want)
		}
	}
}

func TestSpellAddsItsColour(t *testing.T) {
	if got, want := Spell(blitter.NewTint(32, 32, 32), Color{B: 255}, 50), blitter.NewTint(32, 32, 96); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGlowLightsOnlyTheFloorAndFadesWithHeight(t *testing.T) {
	s := paved(standing(centre.Add(image.Pt(20, -5)), image.Rect(-8, -20, 8, 0), 0, nil))
	glow := Glow{Sprite: drawn(image.Rect(0, 0, 80, 40), color.NRGBA{66, 65, 66, 255}, nil), Offset: image.Pt(-40, -20), Color: Color{G: 255}}
	for _, c := range []struct {
		height    int
		exploding bool
		added     int
	}{{0, false, 16}, {50, false, 8}, {100, false, 0}, {100, true, 8}, {400, true, 0}} {
		var frame scene.Frame
		glow.Exploding = c.exploding
		glow.Add(&frame, 0, centre, c.height)
		got := drawing(t, s, frame)
		if floor, wall := green(got, centre), green(got, centre.Add(image.Pt(20, -10))); floor != 32+c.added || wall != 32 || got.Pixel(centre.X, centre.Y)>>11 != 16 {
			t.Errorf("%+v: green is %d on the floor and %d on the wall", c, floor, wall)
		}
	}
}
