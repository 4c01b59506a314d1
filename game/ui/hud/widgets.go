package hud

import (
	"image"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	padding     = 13 // from a window's edge to what it holds
	titleHeight = 36 // from its top
	buttonSide  = 18
	barWidth    = 10 // of a scroll bar
	linePitch   = 16 // of ui.Body
	smallPitch  = 13 // of ui.Small
	digitKeys   = 10
)

func sized(width, height int) image.Rectangle { return image.Rect(0, 0, width, height) }

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// frame starts a window of wood, and returns the room under its title.
func (p *pane) frame(r image.Rectangle, title string) image.Rectangle {
	p.resize(r)
	p.Cover(p.picture, r, p.Wood)
	p.Frame(p.picture, r, p.Window)
	inner := r.Inset(padding)
	p.Pen(ui.Heading(), ui.Gold).Label(p.picture, inner.Inset(buttonSide+2), r.Min.Y+28, title)
	p.closeButton(image.Pt(inner.Max.X-buttonSide, inner.Min.Y))
	inner.Min.Y = r.Min.Y + titleHeight
	return inner
}

// plaque starts a small sign.
func (p *pane) plaque(r image.Rectangle) {
	p.resize(r)
	p.Inlay(p.picture, r, p.Wood)
}

func (p *pane) closeButton(corner image.Point) {
	p.button(control{area: sized(buttonSide, buttonSide).Add(corner), name: "×", click: p.close})
}

func (p *pane) button(c control) {
	p.Key(p.picture, c.area, c.name)
	p.Blitter.Shade(p.picture, c.area.Inset(1), ui.Ink, blitter.Opaque/8) // so that hovering lights it
	p.add(c)
}

// digitName is what is printed on the key of a control's digit.
func digitName(digit int) string { return strconv.Itoa(digit % digitKeys) }

// paragraph writes wrapped text from the top of r, and leaves out what does not fit.
func (p *pane) paragraph(r image.Rectangle, pen ui.Pen, pitch int, text string) {
	clip, at := p.picture.Sub(r), image.Pt(r.Min.X, r.Min.Y+pitch-4)
	for _, line := range pen.Font.Lines(text, r.Dx()) {
		if pen.Color != ui.Ink && pen.Color != ui.Sepia {
			p.Pen(pen.Font, 0).Text(&clip, at.Add(image.Pt(1, 1)), line)
		}
		pen.Text(&clip, at, line)
		if at.Y += pitch; at.Y > r.Max.Y {
			return
		}
	}
}

// around is a pixel's neighbours.
var around = [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

// outlined writes text that can be read on any background.
func outlined(dst *framebuf.Surface, pen ui.Pen, at image.Point, text string) {
	edge := pen
	edge.Color = 0
	for _, offset := range around {
		edge.Text(dst, at.Add(offset), text)
	}
	pen.Text(dst, at, text)
}

func (p *pane) portrait(r image.Rectangle, face rleasm.Sprite) {
	p.Cover(p.picture, r, p.Panel)
	p.Centre(p.picture, r, face, blitter.Style{})
	p.Frame(p.picture, r, p.Plaque)
}

// rows lays out a list of some rows in r, with a scroll bar at the right if they do not all fit.
// It calls show for each that is seen.
func (p *pane) rows(list string, r image.Rectangle, count, pitch int, show func(row int, area image.Rectangle)) {
	room := max(r.Dy()/pitch, 1)
	last := max(count-room, 0)
	top := min(max(p.tops[list], 0), last)
	if last > 0 {
		p.scrollBar(list, r, top, last, room)
		r.Max.X -= barWidth
	}
	for row := top; row < min(top+room, count); row++ {
		y := r.Min.Y + (row-top)*pitch
		show(row, image.Rect(r.Min.X, y, r.Max.X, y+pitch))
	}
}

func (p *pane) scrollTo(list string, row int) {
	if p.tops == nil {
		p.tops = map[string]int{}
	}
	p.tops[list], p.fresh = row, false
}

func (p *pane) scrollBar(list string, r image.Rectangle, top, last, room int) {
	track := image.Rect(r.Max.X-barWidth+1, r.Min.Y, r.Max.X, r.Max.Y)
	length := min(max(track.Dy()*room/(last+room), barWidth), track.Dy())
	travel := max(track.Dy()-length, 1)
	p.Blitter.Shade(p.picture, track, ui.Night, blitter.Opaque*2/3)
	p.Frame(p.picture, sized(track.Dx(), length).Add(track.Min).Add(image.Pt(0, travel*top/last)), p.Button)
	show := func(row int) {
		if row = min(max(row, 0), last); row != top {
			top = row
			p.scrollTo(list, row)
		}
	}
	p.add(control{area: r, name: list, scroll: func(rows int) { show(top + rows) }})
	p.add(control{area: track, name: list + " bar", slide: func(at image.Point) {
		show(((at.Y-track.Min.Y-length/2)*last + travel/2) / travel)
	}})
}

// line is a line of wrapped text, and where it starts in that.
type line struct {
	start int
	text  string
}

func wrap(font *ui.Font, text string, width int) (lines []line) {
	for start, part := range font.Lines(text, width) {
		lines = append(lines, line{start, part})
	}
	return lines
}

// page sinks parchment into r, and returns the room for text on it.
func (p *pane) page(r image.Rectangle) image.Rectangle {
	p.Inlay(p.picture, r, p.Parchment)
	return image.Rect(r.Min.X+pageMargin.X, r.Min.Y+pageMargin.Y, r.Max.X-ui.PlaqueBorder-1, r.Max.Y-pageMargin.Y)
}

var pageMargin = image.Pt(12, 8)

// pageWidth is the width to wrap to on a page of some width, which leaves room for a scroll bar.
func pageWidth(width int) int { return width - pageMargin.X - ui.PlaqueBorder - barWidth - 3 }

// write shows lines of ui.Body in ink on a page.
func (p *pane) write(list string, r image.Rectangle, lines []line) {
	p.rows(list, p.page(r), len(lines), linePitch, func(row int, area image.Rectangle) {
		p.Pen(ui.Body(), ui.Ink).Text(p.picture, baseOf(area), lines[row].text)
	})
}

// baseOf returns where a line of text starts in its row.
func baseOf(row image.Rectangle) image.Point { return image.Pt(row.Min.X, centre(row).Y+4) }

// caption writes a few small words in the middle of a cell.
func (p *pane) caption(area image.Rectangle, text string, color framebuf.Color) {
	const pitch, mostLines = 10, 3
	area = area.Inset(1)
	lines := wrap(ui.Tiny(), text, area.Dx())
	lines = lines[:min(len(lines), mostLines)]
	for i, l := range lines {
		p.Pen(ui.Tiny(), color).Label(p.picture, area, centre(area).Y+pitch*i-pitch*(len(lines)-1)/2+3, l.text)
	}
}

// rule underlines a row.
func (p *pane) rule(row image.Rectangle) {
	p.Blitter.Shade(p.picture, image.Rect(row.Min.X+4, row.Max.Y-1, row.Max.X-4, row.Max.Y), ui.Gold, blitter.Opaque/3)
}
