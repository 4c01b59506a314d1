package menu

import (
	"cmp"
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

var (
	resolutions = []image.Point{{640, 480}, {800, 600}, {1024, 768}, {1280, 720}, {1280, 960}, {1366, 768}, {1600, 900}, {1920, 1080}}
	frameCaps   = []int{30, 60, 75, 120, 144, 240, 0}
)

// The pages of the settings.
const (
	picturePage = iota
	soundPage
	controlsPage
)

var pageNames = []string{picturePage: "Picture", soundPage: "Sound and play", controlsPage: "Controls"}

func (m *Menus) showSettings() {
	shown, sc := picturePage, &ui.Screen{Back: m.Pop}
	turnTo := func(page int) { shown, sc.Audible = page, page == soundPage }
	sc.Turn = func(by int) { turnTo(ui.Cycle(shown, by, len(pageNames))) }
	sc.Compose = func(p *ui.Page) {
		inner := p.Window(ui.LargeWindow, "Settings")
		p.Tabs(ui.CutTop(&inner, ui.ButtonHeight-2, 4), pageNames, shown, turnTo)
		footer, hint := ui.CutBottom(&inner, ui.ButtonHeight, 2), ui.CutBottom(&inner, ui.LinePitch, 0)
		f := options{&ui.Form{Page: p, Room: image.Rect(inner.Min.X+70, inner.Min.Y+2, inner.Max.X-70, inner.Max.Y), LabelWidth: 190}, m.Settings, m.Change}
		switch shown {
		case picturePage:
			if m.Settings.Packed() {
				f.resolutionRow()
			} else {
				f.machineRows()
			}
			f.pictureRows()
		case soundPage:
			f.soundRows(m.Scenario().Offers("difficulty"))
		default:
			m.bindingRows(p, inner)
		}
		p.Buttons(ui.CutRight(&footer, 2*ui.ButtonWidth+ui.Gap, ui.Gap),
			ui.Action{Label: "Defaults", Hint: "Put this page back as it was at first.", Do: func() { m.askToReset(shown) }}, m.back())
		if !m.SettingsKept() {
			p.Pen(p.Fonts.Small(), alarm).Left(footer, "The settings file cannot be used: changes last until you quit.")
		}
		p.Hint(hint)
	}
	m.Push(sc)
}

func (m *Menus) askToReset(page int) {
	reset := func() {
		switch now, d := m.Settings, settings.Default(); page {
		case picturePage:
			d.Volumes, d.Hints, d.Gamepad, d.Bindings = now.Volumes, now.Hints, now.Gamepad, now.Bindings
			d.Absent = now.Absent
			d.Difficulty, d.Steady = now.Difficulty, now.Steady
			if now.Absent.Has(settings.Light) {
				d.Light = now.Light
			}
			*now = d
		case soundPage:
			now.Volumes, now.Difficulty, now.Steady, now.Hints, now.Gamepad = d.Volumes, d.Difficulty, d.Steady, d.Hints, d.Gamepad
		default:
			now.Bindings = d.Bindings
		}
	}
	m.Ask("Back to the defaults?", m.Page.Sprintf("All that is under “%s” will be as it was at first.", pageNames[page]),
		ui.Action{Label: "Reset", Do: func() { m.Change(reset) }}, ui.Action{Label: "Cancel"})
}

// options is a form whose rows are settings.
type options struct {
	*ui.Form
	now    *settings.Settings
	change func(edit func())
}

// setter returns a function that changes one of the settings.
func setter[T comparable](f options, field *T) func(T) {
	return func(value T) {
		if *field != value {
			f.change(func() { *field = value })
		}
	}
}

// choice adds a row for one of the settings. Its zero value has a name of its own.
func choice[T comparable](f options, label, hint string, field *T, values []T, zeroName string, name func(T) string) {
	ui.Choice(f.Form, label, hint, *field, values, func(value T) string {
		if value == *new(T) {
			return zeroName
		}
		return name(value)
	}, setter(f, field))
}

// either is choice for a setting with only one value besides its zero.
func either[T comparable](f options, label, hint string, field *T, other T, zeroName, otherName string) {
	choice(f, label, hint, field, []T{*new(T), other}, zeroName, func(T) string { return otherName })
}

func (f options) resolutionRow() {
	choice(f, "Resolution", "A higher one shows more of the world.", &f.now.Size, resolutions, "",
		func(size image.Point) string { return fmt.Sprintf("%d × %d", size.X, size.Y) })
}

func (f options) machineRows() {
	var machines []settings.Machine
	hint, names := "Sets the resolution, the VRAM and the kernel together.", map[settings.Machine]string{}
	for _, preset := range settings.Presets() {
		if machines, names[preset.Machine] = append(machines, preset.Machine), preset.Name; preset.Machine == f.now.Machine {
			hint = f.Translate(preset.About) + " " + f.Translate(hint)
		}
	}
	choice(f, "Machine", hint, &f.now.Machine, machines, "", func(m settings.Machine) string { return cmp.Or(names[m], "Custom") })
	f.resolutionRow()
	budgets := []vram.Size{0}
	for budget := 2 * vram.MiB; budget <= 64*vram.MiB; budget *= 2 {
		if budget >= settings.LeastVRAM(f.now.Size) {
			budgets = append(budgets, budget)
		}
	}
	choice(f, "VRAM", "The memory that holds the art in use. It never changes the picture.", &f.now.VRAM, budgets, "Automatic", vram.Size.String)
	choice(f, "Kernel", "The code that draws pixels. Each gives the same picture.", &f.now.Kernel, append([]string{""}, rleasm.Available()...),
		"The fastest", func(name string) string { return name })
}

func (f options) pictureRows() {
	f.Section("Window")
	either(f, "Fullscreen", "F11 does this at any time.{gamepad}The picture takes the whole screen.", &f.now.Fullscreen, true, "Off", "On")
	either(f, "Scaling", "How the picture fills a larger window. F10 does this at any time.{gamepad}How the picture fills a larger window.", &f.now.Fit, true, "Whole multiples", "Fit")
	choice(f, "Frame cap", "The most frames a second. Fewer take less work.", &f.now.FrameCap, frameCaps, "No cap",
		func(rate int) string { return f.Sprintf("%d a second", rate) })
	f.Slider("Brightness", "Lifts or deepens the shadows.", f.now.Brightness, settings.MinBrightness, settings.MaxBrightness, setter(f, &f.now.Brightness))
	if f.now.Absent.Has(settings.View) && f.now.Absent.Has(settings.Light) {
		return
	}
	f.Section("World")
	if !f.now.Absent.Has(settings.View) {
		either(f, "View", "It is the same world either way.", &f.now.View, view.Top, "Isometric", "Top-down")
	}
	if !f.now.Absent.Has(settings.Light) {
		either(f, "Lighting", "Baked light has shadows. The grid gives you a lantern.", &f.now.Light, light.ModeGrid, "Baked", "Grid")
	}
}

func (f options) soundRows(hasDifficulty bool) {
	volume := func(label, hint string, field *int) {
		f.Slider(label, hint, *field, 0, settings.MaxVolume, setter(f, field))
	}
	f.Section("Volume")
	volume("All sound", "", &f.now.Volumes.Master)
	volume("Effects", "Blows, doors, wind and water.", &f.now.Volumes.Effects)
	volume("Music", "", &f.now.Volumes.Music)
	f.Section("Play")
	if hasDifficulty {
		choice(f, "Difficulty", "How hard the fights are. You can change it at any time.", &f.now.Difficulty,
			[]prompt.Difficulty{prompt.Easy, prompt.Normal, prompt.Hard}, "Normal", func(d prompt.Difficulty) string { return ui.Capitalised(d.String()) })
	}
	either(f, "Screen shake", "Heavy blows and tremors shake the picture.", &f.now.Steady, true, "On", "Off")
	either(f, "Hints", "Advice for a new player.", &f.now.Hints, true, "Off", "On")
	either(f, "Gamepad", "While this is off, a gamepad does nothing, here or in the game.", &f.now.Gamepad, true, "Off", "On")
}
