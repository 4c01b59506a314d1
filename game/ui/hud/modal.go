package hud

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	fieldHeight = 20
	answerPitch = 23
	longestLine = 32 // in letters
	digitKeys   = 10
)

var portraitSize = image.Pt(74, 82)

// newModal returns the pane of a question or a conversation, which closing cancels.
func (e *env) newModal(refresh func(), keys func(*input.State)) *pane {
	p := e.newPane()
	p.refresh, p.keys, p.close = refresh, keys, e.orders.cancel
	return p
}

// digitPressed counts the keys 1 to 9 and 0 from zero.
func digitPressed(in *input.State, index int) bool {
	return in.Pressed(input.Key1+input.Key(index), input.KeyPad1+input.Key(index))
}

func digitName(index int) string { return strconv.Itoa((index + 1) % digitKeys) }

// face returns someone's portrait, or the icon of a thing.
func (e *env) face(id world.PropID) (face rleasm.Sprite) {
	if e.world.Character(id) != nil {
		face = e.presenter.Portrait(id)
	} else if p := e.thing(id); p != nil {
		face, _ = e.presenter.Icon(p)
	}
	return face
}

// mark shows which answer Enter gives.
func (p *pane) mark(area image.Rectangle) {
	p.marked = area
	p.Shade(area, ui.Amber, blitter.Opaque/5)
	p.Outline(area, ui.Amber)
	p.Outline(area.Inset(-1), ui.Chalk)
}

// field shows a line that is being typed.
func (p *pane) field(r image.Rectangle, line ui.TextField) {
	p.Shade(r, ui.Night, blitter.Opaque*2/3)
	p.Outline(r, ui.Brass)
	line.Draw(p.Canvas, r, true)
}

// turnPages scrolls a list by Page Up and Page Down, or by the shoulder buttons.
func (p *pane) turnPages(list string) {
	const rows = 3
	if c := p.Named(list); c != nil && c.Scroll != nil {
		c.Scroll(rows * p.Devices.move.Turn)
	}
}
