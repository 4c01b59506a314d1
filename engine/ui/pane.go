// Package ui is the widget kit under the HUD, the menus and the character creator.
//
// Start at pane.go. A Pane is a picture with Controls. It is composed again only when what it
// shows has changed, so a frame copies it and allocates nothing. A Canvas (canvas.go) and a Pen
// (pen.go) draw on it, and a DisplayList (displaylist.go) finds what changed between two frames.
//
// Menus are Screens on a Stack (stack.go), which moves the focus by mouse, keyboard and gamepad.
// Their widgets are in page.go and form.go, where a new kind of widget goes.
// The game's two panels are in panels.go, and the frame times in overlay.go.
package ui

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// ShadowOffset is how far a pane's shadow falls.
var ShadowOffset = image.Pt(3, 4)

// Pane is a picture on the screen, and the parts of it that answer input. Its Dst is nil while it shows nothing.
type Pane struct {
	Canvas
	At          image.Point   // of the picture's origin, on the screen
	Shape       rleasm.Sprite // the picture, once it is Cut
	Controls    []Control     // the lowest first
	Focus       string        // the name of the control that keys and buttons work; blank is none
	ButtonShade uint8         // darkens buttons, so that one can be lit; 0 means a fifth

	tops    map[string]int // the first row that shows, by list
	state   Digest
	valid   bool   // the picture matches state
	version Digest // counts the pictures
}

// Control is a part of a pane that answers input. Any of its functions may be nil. Points are in the pane's picture.
type Control struct {
	Area        image.Rectangle
	Name        string // tells it from the others
	Label       string // of a button; blank means its name
	Hint        string
	Item        uint64 // what it shows, in its owner's numbering; 0 is nothing
	PointerOnly bool   // the focus passes it by, since keys and buttons reach its job some other way

	Activate func()                             // for a click, Enter and A; nil means Adjust(1), unless there is a Drag
	Click    func(at image.Point)               // in place of Activate, for the pointer
	Drag     func(at image.Point)               // in place of Click, for as long as the button is held
	Adjust   func(by int)                       // for left and right
	Delete   func()                             // for a right click, Delete and X
	Scroll   func(rows int)                     // for the wheel
	Drop     func(item uint64)                  // takes what was dragged there
	Type     func(typed []rune, backspace bool) // makes it a text field
}

// Press does what the left button does at a point.
func (c *Control) Press(at image.Point) {
	switch {
	case c.Drag != nil:
		c.Drag(at)
	case c.Click != nil:
		c.Click(at)
	case c.Activate != nil:
		c.Activate()
	}
}

// Pressable reports whether Press does anything.
func (c *Control) Pressable() bool { return c.Drag != nil || c.Click != nil || c.Activate != nil }

// Begin takes a digest of all that the pane shows, and reports whether the picture is out of date.
// If it is, the controls are gone, and the caller must draw the pane and add them again.
func (p *Pane) Begin(state Digest) bool {
	if p.valid && state == p.state {
		return false
	}
	p.state, p.valid, p.Controls, p.Shape = state, true, nil, rleasm.Sprite{}
	p.version++
	return true
}

// Invalidate makes the next Begin report true.
func (p *Pane) Invalidate() { p.valid = false }

// Resize gives the pane a picture, whose pixels may be stale.
func (p *Pane) Resize(r image.Rectangle) {
	if p.Dst == nil || p.Dst.Rect != r || p.Dst.Pix == nil {
		p.Dst = new(framebuf.New(r.Dx(), r.Dy()).Moved(r.Min))
	}
}

// Cut makes the pane as opaque at each point as alpha says. Its picture then has no pixels until the next Resize.
func (p *Pane) Cut(alpha func(at image.Point) uint8) error {
	r := p.Dst.Rect
	if max(r.Dx(), r.Dy()) > rleasm.MaxSide {
		return fmt.Errorf("a window of %dx%d is too large: the limit is %d a side", r.Dx(), r.Dy(), rleasm.MaxSide)
	}
	row := make([]uint8, 4*r.Dx())
	p.Shape = rleasm.EncodeRows(r.Size(), func(y int) []uint8 {
		for x, pixel := range p.Dst.Row(r.Min.Y + y) {
			row[4*x], row[4*x+1], row[4*x+2] = framebuf.Color(pixel).RGB()
			row[4*x+3] = alpha(r.Min.Add(image.Pt(x, y)))
		}
		return row
	}, nil)
	p.Dst.Pix = nil
	return nil
}

func (p *Pane) shaped() bool { return p.Shape.Size() != image.Point{} }

