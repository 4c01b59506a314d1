package ui

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
)

// Arrows are the keys and the gamepad's buttons that move among controls: up, down, left and right.
var Arrows = [...]struct {
	Key    input.Key
	Button input.PadButton
	Step   image.Point
}{
	{input.KeyUp, input.PadUp, image.Pt(0, -1)}, {input.KeyDown, input.PadDown, image.Pt(0, 1)},
	{input.KeyLeft, input.PadLeft, image.Pt(-1, 0)}, {input.KeyRight, input.PadRight, image.Pt(1, 0)},
}

// Cancelled reports a press of Esc or B.
func Cancelled(in *input.State) bool { return in.Pressed(input.KeyEscape, input.PadB) }

// MenuPressed reports a press that means the menu and nothing else, as Esc does not.
func MenuPressed(in *input.State) bool { return in.Pressed(input.KeyPause, input.PadStart) }

// RepeatRate is after how many ticks a held key first repeats, and how many there are between repeats.
type RepeatRate struct{ Delay, Every int }

var menuRepeat = RepeatRate{Delay: 12, Every: 3}

// Repeater is the auto-repeat of a key or a button. The zero value is at rest.
type Repeater struct{ ticks int }

// Tick reports whether a key acts in this tick. One that is held, but whose press it did not see, never does.
func (r *Repeater) Tick(pressed, held bool, rate RepeatRate) bool {
	if pressed {
		r.ticks = 1
		return true
	}
	if !held || r.ticks == 0 {
		r.ticks = 0
		return false
	}
	since := r.ticks - rate.Delay
	r.ticks++
	return since >= 0 && since%rate.Every == 0
}

// Active reports whether a key is being held, and so will repeat.
func (r *Repeater) Active() bool { return r.ticks > 0 }

// move is an input of a menu that repeats while it is held: a step, a Backspace, or nothing.
type move struct {
	step      image.Point
	backspace bool
}

// navigator turns the arrows, the d-pad, the left stick and Backspace into moves.
type navigator struct {
	lean   image.Point // of the stick
	latest move        // to be pressed
	repeat Repeater
}

// read takes further keys for each of Arrows.
func (n *navigator) read(in *input.State, extra [len(Arrows)][2]input.Key) move {
	leant, held := n.lean, false
	n.lean = leanOf(in.Tilt(input.LeftStick))
	for i := range len(Arrows) + 1 {
		m, pressed, down := move{backspace: true}, in.Pressed(input.KeyBackspace), in.Held(input.KeyBackspace)
		if i < len(Arrows) {
			a := Arrows[i]
			m = move{step: a.Step}
			pressed = in.Pressed(a.Key) || in.PadPressed(a.Button) || n.lean == a.Step && leant != a.Step
			down = in.Held(a.Key) || in.PadHeld(a.Button) || n.lean == a.Step
			for _, key := range extra[i] {
				if !slices.Contains(menuKeys, key) {
					pressed, down = pressed || in.Pressed(key), down || in.Held(key)
				}
			}
		}
		if pressed {
			n.latest = m
			n.repeat.Tick(true, true, menuRepeat)
			return m
		}
		held = held || down && m == n.latest
	}
	if n.repeat.Tick(false, held, menuRepeat) {
		return n.latest
	}
	return move{}
}

// menuKeys have a job in menus, which they keep whatever else they are bound to. The zero key is none.
var menuKeys = []input.Key{
	0, input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEnter, input.KeyPadEnter, input.KeySpace,
	input.KeyTab, input.KeyBackspace, input.KeyDelete, input.KeyPageUp, input.KeyPageDown,
}

func leanOf(tilt image.Point) image.Point {
	switch x, y := max(tilt.X, -tilt.X), max(tilt.Y, -tilt.Y); {
	case max(x, y) < input.FullTilt/2:
		return image.Point{}
	case x > y:
		return image.Pt(tilt.X/x, 0)
	default:
		return image.Pt(0, tilt.Y/y)
	}
}

// Cycle steps round a list of count things. From -1, for none, it goes to either end.
func Cycle(from, by, count int) int {
	if from < 0 && by < 0 {
		return count - 1
	}
	return (from + by + count) % count
}

// Toward returns the control that a step leads to from another. With none that way, it goes round to the far side.
func (p *Pane) Toward(from *Control, step image.Point) *Control {
	const wrapCost, sidewaysCost = 1 << 20, 3
	best, least, f := from, 0, from.Area
	for i, c := range p.Controls {
		ahead, aside := max(c.Area.Min.Y-f.Max.Y, f.Min.Y-c.Area.Max.Y), max(c.Area.Min.X-f.Max.X, f.Min.X-c.Area.Max.X)
		if step.X != 0 {
			ahead, aside = aside, ahead
		}
		if c.PointerOnly || ahead < 0 || step.X != 0 && aside >= 0 {
			continue
		}
		offset := Centre(c.Area).Sub(Centre(f))
		along := offset.X*step.X + offset.Y*step.Y
		cost := 16*(along+sidewaysCost*min(max(aside, 0), 40)) + max(aside, 0)/8
		if along < 0 {
			cost += wrapCost
		}
		if best == from || cost < least {
			best, least = &p.Controls[i], cost
		}
	}
	return best
}

// next returns the name of the control that was added after another, or before it.
func (p *Pane) next(name string, by int) string {
	reached := slices.DeleteFunc(slices.Clone(p.Controls), func(c Control) bool { return c.PointerOnly && c.Name != name })
	return reached[Cycle(slices.IndexFunc(reached, func(c Control) bool { return c.Name == name }), by, len(reached))].Name
}
