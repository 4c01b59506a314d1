package beast

import (
	"math"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func TestCreaturesKeepToTheGround(t *testing.T) {
	for name, model := range map[string]func() *creature{"wolf": wolf, "boar": boar, "deer": deer, "spider": spider, "skeleton": skeleton, "hen": hen} {
		c := model()
		extent := func(pose render3d.Pose) render3d.Bounds {
			return c.cloud.AppendPosed(nil, c.bones.Transforms(pose), render3d.Identity).Bounds()
		}
		rest := extent(nil)
		for frame := range 8 {
			if feet := extent(c.walk(float64(frame) / 8)).Min.Z; math.Abs(feet) > 0.09 {
				t.Errorf("%s: frame %d of its walk has its feet at %.2f", name, frame, feet)
			}
		}
		if dead := extent(c.die(1)); dead.Max.Z > 0.7 || math.Abs(dead.Min.Z) > 0.2 {
			t.Errorf("%s: stands %.2f high, and lies from %.2f to %.2f", name, rest.Max.Z, dead.Min.Z, dead.Max.Z)
		}
		reach := 0.0
		for frame := range 5 {
			reach = max(reach, extent(c.attack(float64(frame)/5)).Max.Y-rest.Max.Y)
		}
		if reach < 0.04 {
			t.Errorf("%s: its attack reaches %.2f forward", name, reach)
		}
	}
}
