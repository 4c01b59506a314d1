package creator

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const maxLayers = 64

var (
	// Standing is what to Prepare of a doll that is only looked at.
	Standing = paperdoll.Only(paperdoll.Action(world.Stand))
	facingUs = paperdoll.Pose{Facing: uint8(world.SouthEast)}
)

// Preview shows a doll enlarged.
type Preview struct {
	corner       image.Point
	zoom         int
	theme        *ui.Theme
	painter      *render.MoverPainter
	empty, small *framebuf.Surface // before they are enlarged: the background, and that with the doll
	mover        scene.Mover
}

func newPreview(theme *ui.Theme, area image.Rectangle, zoom int) *Preview {
	size := area.Size().Div(zoom)
	return &Preview{
		corner: area.Min, zoom: zoom, theme: theme, painter: render.NewMoverPainter(theme.Blitter),
		empty: framebuf.New(size.X, size.Y), small: framebuf.New(size.X, size.Y), mover: scene.Mover{Layers: make([]scene.Layer, 0, maxLayers)},
	}
}

// NewPreview draws shaded parchment in a frame, for the doll to stand on. Its feet
// are some pixels from the floor, before they are enlarged.
func NewPreview(c ui.Canvas, area image.Rectangle, feetFromFloor, zoom int) *Preview {
	p := newPreview(c.Theme, area.Inset(ui.PlaqueBorder), zoom)
	p.mover.Anchor = image.Pt(p.empty.Rect.Dx()/2, p.empty.Rect.Dy()-feetFromFloor)
	shadedParchment(c.On(p.empty), p.empty.Rect)
	previewFrame(c, area)
	return p
}

func previewFrame(c ui.Canvas, area image.Rectangle) {
	shadedParchment(c, area)
	c.Frame(area, c.PlaqueFrame)
}

func shadedParchment(c ui.Canvas, r image.Rectangle) {
	c.Cover(r, c.Parchment)
	c.Shade(r, ui.Ink, blitter.Opaque/4)
}

// Draw paints only the pixels that the doll changes, so the background stays fine.
func (p *Preview) Draw(dst *framebuf.Surface, doll *paperdoll.Doll, pose paperdoll.Pose) {
	p.mover.Layers, p.mover.Fade = doll.AppendLayers(p.mover.Layers[:0], pose), doll.Fade
	p.theme.On(p.small).Copy(p.empty, image.Point{})
	p.painter.Draw(p.small, &p.mover)

	drawn := p.mover.Bounds().Intersect(p.small.Rect)
	to := image.Rectangle{Min: drawn.Min.Mul(p.zoom), Max: drawn.Max.Mul(p.zoom)}.Add(p.corner).Intersect(dst.Rect)
	for y := to.Min.Y; y < to.Max.Y; y++ {
		row, empty := p.small.Row((y-p.corner.Y)/p.zoom), p.empty.Row((y-p.corner.Y)/p.zoom)
		for x := to.Min.X; x < to.Max.X; x++ {
			if from := (x - p.corner.X) / p.zoom; row[from] != empty[from] {
				dst.Pix[dst.Offset(x, y)] = row[from]
			}
		}
	}
}
