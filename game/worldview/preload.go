package worldview

import (
	"image"
	"math"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

// preloader has a scene's pictures made before they are drawn, a few in each tick.
type preloader struct {
	arrived int             // ticks since the camera jumped
	near    image.Rectangle // at the latest follow
	statics []int32         // scratch space
}

// partOf cuts a view into an even number of parts, two to a row.
func partOf(view image.Rectangle, part, parts int) image.Rectangle {
	corner := func(column, row int) image.Point {
		return view.Min.Add(image.Pt(view.Dx()*column/2, view.Dy()*row/(parts/2)))
	}
	return image.Rectangle{Min: corner(part%2, part/2), Max: corner(part%2+1, part/2+1)}
}

// follow loads what a camera has come near since the last call, so that a scroll finds it ready.
func (p *preloader) follow(s *scene.Scene, view image.Rectangle, now time.Duration, crowded bool) {
	const lead = 12 // beyond the map buffer, which is up to a block larger
	margin := s.BlockSize.Add(image.Pt(lead, lead))
	near, last := image.Rectangle{Min: view.Min.Sub(margin), Max: view.Max.Add(margin)}, p.near
	// It moves in steps, or each tick of a walk would ask for the same edge again.
	const odd = 15
	near = image.Rect(near.Min.X&^odd, near.Min.Y&^odd, near.Max.X|odd, near.Max.Y|odd)
	if p.near = near; s.Provider == nil {
		return
	}
	if !last.Overlaps(near) {
		p.arrived = 0
		return
	}
	// After a jump only one phase of what is in view has been made. Each of the rest is made just before it shows.
	const quarters, longestLoop = 4, 64
	if p.arrived < longestLoop {
		p.load(s, partOf(view, p.arrived%quarters, quarters), phases{now, 1, 2})
		p.arrived++
	}
	wanted := phases{now, 0, math.MaxInt}
	if crowded { // later phases would be dropped before they showed
		wanted.end = 2
	}
	for _, edge := range framebuf.Uncovered(near, last) {
		p.load(s, edge, wanted)
	}
}

// phases is a range of an animation's, counted from the one that shows at a time. It does not go round the loop to that one again.
type phases struct {
	at         time.Duration
	first, end int
}

func (p phases) of(t scene.Timeline) (first, end int) {
	return t.Phase(p.at) + p.first, t.Phase(p.at) + min(p.end, t.Phases())
}

// load asks for some phases of the pictures that a scene usually shows in an area.
func (p *preloader) load(s *scene.Scene, area image.Rectangle, wanted phases) {
	if area.Empty() {
		return
	}
	sprite := func(id scene.ArtID) {
		if id == 0 {
			return
		}
		t := s.Provider.ArtTimeline(id)
		for phase, end := wanted.of(t); phase < end; phase++ {
			s.Provider.Sprite(id, phase%t.Phases())
		}
	}
	blocks := s.BlocksIn(area)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := s.Block(image.Pt(x, y))
			if block.Base != 0 {
				t := s.Provider.TileTimeline(block.Base)
				for phase, end := wanted.of(t); phase < end; phase++ {
					s.Provider.Tile(block.Base, phase%t.Phases())
				}
			}
			for _, id := range block.Quadrants {
				sprite(id)
			}
		}
	}
	p.statics = s.AppendStatics(p.statics[:0], area)
	for _, i := range p.statics {
		if static := &s.Statics[i]; static.When.Holds(nil) {
			sprite(static.Art)
		}
	}
}
