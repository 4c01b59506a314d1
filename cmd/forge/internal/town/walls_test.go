package town

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func TestEveryWallShapeIsInBothViews(t *testing.T) {
	shapes := strings.Fields("post n e s w ne ns nw es ew sw nes new nsw esw nesw ns2 ns3 ns4 ew2 ew3 ew4")
	for _, k := range wallKinds {
		heights, openings := []string{"wall."}, []string{"door", "open"}
		if k.height == wallHeight {
			heights, openings = append(heights, "low."), append(openings, "arch", "window", "gap")
		}
		var want, made []string
		for _, height := range heights {
			for _, shape := range shapes {
				want = append(want, height+shape)
			}
		}
		for _, name := range openings {
			want = append(want, name+".ns", name+".ew")
		}
		for _, piece := range k.pieces() {
			made = append(made, piece.name)
		}
		if !slices.Equal(slices.Sorted(slices.Values(made)), slices.Sorted(slices.Values(want))) {
			t.Errorf("%s has the pieces %v", k.name, made)
		}
		for _, camera := range render3d.Views {
			sheet := committed(t, camera.Name+"/walls/"+k.name)
			for _, name := range want {
				if sheet.Clip(name) == nil || sheet.Clip(name+".shadow") == nil {
					t.Errorf("%s/%s lacks %s or its shadow", camera.Name, k.name, name)
				}
			}
		}
	}
}

func TestWallsReachTheCellsEdgeAlongTheirArmsOnly(t *testing.T) {
	for _, k := range wallKinds {
		for _, piece := range k.shapes("") {
			m := newModel(piece.name, draft)
			piece.build(m)
			b := m.cloud.Bounds()
			for i, reach := range []float64{-b.Min.Y, b.Max.X, b.Max.Y, -b.Min.X} {
				if arm := arms(1 << i); (math.Abs(reach-edge) < draft) != (piece.arms&arm != 0) {
					t.Errorf("%s %s reaches %.2f to the %v", k.name, piece.name, reach, arm)
				}
			}
		}
	}
}

func TestNoLightShowsBetweenNeighbouringWalls(t *testing.T) {
	for _, k := range wallKinds {
		heights := []float64{.15, .3, .4}
		if k.name == "fence" {
			heights = []float64{.36, .72} // its rails
		}
		for _, camera := range render3d.Views {
			sheet, pieces := committed(t, camera.Name+"/walls/"+k.name), k.pieces()
			for _, way := range []struct {
				out, in arms
				step    vec
			}{{east, west, render3d.X}, {south, north, render3d.Y}} {
				x, y := camera.Project(way.step)
				shift := image.Pt(int(x), int(y))
				for _, a := range pieces {
					for _, b := range pieces {
						if a.arms&way.out == 0 || b.arms&way.in == 0 {
							continue
						}
						joint := heights
						if k.height == wallHeight && !a.low && !b.low {
							joint = []float64{.2, .6, 1, 1.4, 1.8, 2.1}
						}
						first, second := sheet.Clip(a.name).Frames[0].Image, sheet.Clip(b.name).Frames[0].Image
						for _, z := range joint {
							spread(5, edge-.04, edge+.04, func(along float64) {
								x, y := camera.Project(way.step.Scale(along).Add(v(0, 0, z)))
								p := image.Pt(int(math.Floor(x)), int(math.Floor(y)))
								if first.NRGBAAt(p.X, p.Y).A < 255 && second.NRGBAAt(p.X-shift.X, p.Y-shift.Y).A < 255 {
									t.Fatalf("%s/%s: a gap at height %v between %s and %s", camera.Name, k.name, z, a.name, b.name)
								}
							})
						}
					}
				}
			}
		}
	}
}

func TestTheShadowsOfARowOfWallsAddUpToTheShadowOfTheRow(t *testing.T) {
	m := newModel("", render3d.Coarse)
	m.box(v(-edge, -.15, 0), v(edge, .15, 1), darkness)
	before := m.cloud.Transform(render3d.Move(v(-1, 0, 0)))
	for _, camera := range render3d.Views {
		want := render3d.GroundShadow(camera, before, m.cloud)
		got := render3d.Over(render3d.GroundShadow(camera, before), addedShadow(camera, m.cloud, []render3d.Cloud{before}))
		for y := want.Rect.Min.Y; y < want.Rect.Max.Y; y++ {
			for x := want.Rect.Min.X; x < want.Rect.Max.X; x++ {
				if off := int(got.NRGBAAt(x, y).A) - int(want.NRGBAAt(x, y).A); off < -10 || off > 10 {
					t.Fatalf("%s: the opacity at (%d, %d) is off by %d", camera.Name, x, y, off)
				}
			}
		}
	}
}
