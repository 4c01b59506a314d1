package render

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// A scene's provider draws on a cache of its own, so its pictures are not copied into the pool.

// usualTimelines sizes the lists, so that a new one coming into view allocates nothing.
const usualTimelines = 256

func (p *painter) tileAnimation(id scene.TileID) *animation {
	if p.tileAnimations[id] == 0 {
		p.tileAnimations[id] = p.findAnimation(p.provider.TileTimeline(id))
	}
	return &p.animations[p.tileAnimations[id]-1]
}

func (p *painter) artAnimation(id scene.ArtID) *animation {
	if p.artAnimations[id] == 0 {
		p.artAnimations[id] = p.findAnimation(p.provider.ArtTimeline(id))
	}
	return &p.animations[p.artAnimations[id]-1]
}

// findAnimation is addAnimation, unless there is an equal timeline already.
func (p *painter) findAnimation(t scene.Timeline) int32 {
	if i := slices.IndexFunc(p.animations, func(a animation) bool { return a.timeline.Equal(t) }); i >= 0 {
		return int32(i + 1)
	}
	return p.addAnimation(t)
}

// addAnimation returns an entry for tileAnimations or artAnimations. All that is still shares the first animation.
func (p *painter) addAnimation(t scene.Timeline) int32 {
	if !t.Animated() {
		return 1
	}
	p.animations = append(p.animations, animation{timeline: t})
	return int32(len(p.animations))
}

// tile returns the pixels to draw now. Like those of sprite, they are valid until the next call of either.
func (p *painter) tile(id scene.TileID) *framebuf.Surface {
	if p.provider != nil {
		return p.provider.Tile(id, p.tileAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseTile(&p.tiles[id][p.tileAnimation(id).phaseAt(p.now)])
}

func (p *painter) sprite(id scene.ArtID) rleasm.Sprite {
	if p.provider != nil {
		return p.provider.Sprite(id, p.artAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseSprite(&p.sprites[id][p.artAnimation(id).phaseAt(p.now)])
}

// peek returns what sprite would, without counting as a use of the pool.
func (p *painter) peek(id scene.ArtID) rleasm.Sprite {
	if p.provider != nil {
		return p.sprite(id)
	}
	return p.sprites[id][p.artAnimation(id).phaseAt(p.now)].Peek()
}
