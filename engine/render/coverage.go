package render

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

const sliceWidth = 8

// coverage outlines the art of a static more tightly than its bounds, most of
// which a tree or a slanting wall leaves empty. It spans all phases.
type coverage struct {
	slices     []extent // one for each sliceWidth pixels of x
	soft       bool
	unmeasured *scene.Art // until the two above are filled in
}

// extent is a range of y, which is empty unless top < bottom.
type extent struct{ top, bottom int32 }

// newCoverages makes room for the outlines of the art that is used. Each is
// measured when first needed, so that loading a scene is quick enough to do between two frames.
func newCoverages(art []*scene.Art, uses []int) []coverage {
	all, total := make([]coverage, len(art)), 0
	ends := make([]int, len(art))
	for id, count := range uses {
		if count > 0 {
			total += cellsIn(art[id].Ink(), sliceWidth).Max.X
		}
		ends[id] = total
	}
	room := make([]extent, total)
	for id := 1; id < len(art); id++ {
		all[id] = coverage{unmeasured: art[id], slices: room[ends[id-1]:ends[id]]}
	}
	return all
}

func (c *coverage) measure() {
	for i := range c.slices {
		c.slices[i].top = rleasm.MaxSide
	}
	for _, frame := range c.unmeasured.Frames {
		c.soft = c.soft || frame.Soft()
		for run := range frame.Runs() {
			for i := run.Min.X / sliceWidth; i*sliceWidth < run.Max.X; i++ {
				e := &c.slices[i]
				e.top, e.bottom = min(e.top, int32(run.Min.Y)), max(e.bottom, int32(run.Max.Y))
			}
		}
	}
	c.unmeasured = nil
}

// outline returns the coverage of a static's art.
func (p *painter) outline(id scene.ArtID) *coverage {
	c := &p.coverage[id]
	if c.unmeasured != nil {
		c.measure()
	}
	return c
}

// within returns a part of area that holds all the static's visible pixels in area.
func (c *coverage) within(static *scene.Static, area image.Rectangle) image.Rectangle {
	area = area.Intersect(static.Bounds).Sub(static.Corner)
	var found image.Rectangle
	cells := cellsIn(area, sliceWidth)
	for i := cells.Min.X; i < cells.Max.X; i++ {
		found = found.Union(image.Rectangle{
			Min: image.Pt(i*sliceWidth, max(int(c.slices[i].top), area.Min.Y)),
			Max: image.Pt((i+1)*sliceWidth, min(int(c.slices[i].bottom), area.Max.Y)),
		})
	}
	return found.Intersect(area).Add(static.Corner)
}
