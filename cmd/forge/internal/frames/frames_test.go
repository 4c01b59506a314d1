package frames

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
)

// alike reports whether r is lit the same at two points, but for rounding.
func alike(r relief, x, y, dx, dy float64) bool {
	a, alphaA := r.lit(x, y)
	b, alphaB := r.lit(x+dx, y+dy)
	return alphaA == alphaB && a.G-b.G <= 2 && b.G-a.G <= 2
}

func TestMaterialsTile(t *testing.T) {
	for name, r := range map[string]relief{"panel": carvedStone, "wood": walnutBoards, "parchment": parchment} {
		for along := .37; along < tileSide; along++ {
			if !alike(r, .13, along, tileSide, 0) || !alike(r, along, .13, 0, tileSide) {
				t.Fatalf("%s has a seam %v along its edge", name, along)
			}
		}
	}
}

func TestFramesRepeatEveryThird(t *testing.T) {
	sheet, err := asset.ReadSheet(content.FS(), "art/ui/frames/frames")
	if err != nil {
		t.Fatal(err)
	}
	for name, r := range map[string]relief{"window": windowFrame, "plaque": plaqueFrame, "slot": slotFrame, "button": buttonFrame} {
		bounds := sheet.Clip(name).Frames[0].Image.Rect
		if bounds.Min != (image.Point{}) || bounds.Dx()%3 != 0 {
			t.Errorf("%s covers %v", name, bounds)
		}
		third := float64(bounds.Dx() / 3)
		for depth := .37; depth < third; depth++ {
			if !alike(r, third+.13, depth, third, 0) || !alike(r, depth, third+.13, 0, third) {
				t.Fatalf("%s has a seam %v inside its edge", name, depth)
			}
		}
	}
}
