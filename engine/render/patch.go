package render

import (
	"image"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// patch is a part of a nearby static to draw.
type patch struct {
	static int
	clip   image.Rectangle
	sprite rleasm.Sprite // set by findSprites, and good only for a prefetch
}

// findSprites finds the sprites of some patches. Each is several cache misses away,
// and in loops this short the CPU waits for many at once.
func (b *mapBuffer) findSprites(patches []patch) {
	for i := range patches {
		patches[i].sprite = b.painter.peek(b.statics.list[patches[i].static].Art)
	}
}

// drawPatches draws the patches of the statics before end, and returns the others.
func (b *mapBuffer) drawPatches(dst *framebuf.Surface, patches []patch, end int) []patch {
	for ; len(patches) > 0 && patches[0].static < end; patches = patches[1:] {
		if len(patches) > 1 {
			patches[1].sprite.Prefetch()
		}
		clip, static := dst.Sub(patches[0].clip), &b.statics.list[patches[0].static]
		b.painter.art(&clip, static.Art, static.Corner)
	}
	return patches
}
