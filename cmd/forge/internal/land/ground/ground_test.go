package ground

import (
	"image/color"
	"math"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func TestTexturesRepeatWithTheirTorus(t *testing.T) {
	const period = torus(6)
	for name, texture := range map[string]func(x, y float64) float64{
		"rough":  func(x, y float64) float64 { return period.rough(x, y, 1.3, 1) },
		"mosaic": func(x, y float64) float64 { return period.mosaic(x, y, 2.2, 1, 1).inset },
		"course": func(x, y float64) float64 { return period.course(x, y, 0.8, 1.0/3, 1).inset },
		"water":  func(x, y float64) float64 { return waterColour(x, y, 0.3).g },
	} {
		for i := range 50 {
			x, y := 6*hash(i, 0, 0), 6*hash(i, 1, 0)
			if here := texture(x, y); math.Abs(here-texture(x+6, y)) > 1e-6 || math.Abs(here-texture(x, y-6)) > 1e-6 {
				t.Fatalf("%s has a seam at (%v, %v)", name, x, y)
			}
		}
	}
}

// An edge must be whole at its covered corners and absent at the others, or the grid would show.
func TestEdgesAgreeWithTheirCorners(t *testing.T) {
	for _, camera := range render3d.Views {
		s := edgePixel{view: view{camera}, cellX: 1, cellY: 2}
		s.turf = turf().canvas(s.view)
		for _, tr := range transitions {
			for i := range 14 * 4 {
				corner := i % 4
				s.shape, s.x, s.y = 1+i/4, s.cellX+0.002+0.996*float64(corner%2), s.cellY+0.002+0.996*float64(corner/2)
				s.px, s.py = s.project(s.x, s.y, 0)
				if got, want := tr.edge(s).alpha, float64(s.shape>>corner&1); math.Abs(got-want) > 0.05 {
					t.Errorf("%s, %s: shape %d has alpha %.2f at corner %d", camera.Name, tr.name, s.shape, got, corner)
				}
			}
		}
	}
}

// The loader finds a pixel's ring by its colour.
func TestLavasColoursAreDistinct(t *testing.T) {
	colours := map[color.NRGBA]bool{}
	for i := range lavaRings * ringLen {
		colours[lavaColour(i/ringLen, i%ringLen)] = true
	}
	if len(colours) != lavaRings*ringLen {
		t.Errorf("only %d colours", len(colours))
	}
}
