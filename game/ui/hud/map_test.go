package hud

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/worldview"
)

// openMap expects all of it to be painted in the tick that opens it.
func (r *rig) openMap() {
	r.t.Helper()
	r.desktop.toggle(r.levelMap.pane)
	r.Update()
	if r.explorer.busy {
		r.t.Fatal("the map opened half painted")
	}
}

func (r *rig) moveHero(c world.Cell) {
	r.Fault(r.world.Place(world.Hero, world.Spot{Level: r.hero().Level, Pos: c.Centre()}))
	r.Wait(1)
}

func TestTheMapShowsWhatIsExploredHoweverItWasPainted(t *testing.T) {
	r, corner := newRig(t), world.Cell{X: 8, Y: 8}
	x, start := r.explorer, r.hero().Pos.Cell()
	black := func(c world.Cell) bool {
		at := x.Point(c.Centre())
		return x.Large.Pixel(at.X, at.Y) == 0
	}
	r.moveHero(world.Cell{X: 28, Y: 28})
	clear(x.here.Cells)
	x.Map = level.Map{}
	r.moveHero(world.Cell{X: 28, Y: 27})
	if r.openMap(); !black(corner) || black(r.hero().Pos.Cell()) {
		t.Fatal("only what is near should show")
	}
	for i := range 10 {
		r.moveHero(world.Cell{X: start.X - i, Y: start.Y - i})
	}
	r.Tap(input.KeyM)
	if r.openMap(); black(corner) {
		t.Error("the corner should show once the hero has been near it")
	}
	large, small := slices.Clone(x.Large.Pix), slices.Clone(x.Small.Pix)
	r.Tap(input.KeyM)
	x.Map = level.Map{}
	if r.openMap(); !slices.Equal(large, x.Large.Pix) || !slices.Equal(small, x.Small.Pix) {
		t.Error("a map that grew step by step differs from one that was painted at once")
	}
	revision := x.Revision
	if r.Wait(20); x.Revision != revision {
		t.Error("it is painted while nothing changes")
	}
}

func TestFromAboveOnlyWhatIsInSightIsExplored(t *testing.T) {
	r := newRig(t)
	r.Fault(r.view.display.Change(worldview.Settings{View: view.Top}))
	l, _ := r.presenter.Level()
	width, height := r.world.Grid().Size()
	ground := make([]sight.Flags, width*height)
	for y := range height {
		ground[y*width+r.hero().Pos.Cell().X-3] = sight.BlocksSight
	}
	l.Sight = sight.NewMap(width, height, ground, nil)
	clear(r.explorer.here.Cells)
	r.explorer.update(false)
	for away, want := range map[int]bool{8: true, -2: true, -3: true, -4: false, -8: false} {
		if c := r.hero().Pos.Cell(); r.explorer.seen(world.Cell{X: c.X + away, Y: c.Y}.Centre()) != want {
			t.Errorf("with a wall 3 cells to the west, explored should be %t at %+d", want, away)
		}
	}
}

func TestLabelsDifferAndKeepApart(t *testing.T) {
	r := newRig(t)
	r.openMap()
	stairs := r.named("stairs")
	labels := []mapLabel{{stairs, "Pit", true}, {stairs, "Pit", true}, {world.Hero, "Pit", true}, {stairs, "Well", true}}
	r.levelMap.tellApart(labels)
	texts := map[string]bool{}
	for _, l := range labels {
		texts[l.text] = true
	}
	if len(texts) != len(labels) || !texts["Well"] {
		t.Errorf("labels %v", labels)
	}
	var taken []image.Rectangle
	for range 12 {
		limit := image.Rectangle{Max: smallestMap}
		area := freeArea(image.Pt(20, 100), image.Pt(90, mapLabelHeight), limit, taken)
		if area.Empty() || !area.In(limit) || slices.ContainsFunc(taken, area.Overlaps) {
			t.Fatalf("%v after %v", area, taken)
		}
		taken = append(taken, area)
	}
}

func TestAPlaceIsNamedOnceItIsFound(t *testing.T) {
	r := newRig(t)
	p := r.world.Prop(r.world.Placed(r.hero().Level, r.world.Defs.Maps[r.hero().Level].Props[0].Origin))
	p.Storage = world.Store{mapLabelKey: {Kind: world.TextValue, Text: "Forge"}}
	named := func() bool {
		return slices.ContainsFunc(r.levelMap.labels(), func(l mapLabel) bool { return l.text == "Forge" })
	}
	if clear(r.explorer.here.Cells); named() {
		t.Error("it is named before it is found")
	}
	if r.explorer.Reveal(p.Spot.Cell()); !named() {
		t.Error("it is not named")
	}
}

func TestAGamepadOpensTheMapAfterTheJournal(t *testing.T) {
	r := newRig(t)
	for i, want := range [][]*pane{{r.journal.pane}, {r.levelMap.pane}, {}} {
		if r.Pad(input.PadBack); !slices.Equal(r.desktop.windows, want) {
			t.Errorf("press %d leaves %d windows, or the wrong one", i+1, len(r.desktop.windows))
		}
	}
}

func TestTheSidePanelFollowsTheHeroAndFits(t *testing.T) {
	r := newRigOn(t, image.Pt(640, 480))
	side := image.Rect(r.play.Max.X, 0, r.Screen.X, r.Screen.Y)
	picture := func() (pixels []uint16) {
		r.Wait(1)
		r.draw()
		for y := r.Panels.Minimap.Area.Max.Y; y < side.Max.Y; y++ {
			pixels = append(pixels, r.screen.Row(y)[side.Min.X:]...)
		}
		return pixels
	}
	stats := r.world.Character(world.Hero).Stats
	stats["health"], stats["max_health"], stats["max_mana"], stats["next_level_at"] = 9, 9, 5, 5
	well := picture()
	if stats["health"] = 2; slices.Equal(picture(), well) {
		t.Error("a wound does not show")
	}
	if stats["health"] = 9; !slices.Equal(picture(), well) {
		t.Error("a cure does not show")
	}
	for i, c := range r.side.Controls {
		if !c.Area.In(side) || c.Hint == "" || slices.ContainsFunc(r.side.Controls[:i], func(other ui.Control) bool { return other.Area.Overlaps(c.Area) }) {
			t.Errorf("%s, at %v, is out of place or has no tooltip", c.Name, c.Area)
		}
	}
}