// Bounds returns the pane's place on the screen.
func (p *Pane) Bounds() image.Rectangle {
	if p.Dst == nil {
		return image.Rectangle{}
	}
	return p.Dst.Rect.Add(p.At)
}

// Covers reports whether the pane has a pixel at a point of the screen.
func (p *Pane) Covers(at image.Point) bool {
	r := p.Bounds()
	return at.In(r) && (!p.shaped() || p.Shape.Covers(at.Sub(r.Min)))
}

// MoveTo puts the corner of the pane's bounds as near a point as keeps them within limit.
func (p *Pane) MoveTo(corner image.Point, limit image.Rectangle) {
	p.At = Confine(p.Dst.Rect.Size(), corner, limit).Min.Sub(p.Dst.Rect.Min)
}

// Add lists a control over the others, and reports whether it has the focus.
func (p *Pane) Add(c Control) (focused bool) {
	if adjust := c.Adjust; adjust != nil && c.Activate == nil && c.Drag == nil {
		c.Activate = func() { adjust(1) }
	}
	p.Controls = append(p.Controls, c)
	return p.Focus != "" && c.Name == p.Focus
}

// Button adds a control, and draws it as a key.
func (p *Pane) Button(c Control) {
	if p.Key(c.Area, cmp.Or(c.Label, c.Name)); p.Add(c) {
		p.FocusRing(c.Area)
	} else {
		p.Shade(c.Area.Inset(1), Ink, cmp.Or(p.ButtonShade, blitter.Opaque/5))
	}
}

// FocusRing marks a button that has the focus.
func (p *Pane) FocusRing(r image.Rectangle) {
	p.Outline(r.Inset(-1), Night)
	p.Outline(r.Inset(-2), Gold)
}

// ControlAt returns the topmost control at a point of the screen that passes a test, or nil. A nil test passes all.
func (p *Pane) ControlAt(at image.Point, test func(*Control) bool) *Control {
	for i := range slices.Backward(p.Controls) {
		if c := &p.Controls[i]; at.Sub(p.At).In(c.Area) && (test == nil || test(c)) {
			return c
		}
	}
	return nil
}

// Clicked returns the control on which a button of the mouse went down in this tick, or nil.
func (p *Pane) Clicked(in *input.State, button input.Button) *Control {
	if at, clicked := in.Clicked(button); clicked {
		return p.ControlAt(at, nil)
	}
	return nil
}

// Named returns the first control of a name, or nil.
func (p *Pane) Named(name string) *Control {
	if i := slices.IndexFunc(p.Controls, func(c Control) bool { return c.Name == name }); i >= 0 && name != "" {
		return &p.Controls[i]
	}
	return nil
}

// AddTo lists the pane, if it shows anything.
func (p *Pane) AddTo(list *DisplayList) {
	r := p.Bounds()
	list.Widget(p, r.Union(r.Add(ShadowOffset)), p.version)
}

// Draw implements Widget. It paints the pane over its shadow.
func (p *Pane) Draw(clip *framebuf.Surface) {
	r, blit := p.Bounds(), p.Blitter
	shadow := r.Add(ShadowOffset)
	if p.shaped() {
		blit.Draw(clip, p.Shape, shadow.Min, blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque / 3})
		blit.Sprite(clip, p.Shape, r.Min)
		return
	}
	blit.Shade(clip, image.Rect(r.Max.X, shadow.Min.Y, shadow.Max.X, r.Max.Y), 0, blitter.Opaque/3)
	blit.Shade(clip, image.Rect(shadow.Min.X, r.Max.Y, shadow.Max.X, shadow.Max.Y), 0, blitter.Opaque/3)
	blit.Tile(clip, p.Dst, r.Min)
}

// Digest sums up what a picture shows, so that a change is noticed without allocating.
type Digest uint64

// Mix adds other digests, or anything else of 64 bits.
func (d Digest) Mix(others ...Digest) Digest {
	for _, other := range others {
		// d may be a plain number, whose bits must not cancel those of the next.
		d = (d*0xD6E8FEB86659FD93 ^ other + 1) * 0x9E3779B97F4A7C15
		d ^= d >> 29
	}
	return d
}

// Int adds numbers.
func (d Digest) Int(numbers ...int) Digest {
	for _, n := range numbers {
		d = d.Mix(Digest(n))
	}
	return d
}

// Text adds a string.
func (d Digest) Text(s string) Digest {
	for i := range len(s) {
		d = d.Mix(Digest(s[i]))
	}
	return d.Int(len(s))
}
