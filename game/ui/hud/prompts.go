package hud

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// buttonPrompts says what each of a gamepad's buttons does. One that does nothing is blank.
type buttonPrompts struct {
	a, x, y, shoulders, b string
	pack                  bool // the pack's button leads to more choices
}

// promptBar shows them at the foot of the view.
type promptBar struct {
	*pane
	shown buttonPrompts
}

func (b *promptBar) update(does buttonPrompts) {
	const height, inset, space = 22, 2, 12
	const rise = 8 // over the frames of windows, so that it is clear of the log
	if does != b.shown {
		b.shown = does
		b.Invalidate()
	}
	if does == (buttonPrompts{}) {
		b.Dst = nil
		return
	} else if !b.Begin(b.Devices.Digest()) {
		return
	}
	label, pack := b.Devices.device.Label, ""
	if does.pack && !b.Devices.settings.Absent.Has(settings.Inventory) {
		pack = "Pack"
	}
	prompts := [...]struct{ button, text string }{
		{label(input.PadA), does.a}, {label(input.PadX), does.x}, {label(input.PadY), does.y}, {b.Devices.Name(settings.Inventory), pack},
		{label(input.PadLeftShoulder) + " " + label(input.PadRightShoulder), does.shoulders}, {label(input.PadB), does.b},
	}
	capWidth, width := func(button string) int { return max(b.Fonts.Bold().Width(button)+10, buttonSide) }, inset
	for _, p := range prompts {
		if p.text != "" {
			width += capWidth(p.button) + gap + b.Fonts.Body().Width(p.text) + space
		}
	}
	b.card(width, height)
	row := b.Dst.Rect.Inset(inset)
	for _, p := range prompts {
		if p.text != "" {
			b.Key(ui.CutLeft(&row, capWidth(p.button), gap), p.button)
			b.Pen(b.Fonts.Body(), ui.Chalk).Left(ui.CutLeft(&row, b.Fonts.Body().Width(p.text), space), p.text)
		}
	}
	b.MoveTo(image.Pt(ui.Centre(b.play).X-width/2, b.play.Max.Y-rise), b.room)
}
