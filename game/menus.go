package game

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
)

// screen is one menu. Only compose is required.
type screen struct {
	compose   func(*page)
	back      func()                  // for Esc and B
	turn      func(by int)            // for Page Up and Down, the shoulder buttons and the wheel
	intercept func(*input.State) bool // sees input first, and reports whether it has used it all
	moving    func() bool             // the picture changes without input
	dialog    bool                    // it is shown over the screen before it
	audible   bool                    // sound goes on, though a game is paused
	help      bool
	focus     string // a widget's name
}

// widget is a part of a screen that answers. Any function may be nil.
type widget struct {
	name, hint  string
	area        image.Rectangle
	activate    func()
	adjust      func(by int)         // for left and right
	erase       func()               // for Delete, X and a right click
	click       func(at image.Point) // in place of activate, for the pointer
	write       func(typed []rune, rubOut bool)
	drags       bool // click is called for as long as the button is held
	pointerOnly bool // keys and buttons reach its job some other way
}

// menus is the stack of screens, which is empty during play.
type menus struct {
	screens  []*screen
	widgets  []widget // of the top one
	backdrop *framebuf.Surface
	picture  *framebuf.Surface
	stale    bool   // the picture must be composed again
	shown    bool   // the screen has the picture
	note     string // shown until the player does something
	pointer  image.Point
	dragged  string // a widget's name
	padUsed  bool   // the latest widget to be activated was by the gamepad
	steering steering
}

func (m *menus) top() *screen {
	if len(m.screens) == 0 {
		return nil
	}
	return m.screens[len(m.screens)-1]
}

// sliding reports whether something is held that may go on changing a value.
func (m *menus) sliding() bool { return m.dragged != "" || m.steering.repeating() }

func (m *menus) push(sc *screen) {
	m.screens = append(m.screens, sc)
	m.changed()
}

func (m *menus) changed() {
	m.widgets, m.dragged, m.stale = nil, "", true
	m.steering.release()
}

// pop closes the top screen. After the last, play goes on.
func (s *Game) pop() {
	s.screens = slices.Delete(s.screens, len(s.screens)-1, len(s.screens))
	if s.changed(); len(s.screens) == 0 {
		s.resume()
	}
}

// resume closes every menu, and frees their pictures.
func (s *Game) resume() {
	s.menus = menus{steering: s.steering, pointer: s.pointer}
	s.play.game.Interrupt()
}

// showOnly replaces the menus, over a new backdrop.
func (s *Game) showOnly(sc *screen) {
	s.screens, s.backdrop, s.note = nil, nil, ""
	s.push(sc)
}

func (m *menus) named(name string) *widget {
	if i := slices.IndexFunc(m.widgets, func(w widget) bool { return w.name == name }); i >= 0 {
		return &m.widgets[i]
	}
	return nil
}

func (m *menus) widgetAt(at image.Point) *widget {
	for i := range slices.Backward(m.widgets) {
		if at.In(m.widgets[i].area) {
			return &m.widgets[i]
		}
	}
	return nil
}

// refresh composes the picture if it is stale.
func (s *Game) refresh() {
	top := s.top()
	if top == nil || !s.stale {
		return
	}
	if s.backdrop == nil {
		s.backdrop = s.newBackdrop()
		s.picture = framebuf.New(s.settings.Size.X, s.settings.Size.Y)
	}
	s.compose()
	if s.named(top.focus) == nil && len(s.widgets) > 0 {
		top.focus = s.widgets[0].name
		s.compose()
	}
	s.stale, s.shown = false, false
}

func (s *Game) compose() {
	first := len(s.screens) - 1
	for first > 0 && s.screens[first].dialog {
		first--
	}
	p := &page{Canvas: s.canvas, dst: s.picture}
	p.Blitter.Tile(p.dst, s.backdrop, image.Point{})
	for i, sc := range s.screens[first:] {
		if i > 0 {
			p.Blitter.Shade(p.dst, p.dst.Rect, ui.Night, blitter.Opaque/2)
		}
		p.widgets, p.focus = nil, sc.focus
		sc.compose(p)
	}
	p.notice(s.note)
	s.widgets = p.widgets
}

// walkingKeys returns the bindings, unless their keys would be typing.
func (s *Game) walkingKeys() *settings.Bindings {
	if s.top() != nil && s.Typing() {
		return nil
	}
	return &s.settings.Bindings
}
