package render

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/vram"
)

// Options configure a Cached renderer.
type Options struct {
	// Viewport is the size to draw.
	Viewport image.Point
	// Kernel names the pixel kernel. Empty means the best one.
	Kernel string
	// VRAM is the pool's budget. Zero means the default for a screen whose PlayArea is the viewport.
	VRAM vram.Size
	// Memory, which may be nil, holds the pool whenever it is enough. It must be kept for this renderer alone.
	Memory []uint64
}

// Cached is the Siege renderer. Its pictures equal those of Reference bit for bit.
type Cached struct {
	viewport     image.Point
	blit         *blitter.Blitter
	pool         *vram.Pool
	budget, need vram.Size // of the pool
	memory       []uint64
	buffer       *mapBuffer
	movers       *MoverPainter
	touchUp      touchUp
	inOpening    openingBuffer
	stats        Stats

	// The latest frame, and what is needed of the one before.
	view       image.Rectangle
	opening    scene.Opening
	list, last moverList
}

// NewCached returns a renderer with an empty scene. It refuses an unknown
// kernel, and a budget too small for the map buffer.
func NewCached(options Options) (*Cached, error) {
	if err := checkViewport(options.Viewport); err != nil {
		return nil, err
	}
	blit, err := blitter.New(options.Kernel)
	if err != nil {
		return nil, err
	}
	if options.VRAM == 0 {
		options.VRAM = vram.DefaultBudget(options.Viewport.Add(bufferMargin))
	}
	usual := usualStatics(options.Viewport)
	c := &Cached{
		viewport: options.Viewport, blit: blit, budget: options.VRAM, memory: options.Memory,
		buffer: newMapBuffer(usual), movers: NewMoverPainter(blit), touchUp: newTouchUp(usual), inOpening: newOpeningBuffer(),
		list: newMoverList(), last: newMoverList(),
	}
	if err := c.Load(EmptyScene()); err != nil {
		return nil, err
	}
	return c, nil
}

// Load implements Renderer. It refills the pool with the new scene's art.
func (c *Cached) Load(s *scene.Scene) error {
	size, pool, need := c.viewport.Add(s.BlockSize), c.pool, c.budget
	if s.Provider != nil { // the pool then has only the map buffer, and a backdrop for each of its blocks
		blocks := s.BlocksIn(image.Rectangle{Max: size}).Size()
		need = 2 * 2 * vram.Size(max(blocks.X*blocks.Y, minBackdrops)*s.BlockSize.X*s.BlockSize.Y)
	}
	var err error
	if pool == nil || need != c.need {
		if pool, err = vram.NewIn(c.memory, need, c.budget); err != nil {
			return err
		}
	}
	pixels, err := pool.MapBuffer(size)
	if err != nil {
		return err
	}
	c.pool, c.need = pool, need
	c.buffer.load(pixels, newPainter(s, c.blit, c.pool, c.buffer.painter))
	c.view = image.Rectangle{}
	c.touchUp.forget()
	c.list.forget()
	c.last.forget()
	return nil
}

// Viewport implements Renderer.
func (c *Cached) Viewport() image.Point { return c.viewport }

// Stats implements Renderer.
func (c *Cached) Stats() Stats {
	stats := c.stats
	stats.Kernel, stats.VRAM = c.blit.Kernel(), c.pool.Stats()
	return stats
}

// Draw implements Renderer.
func (c *Cached) Draw(dst *framebuf.Surface, frame *scene.Frame) {
	c.Update(frame, nil)
	onMap := dst.Moved(frame.Camera)
	c.Paint(&onMap)
}

// Update implements Renderer.
func (c *Cached) Update(frame *scene.Frame, damage *framebuf.Damage) {
	watch := stopwatch{start: time.Now()}
	c.stats = Stats{RepaintedPixels: c.buffer.update(frame, damage)}
	c.stats.Repaint = watch.lap()

	c.view, c.list, c.last = viewOf(frame, c.viewport), c.last, c.list
	c.list.fill(frame.Movers, c.view, &c.buffer.statics)
	if !damage.All() {
		c.list.addChanges(&c.last, damage)
	}
	if frame.Opening != c.opening {
		damage.Add(c.opening.Bounds())
		damage.Add(frame.Opening.Bounds())
		c.opening = frame.Opening
	}
	c.stats.MoversDrawn, c.stats.Movers = len(c.list.movers), watch.lap()
}

// Paint implements Renderer.
func (c *Cached) Paint(clip *framebuf.Surface) {
	view := clip.Sub(c.view)
	if view.Rect.Empty() {
		return
	}
	watch := stopwatch{start: time.Now()}
	// Planning reads the sprites' headers, so it goes before the copy pushes them out of the cache.
	c.touchUp.plan(c.buffer, c.list.movers, view.Rect)
	c.stats.TouchUp += watch.lap()

	c.blit.Tile(&view, &c.buffer.pixels, c.buffer.pixels.Rect.Min)
	c.stats.Copy += watch.lap()

	c.drawMovers(&view, &watch)
	c.drawOpening(&view)
	c.stats.TouchUp += watch.lap()
}

// drawMovers draws each mover once, and the touch-up between them in painting order.
func (c *Cached) drawMovers(view *framebuf.Surface, watch *stopwatch) {
	t := &c.touchUp
	c.buffer.findSprites(t.patches)
	c.stats.TouchedUpPixels += t.pixels()
	for _, area := range t.rebuilt {
		clip := view.Sub(area)
		c.restoreGround(&clip)
	}

	c.stats.TouchUp += watch.lap()

	patches, target := t.patches, view.Target()
	for movers := t.movers; len(movers) > 0; {
		// The clock is read only around patches, since a reading costs half as much as a small sprite.
		if len(patches) > 0 && patches[0].static < movers[0].firstInFront {
			c.stats.Movers += watch.lap()
			patches = c.buffer.drawPatches(view, patches, movers[0].firstInFront)
			c.stats.TouchUp += watch.lap()
		}
		n := solidRun(movers, patches)
		if n == 0 {
			c.movers.Draw(view, movers[0].mover)
		} else { // any items between theirs are outside the view
			c.blit.Batch(target, c.list.items[movers[0].first:movers[n-1].end])
		}
		movers = movers[max(n, 1):]
	}
	c.stats.Movers += watch.lap()
	c.buffer.drawPatches(view, patches, len(c.buffer.statics.list))
	c.stats.TouchUp += watch.lap()
}

// solidRun counts the movers before the first that is faded, or in front of the first patch.
func solidRun(movers []visibleMover, patches []patch) (n int) {
	for n < len(movers) && movers[n].fade == 0 && (len(patches) == 0 || movers[n].firstInFront <= patches[0].static) {
		n++
	}
	return n
}

// restoreGround starts clip afresh, and returns the first nearby static that is still to be drawn on it.
func (c *Cached) restoreGround(clip *framebuf.Surface) int {
	if c.touchUp.onBackdrop {
		c.buffer.restoreBackdrop(clip)
		return c.buffer.statics.ground
	}
	c.buffer.painter.ground(clip)
	return 0
}

// stopwatch divides a frame into stages with one clock reading each.
type stopwatch struct {
	start   time.Time
	elapsed time.Duration
}

func (s *stopwatch) lap() time.Duration {
	before := s.elapsed
	s.elapsed = time.Since(s.start)
	return s.elapsed - before
}
