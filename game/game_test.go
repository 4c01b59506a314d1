package game

import (
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/ui/menu"
)

func TestTheTitleLoadsNoLevelAndIsStill(t *testing.T) {
	r := launch(t, t.TempDir())
	r.want(r.renderers == 0 && r.Still() && r.menus.Top().Focus == "New game", "a still title, with no renderer")
	r.choose("Continue", "Load")
	r.want(r.menus.Depth() == 1 && r.session == nil, "nothing to load")
	dst := r.frame()
	allocations := testing.AllocsPerRun(5, func() {
		r.Wait(1)
		r.Draw(dst, engine.Frame{})
	})
	r.want(allocations == 0, "no allocation")
	r.Tap(input.KeyEscape)
	r.want(!r.quit, "Esc only to point at Quit")
	r.Tap(input.KeyEnter)
	r.want(r.quit && r.Close() == nil && len(must(os.ReadDir(r.home))) == 0, "to quit, and leave no file")
}

// visit calls look on every screen.
func (r *rig) visit(look func(name string)) {
	look("title")
	r.choose("New game")
	look("creation")
	r.choose("letters")
	look("letters")
	r.choose("Done", "Begin")
	r.Tap(input.KeyEscape)
	look("pause")
	for range 9 {
		r.choose("Save", "New save", "Save")
	}
	r.choose("Save", "New save")
	look("naming")
	r.choose("Cancel")
	look("saves")
	r.Tap(input.KeyDown, input.KeyDelete)
	look("dialog")
	r.Tap(input.KeyEscape, input.KeyEscape, input.KeyF1)
	look("help")
	r.Tap(input.KeyF1)
	r.choose("Settings", "Resolution")
	look("list")
	r.Tap(input.KeyEscape)
	for _, name := range []string{"picture", "sound", "controls"} {
		look(name)
		r.Tap(input.KeyPageDown)
	}
}

func TestEveryControlIsOnTheScreenAndWithinReachOfTheArrows(t *testing.T) {
	for _, size := range []string{"640x480", "1920x1080"} {
		home := t.TempDir()
		(&rig{t: t}).put(filepath.Join(home, settings.FileName), []byte("version = 1\ndisplay.resolution = '"+size+"'"))
		r := launch(t, home)
		r.visit(func(screen string) {
			reached := []string{r.menus.Top().Focus}
			for i := 0; i < len(reached); i++ {
				for _, arrow := range ui.Arrows {
					from := r.control(reached[i])
					if to := r.menus.Page.Toward(from, arrow); !slices.Contains(reached, to.Name) && (arrow.X == 0 || from.Adjust == nil) {
						reached = append(reached, to.Name)
					}
				}
			}
			for _, w := range r.menus.Page.Controls {
				if !w.Area.In(r.menus.Page.Dst.Rect) || !w.PointerOnly && !slices.Contains(reached, w.Name) || r.menus.Page.ControlAt(ui.Centre(w.Area), nil).Name != w.Name {
					t.Errorf("%s at %s: %q, at %v, is out of reach", screen, size, w.Name, w.Area)
				}
			}
			r.want(r.Still() || screen == "creation", screen+" to be still")
		})
	}
}

func TestAHeroIsNamedDressedAndKept(t *testing.T) {
	r := launch(t, t.TempDir())
	r.Tap(input.KeyEnter)
	first := r.frame()
	const ticksToTurn = 16
	r.Wait(ticksToTurn)
	r.want(!r.Still() && !slices.Equal(first.Pix, r.frame().Pix), "the model to turn")
	r.Wait(2 * paperdoll.Facings * ticksToTurn)
	r.want(r.Still() && slices.Equal(first.Pix, r.frame().Pix), "it to come to rest as it began")

	r.Tap(input.KeyBackspace, input.KeyEnter, input.KeyEnter)
	r.want(r.session == nil && r.menus.Note != "" && r.menus.Top().Focus == "Name", "a name to be asked for")
	r.Type(" Zoe\u0308  [d'Was]x")
	r.Tap(input.KeyBackspace, input.KeyDown, input.KeyLeft, input.KeyS, input.KeyS, input.KeyD) // a woman, and the next skin
	r.choose("Begin")
	const name = "Zoë d'Was"
	r.want(r.world().Character(world.Hero).Name == name, "the name "+name)
	extras := r.session.play.Extras()
	r.want(strings.Contains(string(extras["look"]), `"human_female"`) && strings.Contains(string(extras["look"]), `"ruddy"`), "that look in "+string(extras["look"]))
	r.Tap(input.KeyEscape)
	r.choose("Quit")
	r.want(r.Close() == nil, "to close")

	r = launch(t, r.home)
	r.want(strings.HasPrefix(r.control("Continue").Hint, name), "the hero on the title screen")
	r.Tap(input.KeyEnter)
	r.want(r.world().Character(world.Hero).Name == name && reflect.DeepEqual(r.session.play.Extras()["look"], extras["look"]) && len(r.warnings) == 0, "the same hero")
}

func TestAGamepadAloneBeginsSavesAndQuits(t *testing.T) {
	r := launch(t, t.TempDir())
	r.Pad(input.PadA, input.PadA, input.PadA, input.PadRight, input.PadA, input.PadA, input.PadX, input.PadB) // A, b, b, and rub one out
	r.Send(input.Event{Kind: input.StickMove, Tilt: image.Pt(0, input.FullTilt)})
	r.want(r.menus.Top().Focus == "Build" && !r.Still(), "the stick to step once")
	r.Wait(15)
	r.want(r.menus.Top().Focus == "Skin", "it then to repeat")
	r.Send(input.Event{Kind: input.StickMove})
	for r.menus.Top().Focus != "Begin" {
		r.Pad(input.PadDown)
	}
	r.Pad(input.PadA, input.PadStart, input.PadDown, input.PadA, input.PadA, input.PadA)
	r.want(r.world().Character(world.Hero).Name == "Ab" && r.saved() == "save-1.sav", "Ab to be saved")
	r.Pad(input.PadStart)
	r.want(r.menus.Top() == nil, "Start to resume")
	r.Pad(input.PadStart, input.PadUp, input.PadA)
	r.want(r.quit, "to quit")
}

