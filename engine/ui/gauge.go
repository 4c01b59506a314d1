package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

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
