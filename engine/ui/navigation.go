package ui

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
)

// The auto-repeat of a held key, in ticks.
const (
	RepeatDelay = 12
	RepeatEvery = 3
)

// Arrows are the steps up, down, left and right.
var Arrows = [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}

// Move is an input that repeats while it is held. At most one field is set.
type Move struct {
	Step      image.Point // one of Arrows
	Turn      int         // -1 or 1, for a page
	Backspace bool
}

// moves starts with Arrows.
var moves = [...]struct {
	Move
	key, button input.Key
}{
	{Move{Step: Arrows[0]}, input.KeyUp, input.PadUp},
	{Move{Step: Arrows[1]}, input.KeyDown, input.PadDown},
	{Move{Step: Arrows[2]}, input.KeyLeft, input.PadLeft},
	{Move{Step: Arrows[3]}, input.KeyRight, input.PadRight},
	{Move{Turn: -1}, input.KeyPageUp, input.PadLeftShoulder},
	{Move{Turn: 1}, input.KeyPageDown, input.PadRightShoulder},
	{Move{Backspace: true}, input.KeyBackspace, 0},
}

// Cancelled reports a press of Esc or B.
func Cancelled(in *input.State) bool { return in.Pressed(input.KeyEscape, input.PadB) }

// MenuPressed reports a press that means the menu and nothing else, as Esc does not.
func MenuPressed(in *input.State) bool { return in.Pressed(input.KeyPause, input.PadStart) }

// Navigator turns keys, buttons and the left stick into moves, for menus and conversations alike.
type Navigator struct {
	lean  image.Point // of the stick
	held  Move
	ticks int // since it was pressed
}

// Read returns a tick's move, if any. It takes further keys for each of Arrows.
func (n *Navigator) Read(in *input.State, extra [len(Arrows)][2]input.Key) Move {
	leant, held := n.lean, false
	n.lean = leanOf(in.Tilt(input.LeftStick))
	for i, m := range moves {
		keys := append(make([]input.Key, 0, 4), m.key, m.button)
		if i < len(extra) {
			keys = append(keys, slices.DeleteFunc(extra[i][:], func(k input.Key) bool { return slices.Contains(menuKeys, k) })...)
		}
		leaning := m.Step == n.lean && n.lean != image.Point{}
		if in.Pressed(keys...) || leaning && n.lean != leant {
			n.held, n.ticks = m.Move, 0
			return m.Move
		}
		held = held || m.Move == n.held && (leaning || in.Held(keys...))
	}
	if n.ticks++; !held {
		n.Release()
	}
	if n.ticks < RepeatDelay || (n.ticks-RepeatDelay)%RepeatEvery != 0 {
		return Move{}
	}
	return n.held
}

// Release makes whatever is held do nothing more until it is pressed again.
func (n *Navigator) Release() { n.held = Move{} }

// Held reports whether a move is going to repeat.
func (n *Navigator) Held() bool { return n.held != Move{} }

// menuKeys have a job in menus, which they keep whatever else they are bound to.
var menuKeys = []input.Key{
	input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEnter, input.KeyPadEnter, input.KeySpace,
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
