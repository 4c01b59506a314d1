package plan

import (
	"image"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

// Limit returns the map pixels that the camera keeps to.
func (p *Place) Limit(in view.Projection) image.Rectangle {
	if in == view.Iso {
		return p.extent
	}
	width, height := p.Grid.Size()
	return image.Rect(0, 0, width*view.TopCell, height*view.TopCell)
}

// Lights returns a new list of the level's lights.
func (p *Place) Lights(in view.Projection) []light.Light {
	lights := make([]light.Light, len(p.sources))
	for i, s := range p.sources {
		lights[i] = s.in(in)
	}
	return lights
}

// Scene loads the rest of a view's art when first called. It is slow, and may run beside other loading.
func (p *Place) Scene(in view.Projection) (*scene.Scene, error) { return p.scenes[in]() }

func (b *builder) scene(p view.Projection, m *sight.Map) (*scene.Scene, error) {
	out := scene.NewBuilder([...]image.Point{view.Iso: scene.IsometricBlock, view.Top: {view.TopCell, view.TopCell}}[p])
	var statics []scene.Placement
	err := inParallel(2, func(job int) (err error) {
		if job == 0 {
			return b.layGround(out, p)
		}
		statics, err = b.gather(p, m).statics()
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, p := range statics {
		out.Static(p)
	}
	return out.Build()
}

func (b *builder) layGround(out *scene.Builder, p view.Projection) error {
	if p == view.Iso {
		return b.terrain.Lay(out, b.extent())
	}
	kinds, err := b.readKinds(p)
	if err != nil {
		return err
	}
	return b.terrain.LaySquares(out, kinds)
}

// gather lists the art of the props, and of the faux props, which only the ground records.
func (b *builder) gather(p view.Projection, m *sight.Map) *library {
	art := &library{fsys: b.fsys, projection: p, uses: map[string][]use{}}
	place := func(t thing) {
		tile, at := b.objects.tile(t.object, t.aspect), t.placement(p, t.corner)
		if at.When, at.Traits = t.when, t.traits; t.hung {
			at.Layer = int16(len(companions)) // over the wall
		}
		art.place(tile.sheet, use{look{tile.clip, t.Distort}, at})
	}
	for _, t := range b.things {
		place(t)
	}
	for i := range b.Side * b.Side {
		cell := world.Cell{X: i % b.Side, Y: i / b.Side}
		if m.Flags(cell)&sight.Faux != 0 && (p == view.Top || p.Project(cell.Centre()).In(b.extent())) {
			t := b.groundAt(cell).Faux.thingAt(cell)
			t.when = scene.Condition{Switch: m.FauxSwitch(cell), States: inSight}
			place(t)
		}
	}
	return art
}
