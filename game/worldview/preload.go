package worldview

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
	partColumns, partRows = 4, 16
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
		area, first := view.Inset(-s.BlockSize.X), p.arrived%quarters*parts/quarters
		p.load(s, partOf(area, first).Union(partOf(area, first+parts/quarters-1)), phasesFrom(now, 1, 2))
		p.arrived++
	}
	for _, edge := range framebuf.Uncovered(near, last) {
		p.load(s, edge, everyPhase)
	}
}

// phases chooses a range of a timeline's, which may go round past its end.
type phases func(scene.Timeline) (first, end int)

func everyPhase(t scene.Timeline) (first, end int) { return 0, t.Phases() }

// phasesFrom counts first and end from the phase that shows at a time. It does not go round the loop to that one again.
func phasesFrom(at time.Duration, first, end int) phases {
	return func(t scene.Timeline) (int, int) { return t.Phase(at) + first, t.Phase(at) + min(end, t.Phases()) }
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
		for phase, end := wanted(t); phase < end; phase++ {
			s.Provider.Sprite(id, phase%t.Phases())
		}
	}
	blocks := s.BlocksIn(area)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := s.Block(image.Pt(x, y))
			if block.Base != 0 {
				t := s.Provider.TileTimeline(block.Base)
				for phase, end := wanted(t); phase < end; phase++ {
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
