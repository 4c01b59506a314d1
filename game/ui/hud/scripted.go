package hud

import (
	"cmp"
	"image"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	tabHeight  = buttonSide + 2*ui.PlaqueBorder
	tabOverlap = 5 // with the window under it
)

// followWindows opens, replaces and closes the windows of scripts.
func (h *HUD) followWindows() {
	wanted := h.sim.Board.Windows
	h.windows = slices.DeleteFunc(h.windows, func(p *pane) bool {
		return p.owner != world.NoProp && !slices.ContainsFunc(wanted, func(w prompt.Window) bool { return w.Owner == p.owner })
	})
	for _, w := range wanted {
		if i := slices.IndexFunc(h.windows, func(p *pane) bool { return p.owner == w.Owner }); i >= 0 {
			if !reflect.DeepEqual(h.windows[i].script, w) { // most changes to the board are to something else
				h.fill(h.windows[i], w)
			}
			continue
		}
		p := &pane{Canvas: h.Canvas, owner: w.Owner, close: func() { h.do(sim.Command{Verb: sim.Close, Prop: w.Owner}) }}
		h.fill(p, w)
		h.show(p)
	}
}

// fill makes a pane show a script's window. It keeps its place and its scrolling.
func (h *HUD) fill(p *pane, w prompt.Window) {
	p.script, p.fresh = w, false
	p.state = func() (d digest) {
		for i := range w.Widgets {
			if widget := &w.Widgets[i]; widget.Kind == prompt.Contents {
				d = h.held(d, widget.Of)
			}
			for _, item := range w.Widgets[i].Items {
				d = d.prop(h.world.Prop(item.Prop))
			}
		}
		return d
	}
	p.compose = func() {
		h.composeWindow(p, w)
		if p.placed { // it may have grown
			p.moveTo(p.bounds().Min, image.Rectangle{Max: h.Screen})
		}
	}
}

// composeWindow hangs the title and the close button on a tab above the window,
// where no widget can be in their way.
func (h *HUD) composeWindow(p *pane, w prompt.Window) {
	w.Title = ui.Capitalised(w.Title)
	art, body := h.shape(w.Art), h.plainBody(w)
	if art != nil {
		body = art.Rect
	}
	width := min(ui.Bold().Width(w.Title)+buttonSide+2*ui.PlaqueBorder+16, max(body.Dx(), 2*tabHeight))
	tab := sized(width, tabHeight).Add(image.Pt(centre(body).X-width/2, body.Min.Y-tabHeight+tabOverlap))
	holder, foot := h.lootOf(w), image.Rectangle{}
	if holder != world.NoProp {
		foot = sized(2*cellSide+2*ui.PlaqueBorder, tabHeight)
		foot = foot.Add(image.Pt(centre(body).X-foot.Dx()/2, body.Max.Y-tabOverlap))
	}
	p.resize(body.Union(tab).Union(foot))
	solid := []image.Rectangle{tab, foot}
	if art != nil {
		paintArt(p.picture, art)
	} else {
		solid = append(solid, body)
		p.Cover(p.picture, body, p.Wood)
		if slices.ContainsFunc(w.Widgets, func(widget prompt.Widget) bool { return widget.Dark }) {
			p.Cover(p.picture, body, p.Parchment)
		}
		p.Frame(p.picture, body, p.Window)
	}
	buttons := 0
	for i, widget := range w.Widgets {
		if widget.Kind == prompt.Button {
			buttons, solid = buttons+1, append(solid, widget.Rect.Intersect(body))
		}
		if widget.Rect = widget.Rect.Intersect(body); !widget.Rect.Empty() {
			h.composeWidget(p, i, widget, buttons, art != nil)
		}
	}
	if holder != world.NoProp {
		p.Inlay(p.picture, foot, p.Wood)
		p.button(control{area: foot.Inset(ui.PlaqueBorder), name: takeAllName, click: func() { h.takeAll(holder) }})
	}
	p.Inlay(p.picture, tab, p.Wood)
	title := tab.Inset(ui.PlaqueBorder)
	title.Max.X -= buttonSide
	p.Pen(ui.Bold(), ui.Gold).Label(p.picture, title, baseOf(title).Y, w.Title)
	p.closeButton(image.Pt(title.Max.X, title.Min.Y))
	h.report(p.cut(func(at image.Point) uint8 {
		if slices.ContainsFunc(solid, at.In) {
			return 0xFF
		} else if art == nil {
			return 0
		}
		return art.NRGBAAt(at.X, at.Y).A
	}))
}

