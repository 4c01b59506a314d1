package levelbuild_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
)

// shownShare returns the percentage of a fixture's pixels that no other scenery covers, or -1 if it has none.
func shownShare(s *scene.Scene, number int32) int {
	all, shown := 0, 0
	solid := func(static *scene.Static) bool { return static.When.Holds(nil) && static.Traits&scene.Unlit == 0 }
	for i := range s.Statics {
		own := &s.Statics[i]
		if own.When.States == 0 || own.When.Switch != number || !solid(own) {
			continue
		}
		near := s.AppendStatics(nil, own.Bounds)
		for strip := range s.Art[own.Art].Frame(0).Strips() {
			for x := range strip.Pixels {
				at := own.Corner.Add(strip.At).Add(image.Pt(x, 0))
				if all++; !slices.ContainsFunc(near, func(j int32) bool {
					other := &s.Statics[j]
					return int(j) > i && other.When != own.When && solid(other) && s.Art[other.Art].Covers(0, at.Sub(other.Corner))
				}) {
					shown++
				}
			}
		}
	}
	if all == 0 {
		return -1
	}
	return 100 * shown / all
}

func TestNoBedOrNamedOrFilledFixtureIsHiddenBehindScenery(t *testing.T) {
	const least = 30 // percent
	sc, _ := openLoader(t, builtIn)
	for _, p := range sc.Levels {
		names := map[int]string{}
		for _, prop := range p.Map.Props {
			if !prop.Hidden && prop.Object != nil && (prop.Name != "" || prop.Object.ID == "bed" || len(prop.Inside) > 0) {
				names[prop.Origin] = fmt.Sprintf("%s %d", prop.Object.ID, prop.Origin)
			}
		}
		for in := range view.Projection(view.Projections) {
			s, err := p.Scene(in, new(picture.Cache))
			check(t, err)
			for origin, number := range p.Fixtures {
				if names[origin] == "" {
					continue
				}
				if share := shownShare(s, number); share >= 0 && share < least {
					t.Errorf("%s, %s: %d%% of %s shows", p.Map.ID, in, share, names[origin])
				}
			}
		}
	}
}

func TestADoorInANorthSouthWallShowsFromAbove(t *testing.T) {
	const least = 700 // pixels of wood that the next wall to the south leaves in view
	for _, kind := range []string{"stone", "timber", "crypt"} {
		sheet, err := asset.ReadSheet(content.FS(), "art/top/walls/"+kind)
		check(t, err)
		next := sheet.Clip("wall.ns").Frames[0].Image
		for _, clip := range []string{"door.ns", "open.ns"} {
			door, shown := sheet.Clip(clip).Frames[0].Image, 0
			for y := door.Rect.Min.Y; y < door.Rect.Max.Y; y++ {
				for x := door.Rect.Min.X; x < door.Rect.Max.X; x++ {
					if c := door.NRGBAAt(x, y); c.A != 0 && 2*int(c.R) > 3*int(c.B) && next.NRGBAAt(x, y-32).A == 0 {
						shown++
					}
				}
			}
			if shown < least {
				t.Errorf("%s: %d pixels of %s show", kind, shown, clip)
			}
		}
	}
}
