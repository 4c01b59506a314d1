package village

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// unbarred opens all the doors.
func unbarred(l *level.Level) *level.Level {
	width, height := l.World.Grid().Size()
	for _, id := range l.World.AppendPropsIn(nil, first, image.Rect(0, 0, width, height)) {
		if object := l.World.Prop(id).Object; object != nil && object.Door {
			must(0, l.World.SetAspect(id, 1))
		}
	}
	return l
}

func TestEveryPartOfTheVillageCanBeWalkedTo(t *testing.T) {
	reachable := unbarred(New()).Reachable()
	for name, cell := range map[string]world.Cell{
		"smithy": {X: 38, Y: 48}, "tavern": {X: 38, Y: 60}, "bakery": {X: 57, Y: 64}, "crypt": {X: 21, Y: 45},
		"graveyard": {X: 30, Y: 47}, "garden": {X: 51, Y: 56}, "wheat field": {X: 52, Y: 74}, "barnyard": {X: 40, Y: 73},
		"shop": {X: 54, Y: 39}, "beach": {X: 63, Y: 32}, "jetty's end": {X: 76, Y: 46}, "lava's edge": {X: 44, Y: 16},
	} {
		if !slices.Contains(reachable, cell) {
			t.Errorf("cannot walk to the %s at %v", name, cell)
		}
	}
}

func TestDemoStopsCanBeWalkedTo(t *testing.T) {
	for _, demo := range []func() (*level.Level, []world.Cell){Crowd, Lakeside} {
		l, stops := demo()
		for _, stop := range stops {
			if !slices.Contains(l.Reachable(), stop) {
				t.Errorf("cannot walk to %v", stop)
			}
		}
	}
}

func TestWalkersStartWithinReach(t *testing.T) {
	l := unbarred(New())
	reachable := l.Reachable()
	for _, person := range villagers {
		if at := person.actor().Pos.Cell(); person.roam > 0 && !slices.Contains(reachable, at) {
			t.Errorf("the %s at %v is walled in", person.outfit, at)
		}
	}
}

func TestGroundIsBaseTilesUnderQuadrants(t *testing.T) {
	l := New()
	s := l.Views[view.Iso].Scene
	blocks, quadrants := s.BlocksIn(l.Views[view.Iso].Limit), 0
	for i := range blocks.Dx() * blocks.Dy() {
		at := blocks.Min.Add(image.Pt(i%blocks.Dx(), i/blocks.Dx()))
		if s.Block(at).Base == 0 {
			t.Fatalf("block %v has no base tile", at)
		}
		if s.Block(at).Quadrants[scene.North] != 0 {
			quadrants++
		}
	}
	if quadrants == 0 {
		t.Error("no block has a quadrant")
	}
	if i := slices.IndexFunc(s.Statics, func(s scene.Static) bool { return s.Key.Band == scene.Ground }); i >= 0 {
		t.Errorf("the diamond at %v did not fit the blocks", s.Statics[i].Corner)
	}
}

func TestLevelsDoNotShareTheHerosClothes(t *testing.T) {
	first, second := New(), New()
	if first.Player.Doll != first.Views[view.Iso].Dolls[level.Hero] || first.Player.Doll == second.Player.Doll {
		t.Error("each level's player should own that level's hero")
	}
}
