package worldview_test

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/worldview"
)

var viewport = image.Pt(480, 360)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// folder is some definitions and maps, with the built-in art and clothes.
type folder fstest.MapFS

func (f folder) Open(name string) (fs.File, error) {
	if top, _, _ := strings.Cut(name, "/"); slices.Contains([]string{"art", "characters", "templates", "items.toml", "xref.toml"}, top) {
		return content.FS().Open(name)
	}
	return fstest.MapFS(f).Open(name)
}

const objects = `version = 1
[objects]
door = { fixed = true, solid = true, door = true }
table = { fixed = true, solid = true, size = [2, 1], surface = 0.6, sheet = "furniture/tavern", clips = ["table"] }
bed = { fixed = true, size = [1, 2], surface = 0.4, sheet = "furniture/tavern", clips = ["bed"] }
chair = { fixed = true, surface = 0.35, sheet = "furniture/tavern", clips = ["chair"] }
chest = { fixed = true, solid = true, holds = 9, sheet = "furniture/goods", clips = ["chest", "openchest"] }
barrel = { fixed = true, sheet = "furniture/goods", clips = ["barrel"] }
rug = { layer = "rug", sheet = "furniture/tavern", clips = ["roundrug"] }
key = { sheet = "furniture/goods", clips = ["key"] }
vase = { sheet = "furniture/goods", clips = ["vase", "pot"] }
mug = { sheet = "furniture/tavern", clips = ["mug"] }
candle = { sheet = "furniture/lights", clips = ["candle"] }
hat = { slot = "hat", wears = "wizard_hat", dye = "madder" }
statue = { fixed = true, sheet = "furniture/no-such-sheet", clips = ["statue"] }
plinth = { fixed = true, sheet = "furniture/goods", clips = ["no-such-plinth"] }
riddle = { sheet = "furniture/goods", clips = ["no-such-clip"] }
idea = { skill = true }
`

// tmx returns a map of some objects, each written as CLASS X Y with any NAME=VALUE after it.
func tmx(side int, properties string, objects ...string) *fstest.MapFile {
	var b strings.Builder
	fmt.Fprintf(&b, `<map version="1.10" orientation="orthogonal" width="%d" height="%d" tilewidth="32" tileheight="32">
<properties><property name="ground" value="boards"/>%s</properties><objectgroup id="1" name="all">`, side, side, properties)
	for i, o := range objects {
		var x, y float64
		words, name, rest := strings.Fields(o), "", ""
		must(fmt.Sscan(words[1]+" "+words[2], &x, &y))
		for _, word := range words[3:] {
			if key, value, _ := strings.Cut(word, "="); key == "name" {
				name = value
			} else {
				rest += fmt.Sprintf(`<property name=%q value=%q/>`, key, strings.ReplaceAll(value, "/", " "))
			}
		}
		fmt.Fprintf(&b, `<object id="%d" name=%q type=%q x="%g" y="%g"><properties>%s</properties><point/></object>`+"\n", i+1, name, words[0], 32*x, 32*y, rest)
	}
	return &fstest.MapFile{Data: []byte(b.String() + "</objectgroup></map>")}
}

// open returns a scenario of a yard, with the hero at 20.5,20.5, a large cellar, with a cook, and a small hut.
func open(side int, yard ...string) *scenario.Scenario {
	f := folder{
		"levels/yard.tmx":   tmx(side, "", append([]string{"mark 20.5 20.5 name=start"}, yard...)...),
		"levels/cellar.tmx": tmx(34, `<property name="indoors" value="true"/>`, "mark 21.5 20.5 name=hearth"),
		"levels/hut.tmx":    tmx(30, `<property name="indoors" value="true"/>`, "mark 9.5 9.5 name=mat", "barrel 11.5 9.5"),
	}
	for name, text := range map[string]string{
		"game.toml":        `title = "Test"` + "\nhero = 'hero'\nstart = '12:00'\nlevels = ['yard', 'cellar', 'hut']",
		"terrain.toml":     "ground = [{ name = 'boards', edge = 'square' }]\nwalls.timber.sheet = 'walls/timber'",
		"species/all.toml": "species.human.doors = true\nspecies.boar.outfits = ['boar']\nspecies.wolf.outfits = ['wolf']\nspecies.maid.outfits = ['maid']",
		"people/all.toml":  "people.hero.at = 'start'\npeople.cook.at = 'hearth'",
	} {
		f[name] = &fstest.MapFile{Data: []byte("version = 1\n" + text)}
	}
	f["objects/all.toml"], f["scripts/rules.star"] = &fstest.MapFile{Data: []byte(objects)}, &fstest.MapFile{}
	return must(scenario.Open(f))
}