func TestEscAndLosingFocusPause(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyI, input.KeyEscape)
	r.want(r.menus.Top() == nil, "Esc first to close the inventory")
	for _, e := range []input.Event{{Kind: input.KeyPress, Key: input.KeyEscape}, {Kind: input.FocusLost}} {
		r.Send(e)
		hash := r.session.sim.Hash()
		r.Tap(input.KeyDown, input.KeyI)
		r.want(r.shows("Resume") && r.Still() && r.session.sim.Hash() == hash, "a pause")
		r.Tap(input.KeyEscape)
		r.want(r.menus.Top() == nil && !r.Still() && r.menus.Page.Dst == nil, "play, and the menu's pictures freed")
	}
}

func TestNothingOfAMenuIsLeftOnTheFrames(t *testing.T) {
	r := playing(t)
	dst := r.frame()
	r.Tap(input.KeyF1)
	r.Draw(dst, engine.Frame{})
	r.Tap(input.KeyF1)
	r.Draw(dst, engine.Frame{Between: 255})
	r.want(slices.Equal(dst.Pix, r.frame().Pix), "a frame like one drawn afresh")
}

func TestTheEndingsTellTheirEpilogueAndSaveNothing(t *testing.T) {
	for _, outcome := range []string{"death", "victory"} {
		r := playing(t)
		r.Tap(input.KeyF5)
		r.talk()
		r.Type(outcome)
		r.Tap(input.KeyEnter, input.KeyEscape, input.KeyF5)
		r.Wait(endingDelay)
		r.Tap(slices.Repeat([]input.Key{input.KeyEnter}, 3*menu.EpilogueDelay)...)
		r.want(r.session != nil && r.session.over && !r.Still() && len(r.names()) == 0, "no button while Enter is still being pressed")
		r.Wait(menu.EpilogueDelay)
		r.want(r.Still() && r.session.sim.Outcome() == outcome && r.shows("Read on"), "an ending of several sheets")
		r.Tap(slices.Repeat([]input.Key{input.KeySpace}, 20)...)
		r.want(r.shows("Read on"), "the attack key to turn no sheet")
		r.Tap(input.KeyEscape, input.KeyF5)
		for r.shows("Read on") {
			r.Tap(input.KeyEnter, input.KeyEnter)
			r.Wait(menu.EpilogueDelay)
		}
		r.want(r.session.saveProgress() == nil && r.saved() == "autosave.sav quick.sav", "no save of an ended game")
		if outcome == "victory" {
			r.choose("Title")
			r.want(r.session == nil && r.shows("Continue"), "the title")
		} else {
			r.Tap(input.KeyEnter)
			r.want(r.menus.Top() == nil && r.session.alive() && saves.Label(nil, r.session.last) == "Quicksave", "the last save")
		}
	}
}

func TestAScreenshotIsWhatIsShown(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyF12, input.KeyEscape)
	shown := r.frame()
	r.Tap(input.KeyF12)
	files := must(filepath.Glob(filepath.Join(r.config.Screenshots, "*.png")))
	r.want(len(files) == 2 && strings.HasSuffix(r.menus.Note, files[1]), "two files, and the last one named")
	file := must(os.Open(files[1]))
	defer file.Close()
	img := must(png.Decode(file))
	red, _, _, _ := img.At(400, 200).RGBA()
	wanted, _, _, _ := shown.At(400, 200).RGBA()
	r.want(img.Bounds() == shown.Rect && red == wanted, "the frame")
}

func TestRandomInputCausesNoFault(t *testing.T) {
	keys := []input.Key{
		input.KeyEnter, input.KeyEnter, input.KeyEscape, input.KeyUp, input.KeyDown, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyTab,
		input.KeyDelete, input.KeyBackspace, input.KeyPageDown, input.KeyF1, input.KeyF5, input.KeyF9, input.KeyPause,
	}
	kinds := []input.Kind{input.KeyPress, input.KeyPress, input.ButtonPress, input.PointerMove, input.PadPress, input.Text, input.Wheel, input.StickMove}
	r, random := playing(t), rand.New(rand.NewPCG(1, 0))
	for tick := range 1200 {
		size, _ := r.Frames()
		e := input.Event{
			Kind: kinds[random.IntN(len(kinds))], Key: keys[random.IntN(len(keys))], Rune: random.Int32N(0x400), Scroll: random.IntN(3) - 1,
			Pad: input.PadA + input.PadButton(random.IntN(int(input.PadRight-input.PadA))), Tilt: image.Pt(0, random.IntN(2)*input.FullTilt),
			Button: input.Button(random.IntN(4) / 3 * int(input.ButtonRight)), At: image.Pt(random.IntN(size.X), random.IntN(size.Y)),
		}
		r.Send(e)
		for _, e.Kind = range []input.Kind{input.KeyRelease, input.ButtonRelease, input.PadRelease} {
			r.In.Apply(e)
		}
		if tick%40 == 0 {
			r.frame()
		}
	}
	for _, err := range r.warnings {
		r.want(strings.Contains(err.Error(), "the note tears"), "no fault but that of the yard's script")
	}
	r.want(r.Close() == nil && r.stored() == r.config.Settings, "the settings kept")
}
