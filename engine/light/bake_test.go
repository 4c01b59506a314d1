package light

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestFloorFollowsSiegesFormulaWithoutSeams(t *testing.T) {
	for _, squash := range []int{TopDown, Isometric} {
		l := lamp(centre.Add(image.Pt(5, -3)))
		l.Height = 30
		got := baked(t, fieldOf(squash, l), paved())
		for y := range room.Dy() {
			for x := range room.Dx() {
				dx, dy := float64(x-l.At.X), float64((y-l.At.Y)*squash)
				want := 32 * (0.25 + max(1-math.Sqrt(dx*dx+dy*dy+30*30)/128, 0))
				if g := green(got, image.Pt(x, y)); math.Abs(float64(g)-want) > 1.6 {
					t.Fatalf("squash %d: green at (%d,%d) is %d, want %.1f", squash, x, y, g, want)
				}
			}
		}
	}
}

func TestColouredLightsAdd(t *testing.T) {
	red, blue := lamp(centre), lamp(centre)
	red.Color, blue.Color, blue.Intensity = Color{R: 255}, Color{B: 255}, 50
	got := baked(t, fieldOf(Isometric, red, blue), paved()).Pixel(centre.X, centre.Y)
	if want := framebuf.Color(20<<11 | ambientGreen<<5 | 12); got != want {
		t.Errorf("got %016b, want %016b", got, want)
	}
}

func TestOnlyWhatIsLitIsUnique(t *testing.T) {
	near := standing(centre, image.Rect(-8, -20, 8, 0), scene.Opens, nil)
	near.When = scene.Condition{Switch: 3, States: 1}
	far, farther, flame := near, near, near
	far.Anchor, farther.Anchor = image.Pt(20, 300), image.Pt(40, 300)
	flame.Anchor, flame.Traits = centre.Add(image.Pt(0, 1)), scene.Unlit
	unlit, f := paved(near, flame, far, farther), fieldOf(Isometric, lamp(centre))
	before := drawing(t, unlit, scene.Frame{})

	lit := bake(f, unlit, dusk)
	art := func(i int) rleasm.Sprite { return lit.Provider.Sprite(lit.Statics[i].Art, 0) }
	if art(2) != art(3) || art(2) == near.Art.Frames[0] || art(0) == art(2) || art(1) != near.Art.Frames[0] {
		t.Error("want a copy for the lit static, one for both far ones, and the original for the unlit one")
	}
	if s := lit.Statics[0]; s.When != near.When || s.Traits != near.Traits {
		t.Errorf("the lit static has condition %v and traits %v", s.When, s.Traits)
	}
	if lit.Block(image.Pt(0, 0)) != lit.Block(image.Pt(9, 0)) || len(lit.Tiles) > 40 {
		t.Errorf("%d tiles: the far ones are not shared", len(lit.Tiles))
	}
	if !slices.Equal(before.Pix, drawing(t, unlit, scene.Frame{}).Pix) {
		t.Error("baking changed the unlit scene")
	}
	baker := f.NewBaker(unlit, new(picture.Cache))
	if drawing(t, baker.Bake(White), scene.Frame{}); baker.cache.Made() != 0 {
		t.Error("white ambient made copies")
	}
}

func TestWallsAreLitOnlyFromTheFront(t *testing.T) {
	for _, c := range []struct {
		name          string
		squash, slope int
		traits        scene.Traits
	}{
		{"isometric south", Isometric, 1, scene.FacesSouth},
		{"isometric east", Isometric, -1, scene.FacesEast},
		{"top-down", TopDown, 0, scene.FacesSouth},
	} {
		s := paved(standing(centre, image.Rect(-32, -80, 32, 16), c.traits, func(x, y int) bool { return 2*y < c.slope*x }))
		lit := func(dy int) int {
			return green(baked(t, fieldOf(c.squash, lamp(centre.Add(image.Pt(0, dy)))), s), centre.Sub(image.Pt(0, 20)))
		}
		if front, back := lit(20), lit(-20); front < 3*ambientGreen || back != ambientGreen {
			t.Errorf("%s: green is %d with the light in front, and %d with it behind", c.name, front, back)
		}
	}
}

func TestBothFacesOfAnInnerCornerAreLitFromInside(t *testing.T) {
	s := paved(standing(centre, image.Rect(-32, -80, 32, 16), scene.FacesSouth|scene.FacesEast, func(x, y int) bool { return 2*y < abs(x) }))
	got := baked(t, fieldOf(Isometric, lamp(centre.Add(image.Pt(0, 10)))), s)
	for _, x := range []int{-20, 0, 20} {
		if g := green(got, centre.Add(image.Pt(x, -10))); g < 3*ambientGreen {
			t.Errorf("green is %d at %d from the corner", g, x)
		}
	}
}

