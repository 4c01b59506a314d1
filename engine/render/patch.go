package render

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

// patch is a part of a nearby static to draw.
type patch struct {
	static int
	clip   image.Rectangle
	sprite *vram.Sprite // set by expect, unless the scene has an easel
}

// expect finds the sprites of some patches. Each is several cache misses away,
// and in loops this short the CPU waits for many at once.
func (b *mapBuffer) expect(patches []patch) {
	p := b.painter
	if p.easel != nil {
		return
	}
	for i := range patches {
		patches[i].sprite = p.sprites[b.statics.list[patches[i].static].Art].at(p.now)
	}
	b.expected = b.expected[:0]
	for i := range patches {
		b.expected = append(b.expected, patches[i].sprite.Peek())
	}
	rleasm.Expect(b.expected)
}

// drawPatches draws the patches of the statics before end, and returns the others.
func (b *mapBuffer) drawPatches(dst *framebuf.Surface, patches []patch, end int) []patch {
	for ; len(patches) > 0 && patches[0].static < end; patches = patches[1:] {
		if len(patches) > 1 && b.painter.easel == nil {
			patches[1].sprite.Peek().Prefetch()
		}
		clip := dst.Sub(patches[0].clip)
		if p, static := b.painter, &b.statics.list[patches[0].static]; p.easel != nil {
			p.art(&clip, static.Art, static.Corner)
		} else {
			p.blit.Sprite(&clip, p.pool.UseSprite(patches[0].sprite), static.Corner)
		}
	}
	return patches
}
