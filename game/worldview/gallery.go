package worldview

import (
	"fmt"
	"hash/fnv"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/levelbuild"
	"github.com/sapper-engine/sapper/rleasm"
)

// droppedSide is the size of an icon that lies on the ground for want of other art.
const droppedSide = 20

type iconFunc func(*world.Prop) (rleasm.Sprite, blitter.Tint)

// gallery holds the pictures of the props that have come near, on one level and in one view.
type gallery struct {
	place      *levelbuild.Map
	cache      *picture.Cache
	projection view.Projection
	fixtures   *level.Fixtures
	icon       iconFunc // may be nil
	pictures   map[likeness]*view.Picture
}

type likeness struct {
	object *world.Object
	aspect uint8
	facing world.Facing
}

// aspectOf returns the last that has a clip, if the prop's is beyond it.
func aspectOf(p *world.Prop) uint8 {
	return uint8(max(min(int(p.Aspect), len(p.Object.Look.Clips)-1), 0))
}

func (g *gallery) picture(p *world.Prop) (_ *view.Picture, err error) {
	if _, fixed := g.fixtures.Switch(p); fixed {
		return nil, nil
	}
	like := likeness{p.Object, aspectOf(p), p.Facing}
	if g.pictures[like] == nil {
		g.pictures[like], err = g.load(p, like)
	}
	return g.pictures[like], err
}

// load always gives a picture, so that nothing that can be taken is invisible and no fault is repeated.
func (g *gallery) load(p *world.Prop, like likeness) (*view.Picture, error) {
	rank := fnv.New32a()
	fmt.Fprint(rank, p.Object.ID, like.aspect, like.facing)
	shown := &view.Picture{Rank: rank.Sum32()}
	var err error
	if p.Object.Look.Sheet != "" {
		if shown.Pieces, err = g.place.Picture(g.cache, g.projection, p.Object, like.aspect, like.facing); err != nil {
			shown.Pieces, err = nil, fmt.Errorf("object %q: %w", p.Object.ID, err)
		}
	}
	if len(shown.Pieces) == 0 && !p.Object.Fixed && g.icon != nil {
		var icon rleasm.Sprite
		icon, shown.Tint = g.icon(p)
		icon = shrunk(icon.Image(), droppedSide)
		size := icon.Size()
		shown.Pieces = []scene.Placement{{Art: scene.StillArt(icon), Offset: image.Pt(-size.X/2, -size.Y*2/3), Band: view.ShadowBand + 1}}
	}
	return shown, err
}
