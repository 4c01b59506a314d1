package hud

import (
	"cmp"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// Devices reads the keyboard, the mouse and the gamepad as the player has set them. Call Read first in each tick.
type Devices struct {
	Translation ui.Translation // of the keys' names, and of what is worded

	settings *settings.Settings
	layout   func(input.Key) string
	bindings settings.Bindings // those of the settings, less the buttons that do not count in this tick
	clicked  [settings.Controls]bool

	device   input.Device
	steering bool        // the player has walked or used something by a key or a button since they last used the mouse
	pointer  image.Point // as Read left it
	stick    stickPointer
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
	d.unread = max(d.unread-1, 0)
	if d.device = cmp.Or(in.Device(), d.device); d.Padded() {
		d.steering = true
	} else if d.stick.pointing = false; in.Pointer() != d.pointer || pressedLeft(in) {
		d.steering = false
	}
	for c := range settings.Use + 1 { // any other key goes well with the mouse
		d.steering = d.steering || in.Pressed(d.bindings[c][:settings.Pad]...)
	}
	if d.readPad(in, screen); d.stick.pointing {
		d.reserve(input.PadA, input.PadX)
	}
	d.move, d.pointer = d.navigator.Read(in, [len(ui.Arrows)][2]input.Key{}), in.Pointer()
}

// Adopt takes up the device that was used while something else had the input, and reports whether it is another.
func (d *Devices) Adopt(device input.Device) (changed bool) {
	changed, d.device = device.Gamepad() != d.Padded() || d.Padded() && device != d.device, device
	return changed
}

// reserve takes some buttons from the controls that they are bound to, for the rest of this tick.
func (d *Devices) reserve(buttons ...input.PadButton) {
	for _, button := range buttons {
		if c, bound := d.bindings.Of(button); bound {
			d.bindings[c][settings.Pad] = 0
		}
	}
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
func (d *Devices) Padded() bool { return d.device.Gamepad() }

// focusing reports whether the player has a gamepad, and is not pointing with its right stick.
func (d *Devices) focusing() bool { return d.Padded() && !d.stick.pointing }

// pointing reports whether the player has moved the pointer since they last used a key or the gamepad for anything else.
func (d *Devices) pointing() bool { return !d.steering || d.stick.pointing }

// Name returns the key of a control or, for a player with a gamepad, its button. It may be blank.
func (d *Devices) Name(c settings.Control) string {
	button := d.device.Label(d.settings.Bindings[c][settings.Pad])
	if c == settings.Map && d.sharesMapButton() {
		return d.Translation.Sprintf("%s twice", d.Name(settings.Journal))
	}
	if d.Padded() {
		return d.Translation.Text(button)
	}
	return d.Translation.Text(cmp.Or(d.settings.Bindings.Name(c, d.layout), button))
}

// sharesMapButton reports whether the player has a gamepad on which the journal's button leads on to the map, which has none.
func (d *Devices) sharesMapButton() bool {
	b := d.Bindings()
	return d.Padded() && b[settings.Map][settings.Pad] == 0 && b[settings.Journal][settings.Pad] != 0
}

// keyCaps is withKeys for text in which each key is drawn as its cap.
func (d *Devices) keyCaps(text string) ui.KeyText {
	return ui.NewKeyText(ui.Wording(d.Translation.Text(text), d.device), func(name string) string {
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
		pairs = append(pairs, "{"+c.String()+"}", cmp.Or(d.Name(c), d.wayTo(c)))
	}
	return strings.NewReplacer(pairs...).Replace(d.worded(text))
}

// wayTo says how to work a control that has no key or button.
func (d *Devices) wayTo(c settings.Control) string {
	switch {
	case !d.Padded():
		return d.Translation.Sprintf("“%s” (which has no key)", c.Label())
	case inActions(c):
		return d.Translation.Sprintf("%s » %s", d.cancelName(), c.Label())
	case c == settings.Quickload:
		return d.Translation.Sprintf("%s » %s", d.MenuName(), "Load")
	case c == settings.Help:
		return d.Translation.Sprintf("%s » %s", d.MenuName(), "Help")
	}
	return d.Translation.Sprintf("“%s” (which has no button)", c.Label())
}

// pointerHint words a tooltip for a gamepad, on which A stands in for a click.
func (d *Devices) pointerHint(hint string) string {
	if !d.Padded() {
		return hint
	}
	return strings.ReplaceAll(d.Translation.Text(hint), d.Translation.Text("Click"), d.Translation.Sprintf("Press %s", d.device.Label(input.PadA)))
}

// Digest covers the names of the keys.
func (d *Devices) Digest() (sum ui.Digest) {
	for _, b := range d.Bindings() {
		sum = sum.Int(int(b[0])<<20 | int(b[1])<<10 | int(b[settings.Pad]))
	}
	return sum.Int(int(max(d.device, input.KeyboardAndMouse)))
}

// MenuName returns what opens the menu.
func (d *Devices) MenuName() string { return d.keyOr("Esc", input.PadStart) }

func (d *Devices) cancelName() string { return d.keyOr("Esc", input.PadB) }

func (d *Devices) keyOr(key string, button input.PadButton) string {
	if d.Padded() {
		return d.device.Label(button)
	}
	return key
}

// worded returns a text as it is for the device in use.
func (d *Devices) worded(text string) string { return ui.Labelled(d.Translation.Text(text), d.device) }

func (d *Devices) entered(in *input.State) bool {
	return d.unread == 0 && (in.Pressed(input.KeyEnter, input.KeyPadEnter) || in.PadPressed(input.PadA) && !d.stick.pointing)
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
func (d *Devices) busy() bool { return d.stick.moving || d.navigator.Held() || d.unread > 0 }
