package hud

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	padding     = 13 // from a window's edge to what it holds
	titleHeight = 36 // from its top
	gap         = 4
	edgeMargin  = 6 // from the edge of the play area
	buttonSide  = 18
	cellSide    = 36 // of a thing's slot
	linePitch   = 16 // of Fonts.Body
	closeName   = "×"
)

var pageMargin = image.Pt(12, 8)

// pane is a ui.Pane of the HUD, in which a control's Item is a prop.
type pane struct {
	ui.Pane
	*env

	// Of a window or a modal pane.
	refresh  func() // composes the picture if it is out of date
	close    func()
	placed   bool               // At has been chosen
	fullView bool               // it is large, and is read: signs keep out of its way
	keys     func(*input.State) // of a modal pane
	typed    bool               // it has a text field
	marked   image.Rectangle    // the answer that Enter gives

	// For a gamepad.
	prompts    buttonPrompts // of a modal pane
	focus      image.Point   // in the picture; zero until it has had one
	crosshairs bool          // the focus moves freely, and not from control to control
	turn       func()        // shows the other page; may be nil
}

func (e *env) newPane() *pane {
	return &pane{Pane: ui.Pane{Canvas: e.Theme.On(nil), ButtonShade: blitter.Opaque / 8}, env: e}
}

// controlAt is ControlAt for a pane that may be nil.
func (p *pane) controlAt(at image.Point, test func(*ui.Control) bool) *ui.Control {
	if p == nil {
		return nil
	}
	return p.ControlAt(at, test)
}

func answersClicks(c *ui.Control) bool { return c.Pressable() || c.Item != 0 }
func takesDrops(c *ui.Control) bool    { return c.Drop != nil }
func scrolls(c *ui.Control) bool       { return c.Scroll != nil }

func (e *env) screenRect() image.Rectangle { return image.Rectangle{Max: e.Screen} }

// centre puts the pane in the middle of the play area.
func (p *pane) centre() { p.MoveTo(ui.Centre(p.play).Sub(ui.Centre(p.Dst.Rect)), p.play) }

// window starts one of wood, and returns the room under its title.
func (p *pane) window(r image.Rectangle, title string) image.Rectangle {
	p.Resize(r)
	p.Board(r)
	inner := r.Inset(padding)
	p.Pen(p.Fonts.Heading(), ui.Gold).Label(inner.Inset(buttonSide+2), r.Min.Y+28, title)
	p.closeButton(inner.Max.X-buttonSide, inner.Min.Y)
	inner.Min.Y = r.Min.Y + titleHeight
	return inner
}

// plaque starts a small sign, and returns the room inside its frame.
func (p *pane) plaque(width, height int, texture rleasm.Sprite) image.Rectangle {
	p.Resize(ui.Sized(width, height))
	p.Inlay(p.Dst.Rect, texture)
	return p.Dst.Rect.Inset(ui.PlaqueBorder)
}

// card starts a dark one with a thin edge.
func (p *pane) card(width, height int) {
	p.Resize(ui.Sized(width, height))
	p.Cover(p.Dst.Rect, p.Wood)
	p.Shade(p.Dst.Rect, ui.Night, blitter.Opaque/2)
	p.Outline(p.Dst.Rect, ui.Brass)
}

func (p *pane) closeButton(x, y int) {
	p.Button(ui.Control{Area: ui.Box(x, y, buttonSide, buttonSide), Name: closeName, Activate: p.close})
}

// page sinks parchment into r, and returns the room for text on it.
func (p *pane) page(r image.Rectangle) image.Rectangle {
	p.Inlay(r, p.Parchment)
	return image.Rect(r.Min.X+pageMargin.X, r.Min.Y+pageMargin.Y, r.Max.X-ui.PlaqueBorder-1, r.Max.Y-pageMargin.Y)
}

