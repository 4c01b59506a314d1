package flare

import (
	"image"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

var (
	green, red, blue = framebuf.RGB(0, 255, 0), framebuf.RGB(255, 0, 0), framebuf.RGB(0, 0, 255)
	yellow, white    = framebuf.RGB(255, 255, 0), framebuf.RGB(255, 255, 255)
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func yard(t *testing.T) *level.Level {
	t.Helper()
	mods, err := flare.OpenMods(os.DirFS("testdata"), "tiny")
	check(t, err)
	l, err := yardOf(t, mods).Level()
	check(t, err)
	return l
}

// colourAt returns what is seen some pixels above the centre of a cell.
func colourAt(t *testing.T, l *level.Level, frame scene.Frame, cell world.Cell, above int) framebuf.Color {
	t.Helper()
	painter, err := render.NewReference(image.Pt(1, 1))
	check(t, err)
	check(t, painter.Load(l.Views[l.FirstView()].Scene))
	pixel := framebuf.New(1, 1)
	frame.Camera = view.Project(cell.Centre()).Sub(image.Pt(0, above))
	painter.Draw(pixel, &frame)
	return pixel.Pixel(0, 0)
}

func TestLayersAreDrawnInFlaresOrder(t *testing.T) {
	l := yard(t)
	for _, c := range []struct {
		name       string
		hero, cell world.Cell
		above      int
		want       framebuf.Color
	}{
		{"floor", world.Cell{X: 1, Y: 1}, world.Cell{X: 0, Y: 2}, 0, green},
		{"hero behind the post", world.Cell{X: 1, Y: 1}, world.Cell{X: 1, Y: 1}, 10, red},
		{"hero before the post", world.Cell{X: 3, Y: 3}, world.Cell{X: 2, Y: 2}, 4, yellow},
		{"roof over the hero", world.Cell{X: 4, Y: 4}, world.Cell{X: 3, Y: 3}, -4, blue},
		{"hero below the roof", world.Cell{X: 4, Y: 4}, world.Cell{X: 3, Y: 3}, -12, white},
	} {
		l.World.Teleport(level.Hero, c.hero.Centre())
		if got := colourAt(t, l, tableau(t, l), c.cell, c.above); got != c.want {
			t.Errorf("%s: %04x, want %04x", c.name, got, c.want)
		}
	}
}

func TestTilesAnimate(t *testing.T) {
	l := yard(t)
	lamp := world.Cell{X: 5, Y: 0}
	if colourAt(t, l, scene.Frame{}, lamp, 0) != blue || colourAt(t, l, scene.Frame{Time: 150 * time.Millisecond}, lamp, 0) != yellow {
		t.Error("the lamp does not go from blue to yellow")
	}
}

func TestCharacters(t *testing.T) {
	l := yard(t)
	actors := l.World.Actors
	if len(actors) != 4 || len(l.Views[l.FirstView()].Dolls) != 4 {
		t.Fatalf("%d actors and %d dolls, want a hero, a cook and two rats", len(actors), len(l.Views[l.FirstView()].Dolls))
	}
	if cook := actors[1]; cook.Pos.Cell() != (world.Cell{X: 4}) || cook.Speed != 0 {
		t.Errorf("cook: %+v", cook)
	}
	if rat := actors[2]; rat.Roam == 0 || rat.Speed != 23 || !image.Point(rat.Pos.Cell()).In(image.Rect(4, 4, 6, 6)) {
		t.Errorf("rat: %+v", rat)
	}
	if got := colourAt(t, l, tableau(t, l), actors[2].Pos.Cell(), 4); got != framebuf.RGB(255, 0, 255) {
		t.Errorf("a white rat with color_mod 255,0,255 is %04x", got)
	}
	if !l.World.Grid().Blocked(world.Cell{X: 2, Y: 2}) || len(l.Reachable()) != 34 {
		t.Errorf("%d cells can be reached, want all but two", len(l.Reachable()))
	}
}

func TestHeroFacesTheWayItWalksOnScreen(t *testing.T) {
	l := yard(t)
	hero := l.Views[l.FirstView()].Dolls[level.Hero]
	for flareDirection, screen := range []image.Point{{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}} {
		facing, _ := view.Iso.Heading(screen)
		layers := hero.AppendLayers(nil, hero.Template.Pose(0, uint8(facing), 0))
		if len(layers) != 2 || layers[1].Sprite.Size().X != flareDirection+1 {
			t.Errorf("going %v does not show a chest and the head for direction %d", screen, flareDirection)
		}
	}
}

func TestALayerWithMissingArtIsAnError(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata")))
	check(t, os.WriteFile(dir+"/tiny/animations/avatar/plain/head.txt", []byte("image=images/gone.png\n[stance]\n"), 0o600))
	mods, err := flare.OpenMods(os.DirFS(dir), "tiny")
	check(t, err)
	if _, err := yardOf(t, mods).Level(); err == nil || !strings.Contains(err.Error(), "head.txt:1: images/gone.png") {
		t.Errorf("got %v", err)
	}
}

func TestExits(t *testing.T) {
	l := yard(t)
	lane, err := l.Exits[0].Open()
	check(t, err)
	if at := lane.World.Actors[level.Hero].Pos.Cell(); at != (world.Cell{X: 4, Y: 2}) || lane.Title != "back lane" {
		t.Errorf("arrived in %q at %v", lane.Title, at)
	}
	if lane.Views[lane.FirstView()].Dolls[level.Hero].Template != l.Views[l.FirstView()].Dolls[level.Hero].Template {
		t.Error("the hero's art was read again")
	}
	door := l.Exits[1]
	if !image.Pt(1, 4).In(door.Area) {
		t.Errorf("a blocked door at %v cannot be used from beside it", door.Area)
	}
	if _, err := door.Open(); err == nil || !strings.Contains(err.Error(), "maps/lost.txt") {
		t.Errorf("a door to nowhere: %v", err)
	}
}

func tableau(t *testing.T, l *level.Level) (frame scene.Frame) {
	t.Helper()
	whole, err := l.Overview(view.Iso)
	if err != nil {
		t.Fatal(err)
	}
	whole.Compose(&frame, 0)
	return frame
}

func yardOf(t *testing.T, mods *flare.Mods) *Map {
	t.Helper()
	m, err := New(mods).Map("maps/yard.txt")
	check(t, err)
	return m
}
