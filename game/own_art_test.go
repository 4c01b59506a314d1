package game

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

func plainPNG(width, height int, c color.NRGBA) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	var data bytes.Buffer
	_ = png.Encode(&data, img) // memory does not fail
	return &fstest.MapFile{Data: data.Bytes()}
}

func textFile(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

// yardWith returns the yard with more keys in game.toml, and more files.
func yardWith(keys string, files fstest.MapFS) fs.FS {
	base := playtest.Scenario().FS
	files["game.toml"] = textFile(string(must(fs.ReadFile(base, "game.toml"))) + keys)
	return patched{base, files}
}

func (r *rig) count(c color.NRGBA) (pixels int) {
	for _, pixel := range r.frame().Pix {
		if framebuf.Color(pixel) == framebuf.RGB(c.R, c.G, c.B) {
			pixels++
		}
	}
	return pixels
}

func TestAGameOfOneViewNeitherOffersNorReadsTheOther(t *testing.T) {
	var isometric sync.Map
	folder := scenario.Watch(yardWith("view = 'top'\ncreator = false", fstest.MapFS{}), func(name string) {
		if strings.HasPrefix(name, "art/iso/parts/") {
			isometric.Store(name, true)
		}
	})
	r := launchOf(t, t.TempDir(), must(scenario.Open(folder)))
	r.choose("Settings")
	r.want(r.shows("Lighting") && !r.shows("View"), "no setting for the view")
	r.choose("Back", "New game")
	r.want(r.session != nil && r.menus.Depth() == 0, "no creator")
	r.Tap(input.KeyV)
	r.Tap(input.KeyI)
	r.frame()
	r.want(r.session.play.Vision().View == view.Top && len(r.warnings) == 0, "the top-down view")
	r.want(r.config.Settings.View == view.Iso, "the player's choice to be kept")
	r.want(!slices.Contains(r.config.Settings.Offered(), settings.View), "no key for the view")
	isometric.Range(func(name, _ any) bool {
		t.Errorf("%s was read", name)
		return true
	})
}

func TestAMakersOwnPicturesReachTheScreen(t *testing.T) {
	title, hero, icon := color.NRGBA{0, 255, 255, 255}, color.NRGBA{255, 0, 255, 255}, color.NRGBA{0, 255, 0, 255}
	wood, heading := color.NRGBA{0, 0, 255, 255}, color.NRGBA{255, 255, 0, 255}
	sc := must(scenario.Open(yardWith("scale = 2", fstest.MapFS{
		"characters/hero.toml": textFile("version = 1\nsheet = 'me'"),
		"art/me.png":           plainPNG(48, 64, hero), "art/me.toml": textFile("version = 1\nlayout = 'rpgmaker'"),
		"art/title.png": plainPNG(40, 1, title), "art/icons/wand.png": plainPNG(16, 8, icon), "art/ui/wood.png": plainPNG(8, 8, wood),
		"interface.toml": textFile("version = 1\n[colours]\nheading = '#ffff00'"),
	})))
	r := launchOf(t, t.TempDir(), sc)
	width := r.config.Settings.Size.X
	r.want(r.count(title) >= width*(width/40)/2 && r.count(title) <= width*(width/40), "the whole title as a strip")
	r.want(r.count(wood) > 0 && r.count(heading) > 0, "the game's own wood and colour")
	r.choose("New game")
	r.want(r.session != nil && r.world().Character(world.Hero).Name != "", "a plain sheet to need no creator")
	r.Wait(2)
	const onMap, inPanel = 32 * 32, 64 * 64 // the figure stands in for a portrait
	r.want(r.count(hero) == onMap+inPanel, fmt.Sprint("a hero magnified twice, not ", r.count(hero), " pixels"))
	r.Tap(input.KeyI)
	r.want(r.count(hero) == onMap+inPanel+4*onMap, fmt.Sprint("a figure twice as large again, not ", r.count(hero), " pixels"))
	r.want(r.count(icon) == 32*16 && len(r.warnings) == 0, fmt.Sprint("an icon that fills its slot, not ", r.count(icon), " pixels"))
}

func TestTheGamesNameKeepsOffTheEdgeOfAWideTitle(t *testing.T) {
	title := color.NRGBA{0, 255, 255, 255}
	for _, height := range []int{40, 45} { // to 80, so the bars are 100 and 75 pixels high
		r := launchOf(t, t.TempDir(), must(scenario.Open(yardWith("", fstest.MapFS{"art/title.png": plainPNG(80, height, title)}))))
		frame := r.frame()
		edge := (frame.Rect.Dy() - height*frame.Rect.Dx()/80) / 2
		lettered := func(y int, behind framebuf.Color) bool {
			return slices.ContainsFunc(frame.Row(y), func(pixel uint16) bool { return framebuf.Color(pixel) != behind })
		}
		r.want(!lettered(edge-1, 0) || !lettered(edge, framebuf.RGB(title.R, title.G, title.B)), "the name on one side of the edge")
	}
}
