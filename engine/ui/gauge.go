package ui

import (
	"image"
	"slices"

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

// Bar draws a gauge as a bar that fills r. Any value above 0 shows.
func (c *Canvas) Bar(dst *framebuf.Surface, r image.Rectangle, g Gauge) {
	g.shades(r, func(r image.Rectangle, color framebuf.Color, alpha uint8) { c.Blitter.Shade(dst, r, color, alpha) })
}

// shades gives the rectangles of a bar, from back to front.
func (g Gauge) shades(r image.Rectangle, shade func(image.Rectangle, framebuf.Color, uint8)) {
	shade(r, Night, blitter.Opaque)
	r = r.Inset(1)
	shade(r, g.Color, blitter.Opaque/4)
	if g.Value <= 0 || g.Most <= 0 {
		return
	}
	r.Max.X = r.Min.X + max(int(int64(r.Dx())*int64(min(g.Value, g.Most))/int64(g.Most)), 1)
	shade(r, g.Color, blitter.Opaque)
	third := max(r.Dy()/3, 1)
	shade(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+third), Chalk, blitter.Opaque/5)
	shade(image.Rect(r.Min.X, r.Max.Y-third, r.Max.X, r.Max.Y), 0, blitter.Opaque/4)
}

// SetGauges shows some under the minimap. It costs nothing while they stay the same.
func (p *Panels) SetGauges(gauges []Gauge) {
	if slices.Equal(p.gauges, gauges) {
		return
	}
	moved := len(gauges) != len(p.gauges)
	p.gauges = append(p.gauges[:0], gauges...)
	if moved {
		p.composeSide()
	} else {
		p.writeGauges()
	}
}

func (p *Panels) writeGauges() {
	p.sideVersion++
	for i, g := range p.gauges {
		p.writeGauge(p.gaugeArea.Add(image.Pt(0, i*gaugePitch)), g)
	}
}

func (p *Panels) writeGauge(r image.Rectangle, g Gauge) {
	p.canvas.Bar(&p.side, r, g)
	for offset, color := range [...]framebuf.Color{0, Chalk} { // a shadow first
		pen := p.canvas.Pen(Small(), color)
		middle := image.Pt((r.Min.X+r.Max.X)/2+1-offset, r.Max.Y-2-offset)
		pen.Text(&p.side, middle.Sub(image.Pt(1, 0)), "/")
		pen.Number(&p.side, middle.Sub(image.Pt(4, 0)), uint64(max(g.Value, 0)), 0)
		right := middle.Add(image.Pt(5, 0))
		for n := g.Most; n > 0; n /= 10 {
			right.X += pen.Font.Width("0")
		}
		pen.Number(&p.side, right, uint64(max(g.Most, 0)), 0)
	}
}
