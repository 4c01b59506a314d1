package hud

import (
	"cmp"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// device is what the player last played with.
type device uint8

const (
	mouse device = iota
	keyboard
	gamepad
)

// Devices reads the keyboard, the mouse and the gamepad as the player has set them. Call Read first in each tick.
type Devices struct {
	settings *settings.Settings
	layout   func(input.Key) string
	bindings settings.Bindings // those of the settings, less the buttons that do not count in this tick
	clicked  [settings.Controls]bool

	last    device
	pointer image.Point // as Read left it
	stick   stickPointer
	answering
}

// NewDevices follows s as it changes; nil means the defaults. The layout names keys, and may be nil.
func NewDevices(s *settings.Settings, layout func(input.Key) string) *Devices {
	if s == nil {
		s = new(settings.Default())
	}
	return &Devices{settings: s, layout: layout, bindings: s.Bindings}
}

// Read takes a tick's input, and adds to it the mouse events that the gamepad stands in for.
func (d *Devices) Read(in *input.State, screen image.Point) {
	d.bindings, d.clicked = d.settings.Bindings, [settings.Controls]bool{}
	if in.Pointer() != d.pointer || pressedLeft(in) {
		d.last, d.stick.pointing = mouse, false
	}
	for c := range settings.Controls {
		steers := c <= settings.Use // any other key goes well with the mouse
		if (steers || d.Padded()) && in.Pressed(d.bindings[c][:settings.Pad]...) {
			d.last, d.stick.pointing = keyboard, false
		}
	}
	if d.Padded() && (in.Pressed(input.KeyEscape) || len(in.Typed()) > 0) {
		d.last, d.stick.pointing = keyboard, false
	}
	if d.readPad(in, screen); d.stick.pointing {
		for _, button := range [...]input.PadButton{input.PadA, input.PadX} {
			if c, bound := d.bindings.Of(button); bound {
				d.bindings[c][settings.Pad] = 0
			}
		}
	}
	d.move, d.pointer = d.navigator.Read(in, [len(ui.Arrows)][2]input.Key{}), in.Pointer()
}

// Click presses a control for the rest of this tick, whether or not it has a key.
func (d *Devices) Click(c settings.Control) { d.clicked[c] = true }

// Pressed reports whether a control was worked since the last tick.
func (d *Devices) Pressed(in *input.State, c settings.Control) bool {
	return !d.settings.Absent.Has(c) && (d.clicked[c] || d.bindings.Pressed(in, c))
}

// Bindings returns those that the player has chosen.
func (d *Devices) Bindings() *settings.Bindings { return &d.settings.Bindings }

// Padded reports whether the player is using the gamepad, so that Name gives its buttons.
func (d *Devices) Padded() bool { return d.last == gamepad }

// pointing reports whether the player has moved the pointer since they last used a key or the gamepad for anything else.
func (d *Devices) pointing() bool { return d.last == mouse || d.stick.pointing }

// Name returns the key of a control or, for a player with a gamepad, its button if it has one. It may be blank.
func (d *Devices) Name(c settings.Control) string {
	button := settings.KeyLabel(d.settings.Bindings[c][settings.Pad], nil)
	if c == settings.Map && d.sharesMapButton() {
		return d.Name(settings.Journal) + " twice"
	}
	if d.Padded() && button != "" {
		return button
	}
	return cmp.Or(d.settings.Bindings.Name(c, d.layout), button)
}

// sharesMapButton reports whether the player has a gamepad on which the journal's button leads on to the map, which has none.
func (d *Devices) sharesMapButton() bool {
	b := d.Bindings()
	return d.Padded() && b[settings.Map][settings.Pad] == 0 && b[settings.Journal][settings.Pad] != 0
}

// keyCaps is withKeys for text in which each key is drawn as its cap.
func (d *Devices) keyCaps(text string) ui.KeyText {
	return ui.NewKeyText(text, func(name string) string {
		if key := d.withKeys("{" + name + "}"); !strings.Contains(name, "{") && key != "{"+name+"}" {
			return key
		}
		return ""
	})
}

// withKeys puts the key of each control that text names in braces.
func (d *Devices) withKeys(text string) string {
	pairs := []string{"{menu}", d.MenuName()}
	for c := range settings.Controls {
		pairs = append(pairs, "{"+c.String()+"}", cmp.Or(d.Name(c), "“"+c.Label()+"” (which has no key)"))
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// Digest covers the names of the keys.
func (d *Devices) Digest() (sum ui.Digest) {
	for _, b := range d.Bindings() {
		sum = sum.Int(int(b[0])<<20 | int(b[1])<<10 | int(b[settings.Pad]))
	}
	return sum.Text(d.cancelName())
}

// MenuName returns what opens the menu.
func (d *Devices) MenuName() string { return d.either("Esc", "Start") }

func (d *Devices) cancelName() string { return d.either("Esc", "B") }

func (d *Devices) either(key, button string) string {
	if d.Padded() {
		return button
	}
	return key
}

func (d *Devices) entered(in *input.State) bool {
	return in.Pressed(input.KeyEnter, input.KeyPadEnter) || in.PadPressed(input.PadA) && !d.stick.pointing
}

// Walk returns the way on the screen that the player steers, of which only the signs count.
func (d *Devices) Walk(in *input.State) (direction image.Point) {
	for i, arrow := range ui.Arrows {
		if d.bindings.Held(in, settings.Up+settings.Control(i)) {
			direction = direction.Add(arrow)
		}
	}
	return cmp.Or(direction, octant(in.Tilt(input.LeftStick)))
}

// busy reports whether something that is held has an effect in each tick.
func (d *Devices) busy() bool { return d.stick.moving || d.navigator.Held() }
