package render

import (
	"image"
	"math/bits"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

const sliceWidth = 8

// coverage outlines the art of a static more tightly than its bounds, most of
// which a tree or a slanting wall leaves empty. It spans all phases.
type coverage struct {
	slices     []slice    // one for each sliceWidth pixels of x
	shift      uint8      // turns y into the number of a bit
	unmeasured *scene.Art // until the slices are filled in
}

// slice has a bit for each group of rows with a visible pixel, and for each with a translucent one.
type slice struct{ ink, soft uint64 }

// newCoverages makes room for the outlines of the art that is used. Each is
// measured when first needed, so that loading a scene is quick enough to do between two frames.
// The ids of one art, of which a lit scene has many, share an outline.
func newCoverages(art []*scene.Art, uses []int) []*coverage {
	all, shared := make([]*coverage, len(art)), map[*scene.Art]*coverage{}
	for id := 1; id < len(art); id++ {
		if uses[id] == 0 {
			continue
		}
		a := art[id]
		if shared[a] == nil {
			shared[a] = &coverage{unmeasured: a, slices: make([]slice, (a.Ink().Max.X+sliceWidth-1)/sliceWidth)}
		}
		all[id] = shared[a]
	}
	return all
}

// measure takes the art's frames, or any with their shapes.
func (c *coverage) measure(frame func(phase int) rleasm.Sprite) {
	c.shift = uint8(bits.Len(uint(c.unmeasured.Ink().Max.Y-1) / 64))
	for phase := range c.unmeasured.Len() {
		for run := range frame(phase).Strips() {
			bit := uint64(1) << (run.At.Y >> c.shift)
			for i := run.At.X / sliceWidth; i*sliceWidth < run.At.X+len(run.Pixels); i++ {
				c.slices[i].ink |= bit
				if run.Cover != nil {
					c.slices[i].soft |= bit
				}
			}
		}
	}
	c.unmeasured = nil
}

// coverageOf returns the coverage of a static's art.
func (p *painter) coverageOf(id scene.ArtID) *coverage {
	c := p.coverage[id]
	if c.unmeasured != nil {
		pictures := p.scene.Pictures()
		c.measure(func(phase int) rleasm.Sprite { return pictures.Sprite(id, phase) })
	}
	return c
}

// within returns a part of area that holds all the static's visible pixels in
// area, and whether any of those may be translucent.
func (c *coverage) within(static *scene.Static, area image.Rectangle) (part image.Rectangle, soft bool) {
	area = area.Intersect(static.Bounds).Sub(static.Corner)
	if area.Empty() {
		return image.Rectangle{}, false
	}
	rows := ^uint64(0) << (area.Min.Y >> c.shift) & (^uint64(0) >> (63 - (area.Max.Y-1)>>c.shift))
	var all slice
	first, last := len(c.slices), 0
	for i := area.Min.X / sliceWidth; i*sliceWidth < area.Max.X; i++ {
		all.ink, all.soft = all.ink|c.slices[i].ink, all.soft|c.slices[i].soft
		if c.slices[i].ink&rows != 0 {
			first, last = min(first, i), i
		}
	}
	part.Min = image.Pt(first*sliceWidth, bits.TrailingZeros64(all.ink&rows)<<c.shift)
	part.Max = image.Pt((last+1)*sliceWidth, bits.Len64(all.ink&rows)<<c.shift)
	return part.Intersect(area).Add(static.Corner), all.soft&rows != 0
}
