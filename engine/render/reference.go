package render

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// Reference is the painter that defines the picture. It repaints everything,
// back to front, with the pure-Go kernel, and uses no cache and no index.
type Reference struct {
	viewport  image.Point
	blit      *blitter.Blitter
	movers    *MoverPainter
	scene     *scene.Scene
	frame     *scene.Frame
	order     []int // of the frame's movers
	stats     Stats
	inOpening openingBuffer
}

// NewReference returns a reference painter for a viewport of the given size.
func NewReference(viewport image.Point) (*Reference, error) {
	if err := checkViewport(viewport); err != nil {
		return nil, err
	}
	blit, err := blitter.New("go")
	if err != nil {
		return nil, err
	}
	return &Reference{viewport: viewport, blit: blit, movers: NewMoverPainter(blit), inOpening: newOpeningBuffer(), scene: EmptyScene(), frame: new(scene.Frame), stats: Stats{Kernel: blit.Kernel()}}, nil
}

// Load implements Renderer.
func (r *Reference) Load(s *scene.Scene) error {
	r.scene = s
	return nil
}

// Viewport implements Renderer.
func (r *Reference) Viewport() image.Point { return r.viewport }

// Stats implements Renderer.
func (r *Reference) Stats() Stats { return r.stats }

// Draw implements Renderer.
func (r *Reference) Draw(dst *framebuf.Surface, frame *scene.Frame) {
	r.begin(frame)
	onMap := dst.Moved(frame.Camera)
	r.Paint(&onMap)
}

// Update implements Renderer. It damages everything.
func (r *Reference) Update(frame *scene.Frame, damage *framebuf.Damage) {
	r.begin(frame)
	damage.AddAll()
}

func (r *Reference) begin(frame *scene.Frame) {
	r.frame = frame
	r.sortMovers(frame.Movers, viewOf(frame, r.viewport))
	r.stats = Stats{Kernel: r.blit.Kernel(), MoversDrawn: len(r.order)}
}

// Paint implements Renderer.
func (r *Reference) Paint(clip *framebuf.Surface) {
	start, frame := time.Now(), r.frame
	view := clip.Sub(viewOf(frame, r.viewport))
	r.paint(&view, frame, false)
	if inside := r.inOpening.place(frame.Opening, view.Rect); inside != nil {
		r.paint(inside, frame, true)
		r.inOpening.show(r.blit, &view, frame.Opening)
	}
	r.stats.Repaint += time.Since(start)
	r.stats.RepaintedPixels += pixelsIn(view.Rect)
}

func (r *Reference) paint(view *framebuf.Surface, frame *scene.Frame, opened bool) {
	r.drawGround(view, frame.Time)
	waiting := r.order
	for i := range r.scene.Statics {
		static := &r.scene.Statics[i]
		if !static.Bounds.Overlaps(view.Rect) || !static.When.Holds(frame.Switches) || opened && frame.Opening.Removes(static) {
			continue
		}
		for ; len(waiting) > 0 && frame.Movers[waiting[0]].Key.Compare(static.Key) < 0; waiting = waiting[1:] {
			r.movers.Draw(view, &frame.Movers[waiting[0]])
		}
		r.drawArt(view, static.Art, static.Corner, frame.Time)
	}
	for _, i := range waiting {
		r.movers.Draw(view, &frame.Movers[i])
	}
}

func (r *Reference) drawGround(view *framebuf.Surface, now time.Duration) {
	r.blit.Fill(view, view.Rect, 0)
	blocks := r.scene.BlocksIn(view.Rect)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block, corner := r.scene.Block(image.Pt(x, y)), r.scene.BlockCorner(image.Pt(x, y))
			if block.Base != 0 {
				pictures := r.scene.Pictures()
				r.blit.Tile(view, pictures.Tile(block.Base, pictures.TileTimeline(block.Base).Phase(now)), corner)
			}
			for quadrant, id := range block.Quadrants {
				if id != 0 {
					r.drawArt(view, id, corner.Add(scene.Quadrant(quadrant).Offset(r.scene.BlockSize)), now)
				}
			}
		}
	}
}

func (r *Reference) drawArt(view *framebuf.Surface, id scene.ArtID, corner image.Point, now time.Duration) {
	pictures := r.scene.Pictures()
	r.blit.Sprite(view, pictures.Sprite(id, pictures.ArtTimeline(id).Phase(now)), corner)
}

func (r *Reference) sortMovers(movers []scene.Mover, view image.Rectangle) {
	r.order = slices.Grow(r.order[:0], cap(movers))
	for i := range movers {
		if movers[i].Bounds().Overlaps(view) {
			r.order = append(r.order, i)
		}
	}
	slices.SortFunc(r.order, func(a, b int) int {
		return cmp.Or(movers[a].Key.Compare(movers[b].Key), cmp.Compare(a, b))
	})
}

func pixelsIn(r image.Rectangle) int { return r.Dx() * r.Dy() }
