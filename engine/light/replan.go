package light

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
)

// Patched returns the baker of a scene that Scene.Patched has made from this one's, under the same field.
// It takes over the lit copies of the latest Bake, so that only the patch is lit anew.
func (b *Baker) Patched(unlit *scene.Scene) *Baker {
	next := b.field.NewBaker(unlit, b.cache)
	if b.latest == nil {
		return next
	}
	baked := b.latest.Provider.(*bakedArt)
	k := replan(baked.plan, b.unlit, unlit)
	next.plan = func() *plan { return k }
	next.bake(k, baked.ambient, baked.keys)
	b.Reset() // or a second patch could give the same keys to other copies
	return next
}

// replanner is a planner that gives each use from an earlier scene what it had, its slots included.
type replanner struct {
	*planner
	old        *plan
	before     *scene.Scene // unlit
	nextStatic int          // of before
}

func replan(old *plan, before, unlit *scene.Scene) *plan {
	k := &plan{
		field: old.field, cache: old.cache, forms: slices.Clone(old.forms), slots: old.slots,
		tiles: slices.Clone(old.tiles[:len(before.Tiles)]), art: slices.Clone(old.art[:len(before.Art)]),
	}
	p := newPlanner(k, unlit)
	p.points = cap(old.lattices[0].points)
	return p.finish(&replanner{planner: p, old: old, before: before})
}

func (r *replanner) Tile(id scene.TileID, corner image.Point) bool {
	if int(id) >= len(r.before.Tiles) {
		return r.planner.Tile(id, corner)
	}
	own := r.old.layout.Block(r.blockAt(corner)).Base
	if own != id {
		r.tiles = append(r.tiles, r.old.tiles[own])
	}
	return own != id
}

func (r *replanner) Quadrant(id scene.ArtID, corner image.Point) bool {
	if int(id) >= len(r.before.Art) {
		return r.planner.Quadrant(id, corner)
	}
	at := r.blockAt(corner)
	quadrants := r.before.Block(at).Quadrants
	return r.keepArt(id, r.old.layout.Block(at).Quadrants[slices.Index(quadrants[:], id)])
}

func (r *replanner) Static(index int) bool {
	static := &r.unlit.Statics[index]
	if int(static.Art) >= len(r.before.Art) {
		return r.planner.Static(index)
	}
	for r.before.Statics[r.nextStatic] != *static { // past those that the patch has replaced
		r.nextStatic++
	}
	return r.keepArt(static.Art, r.old.layout.Statics[r.nextStatic].Art)
}

// keepArt takes the id of some art, and the one that a use of it had in the old layout.
func (r *replanner) keepArt(id, own scene.ArtID) bool {
	if own != id {
		r.art = append(r.art, r.old.art[own])
	}
	return own != id
}

func (r *replanner) blockAt(pixel image.Point) image.Point {
	return r.before.BlocksIn(image.Rectangle{Min: pixel, Max: pixel.Add(image.Pt(1, 1))}).Min
}
