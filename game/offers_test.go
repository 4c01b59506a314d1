package game

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/examples"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

// gullLight returns the top-down game with more keys in game.toml, after any edit to its files.
func gullLight(keys string, edit func(fstest.MapFS)) *scenario.Scenario {
	files := fstest.MapFS{}
	scenario.WalkFiles(examples.GullLight(), func(name string, _ fs.DirEntry) {
		files[name] = &fstest.MapFile{Data: must(fs.ReadFile(examples.GullLight(), name))}
	})
	files["game.toml"] = textFile(string(files["game.toml"].Data) + keys)
	if edit != nil {
		edit(files)
	}
	return must(scenario.Open(files))
}

func TestAGameOffersOnlyWhatItHasAUseFor(t *testing.T) {
	home := t.TempDir()
	(&rig{t: t}).put(filepath.Join(home, settings.FileName), []byte("version = 1\n[display]\nlight = 'grid'"))
	r := launchOf(t, home, gullLight("", nil))
	absent := r.config.Settings.Absent
	r.want(absent.Has(settings.Light) && absent.Has(settings.Wait) && absent.Has(settings.Spell8) && !absent.Has(settings.Attack), "no idle keys")
	r.want(!r.shows("Credits"), "no credits")
	r.choose("Settings", "Scaling")
	r.want(r.shows("Kernel") && !r.shows("Lighting"), "no setting for the lighting")
	r.want(r.config.Settings.Light == light.ModeBaked && r.stored().Light == light.ModeGrid, "the game's lighting, and the file left alone")
	r.Tap(input.KeyPageDown)
	r.want(r.shows("Hints") && !r.shows("Difficulty"), "no difficulty")

	builtIn := must(content.Opener().Open(content.FS()))
	for _, feature := range scenario.Features {
		r.want(builtIn.Offers(feature), "the built-in game to keep "+feature)
	}
}

func TestAMakerChoosesWhatIsOffered(t *testing.T) {
	r := launchOf(t, t.TempDir(), gullLight("lighting = 'Grid'\n[offer]\nwait = true\nAttack = false", func(files fstest.MapFS) {
		files["Credits.txt"] = textFile("\uFEFFBy me.\r\n")
	}))
	r.withheld = settings.DeveloperControls
	r.offerControls()
	absent := r.config.Settings.Absent
	r.want(!absent.Has(settings.Wait) && absent.Has(settings.Attack) && !saves.Exists(r.config.SettingsFile), "the maker's keys")
	r.choose("Credits", "Back", "Settings", "Defaults", "Reset")
	r.want(r.shows("Resolution") && !r.shows("Machine") && !r.shows("Kernel") && r.config.Settings.Light == light.ModeGrid, "a packed game's settings")
}

func TestAGameWithNoUseForAClockShowsNone(t *testing.T) {
	for keys, shown := range map[string]bool{"": false, "[offer]\nclock = true": true, "[offer]\nwait = true": true, "[offer]\nwait = true\nclock = false": false} {
		r := launchOf(t, t.TempDir(), gullLight(keys, nil))
		r.choose("New game")
		r.session.sim.SkipScene()
		r.Tap(input.KeyF5, input.KeyJ)
		before := r.frame()
		r.world().Clock += world.Minute
		r.session.sim.Board.Quests[0].Entries[0].Time += world.Minute
		r.session.sim.Board.Revision++
		r.session.play.HUD().Update()
		r.session.play.Interrupt()
		after := r.frame()
		for place, area := range map[string]image.Rectangle{"panel": image.Rect(0, 512, 270, 600), "journal": image.Rect(370, 100, 600, 400)} {
			was, is := before.Sub(area), after.Sub(area)
			changed := false
			for y := area.Min.Y; y < area.Max.Y; y++ {
				changed = changed || !slices.Equal(was.Row(y), is.Row(y))
			}
			r.want(changed == shown, fmt.Sprintf("with %q, a time in the %s to be %v", keys, place, shown))
		}
		r.want(strings.Contains(r.menus.Saves.Slots()[0].Summary(nil), "day 1") == shown, fmt.Sprintf("with %q, the time of a save to be %v", keys, shown))
	}
}

func TestSomeoneWithNoPortraitHasThatOfTheirOutfitOrTheirFigure(t *testing.T) {
	body, face := color.NRGBA{255, 0, 255, 255}, color.NRGBA{0, 255, 0, 255}
	for portrait, want := range map[string]color.NRGBA{"art/portraits/other.png": body, "art/portraits/folk/gran.png": face, "art/portraits/gran.png": face} {
		r := launchOf(t, t.TempDir(), gullLight("", func(files fstest.MapFS) {
			delete(files, "art/portraits/nell.png")
			files["people/people.toml"] = textFile("version = 1\n[people.nell]\nat = 'start'\noutfit = 'folk/gran'")
			files["scripts/scenes.star"] = textFile("QUEST, ending, low_tide, meet_old_claw = 1, 2, 3, 4\ndef opening(): pass")
			files["art/folk/gran.png"], files["art/folk/gran.toml"] = plainPNG(48, 64, body), textFile("version = 1\nlayout = 'rpgmaker'")
			files[portrait] = plainPNG(16, 16, face)
		}))
		r.choose("New game")
		r.Wait(2)
		r.want(r.count(want) > 56*56, portrait+" to give a picture in the side panel")

		hero := &r.world().Actors[0]
		standing, _ := r.session.play.Display.Above(world.Hero, 0)
		hero.Action, hero.ActionTicks, hero.Facing = world.Attack, 4, world.East
		lunging, _ := r.session.play.Display.Above(world.Hero, 1)
		r.want(lunging.X > standing.X && lunging.Y == standing.Y, "a lunge in place of the clip that the sheet lacks")
	}
}
