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
	"github.com/sapper-engine/sapper/game/tilemap"
)

// droppedSide is the size of an icon that lies on the ground for want of other art.
const droppedSide = 20

// propPictures holds the pictures of the props that have come near, on one level and in one view.
type propPictures struct {
	source     *levelbuild.Map
	world      *world.World
	level      world.LevelID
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
	tile   tilemap.Look // of one that was placed as a tile
}

// aspectOf returns the last that has a clip, if the prop's is beyond it. An object with no sheet may have a tile for any.
func aspectOf(p *world.Prop) uint8 {
	if p.Object.Look.Sheet == "" {
		return p.Aspect
	}
	return uint8(max(min(int(p.Aspect), len(p.Object.Look.Clips)-1), 0))
}

// picture is a view.Props' Picture. It always gives one for a prop that is not
// a fixture, so that nothing that can be taken is invisible and no fault is repeated.
func (c *propPictures) picture(p *world.Prop) (_ *view.Picture, err error) {
	if _, fixed := c.fixtures.Switch(p); fixed {
		return nil, nil
	}
	look := propLook{object: p.Object, aspect: aspectOf(p), facing: p.Facing}
	if placed := c.world.Placement(p); placed != nil && p.Home == c.level && placed.Object == p.Object {
		look.tile = c.source.Tile(p.Object, p.Origin, look.aspect)
	}
	if shown := c.loaded[look]; shown != nil {
		return shown, nil
	}
	rank := fnv.New32a()
	fmt.Fprint(rank, p.Object.ID, look.aspect, look.facing)
	shown := &view.Picture{Rank: rank.Sum32()}
	if look.tile.Tile != nil {
		shown.Pieces, err = c.source.TilePicture(c.projection, p.Object, look.tile, look.facing)
	} else {
		shown.Pieces, err = c.source.Picture(c.cache, c.projection, p.Object, look.aspect, look.facing)
	}
	if err != nil {
		err = fmt.Errorf("object %q: %w", p.Object.ID, err)
	}
	if len(shown.Pieces) == 0 && !p.Object.Fixed && c.icons != nil {
		icon, tint := c.icons.Icon(p)
		side := droppedSide
		if c.icons.known[propLook{object: p.Object, aspect: look.aspect}].file {
			side = iconSide
		}
		icon = shrunk(icon.Image(), side) // which also takes it out of the cache
		offset := image.Pt(-icon.Size().X/2, -icon.Size().Y*2/3)
		shown.Pieces, shown.Tint = []scene.Placement{{Art: scene.StillArt(icon), Offset: offset, Band: view.ShadowBand + 1}}, tint
	}
	c.loaded[look] = shown
	return shown, err
}
