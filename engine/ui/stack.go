package ui

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

// Screen is one menu. Only Compose is required.
type Screen struct {
	Name      string                  // tells it from the others
	Compose   func(*Page)             // draws it and adds its controls, whenever the player has done something
	Backdrop  func(Canvas)            // paints what is behind all, while it is the lowest; nil means the stack's
	Back      func()                  // for Esc and B
	Turn      func(by int)            // for Page Up and Down, the shoulder buttons and the wheel
	Intercept func(*input.State) bool // sees input first, and reports whether it has used it all
	Moving    func() bool             // reports whether the picture changes without input
	Dialog    bool                    // it is shown over the screen before it
	Audible   bool                    // sound goes on, though a game is paused
	Focus     string                  // a control's name; blank means the first
}

// Stack is the open menus, of which the top one takes the input. Its picture is composed
// in Refresh when something has changed, so drawing only copies it.
type Stack struct {
	Page Page // the picture, and the top screen's controls; set its Theme

	Size      *image.Point              // of the screen; after a change, call Repaint
	Backdrop  func(Canvas)              // paints what is behind the screens
	Clicked   func()                    // is called before a control acts
	Hotkeys   func(*input.State) bool   // sees the input that no control took, and reports whether it used it
	ArrowKeys [len(Arrows)][2]input.Key // move the focus too, unless they would be typing
	Note      string                    // is shown over the top screen until the player does something

	screens   []*Screen
	backdrop  *framebuf.Surface
	shown     bool // the screen has the picture
	pointer   image.Point
	dragged   string // a control's name
	navigator Navigator
}

// Depth returns how many screens are open.
func (s *Stack) Depth() int { return len(s.screens) }

// Top returns the screen that takes the input, or nil.
func (s *Stack) Top() *Screen {
	if len(s.screens) == 0 {
		return nil
	}
	return s.screens[len(s.screens)-1]
}

// Push opens a screen over the others.
func (s *Stack) Push(sc *Screen) { s.setScreens(append(s.screens, sc)) }

// Pop closes the top screen.
func (s *Stack) Pop() { s.setScreens(slices.Delete(s.screens, len(s.screens)-1, len(s.screens))) }

// Clear closes every screen, and frees their pictures.
func (s *Stack) Clear() { s.setScreens(nil) }

func (s *Stack) setScreens(screens []*Screen) {
	s.screens, s.Page.Controls, s.dragged = screens, nil, ""
	s.navigator.Release()
	if s.Page.Invalidate(); len(screens) == 0 {
		s.backdrop, s.Page.Dst, s.Note = nil, nil, ""
	}
}

// Repaint has the backdrop painted again, and the screens composed.
func (s *Stack) Repaint() {
	s.backdrop = nil
	s.Page.Invalidate()
}

// Typing reports whether a text field has the focus.
func (s *Stack) Typing() bool { return s.Depth() > 0 && s.focused() != nil && s.focused().Type != nil }

func (s *Stack) focused() *Control { return s.Page.Named(s.Top().Focus) }

// Sliding reports whether something is held that may go on changing a value.
func (s *Stack) Sliding() bool { return s.dragged != "" || s.navigator.Held() }

// Still reports whether the top screen will change only through input.
func (s *Stack) Still() bool { return !s.Sliding() && (s.Top().Moving == nil || !s.Top().Moving()) }

// PadUsed reports whether the player is using a gamepad.
func (s *Stack) PadUsed() bool { return s.Page.Device.Gamepad() }

// Tick does at most one thing, since that may change which controls there are. Call it
// while no screen is open too, so that a stick that was already leaning moves nothing.
func (s *Stack) Tick(in *input.State) {
	if in.Device() != s.Page.Device {
		s.Page.Device = in.Device()
		s.Page.Invalidate()
	}
	keys := s.ArrowKeys
	if s.Typing() {
		clear(keys[:])
	}
	m, top, note := s.navigator.Read(in, keys), s.Top(), s.Note
	if top == nil {
		s.pointer = in.Pointer()
		s.navigator.Release()
		return
	}
	s.Refresh()
	s.Note = ""
	if top.Intercept != nil && top.Intercept(in) || s.handlePointer(in) || s.handleKeys(in, m) || s.Hotkeys(in) {
		s.Page.Invalidate()
	} else {
		s.Note = note
	}
}

