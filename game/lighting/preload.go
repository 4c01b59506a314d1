package lighting

import (
	"image"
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

// A view is loaded in so many parts.
const (
	partColumns, partRows = 8, 16
	parts                 = partColumns * partRows
)

func partOf(view image.Rectangle, part int) image.Rectangle {
	corner := func(column, row int) image.Point {
		return view.Min.Add(image.Pt(view.Dx()*column/partColumns, view.Dy()*row/partRows))
	}
	column, row := part%partColumns, part/partColumns
	return image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1)}
}

// follow loads what a camera has come near since the last call, so that a scroll finds it ready.
func (p *preloader) follow(s *scene.Scene, view image.Rectangle, now time.Duration) {
	const lead = 12 // beyond the map buffer, which is up to a block larger
	margin := s.BlockSize.Add(image.Pt(lead, lead))
	near, last := image.Rectangle{Min: view.Min.Sub(margin), Max: view.Max.Add(margin)}, p.near
	// It moves in steps, or each tick of a walk would ask for the same edge again.
	const odd = 15
	near = image.Rect(near.Min.X&^odd, near.Min.Y&^odd, near.Max.X|odd, near.Max.Y|odd)
	if p.near = near; s.Easel == nil {
		return
	}
	if !last.Overlaps(near) {
		p.arrived = 0
		return
	}
	// After a jump only one phase of what is in view has been made. Each of the rest is made just before it shows.
	const quarters, longestLoop = 4, 64
	if p.arrived < longestLoop {
		area, first := view.Inset(-s.BlockSize.X), p.arrived%quarters*parts/quarters
		p.load(s, partOf(area, first).Union(partOf(area, first+parts/quarters-1)), phaseAfter(now))
		p.arrived++
	}
	for _, edge := range framebuf.Uncovered(near, last) {
		p.load(s, edge, everyPhase)
	}
}

// phases chooses a range of a timeline's.
type phases func(scene.Timeline) (first, end int)

func everyPhase(t scene.Timeline) (first, end int) { return 0, t.Phases() }

func phaseAt(now time.Duration) phases {
	return func(t scene.Timeline) (first, end int) { return t.Phase(now), t.Phase(now) + 1 }
}

func phaseAfter(now time.Duration) phases {
	return func(t scene.Timeline) (first, end int) {
		if !t.Animated() {
			return 0, 0
		}
		next := (t.Phase(now) + 1) % t.Phases()
		return next, next + 1
	}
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
		for phase, end := wanted(s.Easel.ArtTimeline(id)); phase < end; phase++ {
			s.Easel.Sprite(id, phase)
		}
	}
	blocks := s.BlocksIn(area)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := s.Block(image.Pt(x, y))
			if block.Base != 0 {
				for phase, end := wanted(s.Easel.TileTimeline(block.Base)); phase < end; phase++ {
					s.Easel.Tile(block.Base, phase)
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
