package game

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/settings"
)

const clickSound = "click"

// tickMenu does at most one thing, since that may change which widgets there are.
func (s *Game) tickMenu(in *input.State, m move) {
	s.refresh()
	top, note := s.top(), s.note
	s.note = ""
	if top.intercept != nil && top.intercept(in) || s.handlePointer(in) || s.handleKeys(in, m) || s.handleHotkeys(in) {
		s.stale = true
	} else {
		s.note = note
	}
}

func (s *Game) handlePointer(in *input.State) (acted bool) {
	top, moved := s.top(), in.Pointer() != s.pointer
	s.pointer = in.Pointer()
	if at, clicked := in.Clicked(input.ButtonLeft); clicked && s.widgetAt(at) != nil {
		w := s.widgetAt(at)
		if top.focus, s.dragged, s.padUsed = w.name, "", false; w.drags {
			s.dragged = w.name
		}
		if w.click == nil {
			return s.act(w.activate)
		}
		return s.act(func() { w.click(at) })
	}
	if at, clicked := in.Clicked(input.ButtonRight); clicked && s.widgetAt(at) != nil {
		return s.act(s.widgetAt(at).erase)
	}
	if w := s.named(s.dragged); w != nil && moved {
		if w.click(s.pointer); !in.ButtonHeld(input.ButtonLeft) {
			s.dragged = ""
		}
		return true
	}
	if !in.ButtonHeld(input.ButtonLeft) {
		s.dragged = ""
	}
	if w := s.widgetAt(s.pointer); moved && w != nil && w.name != top.focus {
		top.focus, s.stale = w.name, true
	}
	return false
}

// act calls a function with the sound of a click, and reports whether there was one.
func (s *Game) act(do func()) bool {
	if do == nil {
		return false
	}
	s.config.Sounds.Play(clickSound)
	do()
	return true
}

func (s *Game) handleKeys(in *input.State, m move) (acted bool) {
	top := s.top()
	w := s.named(top.focus)
	switch turn := turnOf(in); {
	case in.Pressed(input.KeyEscape) || in.PadPressed(input.PadB):
		return s.act(top.back)
	case turn != 0 && top.turn != nil:
		return s.act(func() { top.turn(turn) })
	case w == nil:
		return false
	case w.write != nil && (len(in.Typed()) > 0 || m == rubOut):
		w.write(in.Typed(), m == rubOut)
	case in.Pressed(input.KeyEnter) || in.Pressed(input.KeyPadEnter) || in.Pressed(input.KeySpace) && w.write == nil || in.PadPressed(input.PadA):
		s.padUsed = in.PadPressed(input.PadA)
		return s.act(w.activate)
	case in.Pressed(input.KeyDelete) || in.Pressed(input.KeyBackspace) || in.PadPressed(input.PadX):
		return s.act(w.erase)
	case in.Pressed(input.KeyTab):
		top.focus = s.inOrder(top.focus, in.Held(input.KeyLeftShift) || in.Held(input.KeyRightShift))
	case (m == left || m == right) && w.adjust != nil:
		s.act(func() { w.adjust(moveKeys[m].step.X) })
	case m != stay && m != rubOut:
		top.focus = toward(s.widgets, w, moveKeys[m].step).name
	default:
		return false
	}
	return true
}

func turnOf(in *input.State) int {
	switch {
	case in.Pressed(input.KeyPageUp) || in.PadPressed(input.PadLeftShoulder) || in.Scroll() > 0:
		return -1
	case in.Pressed(input.KeyPageDown) || in.PadPressed(input.PadRightShoulder) || in.Scroll() < 0:
		return 1
	}
	return 0
}

// inOrder returns the name of the widget that was added after another, or before it.
func (s *Game) inOrder(name string, backward bool) string {
	reached := slices.DeleteFunc(slices.Clone(s.widgets), func(w widget) bool { return w.pointerOnly && w.name != name })
	if backward {
		slices.Reverse(reached)
	}
	return reached[(slices.IndexFunc(reached, func(w widget) bool { return w.name == name })+1)%len(reached)].name
}

// handleHotkeys answers the controls that work in menus as they do in play.
func (s *Game) handleHotkeys(in *input.State) (acted bool) {
	top, paused := s.top(), len(s.screens) == 1 && s.play != nil && !s.top().dialog
	switch keys := &s.settings.Bindings; {
	case keys.Pressed(in, settings.Screenshot):
		s.screenshot()
	case keys.Pressed(in, settings.Help) && top.help:
		s.pop()
	case keys.Pressed(in, settings.Help) && !top.dialog:
		s.showHelp()
	case paused && keys.Pressed(in, settings.Quicksave):
		s.quicksave()
	case paused && keys.Pressed(in, settings.Quickload):
		s.quickload()
	case paused && (in.Pressed(input.KeyPause) || in.PadPressed(input.PadStart)):
		return s.act(top.back)
	default:
		return false
	}
	return true
}