func (s *Stack) handlePointer(in *input.State) (acted bool) {
	top, moved := s.Top(), in.Pointer() != s.pointer
	s.pointer = in.Pointer()
	if c := s.Page.Clicked(in, input.ButtonLeft); c != nil {
		at, _ := in.Clicked(input.ButtonLeft)
		if top.Focus, s.dragged = c.Name, ""; c.Drag != nil {
			s.dragged = c.Name
		}
		return c.Pressable() && s.Act(func() { c.Press(at) })
	}
	if c := s.Page.Clicked(in, input.ButtonRight); c != nil {
		return s.Act(c.Delete)
	}
	dragged := s.Page.Named(s.dragged)
	if !in.ButtonHeld(input.ButtonLeft) {
		s.dragged = ""
	}
	if dragged != nil && moved {
		dragged.Press(s.pointer)
		return true
	}
	if c := s.Page.ControlAt(s.pointer, nil); moved && c != nil && c.Name != top.Focus {
		top.Focus = c.Name
		s.Page.Invalidate()
	}
	return false
}

// Act calls a function after Clicked, and reports whether there was one.
func (s *Stack) Act(do func()) bool {
	if do != nil {
		s.Clicked()
		do()
	}
	return do != nil
}

func (s *Stack) handleKeys(in *input.State, m Move) (acted bool) {
	switch top, c, turn := s.Top(), s.focused(), cmp.Or(m.Turn, cmp.Compare(0, in.Scroll())); {
	case Cancelled(in):
		return s.Act(top.Back)
	case turn != 0 && top.Turn != nil:
		s.Act(func() { top.Turn(turn) })
	case c == nil:
		return false
	case c.Type != nil && (len(in.Typed()) > 0 || m.Backspace):
		c.Type(in.Typed(), m.Backspace)
	case in.Pressed(input.KeyEnter, input.KeyPadEnter, input.PadA) || in.Pressed(input.KeySpace) && c.Type == nil:
		return s.Act(c.Activate)
	case in.Pressed(input.KeyDelete, input.KeyBackspace, input.PadX):
		return s.Act(c.Delete)
	case in.Pressed(input.KeyTab) && in.Held(input.KeyLeftShift, input.KeyRightShift):
		top.Focus = s.Page.next(top.Focus, -1)
	case in.Pressed(input.KeyTab):
		top.Focus = s.Page.next(top.Focus, 1)
	case m.Step.X != 0 && c.Adjust != nil:
		s.Act(func() { c.Adjust(m.Step.X) })
	case m.Step != image.Point{}:
		top.Focus = s.Page.Toward(c, m.Step).Name
	default:
		return false
	}
	return true
}

// Refresh composes the picture if it is out of date.
func (s *Stack) Refresh() {
	p := &s.Page
	if len(s.screens) == 0 || !p.Begin(0) {
		return
	}
	if s.backdrop == nil {
		paint := s.Backdrop
		if own := s.screens[0].Backdrop; own != nil {
			paint = own
		}
		s.backdrop = framebuf.New(s.Size.X, s.Size.Y)
		paint(p.On(s.backdrop))
		p.Resize(s.backdrop.Rect)
	}
	if s.compose(); s.focused() == nil && len(p.Controls) > 0 {
		s.Top().Focus = p.Controls[0].Name
		s.compose()
	}
	s.shown = false
}

func (s *Stack) compose() {
	p, first := &s.Page, len(s.screens)-1
	for first > 0 && s.screens[first].Dialog {
		first--
	}
	p.Copy(s.backdrop, image.Point{})
	for i, sc := range s.screens[first:] {
		if i > 0 {
			p.Shade(p.Dst.Rect, Night, blitter.Opaque/2)
		}
		p.Controls, p.Focus, p.stack = nil, sc.Focus, s
		sc.Compose(p)
	}
	p.note(s.Note)
}

// Draw copies the picture to the screen. At least one menu must be open.
func (s *Stack) Draw(dst *framebuf.Surface) {
	s.Refresh() // before the first Tick
	s.Page.On(dst).Copy(s.Page.Dst, dst.Rect.Min)
	s.shown = true
}

// Redraw is Draw for a screen that holds the last frame. It copies and damages only the rows that differ.
func (s *Stack) Redraw(dst *framebuf.Surface, damage *framebuf.Damage) {
	s.Refresh()
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y && !s.shown; y++ {
		if row := s.Page.Dst.Row(y); !slices.Equal(dst.Row(y), row) {
			copy(dst.Row(y), row)
			damage.Add(Box(dst.Rect.Min.X, y, dst.Rect.Dx(), 1))
		}
	}
	s.shown = true
}
