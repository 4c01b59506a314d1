package view

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// hoodStep is the pitch of the grid that the neighbourhood moves on, in pixels.
const hoodStep = 128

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
	World      *world.World
	Level      world.LevelID
	Projection Projection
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
	id     world.PropID
	bounds image.Rectangle // of its pieces
	cells  image.Rectangle
	ground image.Point
	guise  guise
	pieces []nearPiece
	tint   blitter.Tint
}

// guise is all that decides a prop's picture.
type guise struct {
	object *world.Object
	aspect uint8
	facing world.Facing
	hidden bool
}

func guiseOf(p *world.Prop) guise { return guise{p.Object, p.Aspect, p.Facing, p.Hidden} }

type nearPiece struct {
	art    *scene.Art
	key    scene.Key
	corner image.Point
	bounds image.Rectangle
	unlit  bool
}

// Gather catches up with the world, for a camera that shows some map pixels. It returns the first error of Picture.
func (h *Props) Gather(visible image.Rectangle) (err error) {
	const odd = hoodStep - 1
	area := image.Rectangle{Min: visible.Min.Add(overhang.Min), Max: visible.Max.Add(overhang.Max)}
	area = image.Rect(area.Min.X&^odd, area.Min.Y&^odd, (area.Max.X+odd)&^odd, (area.Max.Y+odd)&^odd)
	if area != h.area || h.World.Changes(h.Level)+h.World.Revision(h.Level) != h.changes || h.stale() {
		return h.rebuild(area)
	}
	return nil
}

func (h *Props) stale() bool {
	for i := range h.near {
		if p := h.World.Prop(h.near[i].id); p == nil || guiseOf(p) != h.near[i].guise {
			return true
		}
	}
	return false
}

func (h *Props) rebuild(area image.Rectangle) (err error) {
	w := h.World
	h.area, h.changes = area, w.Changes(h.Level)+w.Revision(h.Level)
	h.found = w.AppendPropsIn(h.found[:0], h.Level, h.Projection.Cells(area))
	h.surfaces, h.near = h.surfaces[:0], h.near[:0]
	for _, id := range h.found {
		if p := w.Prop(id); p.Object != nil && p.Object.Surface > 0 {
			h.surfaces = append(h.surfaces, p)
		}
	}
	for _, id := range h.found {
		p := w.Prop(id)
		ground := h.Projection.Ground(p.Spot.Pos)
		if p.Object == nil || !ground.In(area) {
			continue
		}
		picture, fault := h.Picture(p)
		if err = cmp.Or(err, fault); picture != nil {
			h.add(p, ground, picture)
		}
	}
	return err
}

// add reuses the memory of an earlier neighbour.
func (h *Props) add(p *world.Prop, ground image.Point, picture *Picture) {
	var pieces []nearPiece
	if len(h.near) < cap(h.near) {
		pieces = h.near[:len(h.near)+1][len(h.near)].pieces[:0]
	}
	under, bounds := h.under(p), image.Rectangle{}
	for _, piece := range picture.Pieces {
		at := ground.Add(piece.Anchor)
		key := scene.Key{Band: moverBand(piece.Band), Base: int32(at.Y), X: int32(at.X), Height: int16(p.Spot.Z), ID: picture.Rank | 1<<31}
		if ink := piece.Art.Ink(); under != nil {
			key = h.Projection.keyOn(h.World, under, key, ink.Dx()/2)
		} else if p.Spot.Z > 0 { // on scenery, which is taken to be a cell deep
			key.Band, key.Base = max(key.Band, scene.Upright), key.Base+TopCell/2
		}
		key.Layer = piece.Layer
		if piece.Band <= ShadowBand && piece.Traits&scene.Unlit != 0 {
			key.Layer = -1 // its shadow, which on a surface shares its band
		}
		corner := at.Add(piece.Offset).Add(h.Projection.Lift(p.Spot.Z))
		pieces = append(pieces, nearPiece{piece.Art, key, corner, piece.Art.Ink().Add(corner), piece.Traits&scene.Unlit != 0})
		bounds = bounds.Union(piece.Art.Ink().Add(corner))
	}
	h.near = append(h.near, nearProp{p.ID, bounds, h.World.Footprint(p.ID), ground, guiseOf(p), pieces, picture.Tint})
}

// under returns the highest surface that a prop is above, or nil.
func (h *Props) under(p *world.Prop) (under *world.Prop) {
	if p.Spot.Z == 0 {
		return nil
	}
	for _, s := range h.surfaces {
		if s.Spot.Z < p.Spot.Z && image.Point(p.Spot.Cell()).In(h.World.Footprint(s.ID)) &&
			(under == nil || s.Spot.Z+s.Object.Surface > under.Spot.Z+under.Object.Surface) {
			under = s
		}
	}
	return under
}

func (v *View) addProp(frame *scene.Frame, p *nearProp, visible image.Rectangle) {
	if p.guise.hidden || !p.bounds.Overlaps(visible) || !v.Sight.SeesAny(p.cells) {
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
