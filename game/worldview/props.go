package worldview

import (
	"fmt"
	"hash/fnv"
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// droppedSide is the size of an icon that lies on the ground for want of other art.
const droppedSide = 20

// propPictures holds the pictures of the props that have come near, on one level and in one view.
type propPictures struct {
	source     *levelbuild.Map
	cache      *picture.Cache
	projection view.Projection
	fixtures   *level.Fixtures
	icons      *icons // may be nil
	loaded     map[propLook]*view.Picture
}

// propLook is all that decides a prop's picture.
type propLook struct {
	object *world.Object
	aspect uint8
	facing world.Facing
}

// aspectOf returns the last that has a clip, if the prop's is beyond it.
func aspectOf(p *world.Prop) uint8 {
	return uint8(max(min(int(p.Aspect), len(p.Object.Look.Clips)-1), 0))
}

// picture is a view.Props' Picture. It always gives one for a prop that is not
// a fixture, so that nothing that can be taken is invisible and no fault is repeated.
func (c *propPictures) picture(p *world.Prop) (_ *view.Picture, err error) {
	if _, fixed := c.fixtures.Switch(p); fixed {
		return nil, nil
	}
	look := propLook{p.Object, aspectOf(p), p.Facing}
	if shown := c.loaded[look]; shown != nil {
		return shown, nil
	}
	rank := fnv.New32a()
	fmt.Fprint(rank, p.Object.ID, look.aspect, look.facing)
	shown := &view.Picture{Rank: rank.Sum32()}
	if p.Object.Look.Sheet != "" {
		if shown.Pieces, err = c.source.Picture(c.cache, c.projection, p.Object, look.aspect, look.facing); err != nil {
			err = fmt.Errorf("object %q: %w", p.Object.ID, err)
		}
	}
	if len(shown.Pieces) == 0 && !p.Object.Fixed && c.icons != nil {
		icon, tint := c.icons.Icon(p)
		icon = shrunk(icon.Image(), droppedSide)
		offset := image.Pt(-icon.Size().X/2, -icon.Size().Y*2/3)
		shown.Pieces, shown.Tint = []scene.Placement{{Art: scene.StillArt(icon), Offset: offset, Band: view.ShadowBand + 1}}, tint
	}
	c.loaded[look] = shown
	return shown, err
}
