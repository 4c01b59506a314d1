package render

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/vram"
)

// painter draws one scene's art from the pool, as it looks at one time.
type painter struct {
	scene     *scene.Scene
	blit      *blitter.Blitter
	pool      *vram.Pool
	tiles     [][]vram.Tile   // by scene.TileID and phase; nil if the scene has a provider
	sprites   [][]vram.Sprite // by scene.ArtID and phase; likewise
	coverage  []*coverage     // by scene.ArtID, for the art of statics
	provider  scene.Provider  // nil unless the scene has a provider
	quadrants [4]image.Point  // offsets in a block

	now time.Duration
	// A lit scene has thousands of ids, but few timelines.
	animations                    []animation
	tileAnimations, artAnimations []int32 // by id: one more than the index of its animation, or 0 until that is needed
}

// newPainter fills the pool: base tiles, quadrants, then statics, the most used of each first.
// last is the painter that it follows, or nil.
func newPainter(s *scene.Scene, blit *blitter.Blitter, pool *vram.Pool, last *painter) *painter {
	p := &painter{
		scene: s, blit: blit, pool: pool,
		animations: make([]animation, 1, usualTimelines), tileAnimations: make([]int32, len(s.Tiles)), artAnimations: make([]int32, len(s.Art)),
	}
	for q := range p.quadrants {
		p.quadrants[q] = scene.Quadrant(q).Offset(s.BlockSize)
	}

	if s.Provider != nil && last != nil && sameShapes(s, last.scene) {
		p.provider, p.coverage = s.Provider, last.coverage
		return p
	}
	tileUses, quadrantUses, staticUses := s.Uses()
	p.coverage = newCoverages(s.Art, staticUses)
	if s.Provider != nil {
		p.provider = s.Provider
		return p
	}
	p.tiles, p.sprites = make([][]vram.Tile, len(s.Tiles)), make([][]vram.Sprite, len(s.Art))
	pool.Reserve(variantShare(pool.VariantRoom()))
	for _, id := range mostUsedFirst(tileUses) {
		p.loadTile(id)
	}
	for _, id := range mostUsedFirst(quadrantUses) {
		p.loadArt(id)
	}
	for _, id := range mostUsedFirst(staticUses) {
		if quadrantUses[id] == 0 {
			p.loadArt(id)
		}
	}
	return p
}

// sameShapes reports whether two scenes share their art and statics, as those of one light.Baker do.
func sameShapes(a, b *scene.Scene) bool { return shared(a.Art, b.Art) && shared(a.Statics, b.Statics) }

func shared[T any](a, b []T) bool { return len(a) == len(b) && len(a) > 0 && &a[0] == &b[0] }

// variantShare is the part of the room after the map buffer that pinned art must
// leave free, or a rich level would have no backdrops. A starved pool keeps none.
func variantShare(room vram.Size) vram.Size {
	if room < vram.MiB {
		return 0
	}
	return room / 3
}

func mostUsedFirst(uses []int) []int {
	var ids []int
	for id := 1; id < len(uses); id++ {
		if uses[id] > 0 {
			ids = append(ids, id)
		}
	}
	slices.SortStableFunc(ids, func(a, b int) int { return cmp.Compare(uses[b], uses[a]) })
	return ids
}

func (p *painter) loadTile(id int) {
	tile := p.scene.Tiles[id]
	phases := []vram.Tile{p.pool.PinTile(tile.Frame(0))}
	for phase := 1; phase < tile.Len(); phase++ {
		phases = append(phases, vram.VariantTile(tile.Frame(phase)))
	}
	p.tiles[id], p.tileAnimations[id] = phases, p.addAnimation(tile.Timeline)
}

func (p *painter) loadArt(id int) {
	art := p.scene.Art[id]
	phases := []vram.Sprite{p.pool.PinSprite(art.Frame(0))}
	for phase := 1; phase < art.Len(); phase++ {
		phases = append(phases, vram.VariantSprite(art.Frame(phase)))
	}
	p.sprites[id], p.artAnimations[id] = phases, p.addAnimation(art.Timeline)
}

// ground paints every pixel of clip, which is addressed in map pixels.
func (p *painter) ground(clip *framebuf.Surface) {
	blocks := p.scene.BlocksIn(clip.Rect)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block, corner := p.scene.Block(image.Pt(x, y)), p.scene.BlockCorner(image.Pt(x, y))
			if block.Base != 0 {
				p.blit.Tile(clip, p.tile(block.Base), corner)
			} else {
				p.blit.Fill(clip, p.scene.BlockBounds(image.Pt(x, y)), 0)
			}
			for q, id := range block.Quadrants {
				if id != 0 {
					p.art(clip, id, corner.Add(p.quadrants[q]))
				}
			}
		}
	}
}

func (p *painter) art(clip *framebuf.Surface, id scene.ArtID, corner image.Point) {
	p.blit.Sprite(clip, p.sprite(id), corner)
}