// plainBody is large enough for the widgets if its size or its art is missing, and no larger than the screen.
func (h *HUD) plainBody(w prompt.Window) image.Rectangle {
	size := w.Size
	if w.Art != "" || size.X <= 0 || size.Y <= 0 {
		for _, widget := range w.Widgets {
			size = image.Pt(max(size.X, widget.Rect.Max.X+padding), max(size.Y, widget.Rect.Max.Y+padding))
		}
	}
	const least = 2 * cellSide
	return sized(max(min(size.X, h.Screen.X), least), max(min(size.Y, h.Screen.Y-2*tabHeight), least))
}

// paintArt copies colours without regard to alpha, which the pane's shape supplies.
func paintArt(dst *framebuf.Surface, art *image.NRGBA) {
	for y := art.Rect.Min.Y; y < art.Rect.Max.Y; y++ {
		for x := art.Rect.Min.X; x < art.Rect.Max.X; x++ {
			c := art.NRGBAAt(x, y)
			dst.Pix[dst.Offset(x, y)] = uint16(framebuf.RGB(c.R, c.G, c.B))
		}
	}
}

// composeWidget takes the widget's index, and how many buttons there are up to it.
func (h *HUD) composeWidget(p *pane, index int, w prompt.Widget, buttons int, onArt bool) {
	list, press := strconv.Itoa(index), sim.Command{Verb: sim.Press, Prop: p.owner, N: index}
	switch w.Kind {
	case prompt.Label:
		p.label(list, w)
	case prompt.Button:
		c := control{area: w.Rect, name: w.Text, click: func() { h.do(press) }}
		if buttons <= digitKeys {
			c.digit, c.hint = buttons, "Key "+digitName(buttons)
		}
		p.button(c)
	case prompt.Contents:
		p.add(control{area: w.Rect, name: "contents", drop: func(id world.PropID) { h.put(id, w.Of) }})
		well := p.recess
		if onArt {
			well = p.hollow
		}
		h.grid(p, list, w.Rect, h.contents(w.Of, isGoods), well)
	case prompt.List:
		p.rows(list, w.Rect, len(w.Items), cellSide, func(row int, area image.Rectangle) {
			pick := press
			pick.Target = w.Items[row].Prop
			h.listItem(p, area, w.Items[row], func() { h.do(pick) })
		})
	}
}

// label is written small if it would not fit otherwise, and scrolls if it still does not.
func (p *pane) label(list string, w prompt.Widget) {
	pen, pitch := p.Pen(ui.Body(), ui.Chalk), linePitch
	if w.Dark {
		pen.Color = ui.Ink
	}
	lines := wrap(pen.Font, w.Text, w.Rect.Dx())
	if len(lines) > max(w.Rect.Dy()/pitch, 1) {
		pen.Font, pitch = ui.Small(), smallPitch
		lines = wrap(pen.Font, w.Text, w.Rect.Dx())
	}
	if len(lines) > max(w.Rect.Dy()/pitch, 1) {
		lines = wrap(pen.Font, w.Text, w.Rect.Dx()-barWidth)
	}
	p.rows(list, w.Rect, len(lines), pitch, func(row int, area image.Rectangle) {
		p.paragraph(area, pen, pitch, lines[row].text)
	})
}

// listItem puts the name over a short caption that lacks it.
func (h *HUD) listItem(p *pane, area image.Rectangle, item prompt.Item, pick func()) {
	cell, name := sized(cellSide, cellSide).Add(area.Min), h.name(item.Prop)
	caption := cmp.Or(item.Caption, name)
	p.Blitter.Shade(p.picture, area.Inset(1), ui.Night, blitter.Opaque/2)
	p.recess(cell)
	h.icon(p, cell, item.Prop)
	text := image.Rect(cell.Max.X+5, area.Min.Y, area.Max.X-2, area.Max.Y)
	_, lines := ui.Small().Measure(caption, text.Dx())
	pen := p.Pen(ui.Small(), ui.Chalk)
	if lines == 1 && !strings.Contains(strings.ToLower(caption), strings.ToLower(name)) {
		pen.Within(p.picture, text.Min.Add(image.Pt(0, smallPitch+2)), name, text.Dx())
		pen.Color, text.Min.Y = ui.Gold, centre(text).Y+1
	} else {
		text.Min.Y += (cellSide - min(lines, 2)*smallPitch) / 2
	}
	p.paragraph(text, pen, smallPitch, caption)
	p.add(control{area: area, name: caption, prop: item.Prop, hint: "Click to choose", click: pick})
}
