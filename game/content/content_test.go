package content

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/level"
)

func TestDemoStopsAndTheRuinCanBeReached(t *testing.T) {
	for _, demo := range []func() (*level.Level, []world.Cell){Crowd, Lakeside} {
		l, stops := demo()
		reachable := l.Reachable()
		for _, stop := range append(stops, world.Cell{X: ruinSite.X + 1, Y: ruinSite.Y + 1}) {
			if !slices.Contains(reachable, stop) {
				t.Errorf("cannot walk to %v", stop)
			}
		}
	}
}

func TestGroundIsBaseTilesUnderQuadrants(t *testing.T) {
	s := Village().Scene
	blocks, animated, quadrants := s.BlocksIn(extent), 0, 0
	for at := blocks.Min; at.Y < blocks.Max.Y; at.Y++ {
		for at.X = blocks.Min.X; at.X < blocks.Max.X; at.X++ {
			block := s.Block(at)
			if block.Base == 0 {
				t.Fatalf("block %v has no base tile", at)
			}
			if s.Tiles[block.Base].Animated() {
				animated++
			}
			if block.Quadrants[scene.North] != 0 {
				quadrants++
			}
		}
	}
	if animated == 0 || quadrants == 0 {
		t.Errorf("%d animated blocks and %d with a quadrant", animated, quadrants)
	}
	if i := slices.IndexFunc(s.Statics, func(s scene.Static) bool { return s.Key.Band == scene.Ground }); i >= 0 {
		t.Errorf("the diamond at %v did not fit the blocks", s.Statics[i].Corner)
	}
}

func TestHeroIsWholeInEveryPose(t *testing.T) {
	hero := Village().Dolls[level.Hero]
	for action, timing := range hero.Template.Timings {
		for i := range timing.Frames * doll.Facings {
			pose := doll.Pose{Action: doll.Action(action), Frame: i / doll.Facings, Facing: uint8(i % doll.Facings)}
			mover := scene.Mover{Layers: hero.AppendLayers(nil, pose)}
			if len(mover.Layers) < len(heroOutfit) || mover.Bounds().Dy() < 50 {
				t.Errorf("%+v: %d layers in %v", pose, len(mover.Layers), mover.Bounds())
			}
		}
	}
}
