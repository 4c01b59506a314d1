package render

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
)

const sliceWidth = 8

// coverage outlines the art of a static more tightly than its bounds, most of
// which a tree or a slanting wall leaves empty. It spans all phases.
type coverage struct {
	slices []extent // one for each sliceWidth pixels of x
	soft   bool
}

// extent is a range of y, which is empty unless top < bottom.
type extent struct{ top, bottom int32 }

func newCoverage(art *scene.Art) coverage {
	ink := art.Ink()
	c := coverage{slices: make([]extent, cellsIn(ink, sliceWidth).Max.X)}
	for i := range c.slices {
		c.slices[i].top = int32(ink.Max.Y)
	}
	for _, frame := range art.Frames {
		c.soft = c.soft || frame.Soft()
		for run := range frame.Runs() {
			for i := run.Min.X / sliceWidth; i*sliceWidth < run.Max.X; i++ {
				e := &c.slices[i]
				e.top, e.bottom = min(e.top, int32(run.Min.Y)), max(e.bottom, int32(run.Max.Y))
			}
		}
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
