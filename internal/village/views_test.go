package village

import (
	"image"
	"reflect"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

func inBothViews(t *testing.T, test func(t *testing.T, l *level.Level, p view.Projection, v *level.View)) {
	for p := range view.Projection(view.Projections) {
		l := New()
		t.Run(p.String(), func(t *testing.T) { test(t, l, p, must(l.Load(p))) })
	}
}

func TestEightLightsAreInViewOnTheSquare(t *testing.T) {
	inBothViews(t, func(t *testing.T, l *level.Level, p view.Projection, v *level.View) {
		screen := image.Rect(-350, -260, 350, 260).Add(p.Project(l.World.Actors[level.Hero].Pos))
		if near := slices.DeleteFunc(slices.Clone(v.Lights), func(l light.Light) bool { return !l.At.In(screen) }); len(near) < 8 {
			t.Errorf("only %d", len(near))
		}
		if !slices.ContainsFunc(v.Lights, func(l light.Light) bool { return image.Point(p.Pick(l.At).Cell()).In(image.Rect(39, 11, 44, 16)) }) {
			t.Error("the lava does not glow")
		}
	})
}

// shownOn returns the art that stands on the middle of a cell, as seen from another.
func shownOn(l *level.Level, p view.Projection, s *scene.Scene, cell, from world.Cell) (art []scene.ArtID) {
	eye := sight.NewEye(l.Sight, image.Point{})
	eye.Fixtures = l.Fixtures
	eye.Look(from, image.Rectangle{}, false)
	for _, static := range s.Statics {
		if static.Key.Band == scene.Upright && image.Pt(int(static.Key.X), int(static.Key.Base)) == p.Project(cell.Centre()) && static.When.Holds(eye.Switches) {
			art = append(art, static.Art)
		}
	}
	return art
}

func TestTheGaolChangesWithThePointOfView(t *testing.T) {
	lane, window, store := world.Cell{X: 43, Y: 31}, world.Cell{X: 42, Y: 27}, world.Cell{X: 35, Y: 27}
	inBothViews(t, func(t *testing.T, l *level.Level, p view.Projection, v *level.View) {
		on := func(x, y int, from world.Cell) []scene.ArtID {
			return shownOn(l, p, v.Scene, world.Cell{X: x, Y: y}, from)
		}
		straight, whole, corner := on(37, 25, lane), on(37, 25, window), on(37, 25, store)
		if len(straight) != 1 || len(whole) != 1 || len(corner) != 1 || straight[0] == whole[0] || corner[0] != on(41, 25, lane)[0] {
			t.Errorf("the T shows %v from outside, %v through the window and %v from the store", straight, whole, corner)
		}
		if got := [3]int{len(on(37, 28, lane)), len(on(37, 28, store)), len(on(37, 28, window))}; got != [3]int{0, 1, 2} {
			t.Errorf("the inner wall and its ladder are %v pieces", got)
		}
		shut := on(35, 30, store)
		unbarred(l)
		if open := on(35, 30, store); len(shut) != 1 || len(open) != 1 || shut[0] == open[0] {
			t.Errorf("the door is %v when shut and %v when open", shut, open)
		}
		if !slices.Contains(l.Reachable(), store) {
			t.Error("cannot walk into the store")
		}
	})
}

func TestTheTopDownHeroChangesClothesToo(t *testing.T) {
	l := New()
	top, before := must(l.Load(view.Top)), l.Player.Outfit()
	if err := l.Player.Wear("wizard_hat", ""); err != nil {
		t.Fatal(err)
	}
	if err := l.Prepare(); err != nil {
		t.Fatal(err)
	}
	if got := top.Player.Outfit(); reflect.DeepEqual(got, before) || !reflect.DeepEqual(got, l.Player.Outfit()) || top.Dolls[level.Hero] != top.Player.Doll {
		t.Errorf("the double wears %v", got.Wear)
	}
}
