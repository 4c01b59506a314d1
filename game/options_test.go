package game

import (
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/settings"
)

func TestSettingsApplyAtOnceAndAreKept(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	hash := r.session.sim.Hash()
	r.choose("Settings")
	for _, p := range settings.Presets() {
		r.choose("Machine", p.Name)
		r.want(r.stored().Machine == p.Machine && r.frame().Rect.Max == p.Size && (p.Kernel == "" || r.Kernel() == p.Kernel), p.Name)
	}
	r.want(r.window.size == settings.LargestSize, "the window to follow")
	r.choose("Machine", "Weak machine", "Resolution", "1600 × 900", "Fullscreen", "Scaling", "Frame cap", "No cap", "View")
	_, frameCap := r.Frames()
	r.want(r.config.Settings.VRAM == 0 && r.window.fit && r.window.fullscreen && frameCap < 0 && r.session.play.Vision().View == view.Top, "each change")
	r.want(r.session.sim.Hash() == hash && r.stored() == r.config.Settings, "the same world, and the file")

	r.choose("Defaults", "Reset", "Back", "Resume")
	r.want(r.stored() == settings.Default() && !r.window.fullscreen, "the defaults")
	r.window.fullscreen = true // by F11
	r.Tap(input.KeyL)
	r.want(r.stored().Fullscreen && r.stored().Light == light.ModeGrid && len(r.warnings) == 0, "the hotkeys' changes kept")
}

func TestTheMessagesOutlastAChangeOfResolution(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyF9, input.KeyEscape)
	said := slices.Clone(r.session.play.Panels.Log.Messages)
	r.choose("Settings", "Resolution", "640 × 480")
	r.want(len(said) > 0 && slices.Equal(r.session.play.Panels.Log.Messages, said), "the same messages")
}

func TestASettingThatFailsIsTakenBack(t *testing.T) {
	r := launch(t, t.TempDir())
	r.window.refusal = errors.New("no room")
	r.choose("Settings", "Fullscreen", "Carry on")
	r.want(r.config.Settings == settings.Default() && len(r.warnings) == 1, "no change")
}

func TestBrightnessIsDragged(t *testing.T) {
	r := launch(t, t.TempDir())
	r.want(r.window.gamma == 1, "no curve at the default")
	r.choose("Settings")
	row := r.control("Brightness").Area
	r.Send(input.Event{Kind: input.ButtonPress, At: ui.Centre(row)})
	r.Point(image.Pt(row.Max.X+50, 0))
	r.want(r.window.gamma < 1 && !saves.Exists(r.config.SettingsFile), "lighter shadows, not yet written")
	r.Send(input.Event{Kind: input.ButtonRelease, At: image.Pt(row.Max.X+50, 0)})
	r.Tap(input.KeyLeft)
	r.want(r.stored().Brightness == settings.MaxBrightness-5, "it written")
}

func TestRebinding(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	r.choose("Settings")
	r.Tap(input.KeyPageUp)
	r.choose("quicksave 0")
	r.Tap(input.KeyPause)
	r.want(strings.Contains(r.menus.Note, "fixed job") && r.shows("Cancel"), "a refusal")
	r.Tap(input.KeyW)
	b := &r.config.Settings.Bindings
	r.want(b[settings.Up][0] == input.KeyF5 && r.menus.Note == "That was taken from “Walk up”, which gets F5 in its place.", "an exchange")
	r.choose("help 2")
	r.Pad(input.PadY)
	r.choose("log 0")
	r.Tap(input.KeyEscape)
	r.RightClick(ui.Centre(r.control("grey 0").Area))
	r.want(b[settings.Inventory][settings.Pad] == 0 && b[settings.Log][0] == input.KeyH && b[settings.Grey][0] == 0 && r.stored() == r.config.Settings, "each edit")

	r.choose("Back", "Resume")
	r.Tap(input.KeyW)
	r.want(saves.Exists(r.menus.Saves.QuickPath()), "the new key to save")
	r.Pad(input.PadY)
	r.want(r.menus.Top().Name == "help", "the new button to show the help")
	r.Tap(input.KeyEscape, input.KeyEscape)
	r.choose("Settings")
	r.Tap(input.KeyPageUp)
	r.choose("Defaults", "Reset")
	r.Tap(input.KeyPageUp)
	r.choose("Gamepad")
	r.want(*b == settings.DefaultBindings(), "the default keys")
	r.want(!r.Accepts(input.Event{Kind: input.PadPress}) && r.Accepts(input.Event{Kind: input.PadRelease}) && r.Accepts(input.Event{Kind: input.KeyPress}), "no gamepad")
}

func TestABrokenSettingsFileIsToldOfAndKept(t *testing.T) {
	const text = "version = 7\n"
	home := t.TempDir()
	path := filepath.Join(home, settings.FileName)
	(&rig{t: t}).put(path, []byte(text))
	r := launch(t, home)
	r.want(r.shows("Move it aside"), "a warning")
	r.Tap(input.KeyEnter)
	r.choose("Settings", "Scaling")
	r.want(r.window.fit && r.Close() == nil && string(must(os.ReadFile(path))) == text, "the change for this run alone")

	r = launch(t, home)
	r.choose("Move it aside", "Settings", "Scaling")
	r.want(r.stored().Fit && string(must(os.ReadFile(path+".aside-1"))) == text, "a new file beside the old")
}

func TestScreenShakeCanBeTurnedOff(t *testing.T) {
	shakes := func(r *rig) bool {
		camera := &r.session.play.Display.View
		r.world().Shake = image.Point{}
		still := camera.Camera(view.Now)
		r.world().Shake = image.Pt(3, 2)
		return camera.Camera(view.Now) != still
	}
	r := playing(t)
	r.want(shakes(r), "a shake by default")
	r.Tap(input.KeyEscape)
	r.choose("Settings")
	r.Tap(input.KeyPageDown)
	r.choose("Screen shake")
	r.want(!shakes(r), "none at once")
	r.choose("Back", "Resume")
	r.Tap(input.KeyV)
	r.want(!shakes(r), "none in the other view")

	r = launch(t, r.home)
	r.choose("Continue")
	r.want(!shakes(r), "none in the next run")
}

func TestEverySettingIsClearOfTheHint(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	r.choose("Settings")
	for _, last := range []string{"Lighting", "Gamepad"} {
		r.control(last)
		buttons := r.control("Back").Area.Min.Y
		for _, c := range r.menus.Page.Controls {
			r.want(c.Area.Min.Y >= buttons || c.Area.Max.Y <= buttons-ui.LinePitch, c.Name+" to end above the hint")
		}
		r.Tap(input.KeyPageDown)
	}
}
