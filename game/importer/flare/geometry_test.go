package flare

import (
	"image"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// changed returns an importer for the test mod with a file replaced or, if text is blank, removed.
func changed(t *testing.T, name, text string) *Map {
	t.Helper()
	root, files := os.DirFS("testdata"), fstest.MapFS{"tiny/" + name: {Data: []byte(text)}}
	check(t, fs.WalkDir(root, "tiny", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && files[name] == nil {
			files[name] = new(fstest.MapFile)
			files[name].Data, err = fs.ReadFile(root, name)
		}
		return err
	}))
	if text == "" {
		delete(files, "tiny/"+name)
	}
	mods, err := flare.OpenMods(files, "tiny")
	check(t, err)
	return yardOf(t, mods)
}

func TestTilesAndWallsFollowTheModsGrid(t *testing.T) {
	// The post is on cell 2,2, the hero on 1,1 and the cook on 4,0. Pixels are from the centre of the hero's cell.
	for config, c := range map[string]struct {
		projection view.Projection
		post, cook image.Point
	}{
		"# nothing":        {view.Iso, image.Pt(0, 32), image.Pt(128, 32)},
		"tile_size=128,64": {view.Iso, image.Pt(0, 64), image.Pt(256, 64)},
		"tile_size=192,64": {view.Iso, image.Pt(0, 64), image.Pt(384, 64)},
		"orientation=orthogonal\ntile_size=32,32": {view.Top, image.Pt(32, 32), image.Pt(96, -32)},
		"orientation=orthogonal\ntile_size=96,64": {view.Top, image.Pt(96, 64), image.Pt(288, -64)},
	} {
		m := changed(t, "engine/tileset_config.txt", config)
		l, err := m.Level()
		check(t, err)
		_, err = m.AddWalkers(l, 2)
		check(t, err)
		stage, err := l.Load(c.projection)
		check(t, err)
		hero := c.projection.Project(l.World.Actors[level.Hero].Pos)
		if cook := c.projection.Project(l.World.Actors[1].Pos).Sub(hero); cook != c.cook || len(stage.Dolls) != len(l.World.Actors) || l.Has(1-c.projection) {
			t.Errorf("%q: the cook is at %v, with %d dolls", config, cook, len(stage.Dolls))
		}
		painter, err := render.NewReference(image.Pt(64, 64))
		check(t, err)
		check(t, painter.Load(stage.Scene))
		foot := hero.Add(c.post)
		picture, err := render.Picture(painter, image.Rect(-9, -81, 9, 1).Add(foot), scene.Frame{})
		check(t, err)
		corner := picture.Rect.Min
		if picture.Pixel(corner.X+1, corner.Y+1) != red || picture.Pixel(corner.X+16, corner.Y+80) != red || picture.Pixel(corner.X, corner.Y+40) == red {
			t.Errorf("%q: the post is not at %v", config, c.post)
		}
		if grid := l.World.Grid(); !grid.Blocked(c.projection.Pick(foot).Cell()) || grid.Blocked(c.projection.Pick(hero).Cell()) {
			t.Errorf("%q: the post does not block, or the hero's cell does", config)
		}
	}
}

func TestOnlyWalkingNeedsAHero(t *testing.T) {
	m := changed(t, "animations/hero.txt", "")
	l, err := m.Still(false)
	check(t, err)
	if frame := tableau(t, l); len(frame.Movers) != 3 {
		t.Errorf("%d characters are drawn, want the cook and two rats", len(frame.Movers))
	}
	if _, err := m.Level(); err == nil || !strings.Contains(err.Error(), "no hero to walk with") {
		t.Errorf("got %v", err)
	}
}
