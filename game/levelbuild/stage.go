package levelbuild

import (
	"image"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
)

func (b *builder) scene(p view.Projection, m *sight.Map, cache *picture.Cache) (*scene.Scene, error) {
	out := scene.NewBuilder([...]image.Point{view.Iso: scene.IsometricBlock, view.Top: {view.TopCell, view.TopCell}}[p])
	art, all, count := newLibrary(b.atlas.sheets, cache, p), b.shown(p, m), 0
	err := inParallel(2, func(job int) (err error) {
		if job == 0 {
			return b.layGround(out, p, cache)
		}
		count, err = art.load(all)
		return err
	})
	if err != nil {
		return nil, err
	}
	out.Grow(count + count/8) // some are cut into columns
	art.place(all, out.Static)
	s, err := out.Build()
	if err != nil {
		return nil, err
	}
	return s, art.lacking
}

func (b *builder) layGround(out *scene.Builder, p view.Projection, cache *picture.Cache) error {
	art, err := b.readGroundArt(p)
	if err != nil {
		return err
	}
	if p == view.Iso {
		return b.terrain.Lay(out, art, b.extent, cache)
	}
	return b.terrain.LaySquares(out, art, cache)
}

// shown returns the props, and the faux props, which only the ground records.
func (b *builder) shown(p view.Projection, m *sight.Map) things {
	var faux catalogue // the builder's is shared by both views
	return func(yield func(thing, tile) bool) {
		for _, kept := range b.things.list {
			if t := b.things.whole(kept); !yield(t, b.catalogue.tile(t.object, t.aspect)) {
				return
			}
		}
		for at := range terrain.Points(b.bounds) {
			if cell := world.Cell(at); m.Flags(cell)&sight.Faux != 0 && (p == view.Top || p.Project(cell.Centre()).In(b.extent)) {
				t := b.groundAt(cell).Faux.thingAt(cell, &faux)
				t.when = scene.Condition{Switch: m.FauxSwitch(cell), States: inSight}
				if !yield(t, faux.tile(t.object, t.aspect)) {
					return
				}
			}
		}
	}
}

func (b *builder) chart(grid *world.Grid) (*framebuf.Surface, error) {
	grounds, err := b.groundColours()
	if err != nil {
		return nil, err
	}
	masonry := framebuf.RGB(0xD0, 0xBC, 0x98)
	occupants := map[occupant]framebuf.Color{
		furnished: masonry, decked: framebuf.RGB(0x9C, 0x80, 0x58), built: masonry,
	}
	return level.NewChart(grid, func(c world.Cell) framebuf.Color {
		by := b.occupants[b.index(c)]
		if !view.Project(c.Centre()).In(b.extent) || by == grown && b.groundAt(c).Name == void {
			return 0
		}
		if by == grown { // woods and rocks are their ground at half its brightness
			return grounds[b.terrain.Main(c)] >> 1 & 0x7BEF
		}
		if colour, shown := occupants[by]; shown {
			return colour
		}
		return grounds[b.terrain.Main(c)]
	}), nil
}
