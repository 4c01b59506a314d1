package hud

import (
	"cmp"
	"errors"
	"image"
	"io/fs"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
)

const (
	tabHeight    = buttonSide + 2*ui.PlaqueBorder
	tabOverlap   = 5 // with the window under it
	takeAllName  = "Take all"
	shapesSheet  = "art/ui/windows/windows"
	shapesFolder = "art/windows/"
)

// scriptWindows keeps a window on the desktop for each that scripts have put on the board.
type scriptWindows struct {
	desktop *desktop
	open    map[world.PropID]*scriptWindow // by owner
	shapes  *asset.Compiled                // their art; nil until it is needed
	files   map[string]*image.NRGBA        // that which is a picture of its own, or nil, by name
}

// scriptWindow keeps its place and its scrolling when the script changes what it shows.
type scriptWindow struct {
	*pane
	spec   prompt.Window
	shape  func(name string) *image.NRGBA
	digits [digitKeys]func() // press its first buttons
}

func (s *scriptWindows) follow(wanted []prompt.Window) {
	d := s.desktop
	for owner, w := range s.open {
		if !slices.ContainsFunc(wanted, func(spec prompt.Window) bool { return spec.Owner == owner && spec.Trade == nil }) {
			d.windows = slices.DeleteFunc(d.windows, func(p *pane) bool { return p == w.pane })
			delete(s.open, owner)
		}
	}
	for _, spec := range wanted {
		if spec.Trade != nil {
			continue
		}
		if w := s.open[spec.Owner]; w == nil {
			w = &scriptWindow{pane: d.newPane(), spec: spec, shape: s.shape}
			w.refresh, w.close = w.update, func() { d.orders.do(sim.Command{Verb: sim.Close, Prop: spec.Owner}) }
			s.open[spec.Owner] = w
			d.show(w.pane)
		} else if !reflect.DeepEqual(w.spec, spec) { // most changes to the board are to something else
			w.spec = spec
			w.Invalidate()
		}
	}
}

// pressDigits presses the buttons of the highest of them by their keys, and reports whether it has any.
func (s *scriptWindows) pressDigits(in *input.State) (keyed bool) {
	var digits []func()
	highest := -1
	for _, w := range s.open {
		if height := slices.Index(s.desktop.windows, w.pane); height > highest {
			highest, digits = height, w.digits[:]
		}
	}
	for i, press := range digits {
		if keyed = keyed || press != nil; press != nil && digitPressed(in, i) {
			press()
		}
	}
	return keyed
}

// shape returns the art of a name, or nil for a plain frame. Its Rect is from the window's corner.
func (s *scriptWindows) shape(name string) *image.NRGBA {
	if name == "" {
		return nil
	}
	if own := s.shapeFile(name); own != nil {
		return own
	}
	if s.shapes == nil {
		var err error
		if s.shapes, err = asset.OpenCompiled(s.desktop.Art, shapesSheet); err != nil {
			s.shapes = new(asset.Compiled)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			s.desktop.Fault(err)
		}
	}
	if s.shapes.Clip(name) == nil {
		return nil
	}
	art := s.shapes.Clip(name).Image(0)
	if art != nil {
		art.Rect = art.Rect.Sub(image.Pt(min(art.Rect.Min.X, 0), min(art.Rect.Min.Y, 0))) // an anchor inside it is no corner
	}
	return art
}

func (s *scriptWindows) shapeFile(name string) *image.NRGBA {
	own, read := s.files[name]
	if !read {
		var err error
		own, err = asset.ReadStill(s.desktop.Art, shapesFolder+name)
		s.desktop.Fault(err)
		if s.files == nil {
			s.files = map[string]*image.NRGBA{}
		}
		s.files[name] = own
	}
	return own
}

