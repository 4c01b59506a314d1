package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
)

// ScrollBarWidth is what a list that scrolls takes from its rows.
const ScrollBarWidth = 10

// Rows lays out a list in r, with a scroll bar at the right if its rows do not all fit. It calls show
// for each row that is seen. The pane remembers how far the list is scrolled, by its name.
func (p *Pane) Rows(list string, r image.Rectangle, count, pitch int, show func(row int, area image.Rectangle)) {
	room := max(r.Dy()/pitch, 1)
	last := max(count-room, 0)
	top := min(max(p.tops[list], 0), last)
	if last > 0 {
		p.scrollBar(list, r, top, last, room)
		r.Max.X -= ScrollBarWidth
	}
	for row := top; row < min(top+room, count); row++ {
		show(row, CutTop(&r, pitch, 0))
	}
}

func (p *Pane) scrollBar(list string, r image.Rectangle, top, last, room int) {
	track := image.Rect(r.Max.X-ScrollBarWidth+1, r.Min.Y, r.Max.X, r.Max.Y)
	length := min(max(track.Dy()*room/(last+room), ScrollBarWidth), track.Dy())
	travel := max(track.Dy()-length, 1)
	p.Shade(track, Night, blitter.Opaque*2/3)
	p.Frame(Box(track.Min.X, track.Min.Y+travel*top/last, track.Dx(), length), p.ButtonFrame)
	show := func(row int) {
		if row = min(max(row, 0), last); row != top {
			top = row
			p.ScrollTo(list, row)
			p.Invalidate()
		}
	}
	p.Add(Control{Area: r, Name: list, Scroll: func(rows int) { show(top + rows) }})
	p.Add(Control{Area: track, Name: list + " bar", Drag: func(at image.Point) {
		show(((at.Y-track.Min.Y-length/2)*last + travel/2) / travel)
	}})
}

// ScrollTo sets the first row that Rows will show of a list. One past the end shows the end.
func (p *Pane) ScrollTo(list string, row int) {
	if p.tops == nil {
		p.tops = map[string]int{}
	}
	p.tops[list] = row
}

// Reveal scrolls a list, which has room for some rows, no further than shows one.
func (p *Pane) Reveal(list string, row, room int) {
	p.ScrollTo(list, max(min(p.tops[list], row), row-room+1, 0))
	p.Invalidate()
}
