package ui

import (
	"image"
	"slices"
	"strconv"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

const gaugePitch = 15

// Gauge is how much there is of something, such as health.
type Gauge struct {
	Value, Most int
	Color       framebuf.Color
	About       string // for a tooltip
}

// Bar draws a gauge that fills r, with the Shade of a Canvas or a DisplayList. Any value above 0 shows.
func (g Gauge) Bar(r image.Rectangle, shade func(image.Rectangle, framebuf.Color, uint8)) {
	shade(r, Night, blitter.Opaque)
	r = r.Inset(1)
	shade(r, g.Color, blitter.Opaque/4)
	if g.Value <= 0 || g.Most <= 0 {
		return
	}
	r.Max.X = r.Min.X + max(int(int64(r.Dx())*int64(min(g.Value, g.Most))/int64(g.Most)), 1)
	shade(r, g.Color, blitter.Opaque)
	third := max(r.Dy()/3, 1)
	shade(Box(r.Min.X, r.Min.Y, r.Dx(), third), Chalk, blitter.Opaque/5)
	shade(Box(r.Min.X, r.Max.Y-third, r.Dx(), third), 0, blitter.Opaque/4)
}

// SetGauges shows some under the minimap. It costs nothing while they stay the same.
func (p *Panels) SetGauges(gauges []Gauge) {
	if slices.Equal(p.gauges, gauges) {
		return
	}
	moved := len(gauges) != len(p.gauges)
	if p.gauges = append(p.gauges[:0], gauges...); moved {
		p.composeSide()
	} else {
		p.writeGauges()
	}
}

// writeGauges draws in the side panel's first controls, which are theirs.
func (p *Panels) writeGauges() {
	p.side.version++
	for i, g := range p.gauges {
		r := p.side.Controls[i].Area
		p.side.Controls[i].Hint = g.About
		g.Bar(r, p.side.Shade)
		for offset, color := range [...]framebuf.Color{0, Chalk} { // a shadow first
			pen := p.side.Pen(p.side.Fonts.Small(), color)
			middle := image.Pt((r.Min.X+r.Max.X)/2+1-offset, r.Max.Y-2-offset)
			pen.Text(middle.Sub(image.Pt(1, 0)), "/")
			pen.Number(middle.Sub(image.Pt(4, 0)), uint64(max(g.Value, 0)), 0)
			pen.Text(middle.Add(image.Pt(5, 0)), string(strconv.AppendInt(make([]byte, 0, 20), int64(max(g.Most, 0)), 10)))
		}
	}
}
