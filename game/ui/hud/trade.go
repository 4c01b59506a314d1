package hud

import (
	"image"
	"slices"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	theirSide, mySide = 0, 1

	tradeWidth                   = 620 // at most
	leastWareRows, mostWareRows  = 7, 9
	speechHeight, headingHeight  = 30, 20
	detailsHeight, wareKeyHeight = 84, 17
	// tradeTrim is the height of all but the speech and the rows.
	tradeTrim = titleHeight + headingHeight + detailsHeight + 2*gap + padding
)

// tradeScreen is the modal pane of a trade: the keeper's wares beside the hero's, and under them what the
// chosen one does. One row is always chosen, by the pointer or the arrows, and has the buttons that deal.
type tradeScreen struct {
	*pane
	prompt.Trade
	keeper    world.PropID
	side, row int         // of the chosen ware
	rows      int         // that each side has room for
	pointed   image.Point // where the pointer last was
	details   image.Rectangle
}

func newTradeScreen(e *env, keeper world.PropID) *tradeScreen {
	t := &tradeScreen{keeper: keeper, pointed: e.Devices.pointer}
	t.pane = e.newModal(t.update, t.handle)
	return t
}

// follow takes the board's trade, and brings what has just changed hands into view.
func (t *tradeScreen) follow(now prompt.Trade) {
	for side, wares := range now.Sides {
		rows, arrived := keepRows(t.Sides[side], wares)
		now.Sides[side] = rows
		if arrived >= 0 && t.rows > 0 {
			t.Reveal(wareList(side), arrived, t.rows)
		}
	}
	t.Trade = now
	t.choose(t.side, t.row)
	t.Invalidate()
}

// keepRows puts each ware in the row that it had, so that none moves under the pointer. One that has
// gone leaves a blank row, which the next to arrive takes. arrived is the row of a new one, or -1.
func keepRows(before, wares []prompt.Ware) (rows []prompt.Ware, arrived int) {
	rows, arrived = make([]prompt.Ware, len(before)), -1
	var fresh []prompt.Ware
	for _, w := range wares {
		if i := rowOf(before, w.Prop); i >= 0 && rows[i].Prop == world.NoProp {
			rows[i] = w
		} else {
			fresh = append(fresh, w)
		}
	}
	for _, w := range fresh {
		if arrived = rowOf(rows, world.NoProp); arrived < 0 {
			arrived, rows = len(rows), append(rows, w)
		}
		rows[arrived] = w
	}
	return rows, arrived
}

func rowOf(wares []prompt.Ware, id world.PropID) int {
	return slices.IndexFunc(wares, func(w prompt.Ware) bool { return w.Prop == id })
}

func wareList(side int) string { return [...]string{"theirs", "mine"}[side] }

// chosen is nil on a blank row, and if neither side has anything.
func (t *tradeScreen) chosen() *prompt.Ware {
	if t.row < len(t.Sides[t.side]) && t.Sides[t.side][t.row].Prop != world.NoProp {
		return &t.Sides[t.side][t.row]
	}
	return nil
}

// choose takes the nearest ware that there is.
func (t *tradeScreen) choose(side, row int) {
	if len(t.Sides[side]) == 0 {
		side = 1 - side
	}
	t.side, t.row = side, max(min(row, len(t.Sides[side])-1), 0)
}

func (t *tradeScreen) act(w *prompt.Ware, action int) {
	if w != nil && action < len(w.Actions) {
		t.orders.do(sim.Command{Verb: sim.Press, Prop: t.keeper, N: action, Target: w.Prop})
	}
}