func (w *scriptWindow) update() {
	state := w.Devices.Digest().Mix(ui.Digest(w.orders.searched()))
	for _, widget := range w.spec.Widgets {
		if widget.Kind == prompt.Contents {
			state = state.Mix(w.contentsDigest(widget.Of))
		}
		for _, item := range widget.Items {
			state = state.Mix(w.propDigest(item.Prop))
		}
	}
	if w.Begin(state) {
		if w.compose(); w.placed { // it may have grown
			w.MoveTo(w.Bounds().Min, w.room)
		}
	}
}

// compose hangs the title and the close button on a tab above the window, where no widget can be in their way.
func (w *scriptWindow) compose() {
	title, art, body := ui.Capitalised(w.spec.Title), w.shape(w.spec.Art), w.plainBody()
	if art != nil {
		body = art.Rect
	}
	width := min(w.Fonts.Bold().Width(title)+buttonSide+2*ui.PlaqueBorder+16, max(body.Dx(), 2*tabHeight))
	tab := ui.Box(ui.Centre(body).X-width/2, body.Min.Y-tabHeight+tabOverlap, width, tabHeight)
	holder, foot := w.lootOf(w.spec), image.Rectangle{}
	if holder != world.NoProp {
		width := max(w.Fonts.Bold().Width(w.takeAllLabel(holder))+4*gap, 2*cellSide) + 2*ui.PlaqueBorder
		foot = ui.Box(ui.Centre(body).X-width/2, body.Max.Y-tabOverlap, width, tabHeight)
	}
	w.Resize(body.Union(tab).Union(foot))
	solid, slot := []image.Rectangle{tab, foot}, w.Slot
	if art != nil {
		paintArt(w.Dst, art)
		slot = func(cell image.Rectangle) { w.Shade(cell.Inset(1), ui.Night, blitter.Opaque/3) } // the art shows through
	} else {
		solid = append(solid, body)
		if w.Cover(body, w.Wood); slices.ContainsFunc(w.spec.Widgets, func(widget prompt.Widget) bool { return widget.Dark }) {
			w.Cover(body, w.Parchment)
		}
		w.Frame(body, w.WindowFrame)
	}
	clear(w.digits[:])
	buttons := 0
	for i, widget := range w.spec.Widgets {
		if widget.Rect = widget.Rect.Intersect(body); !widget.Rect.Empty() {
			w.composeWidget(i, widget, buttons, slot)
		}
		if widget.Kind == prompt.Button {
			buttons, solid = buttons+1, append(solid, widget.Rect)
		}
	}
	if holder != world.NoProp {
		w.Inlay(foot, w.Wood)
		w.Button(ui.Control{Area: foot.Inset(ui.PlaqueBorder), Name: takeAllName, Label: w.takeAllLabel(holder), Activate: func() { w.orders.takeAll(holder) }})
	}
	w.Inlay(tab, w.Wood)
	tab = tab.Inset(ui.PlaqueBorder)
	tab.Max.X -= buttonSide
	w.Pen(w.Fonts.Bold(), ui.Gold).Middle(tab, title)
	w.closeButton(tab.Max.X, tab.Min.Y)
	w.Fault(w.Cut(func(at image.Point) uint8 {
		if slices.ContainsFunc(solid, at.In) {
			return 0xFF
		} else if art == nil {
			return 0
		}
		return art.NRGBAAt(at.X, at.Y).A
	}))
}

// takeAllLabel names the Use control's key while that does the same. With nothing to take, both close the window.
func (w *scriptWindow) takeAllLabel(holder world.PropID) string {
	label := takeAllName
	if len(w.contents(holder, isGoods)) == 0 {
		label = "Close"
	}
	if key := w.Devices.Name(settings.Use); key != "" && holder == w.orders.searched() && !w.Devices.Padded() {
		label = w.Sprintf("%s  [%s]", label, key)
	}
	return label
}

