package render

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// A scene's easel draws on a cache of its own, so its pictures are not copied into the pool.

// usualTimelines sizes the lists, so that a new one coming into view allocates nothing.
const usualTimelines = 256

func (p *painter) tileAnimation(id scene.TileID) *animation {
	if p.tileLoops[id] == 0 {
		p.tileLoops[id] = p.findLoop(p.easel.TileTimeline(id))
	}
	return &p.animations[p.tileLoops[id]-1]
}

func (p *painter) artAnimation(id scene.ArtID) *animation {
	if p.artLoops[id] == 0 {
		p.artLoops[id] = p.findLoop(p.easel.ArtTimeline(id))
	}
	return &p.animations[p.artLoops[id]-1]
}

// findLoop is addLoop, unless there is an equal timeline already.
func (p *painter) findLoop(t scene.Timeline) int32 {
	if i := slices.IndexFunc(p.animations, func(a animation) bool { return a.timeline.Equal(t) }); i >= 0 {
		return int32(i + 1)
	}
	return p.addLoop(t)
}

// addLoop returns an entry for tileLoops or artLoops. All that is still shares the first animation.
func (p *painter) addLoop(t scene.Timeline) int32 {
	if !t.Animated() {
		return 1
	}
	p.animations = append(p.animations, animation{timeline: t})
	return int32(len(p.animations))
}

// tile returns the pixels to draw now. Like those of sprite, they are valid until the next call of either.
func (p *painter) tile(id scene.TileID) *framebuf.Surface {
	if p.easel != nil {
		return p.easel.Tile(id, p.tileAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseTile(&p.tiles[id][p.tileAnimation(id).phaseAt(p.now)])
}

func (p *painter) sprite(id scene.ArtID) rleasm.Sprite {
	if p.easel != nil {
		return p.easel.Sprite(id, p.artAnimation(id).phaseAt(p.now))
	}
	return p.pool.UseSprite(&p.sprites[id][p.artAnimation(id).phaseAt(p.now)])
}

// likely returns what sprite would, without counting as a use of the pool.
func (p *painter) likely(id scene.ArtID) rleasm.Sprite {
	if p.easel != nil {
		return p.sprite(id)
	}
	return p.sprites[id][p.artAnimation(id).phaseAt(p.now)].Peek()
}