// pageWidth is the width to wrap to on a page of some width, which leaves room for a scroll bar.
func pageWidth(width int) int { return width - pageMargin.X - ui.PlaqueBorder - ui.ScrollBarWidth - 3 }

// textPage shows text in ink on a page that scrolls.
func (p *pane) textPage(list string, r image.Rectangle, font *ui.Font, pitch int, text string) {
	lines := font.Wrap(text, pageWidth(r.Dx()))
	p.Rows(list, p.page(r), len(lines), pitch, func(row int, area image.Rectangle) {
		p.Pen(font, ui.Ink).Text(ui.Baseline(area), lines[row])
	})
}

// caption writes a few small words in the middle of a cell.
func (p *pane) caption(area image.Rectangle, text string, color framebuf.Color) {
	const pitch, mostLines = 11, 3
	const squeeze = 6 // that Tight can take from a word
	area = area.Inset(1)
	lines := p.Fonts.Small().Wrap(text, area.Dx()+squeeze)
	lines = lines[:min(len(lines), mostLines)]
	for i, line := range lines {
		p.Pen(p.Fonts.Small(), color).Tight(area, ui.Centre(area).Y+pitch*i-pitch*(len(lines)-1)/2+3, line)
	}
}

// icon draws a prop and its count. A character is shown by name.
func (p *pane) icon(area image.Rectangle, id world.PropID) {
	prop := p.thing(id)
	if prop == nil {
		p.caption(area, p.name(id), ui.Chalk)
		return
	}
	if p.bareIcon(area, prop); prop.Count() > 1 {
		p.count(area, strconv.Itoa(prop.Count()))
	}
}

// bareIcon draws a thing without its count.
func (p *pane) bareIcon(area image.Rectangle, prop *world.Prop) {
	sprite, tint := p.presenter.Icon(prop)
	at := ui.Centre(area).Sub(ui.Centre(sprite.Ink()))
	for _, offset := range ui.Neighbours { // a pale rim, or a thin dark thing would be lost
		p.Blitter.Draw(p.Dst, sprite, at.Add(offset), blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque / 6, Color: ui.Chalk})
	}
	p.Blitter.Draw(p.Dst, sprite, at, blitter.Style{Tint: tint})
}

// count writes a figure in the corner of a cell.
func (p *pane) count(cell image.Rectangle, figure string) {
	p.Pen(p.Fonts.Small(), ui.Chalk).Outlined(cell.Max.Sub(image.Pt(p.Fonts.Small().Width(figure)+3, 4)), figure)
}

// into returns a control's Drop, which puts things in a container or someone's hands.
func (p *pane) into(holder world.PropID) func(uint64) {
	return func(item uint64) { p.orders.put(world.PropID(item), holder) }
}

// item shows a prop that can be clicked and dragged. What is dropped on a container goes into it.
func (p *pane) item(area image.Rectangle, id world.PropID) {
	p.icon(area, id)
	c := ui.Control{Area: area, Item: uint64(id)}
	if p.receives(id) {
		c.Drop = p.into(id)
	}
	p.Add(c)
}

// grid shows props in cells, which slot draws. The rows scroll if they must.
func (p *pane) grid(list string, r image.Rectangle, ids []world.PropID, slot func(image.Rectangle)) {
	columns, rows := max(r.Dx()/cellSide, 1), max(r.Dy()/cellSide, 1)
	if len(ids) > columns*rows {
		columns = max((r.Dx()-ui.ScrollBarWidth)/cellSide, 1)
		rows = max((len(ids)+columns-1)/columns, rows)
	}
	p.Rows(list, r, rows, cellSide, func(row int, area image.Rectangle) {
		area.Min.X += (area.Dx() - columns*cellSide) / 2
		for i := row * columns; i < (row+1)*columns; i++ {
			cell := ui.CutLeft(&area, cellSide, 0)
			if slot(cell); i < len(ids) {
				p.item(cell, ids[i])
			}
		}
	})
}
