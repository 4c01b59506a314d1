package render

import (
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// A scene's easel draws on a cache of its own, so its pictures are not copied into the pool.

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
		return p.easel.Tile(id, p.tileAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseTile(p.tiles[id].at(p.now))
}

func (p *painter) sprite(id scene.ArtID) rleasm.Sprite {
	if p.easel != nil {
		return p.easel.Sprite(id, p.artAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseSprite(p.sprites[id].at(p.now))
}

// likely returns what sprite would, without counting as a use of the pool.
func (p *painter) likely(id scene.ArtID) rleasm.Sprite {
	if p.easel != nil {
		return p.sprite(id)
	}
	return p.sprites[id].at(p.now).Peek()
}
