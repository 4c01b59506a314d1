package hud

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
)

var answerRepeat = ui.RepeatRate{Delay: 13, Every: 2}

// answering is the keys and the buttons as a modal pane sees them. What has been held since
// before the pane opened does nothing: a player who walks into a conversation holds W.
type answering struct {
	step     image.Point // among the answers, in this tick
	choosing bool        // the latest answer was picked with the arrows or the gamepad

	direction         image.Point // that is held
	stepping, editing ui.Repeater
	stale             [input.KeySpace - input.KeyA + 1]bool // letters held from before
}

// leaveModal is for each tick of play that has no modal pane.
func (a *answering) leaveModal(in *input.State) {
	for i := range a.stale {
		a.stale[i] = in.Held(input.KeyA + input.Key(i))
	}
	a.stepping, a.editing, a.choosing = ui.Repeater{}, ui.Repeater{}, false
}

// typed returns a tick's letters, unless they are the auto-repeat of a stale key.
func (a *answering) typed(in *input.State) []rune {
	for i := range a.stale {
		key := input.KeyA + input.Key(i)
		if a.stale[i] = a.stale[i] && in.Held(key); in.Pressed(key) { // which ends any other's auto-repeat
			clear(a.stale[:])
		}
	}
	if slices.Contains(a.stale[:], true) {
		return nil
	}
	return in.Typed()
}

// repeated returns which of some keys was pressed or is repeating, or 0.
func (a *answering) repeated(in *input.State, keys ...input.Key) input.Key {
	i := slices.IndexFunc(keys, func(k input.Key) bool { return in.Pressed(k) || in.Held(k) && a.editing.Active() })
	if a.editing.Tick(i >= 0 && in.Pressed(keys[i]), i >= 0, answerRepeat) {
		return keys[i]
	}
	return 0
}

// readStep follows the arrows, the d-pad and the left stick. Unlike in a menu, the stick steps only from rest.
func (d *Devices) readStep(in *input.State) {
	direction, pressed := d.leaning(in)
	if d.step = (image.Point{}); d.stepping.Tick(pressed, direction == d.direction, answerRepeat) {
		d.step = direction
	}
	d.direction = direction
}

// leaning returns the direction that is held, and whether it was just pressed.
func (d *Devices) leaning(in *input.State) (direction image.Point, pressed bool) {
	for _, a := range ui.Arrows {
		if in.Pressed(a.Key) || in.PadPressed(a.Button) {
			return a.Step, true
		}
		if in.Held(a.Key) || in.PadHeld(a.Button) {
			direction = a.Step
		}
	}
	tilt := in.Tilt(input.LeftStick)
	switch x, y := max(tilt.X, -tilt.X), max(tilt.Y, -tilt.Y); {
	case max(x, y) <= input.FullTilt/2:
		return direction, false
	case y > x:
		return image.Pt(0, tilt.Y/y), d.direction == image.Point{}
	default:
		return image.Pt(tilt.X/x, 0), d.direction == image.Point{}
	}
}

// firstChoice returns the answer that a modal pane opens with marked. That is none, or -1, for a player who points.
func (d *Devices) firstChoice(likely int) int {
	if d.choosing || d.Padded() && !d.pointing() {
		return likely
	}
	return -1
}
