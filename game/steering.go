package game

import (
	"image"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/settings"
)

// A held direction repeats after so many ticks, and then every so many.
const repeatDelay, repeatEvery = 12, 3

// move is a key or button that repeats while it is held.
type move uint8

const (
	stay move = iota
	up
	down
	left
	right
	rubOut
	moves
)

var moveKeys = [moves]struct {
	key    input.Key
	button settings.Button
	walk   settings.Control
	step   image.Point
}{
	up:     {input.KeyUp, settings.PadUp, settings.Up, image.Pt(0, -1)},
	down:   {input.KeyDown, settings.PadDown, settings.Down, image.Pt(0, 1)},
	left:   {input.KeyLeft, settings.PadLeft, settings.Left, image.Pt(-1, 0)},
	right:  {input.KeyRight, settings.PadRight, settings.Right, image.Pt(1, 0)},
	rubOut: {key: input.KeyBackspace},
}

// steering turns the arrows, the walking keys, the pad and the left stick into moves.
// It reads during play too, so that a stick that was already leaning moves nothing.
type steering struct {
	leaning move
	held    move
	ticks   int // for which it has been held
}

// read takes the bindings of the walking keys, or nil if those are not to count.
func (s *steering) read(in *input.State, walking *settings.Bindings) move {
	leant := s.leaning
	s.leaning = leanOf(in.Tilt(input.LeftStick))
	held := false
	for m := up; m < moves; m++ {
		keys := [3]input.Key{moveKeys[m].key}
		if walking != nil && m != rubOut {
			copy(keys[1:], walking[moveKeys[m].walk].Keys[:])
		}
		pressed, isDown := moveKeys[m].button.Pressed(in) || s.leaning == m && leant != m, moveKeys[m].button.Held(in) || s.leaning == m
		for i, key := range keys {
			if key != 0 && (i == 0 || !menuKey(key)) {
				pressed, isDown = pressed || in.Pressed(key), isDown || in.Held(key)
			}
		}
		if pressed {
			s.held, s.ticks = m, 0
			return m
		}
		held = held || isDown && m == s.held
	}
	if !held {
		s.release()
	}
	if s.ticks++; s.ticks >= repeatDelay && s.ticks%repeatEvery == 0 {
		return s.held
	}
	return stay
}

// menuKey reports whether a key has a job in menus, which it keeps whatever it is bound to.
func menuKey(k input.Key) bool {
	switch k {
	case input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEnter, input.KeyPadEnter, input.KeySpace,
		input.KeyTab, input.KeyBackspace, input.KeyDelete, input.KeyPageUp, input.KeyPageDown:
		return true
	}
	return false
}

// release stops the repeating of whatever is held.
func (s *steering) release() { s.held, s.ticks = stay, 0 }

func (s *steering) repeating() bool { return s.held != stay }

func leanOf(tilt image.Point) move {
	const enough = input.FullTilt / 2
	switch across, along := abs(tilt.X), abs(tilt.Y); {
	case max(across, along) < enough:
		return stay
	case across > along && tilt.X < 0:
		return left
	case across > along:
		return right
	case tilt.Y < 0:
		return up
	}
	return down
}

func abs(n int) int { return max(n, -n) }

// toward returns the widget that a step leads to from another. With none that way, it goes round to the far side.
func toward(widgets []widget, from *widget, step image.Point) *widget {
	const roundTheBack, sidewaysCost = 1 << 20, 3
	along := func(p image.Point) int { return p.X*step.X + p.Y*step.Y }
	best, least := from, 0
	for i := range widgets {
		w := &widgets[i]
		gap := image.Pt(max(w.area.Min.X-from.area.Max.X, from.area.Min.X-w.area.Max.X), max(w.area.Min.Y-from.area.Max.Y, from.area.Min.Y-w.area.Max.Y))
		ahead, aside := gap.Y, gap.X
		if step.X != 0 {
			ahead, aside = aside, ahead
		}
		if w.pointerOnly || ahead < 0 || step.X != 0 && aside >= 0 {
			continue
		}
		offset := centre(w.area).Sub(centre(from.area))
		cost := 16*(along(offset)+sidewaysCost*min(max(aside, 0), 40)) + max(aside, 0)/8
		if along(offset) < 0 {
			cost += roundTheBack
		}
		if best == from || cost < least {
			best, least = w, cost
		}
	}
	return best
}
