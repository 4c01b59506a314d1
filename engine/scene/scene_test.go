package scene

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// shape returns white art that is visible wherever inside says so.
func shape(t rapid.TB, width, height int, inside func(x, y int) bool) *Art {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			if inside(x, y) {
				picture.Set(x, y, color.White)
			}
		}
	}
	sprite, err := rleasm.Encode(picture)
	if err != nil {
		t.Fatal(err)
	}
	return StillArt(sprite)
}

func box(t rapid.TB, width, height int) *Art {
	return shape(t, width, height, func(int, int) bool { return true })
}

func diamond(t rapid.TB) *Art {
	return shape(t, 64, 32, func(x, y int) bool { return abs(2*x-63)+2*abs(2*y-31) <= 64 })
}

func onCell(art *Art, x, y int) Placement {
	return Placement{Art: art, Anchor: image.Pt((x-y)*32, (x+y+1)*16), Offset: image.Pt(-32, -16)}
}

func build(t rapid.TB, b *Builder) *Scene {
	t.Helper()
	s, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestKeyFieldsDecideInOrder(t *testing.T) {
	rising := []Key{{}, {ID: 1}, {Height: 1}, {Layer: 1}, {X: 1}, {Base: 1}, {Band: Flat, Base: -9}}
	for i, a := range rising {
		for j, b := range rising {
			if got := a.Compare(b); (got < 0) != (i < j) || (got == 0) != (i == j) {
				t.Errorf("%+v compared with %+v is %d", a, b, got)
			}
		}
	}
}

func TestPhaseLoops(t *testing.T) {
	art, err := AnimatedArt(make([]rleasm.Sprite, 3), []time.Duration{10, 1, 5})
	if err != nil {
		t.Fatal(err)
	}
	for at, want := range map[time.Duration]int{0: 0, 9: 0, 10: 1, 11: 2, 15: 2, 16: 0, 26: 1, -1: 2, -16: 0} {
		if got := art.Phase(at); got != want {
			t.Errorf("Phase(%d) = %d, want %d", at, got, want)
		}
	}
	for _, durations := range [][]time.Duration{nil, {1}, {1, 0}, {1 << 62, 1 << 62}} {
		if _, err := AnimatedArt(make([]rleasm.Sprite, 2), durations); err == nil {
			t.Errorf("two frames with durations %v were accepted", durations)
		}
	}
}

func TestDiamondsShareFourQuadrants(t *testing.T) {
	b, floor := NewBuilder(IsometricBlock), diamond(t)
	for cell := range 100 {
		b.Diamond(onCell(floor, cell%10, cell/10))
	}
	s := build(t, b)
	if len(s.Statics) != 0 || len(s.Art[1:]) != 4 {
		t.Errorf("got %d statics and %d sprites, want 0 and 4", len(s.Statics), len(s.Art[1:]))
	}
	if block := s.Block(image.Pt(-1, 4)); slices.Contains(block.Quadrants[:], 0) {
		t.Errorf("a block in the middle lacks a quadrant: %+v", block)
	}
}

func TestOversizedGroundPromotesOnlyTheLaterDiamondsItOverlaps(t *testing.T) {
	b, floor, slab := NewBuilder(IsometricBlock), diamond(t), box(t, 64, 32)
	for cell := range 100 {
		art := floor
		if cell == 44 {
			art = slab
		}
		b.Diamond(onCell(art, cell%10, cell/10))
	}
	var got []image.Point
	for _, static := range build(t, b).Statics {
		got = append(got, image.Pt(int(static.Key.X), int(static.Key.Base)))
	}
	want := []image.Point{onCell(nil, 4, 4).Anchor, onCell(nil, 4, 5).Anchor, onCell(nil, 5, 4).Anchor}
	if !slices.Equal(got, want) {
		t.Errorf("statics stand at %v, want %v", got, want)
	}
}

func TestSquareFootprintsStayWhole(t *testing.T) {
	b := NewBuilder(IsometricBlock)
	b.Static(Placement{Art: box(t, 192, 99), Offset: image.Pt(-96, -19), Band: Upright, Footprint: CellFootprint(3, 3)})
	if statics := build(t, b).Statics; len(statics) != 1 || statics[0].Key.Base != 32 {
		t.Errorf("got %+v, want one static standing on the middle cell", statics)
	}
}

func TestIndexFindsWhatAScanFinds(t *testing.T) {
	arts := []*Art{box(t, 1, 1), box(t, 200, 9), box(t, 7, 300)}
	point := rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(-300, 300).Draw(t, "x"), rapid.IntRange(-300, 300).Draw(t, "y"))
	})
	rapid.Check(t, func(t *rapid.T) {
		b := NewBuilder(IsometricBlock)
		for i, anchor := range rapid.SliceOfN(point, 30, 60).Draw(t, "anchors") {
			anchor.Y &^= 63
			b.Static(Placement{Art: arts[i%3], Anchor: anchor, Offset: point.Draw(t, "offset").Div(4), Band: Band(i % 2)})
		}
		s := build(t, b)
		area := image.Rectangle{Min: point.Draw(t, "corner"), Max: point.Draw(t, "opposite")}.Canon()
		var want []int32
		for i, static := range s.Statics {
			if static.Bounds.Overlaps(area) {
				want = append(want, int32(i))
			}
		}
		if got := s.AppendStatics(nil, area); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestBadLevelsAreRefused(t *testing.T) {
	dot, tile := box(t, 1, 1), StillTile(framebuf.New(64, 32))
	for want, spoil := range map[string]func(*Builder){
		"must be even":    func(b *Builder) { *b = *NewBuilder(image.Point{}) },
		"no art":          func(b *Builder) { b.Static(Placement{}) },
		"from the origin": func(b *Builder) { b.Diamond(Placement{Art: dot, Anchor: image.Pt(1<<30, 0)}) },
		"footprint":       func(b *Builder) { b.Static(Placement{Art: dot, Footprint: CellFootprint(-1, 2)}) },
		"no picture":      func(b *Builder) { b.Base(image.Point{}, nil) },
		"is not 64x32":    func(b *Builder) { b.Base(image.Point{}, StillTile(framebuf.New(32, 32))) },
		"already has one": func(b *Builder) { b.Base(image.Pt(0, 1), StillTile(tile.Frames[0])) },
		"the limit is":    func(b *Builder) { b.Base(image.Pt(9000, 9000), tile) },
	} {
		b := NewBuilder(IsometricBlock)
		b.Base(image.Pt(0, 1), tile)
		spoil(b)
		if _, err := b.Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestTiedStaticsOweNothingToTheOrderOfAdding(t *testing.T) {
	arts := []*Art{box(t, 8, 8), box(t, 9, 8), box(t, 8, 9), box(t, 9, 9)}
	rapid.Check(t, func(t *rapid.T) {
		var tied []Placement
		for _, art := range arts {
			tied = append(tied, Placement{Art: art, When: Condition{rapid.Int32Range(0, 1).Draw(t, "switch"), 1 << rapid.IntRange(0, 7).Draw(t, "state")}})
		}
		order := func(placements []Placement) (painted []*Art) {
			b := NewBuilder(IsometricBlock)
			for _, p := range placements {
				b.Static(p)
			}
			s := build(t, b)
			if _, err := b.Build(); err == nil {
				t.Fatal("two scenes share the builder's memory")
			}
			for _, static := range s.Statics {
				painted = append(painted, s.Art[static.Art])
			}
			return painted
		}
		if !slices.Equal(order(tied), order(rapid.Permutation(tied).Draw(t, "order"))) {
			t.Fatal("the painting order differs")
		}
	})
}