func TestColumnsOfABuildingAgree(t *testing.T) {
	// Five cells by two: the near corner is at (96, 96) from the anchor.
	anchor := image.Pt(240, 140)
	house := standing(anchor, image.Rect(-64, -100, 160, 96), scene.FacesSouth|scene.FacesEast, func(x, y int) bool { return y < 96-abs(x-96)/2 })
	l := lamp(anchor.Add(image.Pt(0, 75)))
	l.Radius = 256
	f := fieldOf(Isometric, l)
	want := baked(t, f, paved(house))
	house.Footprint, house.Traits = scene.CellFootprint(5, 2), 0
	cut := paved(house)
	if got := baked(t, f, cut); len(cut.Statics) < 3 || !slices.Equal(got.Pix, want.Pix) {
		t.Errorf("cut into %d columns, the building is lit differently", len(cut.Statics))
	}
	if south, east := green(want, anchor.Add(image.Pt(80, 70))), green(want, anchor.Add(image.Pt(112, 70))); south < 2*ambientGreen || east != ambientGreen {
		t.Errorf("a light to the south gives green %d on the south face and %d on the east one", south, east)
	}
}

func TestWallsStopLight(t *testing.T) {
	wall := func(p image.Point) bool { return p.X >= centre.X+32 && p.X < centre.X+64 && p.Y < centre.Y+8 }
	f := must(NewField([]Light{lamp(centre)}, TopDown, wall))
	got, open := baked(t, f, paved()), baked(t, fieldOf(TopDown, lamp(centre)), paved())
	behind := centre.Add(image.Pt(72, -24))
	if g := green(got, behind); g != ambientGreen || green(open, behind) == g {
		t.Errorf("green behind the wall is %d", g)
	}
	if f.Tint(dusk, behind, 0) != dusk.level().tint() {
		t.Error("a mover behind the wall is lit")
	}
	for _, p := range []image.Point{{24, -24}, {-72, -24}, {72, 40}, {0, -72}} {
		if p = p.Add(centre); green(got, p) != green(open, p) {
			t.Errorf("the wall shades %v", p)
		}
	}
}

func TestFlickerIsAFewSetsThatMoversFollow(t *testing.T) {
	for kind, states := range map[Flicker]int{Steady: 1, Torch: 3, Candle: 4} {
		l := lamp(centre)
		l.Flicker = kind
		f := fieldOf(Isometric, l)
		lit := bake(f, paved(), dusk)
		tile := lit.Block(image.Pt(5, 6)).Base
		tints, levels := map[*uint16]uint8{}, map[int]bool{}
		for now := time.Duration(0); now < 5*time.Second; now += 10 * time.Millisecond {
			pixels := lit.Provider.Tile(tile, lit.Provider.TileTimeline(tile).Phase(now))
			frame := &pixels.Pix[0]
			levels[green(pixels, image.Pt(16, 8))] = true
			_, g, _ := f.Tint(dusk, centre, now).Factors()
			if known, seen := tints[frame]; seen && known != g {
				t.Fatalf("flicker %d at %v: the mover and the floor are out of step", kind, now)
			}
			tints[frame] = g
		}
		if len(tints) != states || len(levels) < min(states, 3) {
			t.Errorf("flicker %d: %d sets with %d levels, want %d", kind, len(tints), len(levels), states)
		}
		if lit.Provider.TileTimeline(lit.Block(image.Pt(0, 0)).Base).Animated() {
			t.Errorf("flicker %d animates a tile out of its reach", kind)
		}
	}
}

func TestOverlappingFlickersLeaveNoSeam(t *testing.T) {
	a, b := lamp(centre.Sub(image.Pt(70, 0))), lamp(centre.Add(image.Pt(70, 9)))
	a.Flicker, b.Flicker, a.Height, b.Height = Torch, Candle, 30, 30
	lit := bake(fieldOf(Isometric, a, b), paved(), dusk)
	for now := time.Duration(0); now < time.Second; now += 70 * time.Millisecond {
		got := drawing(t, lit, scene.Frame{Time: now})
		for x := 1; x < room.Dx(); x++ {
			if step := green(got, image.Pt(x, centre.Y)) - green(got, image.Pt(x-1, centre.Y)); abs(step) > 1 {
				t.Fatalf("at %v green steps by %d at x = %d", now, step, x)
			}
		}
	}
}

func TestAnimatedArtKeepsItsTimeline(t *testing.T) {
	p := standing(centre, image.Rect(-8, -20, 8, 0), 0, nil)
	p.Art = must(scene.AnimatedArt([]rleasm.Sprite{p.Art.Frames[0], {}}, []time.Duration{time.Hour, time.Hour}))
	torch := lamp(centre)
	torch.Flicker = Torch
	lit := bake(fieldOf(Isometric, torch), paved(p), dusk)
	id := lit.Statics[0].Art
	if loop := lit.Provider.ArtTimeline(id); loop.Phase(time.Minute) != 0 || loop.Phase(time.Hour) != 1 || lit.Provider.Sprite(id, 0) == p.Art.Frames[0] {
		t.Error("want lit frames on the original timeline")
	}
}
