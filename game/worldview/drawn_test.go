package worldview_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/worldview"
)

// tileColours are those of grass, a wall, a gem and a lamp, and then of the hero.
var tileColours = []color.NRGBA{{0, 160, 0, 255}, {128, 128, 128, 255}, {0, 0, 255, 255}, {255, 255, 0, 255}, {255, 0, 0, 255}}

func squares(side int, colours ...color.NRGBA) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, side*len(colours), side))
	for i, c := range colours {
		draw.Draw(img, image.Rect(i*side, 0, i*side+side, side), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(0, png.Encode(&file, img))
	return &fstest.MapFile{Data: file.Bytes()}
}

// drawnGame has one map of 7x3 tiles of 24 pixels, whose middle column is some tile. The hero is at 1,1, and a gem at 5,1.
func drawnGame(middle int, properties, rules string) *scenario.Scenario {
	f := fstest.MapFS{"tiles.png": squares(24, tileColours[:4]...), "art/hero.png": squares(8, tileColours[4])}
	for name, text := range map[string]string{
		"game.toml":          "version = 1\ntitle = 'Test'\nhero = 'hero'\nstart = '23:00'\nlevels = ['field']",
		"species/all.toml":   "version = 1\nspecies.human.doors = true",
		"people/all.toml":    "version = 1\npeople.hero.at = 'start'",
		"objects/all.toml":   "version = 1\nobjects.gem.name = 'Gem'",
		"scripts/rules.star": rules,
		"levels/field.tmx": fmt.Sprintf(`<map orientation="orthogonal" width="7" height="3" tilewidth="24" tileheight="24"><properties>%s</properties>
<tileset firstgid="1" name="t" tilewidth="24" tileheight="24"><image source="../tiles.png"/><tile id="0" type="grass"/><tile id="2" type="gem"/>
<tile id="1" type="wall"><properties><property name="solid" value="true"/><property name="opaque" value="true"/></properties></tile>
<tile id="3" type="lamp"><properties><property name="light" value="3"/></properties></tile></tileset>
<layer name="Ground" width="7" height="3"><data encoding="csv">%s</data></layer>
<objectgroup><object id="1" name="start" x="36" y="36"><point/></object><object id="2" name="prize" gid="3" x="120" y="48"/></objectgroup></map>`,
			properties, strings.Repeat(fmt.Sprintf(",1,1,1,%d,1,1,1", middle), 3)[1:]),
	} {
		f[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return must(scenario.Open(f))
}

var topDown = worldview.Settings{View: view.Top}

func TestADrawnLevelIsCentredAndFullyLit(t *testing.T) {
	s := newShow(t, drawnGame(2, "", ""), topDown)
	s.picture()
	corner := viewport.Sub(image.Pt(7*48, 3*48)).Div(2)
	for at, tile := range map[image.Point]int{{0, 0}: 0, {3*48 - 1, 0}: 0, {3 * 48, 0}: 1, {5 * 48, 48}: 2, {6*48 - 1, 2*48 - 1}: 2, {7*48 - 1, 3*48 - 1}: 0, {72, 66}: 4} {
		if c := tileColours[tile]; s.screen.Pixel(corner.X+at.X, corner.Y+at.Y) != framebuf.RGB(c.R, c.G, c.B) {
			t.Errorf("the pixel at %v is not of tile %d", at, tile)
		}
	}
	gem, middle := s.w.Named("prize"), corner.Add(image.Pt(5*48+24, 72))
	if s.Pick(middle) != gem || s.View.Pick(middle).Cell() != (world.Cell{X: 5, Y: 1}) || s.screen.Pixel(corner.X-1, corner.Y) != 0 {
		t.Error("the gem is not picked where it is shown, or the map is not centred")
	}
	if icon, _ := s.Icon(s.w.Prop(gem)); icon.Image().NRGBAAt(9, 9) != tileColours[2] {
		t.Error("the gem's icon is not its tile")
	}
}

func TestChangedGroundIsAsIfTheMapHadIt(t *testing.T) {
	const dark = `<property name="ambient" value="#404040"/><property name="line_of_sight" value="true"/>`
	for tile, name := range map[int]string{1: "grass", 4: "lamp"} {
		rules := fmt.Sprintf("def change():\n  for y in range(3):\n    spot('field', 3, y).set_tile('Ground', %q)\ndef start():\n  after(2, change)", name)
		sc := drawnGame(2, dark, rules)
		game := must(sim.New(sc.Content, 1))
		s, far := showOf(t, sc, game.World, topDown), world.Cell{X: 6, Y: 1}
		if s.pixelsOf(s.w.Named("prize")) != 0 {
			t.Error("the gem is seen through the wall")
		}
		for range 4 {
			game.Tick()
		}
		want := newShow(t, drawnGame(tile, dark, ""), topDown)
		if !slices.Equal(s.picture(), want.picture()) {
			t.Errorf("%s: the picture differs; the notices are %v", name, game.Board.Notices)
		}
		game.Do(sim.Command{Verb: sim.WalkTo, Pos: far.Centre()})
		for range 200 {
			game.Tick()
		}
		if at := s.w.Actors[0].Pos.Cell(); at != far {
			t.Errorf("%s: the hero walked only to %v", name, at)
		}

		saved := s.w.Snapshot()
		migrated := must(migrate.Restore(sc.Content.Defs, migrate.Source{Snapshot: saved}, migrate.Changes{
			Rename: func(_ migrate.IDKind, id string) string { return id }, Usage: func(migrate.IDKind, string) (u migrate.Usage) { return u },
		}))
		for _, w := range []*world.World{must(world.Restore(sc.Content.Defs, saved)), migrated.World} {
			if w.Hash() != s.w.Hash() || w.Fingerprint() != s.w.Fingerprint() || !slices.Equal(showOf(t, sc, w, topDown).picture(), s.picture()) {
				t.Errorf("%s: a restored world differs", name)
			}
		}
		hash, fingerprint := s.w.Hash(), s.w.Fingerprint()
		if must(0, s.w.SetTile(spot(3.5, 0.5), "", "wall")); s.w.Hash() == hash || s.w.Fingerprint() == fingerprint || !s.w.Opaque(0, world.Cell{X: 3}) {
			t.Errorf("%s: putting a wall back changes nothing", name)
		}
		game.Close()
	}
}

func TestAPlanShowsChangedGround(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		before := s.picture()
		must(0, s.w.SetTile(spot(22.5, 20.5), "", "void"))
		if slices.Equal(s.picture(), before) || !s.w.GridOf(0).Blocked(world.Cell{X: 22, Y: 20}) {
			t.Error("the hole does not show, or is not solid")
		}
		must(0, s.w.SetTile(spot(22.5, 20.5), "", "boards"))
		if !slices.Equal(s.picture(), before) || s.w.Snapshot().Levels[0].Tiles != nil {
			t.Error("filling it leaves a trace")
		}
	})
}

// checkPatches lays tiles by night about the hero, whom it puts at a spot, and returns how many times the scenery was patched.
func checkPatches(t *testing.T, sc *scenario.Scenario, p view.Projection, hero world.Spot, times int, layer string, tiles ...string) (patches int) {
	random, settings := rand.New(rand.NewPCG(1, uint64(p))), worldview.Settings{View: p, Light: light.ModeBaked}
	s := newShow(t, sc, settings)
	s.w.Clock = 23 * world.Hour
	must(0, s.w.Place(world.Hero, hero))
	s.picture()
	for range times {
		first, at, tile := s.level.Views[p].Scene.Tiles[1], hero, tiles[random.IntN(len(tiles))]
		at.X += world.Unit(random.IntN(9)-4) * world.CellSize
		at.Y += world.Unit(random.IntN(9)-4) * world.CellSize
		must(0, s.w.SetTile(at, layer, tile))
		if !slices.Equal(s.picture(), showOf(t, sc, s.w, settings).picture()) {
			t.Fatalf("%v: the picture differs after %q was laid at %v", p, tile, at.Cell())
		}
		if s.level.Views[p].Scene.Tiles[1] == first {
			patches++
		}
	}
	return patches
}

func TestPatchedSceneryIsAsIfItWereMadeWhole(t *testing.T) {
	for p := range view.Projection(view.Projections) {
		if patches := checkPatches(t, content.Scenario(), p, spot(44.5, 44.5), 12, "", "dirt", "grass", "water", "lava", "forest", "thicket", "void", "cobble"); patches != 12 {
			t.Errorf("%v: %d of 12 changes to a plan were patches", p, patches)
		}
	}
	island := must(content.Opener().Open(os.DirFS("../../examples/gull-light")))
	if patches := checkPatches(t, island, view.Top, spot(20.5, 10.5), 30, "details", "", "sea", "stones", "rock", "jetty"); patches < 10 || patches == 30 {
		t.Errorf("%d of 30 changes to a drawn map were patches, and some were under trees", patches)
	}
}
