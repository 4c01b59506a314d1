package render

import (
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

// easelVariants is the part of the pool that holds the pictures of a scene.Easel,
// all of which are variants. There are too many for a handle each, so they share
// a few: a picture whose handle is in use is drawn from system memory.
type easelVariants struct {
	scene.Easel
	tiles   [1 << 11]sharedHandle[vram.Tile]
	sprites [1 << 12]sharedHandle[vram.Sprite]
}

type sharedHandle[T vram.Tile | vram.Sprite] struct {
	id, phase int32
	variant   T
}

func handleFor[T vram.Tile | vram.Sprite](handles []sharedHandle[T], id, phase int32) *sharedHandle[T] {
	return &handles[uint32(id*7+phase)&uint32(len(handles)-1)]
}

func (e *easelVariants) tile(pool *vram.Pool, id scene.TileID, phase int) *framebuf.Surface {
	h := handleFor(e.tiles[:], int32(id), int32(phase))
	if !h.variant.Resident() {
		h.id, h.phase = int32(id), int32(phase)
		h.variant.Supply(e.Tile(id, phase))
	} else if h.id != int32(id) || h.phase != int32(phase) {
		pool.Miss()
		return e.Tile(id, phase)
	}
	return pool.UseTile(&h.variant)
}

func (e *easelVariants) sprite(pool *vram.Pool, id scene.ArtID, phase int) rleasm.Sprite {
	h := handleFor(e.sprites[:], int32(id), int32(phase))
	if !h.variant.Resident() {
		h.id, h.phase = int32(id), int32(phase)
		h.variant.Supply(e.Sprite(id, phase))
		sprite := pool.UseSprite(&h.variant)
		h.variant.Supply(rleasm.Sprite{}) // the easel may reuse that memory, so nothing must peek at it
		return sprite
	}
	if h.id != int32(id) || h.phase != int32(phase) {
		pool.Miss()
		return e.Sprite(id, phase)
	}
	return pool.UseSprite(&h.variant)
}

func (p *painter) tileAnimation(id scene.TileID) *animation {
	v := &p.tiles[id]
	if p.easel != nil && !v.timed {
		v.timeline, v.timed = p.easel.TileTimeline(id), true
	}
	return &v.animation
}

func (p *painter) artAnimation(id scene.ArtID) *animation {
	v := &p.sprites[id]
	if p.easel != nil && !v.timed {
		v.timeline, v.timed = p.easel.ArtTimeline(id), true
	}
	return &v.animation
}

// tile returns the pixels to draw now. Like those of sprite, they are valid until the next call of either.
func (p *painter) tile(id scene.TileID) *framebuf.Surface {
	if p.easel != nil {
		return p.easel.tile(p.pool, id, p.tileAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseTile(p.tiles[id].at(p.now))
}

func (p *painter) sprite(id scene.ArtID) rleasm.Sprite {
	if p.easel != nil {
		return p.easel.sprite(p.pool, id, p.artAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseSprite(p.sprites[id].at(p.now))
}

// likely returns the handle of what sprite gives. With an easel it is good only for a prefetch.
func (p *painter) likely(id scene.ArtID) *vram.Sprite {
	if p.easel != nil {
		return &handleFor(p.easel.sprites[:], int32(id), int32(p.artAnimation(id).phaseAt(p.now))).variant
	}
	return p.sprites[id].at(p.now)
}
