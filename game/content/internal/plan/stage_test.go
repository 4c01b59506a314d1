package plan

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

const bare = `version = 1
side = 24
extent = [-768, 0, 768, 768]
lights.lamp = { color = "#ff8040", intensity = 90, radius = 4, height = 2, flicker = "torch" }
[[ground]]
kind = "land"
`

func loadTop(t *testing.T, level string) (*Place, *scene.Scene) {
	t.Helper()
	p, s, err := folder(t)(level)
	if err == nil {
		s, err = p.Scene(view.Top)
	}
	if err != nil {
		t.Fatal(err)
	}
	return p, s
}

func TestLayersComeFirstAndThenTheSouthEast(t *testing.T) {
	_, s := loadTop(t, bare+`[props.things]
"wall.n" = { layer = "high", at = [[1, 0]] }
"wall.w" = { layer = "flying", at = [[2, 1]] }
bush = { at = [[5, 3], [4, 3], [6, 2]] }
"wall.es" = { size = [1, 3], at = [[3, 1.5]] }
mug = { layer = "low", at = [[7, 5]] }
plank = { layer = "rug", at = [[8, 6]] }
"open.ew" = { flat = true, at = [[9, 7]] }
`)
	var columns []int32
	for _, static := range s.Statics {
		columns = append(columns, static.Key.X/view.TopCell)
	}
	if !slices.Equal(columns, []int32{9, 8, 7, 6, 4, 5, 3, 2, 1}) {
		t.Errorf("painted in the order %v", columns)
	}
}

func TestGroundHasFlagsAndFauxProps(t *testing.T) {
	p, s := loadTop(t, bare+`[[ground]]
kind = "land"
name = "wood"
edge = "plain"
flags = "solid opaque"
faux = { sheet = "things", clips = "bush mug", chance = 1000 }
in = [{ box = [[8, 8], [12, 12]] }]
`)
	cell, aspects := world.Cell{X: 9, Y: 9}, map[scene.ArtID]bool{}
	if !p.Grid.Blocked(cell) || p.Sight.Flags(cell) != sight.BlocksMovement|sight.BlocksSight|sight.Faux || p.Sight.FauxSwitch(world.Cell{}) != 0 {
		t.Errorf("the wood has the flags %b, or its trees are in the list of props", p.Sight.Flags(cell))
	}
	for _, static := range s.Statics {
		if aspects[static.Art] = true; static.When.Switch != p.Sight.FauxSwitch(view.Top.Pick(static.Bounds.Min.Add(image.Pt(1, 1))).Cell()) {
			t.Errorf("the tree at %v has another cell's switch", static.Bounds)
		}
	}
	if len(s.Statics) < 16 || len(aspects) != 2 {
		t.Errorf("%d trees of %d aspects", len(s.Statics), len(aspects))
	}
}

func TestLightsAndTraits(t *testing.T) {
	p, s := loadTop(t, strings.Replace(yard, "[[ground]]", strings.Split(bare, "\n")[3]+"\n[[ground]]", 1)+"[props.things.bush]\nlight = \"lamp\"\nat = [[4, 2]]\n")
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

func TestOnlyTheCrownStirs(t *testing.T) {
	tree := image.NewNRGBA(image.Rect(-8, -30, 8, 0))
	for i := range 16 * 30 {
		tree.SetNRGBA(i%16-8, i/16-30, color.NRGBA{R: uint8(i), A: 255})
	}
	loop := stirred(&asset.Clip{Facings: 1, Frames: []asset.Frame{{Image: tree}}})
	changed := map[bool]int{}
	for i := range 16 * 30 {
		if x, y := i%16-8, i/16-30; loop.At(0, 0).Image.NRGBAAt(x, y) != loop.At(1, 0).Image.NRGBAAt(x, y) {
			changed[y < -10]++
		}
	}
	if changed[true] < 50 || changed[false] != 0 {
		t.Errorf("%d pixels of the crown changed, and %d of the trunk", changed[true], changed[false])
	}
}

func TestMistakesInLightsAndFlagsAreNamed(t *testing.T) {
	load := folder(t)
	for _, c := range []struct{ from, to, want string }{
		{"#ff8040", "orange", "not a colour"},
		{"torch", "strobe", `flicker "strobe"`},
		{"radius = 4", "radius = 0", "yard.toml:4"},
		{"[[ground]]", "[[ground]]\nflags = \"soggy\"", `flag "soggy"`},
		{"[[ground]]", "[[ground]]\nlight = \"sun\"", `"sun"`},
		{"[[ground]]", "[[ground]]\ndistort = true", "only a liquid"},
		{"[[ground]]", "[[ground]]\nfaux = { sheet = \"things\" }", "no clips"},
		{"[[ground]]", "props.things.mug.light = \"sun\"\n[[ground]]", `"sun"`},
		{"[[ground]]", "props.things.mug.layer = \"attic\"\n[[ground]]", `layer "attic"`},
		{"[[ground]]", "props.things.mug.size = [1, 17]\n[[ground]]", "at most 16"},
	} {
		if _, _, err := load(strings.Replace(bare, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.to, err, c.want)
		}
	}
}
