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
	standing = paperdoll.Only(paperdoll.Action(world.Stand))
	facingUs = paperdoll.Pose{Facing: uint8(world.SouthEast)}
)

// Preview shows a doll enlarged, on shaded parchment.
type Preview struct {
	area    image.Rectangle // inside the frame
	zoom    int
	blit    *blitter.Blitter
	painter *render.MoverPainter
	empty   *framebuf.Surface // the stage, before it is enlarged
	stage   *framebuf.Surface
	mover   scene.Mover
}

// NewPreview returns one for an area that has a plaque's frame. The feet are
// some pixels from its floor, before they are enlarged.
func NewPreview(canvas *ui.Canvas, area image.Rectangle, feetFromFloor int) *Preview {
	return NewZoomedPreview(canvas, area, feetFromFloor, 2)
}

// NewZoomedPreview is NewPreview at any whole enlargement.
func NewZoomedPreview(canvas *ui.Canvas, area image.Rectangle, feetFromFloor, zoom int) *Preview {
	area = area.Inset(ui.PlaqueBorder)
	size := area.Size().Div(zoom)
	p := &Preview{
		area: area, zoom: zoom, blit: canvas.Blitter, painter: render.NewMoverPainter(canvas.Blitter),
		empty: framebuf.New(size.X, size.Y), stage: framebuf.New(size.X, size.Y),
		mover: scene.Mover{Anchor: image.Pt(size.X/2, size.Y-feetFromFloor), Layers: make([]scene.Layer, 0, maxLayers)},
	}
	canvas.Cover(p.empty, p.empty.Rect, canvas.Parchment)
	p.blit.Shade(p.empty, p.empty.Rect, ui.Ink, blitter.Opaque/4)
	return p
}

// Backdrop paints the parchment and its frame.
func (p *Preview) Backdrop(dst *framebuf.Surface, canvas *ui.Canvas) {
	area := p.area.Inset(-ui.PlaqueBorder)
	canvas.Cover(dst, area, canvas.Parchment)
	p.blit.Shade(dst, area, ui.Ink, blitter.Opaque/4)
	canvas.Frame(dst, area, canvas.Plaque)
}

// Draw paints only the pixels that the doll changes, so the parchment stays fine.
func (p *Preview) Draw(dst *framebuf.Surface, look *paperdoll.Doll, pose paperdoll.Pose) {
	p.mover.Layers, p.mover.Fade = look.AppendLayers(p.mover.Layers[:0], pose), look.Fade
	p.blit.Tile(p.stage, p.empty, image.Point{})
	p.painter.Draw(p.stage, &p.mover)

	corner, zoom := p.area.Min, p.zoom
	drawn := p.mover.Bounds().Intersect(p.stage.Rect)
	to := image.Rectangle{Min: drawn.Min.Mul(zoom), Max: drawn.Max.Mul(zoom)}.Add(corner).Intersect(dst.Rect)
	for y := to.Min.Y; y < to.Max.Y; y++ {
		row, empty := p.stage.Row((y-corner.Y)/zoom), p.empty.Row((y-corner.Y)/zoom)
		for x := to.Min.X; x < to.Max.X; x++ {
			if from := (x - corner.X) / zoom; row[from] != empty[from] {
				dst.Pix[dst.Offset(x, y)] = row[from]
			}
		}
	}
}
