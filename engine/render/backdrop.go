package render

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/vram"
)

// minBackdrops is how many the pool must have room for. With fewer, a crowd evicts them before they are reused.
const minBackdrops = 64

// backdrops keeps pictures of single blocks with only the statics below
// scene.Cast on them. Siege had none: they turn the start of a repaint from the ground
// up into a copy, where it would otherwise clip many small sprites.
type backdrops struct {
	usable  bool
	size    image.Point // in blocks; the map wraps round it, so scrolling moves nothing
	entries []backdrop
	scratch *framebuf.Surface
	part    framebuf.Surface // kept here, as a local's address would escape
}

type backdrop struct {
	snapshot vram.Snapshot
	current  bool
	changed  bool // since its block was last repainted
	wanted   bool // used since its block was last repainted
}

func newBackdrops(blocks image.Point, p *painter) backdrops {
	scratch := framebuf.New(p.scene.BlockSize.X, p.scene.BlockSize.Y)
	return backdrops{
		usable:  p.pool.VariantRoom() >= vram.Size(minBackdrops*2*len(scratch.Pix)),
		size:    blocks,
		entries: make([]backdrop, blocks.X*blocks.Y),
		scratch: scratch,
	}
}

func (b *backdrops) of(block image.Point) *backdrop {
	at := block.Mod(image.Rectangle{Max: b.size})
	return &b.entries[at.Y*b.size.X+at.X]
}

// forget discards the backdrops of blocks that are new or have changed.
func (b *backdrops) forget(blocks image.Rectangle) {
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			entry := b.of(image.Pt(x, y))
			entry.current, entry.changed = false, true
		}
	}
}

func (b *backdrops) anyChanged(blocks image.Rectangle) bool {
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			if b.of(image.Pt(x, y)).changed {
				return true
			}
		}
	}
	return false
}

func (b *mapBuffer) paintBackdrop(clip *framebuf.Surface) {
	b.painter.ground(clip)
	b.paintStatics(clip, 0, b.statics.ground)
}

// repaintBackdrop is paintBackdrop for a part of the map buffer. It renews the
// backdrops in use there, which saves painting them a second time.
func (b *mapBuffer) repaintBackdrop(clip *framebuf.Surface) {
	s := b.painter.scene
	blocks := s.BlocksIn(clip.Rect)
	if b.backdrops.usable && !b.backdrops.anyChanged(blocks) { // only something upright has, such as a flame
		b.restoreBackdrop(clip)
		return
	}
	b.paintBackdrop(clip)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			entry, area := b.backdrops.of(image.Pt(x, y)), s.BlockBounds(image.Pt(x, y))
			if !entry.current && entry.wanted && area.In(clip.Rect) {
				b.backdrops.part = clip.Sub(area)
				b.painter.pool.Store(&entry.snapshot, &b.backdrops.part)
				entry.current = true
			}
			entry.wanted, entry.changed = false, false
		}
	}
}

// restoreBackdrop paints clip with the ground and the ground statics.
func (b *mapBuffer) restoreBackdrop(clip *framebuf.Surface) {
	p := b.painter
	blocks := p.scene.BlocksIn(clip.Rect)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			entry, corner := b.backdrops.of(image.Pt(x, y)), p.scene.BlockCorner(image.Pt(x, y))
			pixels := p.pool.Recall(&entry.snapshot)
			if pixels == nil || !entry.current {
				// Painting uses the pool, so it cannot be done in memory that the pool may evict.
				pixels = b.backdrops.scratch
				*pixels = pixels.Moved(corner)
				b.paintBackdrop(pixels)
				p.pool.Store(&entry.snapshot, pixels)
				entry.current = true
			}
			entry.wanted = true
			p.blit.Tile(clip, pixels, corner)
		}
	}
}
