package levelbuild

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

func TestAMugIsDrawnAboveAndAfterItsTable(t *testing.T) {
	_, s := withArt(t).show(view.Iso)
	top := view.Project(world.Cell{X: 10, Y: 11}.Centre()).Sub(image.Pt(0, 39))
	over := s.AppendStatics(nil, image.Rectangle{Min: top, Max: top.Add(image.Pt(1, 1))})
	if len(over) < 2 || s.Statics[over[len(over)-1]].Bounds != image.Rect(0, 0, 3, 3).Add(top) {
		t.Errorf("statics %v are at %v, and the mug is not the last", over, top)
	}
}

func TestShadowsFallOnFlatThings(t *testing.T) {
	_, yard := withArt(t).show(view.Iso)
	s := yard.Statics
	if s[0].Key.Band != rug.band(view.Iso) || s[1].Key.Band != view.ShadowBand || s[2].Key.Band != scene.Upright {
		t.Errorf("the first statics are %+v", s[:3])
	}
}

func TestLayersComeFirstAndThenTheSouthEast(t *testing.T) {
	_, s := withArt(t).holding(
		at("things/wall.n", "", 1, 0, "layer=high"), at("things/wall.w", "", 2, 1, "layer=flying"),
		at("things/bush", "", 5, 3), at("things/bush", "", 4, 3), at("things/bush", "", 6, 2), sized(1, 3, at("things/wall.es", "", 3, 1.5)),
		at("things/mug", "", 7, 5, "layer=low"), at("things/plank", "", 8, 6), at("things/wall.e", "", 9, 7, "flat:bool=true"),
	).show(view.Top)
	var columns []int32
	for _, static := range s.Statics {
		columns = append(columns, static.Key.X/view.TopCell)
	}
	if !slices.Equal(columns, []int32{9, 8, 7, 6, 4, 5, 3, 2, 1}) {
		t.Errorf("painted in the order %v", columns)
	}
}

func TestLightsAndTraits(t *testing.T) {
	p, s := withArt(t).edited(yardFile, "</objectgroup>", "<object "+at("things/bush", "", 4, 2, "light=lamp")+"</object></objectgroup>").show(view.Top)
	want := light.Light{At: image.Pt(144, 80), Height: 40, Color: light.Color{R: 255, G: 128, B: 64}, Intensity: 90, Radius: 128, Flicker: light.Torch}
	if got := p.Lights(view.Top); len(got) != 1 || got[0] != want || p.Lights(view.Iso)[0].At != image.Pt(64, 112) {
		t.Errorf("lights %+v", got)
	}
	counts := map[scene.Traits]int{}
	for _, static := range s.Statics {
		counts[static.Traits]++
	}
	if counts[scene.Opens] != 1 || counts[scene.FacesSouth] != 1 || counts[scene.FacesSouth|scene.FacesEast] != 3 {
		t.Errorf("want a tall table, a door that faces south and three ends or corners, but the traits are %v", counts)
	}
}

func TestOnlyTheCrownSways(t *testing.T) {
	tree := image.NewNRGBA(image.Rect(-8, -30, 8, 0))
	for i := range 16 * 30 {
		tree.SetNRGBA(i%16-8, i/16-30, color.NRGBA{R: uint8(8 * i), A: 255})
	}
	sheet := asset.Sheet{Clips: []asset.Clip{{Facings: 1, Frames: []asset.SheetFrame{{Image: tree}}}}}
	loop, corner, err := artOf(new(picture.Cache), &sheet.Compiled().Clips[0], true)
	if err != nil || loop.Ink().Add(corner) != tree.Rect {
		t.Fatalf("its ink is %v: %v", loop.Ink().Add(corner), err)
	}
	first, second := loop.Frame(0).Image(), loop.Frame(1).Image()
	changed := map[bool]int{}
	for i := range 16 * 30 {
		if x, y := i%16-8, i/16-30; first.NRGBAAt(x-corner.X, y-corner.Y) != second.NRGBAAt(x-corner.X, y-corner.Y) {
			changed[y < -10]++
		}
	}
	if changed[true] < 50 || changed[false] != 0 {
		t.Errorf("%d pixels of the crown changed, and %d of the trunk", changed[true], changed[false])
	}
}