// plainBody is large enough for the widgets if its size or its art is missing, and no larger than the room for windows.
func (w *scriptWindow) plainBody() image.Rectangle {
	size := w.spec.Size
	if w.spec.Art != "" || size.X <= 0 || size.Y <= 0 {
		for _, widget := range w.spec.Widgets {
			size = image.Pt(max(size.X, widget.Rect.Max.X+padding), max(size.Y, widget.Rect.Max.Y+padding))
		}
	}
	const least = 2 * cellSide
	return ui.Sized(max(min(size.X, w.room.Dx()), least), max(min(size.Y, w.room.Dy()-2*tabHeight), least))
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

// composeWidget takes the widget's index, how many buttons there are before it, and what draws a thing's slot.
func (w *scriptWindow) composeWidget(index int, widget prompt.Widget, buttons int, slot func(image.Rectangle)) {
	list := strconv.Itoa(index)
	press := func(target world.PropID) func() {
		return func() { w.orders.do(sim.Command{Verb: sim.Press, Prop: w.spec.Owner, N: index, Target: target}) }
	}
	switch widget.Kind {
	case prompt.Label:
		w.label(list, widget)
	case prompt.Button:
		c := ui.Control{Area: widget.Rect, Name: widget.Text, Activate: press(world.NoProp)}
		if buttons < digitKeys {
			w.digits[buttons], c.Hint = c.Activate, w.Devices.worded(w.Sprintf("Key %s{gamepad}", digitName(buttons)))
		}
		w.Button(c)
	case prompt.Contents:
		w.Add(ui.Control{Area: widget.Rect, Name: "contents", Drop: w.into(widget.Of)})
		w.grid(list, widget.Rect, w.contents(widget.Of, isGoods), slot)
	case prompt.List:
		w.Rows(list, widget.Rect, len(widget.Items), cellSide, func(row int, area image.Rectangle) {
			w.listItem(area, widget.Items[row], press(widget.Items[row].Prop))
		})
	}
}

// label is written small if it would not fit otherwise, and scrolls if it still does not.
func (w *scriptWindow) label(list string, widget prompt.Widget) {
	pen, pitch, r := w.Pen(w.Fonts.Body(), ui.Chalk), linePitch, widget.Rect
	if widget.Dark {
		pen.Color = ui.Ink
	}
	lines := pen.Font.Wrap(widget.Text, r.Dx())
	if len(lines) > max(r.Dy()/pitch, 1) {
		pen.Font, pitch, lines = w.Fonts.Small(), ui.SmallPitch, w.Fonts.Small().Wrap(widget.Text, r.Dx())
	}
	if len(lines) > max(r.Dy()/pitch, 1) {
		lines = pen.Font.Wrap(widget.Text, r.Dx()-ui.ScrollBarWidth)
	}
	w.Rows(list, r, len(lines), pitch, func(row int, area image.Rectangle) { pen.Paragraph(area, pitch, lines[row]) })
}

// listItem puts the name over a short caption that lacks it.
func (w *scriptWindow) listItem(area image.Rectangle, item prompt.Item, pick func()) {
	cell, name := ui.Sized(cellSide, cellSide).Add(area.Min), w.name(item.Prop)
	caption := cmp.Or(item.Caption, name)
	w.Shade(area.Inset(1), ui.Night, blitter.Opaque/2)
	w.Slot(cell)
	w.icon(cell, item.Prop)
	text, pen := image.Rect(cell.Max.X+5, area.Min.Y, area.Max.X-2, area.Max.Y), w.Pen(w.Fonts.Small(), ui.Chalk)
	if _, lines := pen.Font.Measure(caption, text.Dx()); lines == 1 && !strings.Contains(strings.ToLower(caption), strings.ToLower(name)) {
		pen.Within(text.Min.Add(image.Pt(0, ui.SmallPitch+2)), name, text.Dx())
		pen.Color, text.Min.Y = ui.Gold, ui.Centre(text).Y+1
	} else {
		text.Min.Y += (cellSide - min(lines, 2)*ui.SmallPitch) / 2
	}
	pen.Paragraph(text, ui.SmallPitch, caption)
	w.Add(ui.Control{Area: area, Name: caption, Item: uint64(item.Prop), Hint: "Click to choose", Activate: pick})
}