func (t *tradeScreen) handle(in *input.State) {
	d := t.Devices
	_, rightClick := in.Clicked(input.ButtonRight)
	under := t.ControlAt(in.Pointer(), func(c *ui.Control) bool { return c.Item != 0 })
	if under != nil && (in.Pointer() != t.pointed || in.Scroll() != 0 || rightClick) {
		t.point(world.PropID(under.Item))
	}
	t.pointed = in.Pointer()
	step := d.move.Step.Add(image.Pt(0, d.move.Turn*t.rows))
	for i, arrow := range ui.Arrows {
		if step == (image.Point{}) && d.Pressed(in, settings.Up+settings.Control(i)) {
			step = arrow
		}
	}
	switch {
	case step != image.Point{}:
		t.choose(min(max(t.side+step.X, theirSide), mySide), t.row+step.Y)
		t.Reveal(wareList(t.side), t.row, t.rows)
	case in.Pressed(input.KeySpace) || in.PadPressed(input.PadX) && !d.stick.pointing || rightClick && under != nil:
		d.choosing = !rightClick // so any question opens with an answer marked
		t.act(t.chosen(), 1)
	case d.entered(in) || d.Pressed(in, settings.Use):
		t.act(t.chosen(), 0)
	}
}

// point chooses the ware that shows a prop.
func (t *tradeScreen) point(id world.PropID) {
	if id == world.NoProp {
		return
	}
	for side, wares := range t.Sides {
		if i := rowOf(wares, id); i >= 0 {
			t.choose(side, i)
		}
	}
}

func (t *tradeScreen) funds() int {
	return t.total(func(o *world.Object) bool { return o.ID == t.Money })
}

// update covers the log only where the play area has too little room, and shows the keeper's face only where it has plenty.
func (t *tradeScreen) update() {
	if !t.Begin(t.Devices.Digest().Int(t.side, t.row)) {
		return
	}
	limit, top, face := t.play.Inset(edgeMargin), speechHeight, t.face(t.keeper)
	if spare := limit.Dy() - tradeTrim - leastWareRows*cellSide; spare < speechHeight {
		limit = t.room
	} else if spare >= portraitSize.Y && !face.Ink().Empty() {
		top = portraitSize.Y
	}
	t.rows = min(max((limit.Dy()-tradeTrim-top)/cellSide, 1), mostWareRows)
	height := tradeTrim + top + t.rows*cellSide
	if limit == t.room {
		height = max(height, limit.Dy())
	}
	inner := t.window(ui.Sized(min(tradeWidth, limit.Dx()), height), t.name(t.keeper))
	t.MoveTo(ui.Centre(limit).Sub(ui.Centre(t.Dst.Rect)), limit)

	speech := ui.CutTop(&inner, top, gap)
	if top > speechHeight {
		t.Portrait(ui.CutLeft(&speech, portraitSize.X, gap), face)
	}
	t.textPage("speech", speech, t.Fonts.Body(), linePitch, t.Speech)
	t.details = ui.CutBottom(&inner, inner.Dy()-headingHeight-t.rows*cellSide-gap, gap)
	t.composeSide(theirSide, ui.CutLeft(&inner, inner.Dx()/2-gap, 2*gap), "For sale", "Sold out.")
	t.composeSide(mySide, inner, "Yours", "You have nothing to sell.")
	t.composeDetails(t.details)
}

func (t *tradeScreen) composeSide(side int, area image.Rectangle, heading, empty string) {
	head, wares, funds := ui.CutTop(&area, headingHeight, 0), t.Sides[side], t.funds()
	t.Pen(t.Fonts.Bold(), ui.Gold).Left(head.Add(image.Pt(2, 0)), heading)
	if side == mySide {
		t.amount(head, t.Sprintf("You have %d", funds), true)
	}
	if t.Well(area.Inset(-1)); len(wares) == 0 {
		t.Pen(t.Fonts.Small(), ui.Ash).Middle(area, empty)
	}
	t.Rows(wareList(side), area, len(wares), cellSide, func(row int, r image.Rectangle) {
		t.composeWare(r, &wares[row], side == t.side && row == t.row, side == mySide || wares[row].Price <= funds)
	})
}

