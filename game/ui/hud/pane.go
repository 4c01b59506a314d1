package hud

import (
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

var shadowOffset = image.Pt(3, 4)

// pane is a picture on the screen, and the parts of it that answer the pointer. A nil pane is nowhere.
type pane struct {
	*ui.Canvas
	at       image.Point       // of the picture's origin, on the screen
	placed   bool              // at has been chosen
	picture  *framebuf.Surface // nil while there is nothing to show
	shape    rleasm.Sprite     // the picture, if it is not a rectangle
	controls []control         // the lowest first
	tops     map[string]int    // the first row that shows, by list
	owner    world.PropID      // of a script's window
	script   prompt.Window     // that it shows

	compose func()             // draws the picture and lists the controls
	state   func() digest      // sums up what that depends on; nil means nothing
	close   func()             // may be nil, except for a window or a modal pane
	keys    func(*input.State) // of a modal pane
	typed   bool               // it has a text field
	version int                // counts the pictures
	shown   digest
	fresh   bool // the picture matches shown
}

// control is a part of a pane. Each of its functions may be nil.
type control struct {
	area  image.Rectangle
	name  string       // of a button, a word or a slot
	prop  world.PropID // that it shows
	real  bool         // that is the thing itself, with a menu, and not an entry in a list
	unlit bool         // pointing at it does not light it up
	hint  string
	digit int // the key that clicks it, from 1 to 10; 0 is none

	click  func()
	drop   func(id world.PropID) // takes what was dragged there
	scroll func(rows int)
	slide  func(at image.Point) // each tick, while the button is held
}

// refresh composes the picture if it is out of date.
func (p *pane) refresh() {
	if p == nil {
		return
	}
	state := p.shown
	if p.state != nil {
		state = p.state()
	}
	if !p.fresh || state != p.shown {
		p.shown, p.fresh, p.controls, p.shape = state, true, nil, rleasm.Sprite{}
		p.compose()
		p.version++
	}
}

// resize gives the pane a picture, whose pixels may be stale.
func (p *pane) resize(r image.Rectangle) {
	if p.picture == nil || p.picture.Rect != r || p.picture.Pix == nil {
		picture := framebuf.New(r.Dx(), r.Dy()).Moved(r.Min)
		p.picture = &picture
	}
}

// cut makes the pane as opaque at each point as alpha says. Its picture then has no pixels until the next resize.
func (p *pane) cut(alpha func(at image.Point) uint8) error {
	r := p.picture.Rect
	if max(r.Dx(), r.Dy()) > rleasm.MaxSide {
		return fmt.Errorf("a window of %dx%d is too large: the limit is %d a side", r.Dx(), r.Dy(), rleasm.MaxSide)
	}
	row := make([]uint8, 4*r.Dx())
	p.shape = rleasm.EncodeRows(r.Size(), func(y int) []uint8 {
		for x, pixel := range p.picture.Row(r.Min.Y + y) {
			row[4*x], row[4*x+1], row[4*x+2] = framebuf.Color(pixel).RGB()
			row[4*x+3] = alpha(r.Min.Add(image.Pt(x, y)))
		}
		return row
	}, nil)
	p.picture.Pix = nil
	return nil
}

func (p *pane) shaped() bool { return p.shape.Size() != image.Point{} }

// bounds is on the screen.
func (p *pane) bounds() image.Rectangle {
	if p == nil || p.picture == nil {
		return image.Rectangle{}
	}
	return p.picture.Rect.Add(p.at)
}

func (p *pane) covers(at image.Point) bool {
	r := p.bounds()
	return at.In(r) && (!p.shaped() || p.shape.Covers(at.Sub(r.Min)))
}

// moveTo puts the corner of the pane's bounds as near a point as keeps them within limit.
func (p *pane) moveTo(corner image.Point, limit image.Rectangle) {
	p.at = confine(corner, p.picture.Rect.Size(), limit).Sub(p.picture.Rect.Min)
}

// confine favours the top left if the size is too large.
func confine(corner, size image.Point, limit image.Rectangle) image.Point {
	return image.Pt(max(min(corner.X, limit.Max.X-size.X), limit.Min.X), max(min(corner.Y, limit.Max.Y-size.Y), limit.Min.Y))
}

func (p *pane) add(c control) { p.controls = append(p.controls, c) }

// controlAt returns the topmost control at a point of the screen that passes a test, or nil.
func (p *pane) controlAt(at image.Point, test func(*control) bool) *control {
	if p == nil {
		return nil
	}
	for i := range slices.Backward(p.controls) {
		if c := &p.controls[i]; at.Sub(p.at).In(c.area) && test(c) {
			return c
		}
	}
	return nil
}

func answersClicks(c *control) bool {
	return c.click != nil || c.slide != nil || c.prop != world.NoProp
}
func takesDrops(c *control) bool { return c.drop != nil }
func scrolls(c *control) bool    { return c.scroll != nil }

// pressDigits clicks the controls whose keys were pressed, and reports whether any control has a key.
func (p *pane) pressDigits(in *input.State) (keyed bool) {
	for i := range p.controls {
		c := &p.controls[i]
		if c.digit == 0 {
			continue
		}
		keyed = true
		if digitPressed(in, c.digit) {
			c.click()
		}
	}
	return keyed
}

// digitPressed takes a digit from 1 to digitKeys.
func digitPressed(in *input.State, digit int) bool {
	return in.Pressed(input.Key1+input.Key(digit-1)) || in.Pressed(input.KeyPad1+input.Key(digit-1))
}

// listPane adds a pane, and lights the control under the pointer.
func (h *HUD) listPane(list *ui.List, p *pane) {
	r := p.bounds()
	if r.Empty() {
		return
	}
	list.Widget(p, r.Union(r.Add(shadowOffset)), p.version)
	if p == h.pointer.over.pane {
		list.Shade(h.pointer.over.area.Add(p.at).Intersect(r), ui.Gold, blitter.Opaque/5)
	}
}

// Draw implements ui.Widget. It paints the pane over its shadow.
func (p *pane) Draw(clip *framebuf.Surface) {
	r, blit := p.bounds(), p.Blitter
	shadow := r.Add(shadowOffset)
	if p.shaped() {
		blit.Draw(clip, p.shape, shadow.Min, blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque / 3})
		blit.Sprite(clip, p.shape, r.Min)
		return
	}
	blit.Shade(clip, image.Rect(r.Max.X, shadow.Min.Y, shadow.Max.X, r.Max.Y), 0, blitter.Opaque/3)
	blit.Shade(clip, image.Rect(shadow.Min.X, r.Max.Y, shadow.Max.X, shadow.Max.Y), 0, blitter.Opaque/3)
	blit.Tile(clip, p.picture, r.Min)
}
