package equip

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	zoom          = 2
	ticksToTurn   = 24
	feetFromFloor = 15
	maxLayers     = 64
)

var (
	standing = doll.Only(doll.Action(world.Stand))
	facingUs = doll.Pose{Facing: uint8(world.SouthEast)}
)

// preview shows the hero enlarged, turning on the spot.
type preview struct {
	blit    *blitter.Blitter
	painter *render.MoverPainter
	empty   *framebuf.Surface // the stage, before it is enlarged
	stage   *framebuf.Surface
	mover   scene.Mover
	ticks   int
}

func newPreview(canvas *ui.Canvas) *preview {
	size := previewArea.Inset(ui.PlaqueBorder).Size().Div(zoom)
	p := &preview{
		blit: canvas.Blitter, painter: render.NewMoverPainter(canvas.Blitter),
		empty: framebuf.New(size.X, size.Y), stage: framebuf.New(size.X, size.Y),
		mover: scene.Mover{Anchor: image.Pt(size.X/2, size.Y-feetFromFloor), Layers: make([]scene.Layer, 0, maxLayers)},
	}
	canvas.Cover(p.empty, p.empty.Rect, canvas.Parchment)
	p.blit.Shade(p.empty, p.empty.Rect, ui.Ink, blitter.Opaque/4)
	return p
}

func (p *preview) tick() { p.ticks++ }

// draw paints only the pixels that the doll changes, so the parchment stays fine.
func (p *preview) draw(dst *framebuf.Surface, look *doll.Doll, actor *world.Actor) {
	facing := uint8((int(facingUs.Facing) + p.ticks/ticksToTurn) % doll.Facings)
	pose := look.Template.Pose(doll.Action(actor.Action), facing, actor.ActionTicks*world.TickMillis)
	p.mover.Layers, p.mover.Fade = look.AppendLayers(p.mover.Layers[:0], pose), look.Fade
	p.blit.Tile(p.stage, p.empty, image.Point{})
	p.painter.Draw(p.stage, &p.mover)

	corner := previewArea.Inset(ui.PlaqueBorder).Min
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