// amount writes a sum of money at the right of r, with a coin after it, and returns the room that is left.
func (t *tradeScreen) amount(r image.Rectangle, text string, affordable bool) image.Rectangle {
	const coinRoom, radius = 14, 4
	coin := ui.Centre(ui.CutRight(&r, coinRoom, 0))
	for y := -radius; y <= radius; y++ {
		half := min(radius, radius+2-max(y, -y))
		t.Fill(image.Rect(-half, y, half+1, y+1).Add(coin), ui.Brass)
		if max(y, -y) < radius {
			t.Fill(image.Rect(1-half, y, half, y+1).Add(coin), ui.Amber)
		}
	}
	t.Fill(ui.Box(coin.X, coin.Y-2, 1, 5), ui.Brass)
	pen := t.Pen(t.Fonts.Bold(), ui.Gold)
	if !affordable {
		pen.Color = worseColor
	}
	pen.Left(ui.CutRight(&r, pen.Font.Width(text)+2, gap), text)
	return r
}

func (t *tradeScreen) composeWare(r image.Rectangle, w *prompt.Ware, chosen, affordable bool) {
	t.Add(ui.Control{Area: r, Item: uint64(w.Prop), Activate: func() { t.point(w.Prop) }})
	if t.Shade(ui.Box(r.Min.X, r.Max.Y-1, r.Dx(), 1), ui.Brass, blitter.Opaque/4); chosen {
		t.marked = r
		t.Shade(r, ui.Amber, blitter.Opaque/5)
		t.Outline(r, ui.Amber)
	}
	cell := ui.CutLeft(&r, cellSide, gap)
	t.Slot(cell)
	if w.Prop == world.NoProp {
		t.Pen(t.Fonts.Small(), ui.Ash).Left(r, "Sold")
		return
	}
	t.icon(cell, w.Prop)
	r.Max.X -= 2
	t.Pen(t.Fonts.Body(), ui.Chalk).Left(t.amount(ui.CutTop(&r, cellSide/2, -1), strconv.Itoa(w.Price), affordable), t.name(w.Prop))
	r.Max.Y = r.Min.Y + wareKeyHeight
	for i := 0; chosen && i < len(w.Actions); i++ {
		text := w.Actions[i].Text
		t.Button(ui.Control{Area: ui.CutRight(&r, min(t.Fonts.Bold().Width(text)+14, r.Dx()), 2), Name: text, Activate: func() { t.act(w, i) }})
	}
	note := tooltipText{t.Fonts.Small(), ui.Ash, w.Note}
	if thing := t.thing(w.Prop); thing != nil && w.Note == "" {
		note = t.summary(thing)
	}
	t.Pen(note.font, note.color).Left(r, note.text)
}

// composeDetails tells what the chosen ware does, and which keys deal with it.
func (t *tradeScreen) composeDetails(area image.Rectangle) {
	const legendWidth, keyWidth = 124, 44
	t.Well(area.Inset(-1))
	area = area.Inset(gap + 2)
	legend, w := ui.CutRight(&area, legendWidth, 2*gap), t.chosen()
	line := func(key, text string, do func()) {
		row := ui.CutTop(&legend, buttonSide+2, gap)
		t.Add(ui.Control{Area: row, Name: key, Activate: do})
		t.Key(ui.CutLeft(&row, keyWidth, gap+2), key)
		t.Pen(t.Fonts.Small(), ui.Chalk).Left(row, text)
	}
	if w != nil {
		keys := [...]string{t.Devices.keyOr("Enter", input.PadA), t.Devices.keyOr("Space", input.PadX)}
		for i, action := range w.Actions[:min(len(w.Actions), len(keys))] {
			line(keys[i], action.Text, func() { t.act(w, i) })
		}
		lines := []tooltipText{{t.Fonts.Bold(), ui.Gold, t.title(w.Prop)}}
		if thing := t.thing(w.Prop); thing != nil {
			lines = append(lines, t.describeTraits(thing, priceTrait)...)
		}
		at := area.Min.Add(image.Pt(2, ui.SmallPitch-3))
		for _, part := range lines {
			at = t.Clipped(area).Pen(part.font, part.color).Lines(at, ui.SmallPitch, part.font.Wrap(part.text, area.Dx()-2))
		}
	}
	line(t.Devices.cancelName(), "Leave", t.close)
}

// dock returns where on the screen a question goes while the trade is open, which is over the details.
func (t *tradeScreen) dock() image.Rectangle {
	t.update()
	return t.details.Inset(-1).Add(t.At)
}