// show does what a game does with a presenter and a display.
type show struct {
	*worldview.Presenter
	*worldview.Display
	t        testing.TB
	w        *world.World
	level    *level.Level
	settings worldview.Settings
	report   worldview.Report
	screen   *framebuf.Surface
}

func newShow(t testing.TB, sc *scenario.Scenario, s worldview.Settings) *show {
	return showOf(t, sc, must(world.Create(sc.Content.Defs, 1)), s)
}

func showOf(t testing.TB, sc *scenario.Scenario, w *world.World, s worldview.Settings) *show {
	return &show{Presenter: must(worldview.NewPresenter(sc, w, nil)), t: t, w: w, settings: s, screen: framebuf.New(viewport.X, viewport.Y)}
}

func inBothViews(t *testing.T, sc *scenario.Scenario, test func(t *testing.T, s *show)) {
	for p := range view.Projection(view.Projections) {
		t.Run(p.String(), func(t *testing.T) { test(t, newShow(t, sc, worldview.Settings{View: p, Light: light.ModeBaked})) })
	}
}

// update catches up with the world, and returns what Prepare does.
func (s *show) update() error {
	if l := must(s.Level()); l != s.level {
		s.level, s.Display = l, must(worldview.NewDisplay(l, s.settings, must(render.NewCached(render.Options{Viewport: viewport})), must(blitter.New(""))))
	}
	err := s.level.Prepare()
	must(0, s.Tick())
	s.Draw(s.screen, view.Now)
	s.report = s.Report()
	return err
}

// picture returns the pixels of the world as it is now.
func (s *show) picture() []uint16 {
	s.t.Helper()
	if err := s.update(); err != nil {
		s.t.Fatal(err)
	}
	return slices.Clone(s.screen.Pix)
}

// pixelsOf counts the points of the viewport at which a prop is picked, taking every other one each way.
func (s *show) pixelsOf(id world.PropID) (count int) {
	s.t.Helper()
	s.picture()
	for i := range viewport.X * viewport.Y / 4 {
		if s.Pick(image.Pt(2*(i%(viewport.X/2)), 2*(i/(viewport.X/2)))) == id {
			count++
		}
	}
	return count
}

func spot(x, y float64) world.Spot {
	return world.Spot{Pos: world.Pos{X: world.Unit(x * float64(world.CellSize)), Y: world.Unit(y * float64(world.CellSize))}}
}

func (s *show) drop(object string, x, y float64) world.PropID {
	return must(s.w.Make(s.w.Defs.Objects[object], 1, spot(x, y)))
}

func (s *show) hatch(species string, x, y float64) world.PropID {
	s.t.Helper()
	id, hatched := s.w.Hatch(s.w.Defs.Species[species], 100, spot(x, y))
	if !hatched {
		s.t.Fatal("nothing hatched")
	}
	return id
}

func (s *show) pass(ticks int) {
	for range ticks {
		s.w.Tick()
	}
}

// mover returns the one that shows a prop's body in the latest frame, or nil.
func (s *show) mover(id world.PropID) *scene.Mover {
	s.View.Compose(new(scene.Frame), view.Now) // since a pick leaves only its own subjects
	for i, subject := range s.View.Subjects {
		if subject.Prop == id && !subject.Unlit {
			return &s.Frame.Movers[i]
		}
	}
	return nil
}
