package view

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// gatherStep is the pitch of the grid that the neighbourhood moves on, in pixels.
const gatherStep = 128

// Picture is the art of a prop, about the origin.
type Picture struct {
	Pieces []scene.Placement
	Tint   blitter.Tint
	// Rank settles the order of props in one place. It must come from what the picture shows.
	Rank uint32
}

// Props is Delver's neighbourhood cache for the props that are drawn as movers.
// It is rebuilt when the camera crosses a coarse grid, or a prop on the level moves.
type Props struct {
	World   *world.World
	Level   world.LevelID
	Mapping Mapping
	// Picture returns how a prop looks now, or nil if it is drawn in some other way.
	// It may return a stand-in along with an error.
	Picture func(*world.Prop) (*Picture, error)

	area     image.Rectangle
	changes  int
	found    []world.PropID
	surfaces []*world.Prop
	near     []nearProp
}

type nearProp struct {
	id         world.PropID
	bounds     image.Rectangle // of its pieces
	cells      image.Rectangle
	ground     image.Point
	appearance appearance
	pieces     []nearPiece
	tint       blitter.Tint
}

// appearance is all that decides a prop's picture.
type appearance struct {
	object *world.Object
	aspect uint8
	facing world.Facing
	hidden bool
	tint   world.Colour
}

func appearanceOf(p *world.Prop) appearance {
	return appearance{p.Object, p.Aspect, p.Facing, p.Hidden, p.Tint}
}

type nearPiece struct {
	art    *scene.Art
	key    scene.Key
	corner image.Point
	bounds image.Rectangle
	unlit  bool
}

// Gather catches up with the world, for a camera that shows some map pixels. It returns the first error of Picture.
func (c *Props) Gather(visible image.Rectangle) (err error) {
	const odd = gatherStep - 1
	area := image.Rectangle{Min: visible.Min.Add(overhang.Min), Max: visible.Max.Add(overhang.Max)}
	area = image.Rect(area.Min.X&^odd, area.Min.Y&^odd, (area.Max.X+odd)&^odd, (area.Max.Y+odd)&^odd)
	if area != c.area || c.World.Changes(c.Level)+c.World.Revision(c.Level) != c.changes || c.stale() {
		return c.rebuild(area)
	}
	return nil
}

func (c *Props) stale() bool {
	for i := range c.near {
		if p := c.World.Prop(c.near[i].id); p == nil || appearanceOf(p) != c.near[i].appearance {
			return true
		}
	}
	return false
}

func (c *Props) rebuild(area image.Rectangle) (err error) {
	w := c.World
	c.area, c.changes = area, w.Changes(c.Level)+w.Revision(c.Level)
	c.found = w.AppendPropsIn(c.found[:0], c.Level, c.Mapping.Cells(area))
	c.surfaces, c.near = c.surfaces[:0], c.near[:0]
	for _, id := range c.found {
		if p := w.Prop(id); p.Object != nil && p.Object.Surface > 0 {
			c.surfaces = append(c.surfaces, p)
		}
	}
	for _, id := range c.found {
		p := w.Prop(id)
		ground := c.Mapping.Ground(p.Spot.Pos)
		if p.Object == nil || !ground.In(area) {
			continue
		}
		picture, fault := c.Picture(p)
		if err = cmp.Or(err, fault); picture != nil {
			c.add(p, ground, picture)
		}
	}
	return err
}

// add reuses the memory of an earlier neighbour.
func (c *Props) add(p *world.Prop, ground image.Point, picture *Picture) {
	var pieces []nearPiece
	if len(c.near) < cap(c.near) {
		pieces = c.near[:len(c.near)+1][len(c.near)].pieces[:0]
	}
	under, bounds := c.under(p), image.Rectangle{}
	for _, piece := range picture.Pieces {
		at := ground.Add(piece.Anchor)
		key := scene.Key{Band: moverBand(piece.Band), Base: int32(at.Y), X: int32(at.X), Height: int16(p.Spot.Z), ID: picture.Rank | 1<<31}
		if ink := piece.Art.Ink(); under != nil {
			key = c.Mapping.keyOn(c.World, under, key, ink.Dx()/2)
		} else if p.Spot.Z > 0 { // on scenery, which is taken to be a cell deep
			key.Band, key.Base = max(key.Band, scene.Upright), key.Base+int32(c.Mapping.CellSize().Y/2)
		}
		key.Layer = piece.Layer
		if piece.Band <= ShadowBand && piece.Traits&scene.Unlit != 0 {
			key.Layer = -1 // its shadow, which on a surface shares its band
		}
		corner := at.Add(piece.Offset).Add(c.Mapping.Lift(p.Spot.Z))
		pieces = append(pieces, nearPiece{piece.Art, key, corner, piece.Art.Ink().Add(corner), piece.Traits&scene.Unlit != 0})
		bounds = bounds.Union(piece.Art.Ink().Add(corner))
	}
	c.near = append(c.near, nearProp{p.ID, bounds, c.World.Footprint(p.ID), ground, appearanceOf(p), pieces, picture.Tint.Times(TintOf(p.Tint))})
}

// under returns the highest surface that a prop is above, or nil.
func (c *Props) under(p *world.Prop) (under *world.Prop) {
	if p.Spot.Z == 0 {
		return nil
	}
	for _, s := range c.surfaces {
		if s.Spot.Z < p.Spot.Z && image.Point(p.Spot.Cell()).In(c.World.Footprint(s.ID)) &&
			(under == nil || s.Spot.Z+s.Object.Surface > under.Spot.Z+under.Object.Surface) {
			under = s
		}
	}
	return under
}

func (v *View) addProp(frame *scene.Frame, p *nearProp, visible image.Rectangle) {
	if p.appearance.hidden || !p.bounds.Overlaps(visible) || !v.Sight.seesAny(p.cells) {
		return
	}
	for i := range p.pieces {
		if piece := &p.pieces[i]; piece.bounds.Overlaps(visible) {
			layer := scene.Layer{Sprite: piece.art.Frame(piece.art.Phase(frame.Time)), Style: blitter.Style{Tint: p.tint}}
			frame.Add(piece.key, piece.corner, layer)
			v.Subjects = append(v.Subjects, Subject{p.id, p.ground, piece.unlit})
		}
	}
}
