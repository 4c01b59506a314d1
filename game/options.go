package game

import (
	"cmp"
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

var (
	resolutions = [...]image.Point{{640, 480}, {800, 600}, {1024, 768}, {1280, 720}, {1280, 960}, {1366, 768}, {1600, 900}, {1920, 1080}}
	frameCaps   = [...]int{30, 60, 75, 120, 144, 240, 0}
)

// The pages of the settings.
const (
	picturePage = iota
	soundPage
	controlsPage
)

var pageNames = []string{picturePage: "Picture", soundPage: "Sound and play", controlsPage: "Controls"}

func (s *Game) showSettings() {
	shown, sc := picturePage, &screen{back: s.pop}
	turnTo := func(page int) { shown, sc.audible = page, page == soundPage }
	sc.turn = func(by int) { turnTo((shown + by + len(pageNames)) % len(pageNames)) }
	sc.compose = func(p *page) {
		inner := p.window(largeWindow, "Settings")
		p.tabs(cutTop(&inner, buttonHeight-2, 4), pageNames, shown, turnTo)
		footer, hint := cutBottom(&inner, buttonHeight, 2), cutBottom(&inner, linePitch, 0)
		f := &form{page: p, room: image.Rect(inner.Min.X+70, inner.Min.Y+2, inner.Max.X-70, inner.Max.Y), pitch: 27, labelWidth: 190}
		switch shown {
		case picturePage:
			s.machineRows(f)
			s.pictureRows(f)
		case soundPage:
			s.soundRows(f)
		default:
			s.bindingRows(p, inner)
		}
		buttons := cutRight(&footer, 2*buttonWidth+gap, gap)
		p.buttons(buttons, action{"Defaults", "Put this page back as it was at first.", func() { s.askToReset(shown) }}, action{label: "Back", do: s.pop})
		if s.unusable != nil || s.config.SettingsFile == "" {
			p.text(footer, ui.Small(), alarm, "The settings file cannot be used: changes last until you quit.")
		}
		p.hint(hint)
	}
	s.push(sc)
}

func (s *Game) askToReset(page int) {
	s.ask("Back to the defaults?", "All that is under “"+pageNames[page]+"” will be as it was at first.", action{label: "Reset", do: func() {
		s.change(func(now *settings.Settings) {
			switch d := settings.Default(); page {
			case picturePage:
				d.Volumes, d.Hints, d.Gamepad, d.Bindings = now.Volumes, now.Hints, now.Gamepad, now.Bindings
				*now = d
			case soundPage:
				now.Volumes, now.Hints, now.Gamepad = d.Volumes, d.Hints, d.Gamepad
			default:
				now.Bindings = d.Bindings
			}
		})
	}}, action{label: "Cancel"})
}

// setter returns a function that changes one of the shell's settings.
func setter[T comparable](s *Game, field *T) func(T) {
	return func(value T) {
		if *field != value {
			s.change(func(*settings.Settings) { *field = value })
		}
	}
}

// setting adds a choice for one of the shell's settings.
func setting[T comparable](s *Game, f *form, label, hint string, field *T, values []T, name func(T) string) {
	c := choice[T]{label: label, hint: hint, value: *field, other: name(*field), set: setter(s, field)}
	for _, value := range values {
		c.options = append(c.options, option[T]{name(value), value})
	}
	choose(s, f, c)
}

func either(no, yes string) func(bool) string {
	return func(on bool) string { return map[bool]string{false: no, true: yes}[on] }
}

func (s *Game) machineRows(f *form) {
	now := &s.settings
	machine := choice[settings.Machine]{
		label: "Machine", hint: "Sets the resolution, the VRAM and the kernel together.", value: now.Machine, other: "Custom", set: setter(s, &now.Machine),
	}
	for _, preset := range settings.Presets() {
		if machine.options = append(machine.options, option[settings.Machine]{preset.Name, preset.Machine}); preset.Machine == now.Machine {
			machine.hint = preset.About + " " + machine.hint
		}
	}
	choose(s, f, machine)
	setting(s, f, "Resolution", "A higher one shows more of the world.", &now.Size, resolutions[:], func(size image.Point) string {
		return fmt.Sprintf("%d × %d", size.X, size.Y)
	})
	budgets := []vram.Size{0}
	for budget := 2 * vram.MiB; budget <= 64*vram.MiB; budget *= 2 {
		if budget >= settings.LeastVRAM(now.Size) {
			budgets = append(budgets, budget)
		}
	}
	setting(s, f, "VRAM", "The memory that holds the art in use. It never changes the picture.", &now.VRAM, budgets, func(size vram.Size) string {
		if size == 0 {
			return "Automatic"
		}
		return size.String()
	})
	setting(s, f, "Kernel", "The code that draws pixels. Each gives the same picture.", &now.Kernel, append([]string{""}, rleasm.Available()...),
		func(name string) string { return cmp.Or(name, "The fastest") })
}

func (s *Game) pictureRows(f *form) {
	now, both := &s.settings, []bool{false, true}
	f.heading("Window")
	setting(s, f, "Fullscreen", "F11 does this at any time.", &now.Fullscreen, both, either("Off", "On"))
	setting(s, f, "Scaling", "How the picture fills a larger window. F10 does this at any time.", &now.Fit, both, either("Whole multiples", "Fit"))
	setting(s, f, "Frame cap", "The most frames a second. Fewer take less work.", &now.FrameCap, frameCaps[:], func(rate int) string {
		if rate == 0 {
			return "None"
		}
		return fmt.Sprintf("%d a second", rate)
	})
	f.slider("Brightness", "Lifts or deepens the shadows.", now.Brightness, settings.MinBrightness, settings.MaxBrightness, setter(s, &now.Brightness))
	f.heading("World")
	setting(s, f, "View", "It is the same world either way.", &now.View, []view.Projection{view.Iso, view.Top},
		func(p view.Projection) string { return either("Isometric", "Top-down")(p == view.Top) })
	setting(s, f, "Lighting", "Baked light has shadows. The grid gives you a lantern.", &now.Light, []light.Mode{light.ModeBaked, light.ModeGrid},
		func(m light.Mode) string { return ui.Capitalised(m.String()) })
}

func (s *Game) soundRows(f *form) {
	now, both := &s.settings, []bool{false, true}
	volume := func(label, hint string, field *int) {
		f.slider(label, hint, *field, 0, settings.MaxVolume, setter(s, field))
	}
	f.heading("Volume")
	volume("All sound", "", &now.Volumes.Master)
	volume("Effects", "Blows, doors, wind and water.", &now.Volumes.Effects)
	volume("Music", "", &now.Volumes.Music)
	f.heading("Play")
	setting(s, f, "Hints", "Advice for a new player.", &now.Hints, both, either("Off", "On"))
	setting(s, f, "Gamepad", "While this is off, a gamepad does nothing, here or in the game.", &now.Gamepad, both, either("Off", "On"))
}
