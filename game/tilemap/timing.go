package tilemap

import (
	"fmt"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

const (
	// forever is the length, in milliseconds, of a frame at which an animation stops.
	forever = 1 << 40
	// maxJointPhases bounds the loop that shows several animations in one picture.
	maxJointPhases = 24
	maxJoinings    = 4096
)

// timing is when the phases of a loop end, in milliseconds. Nil is still.
type timing struct{ ends []int64 }

func (r *timing) phases() int {
	if r == nil {
		return 1
	}
	return len(r.ends)
}

func (r *timing) period() int64 { return r.ends[len(r.ends)-1] }

func (r *timing) start(phase int) int64 {
	if phase == 0 {
		return 0
	}
	return r.ends[phase-1]
}

func (r *timing) phaseAt(millis int64) int {
	if r == nil {
		return 0
	}
	phase, _ := slices.BinarySearch(r.ends, millis%r.period()+1)
	return phase
}

func (r *timing) durations() []time.Duration {
	if r == nil {
		return []time.Duration{time.Second}
	}
	durations := make([]time.Duration, len(r.ends))
	for i, end := range r.ends {
		durations[i] = time.Duration(end-r.start(i)) * time.Millisecond
	}
	return durations
}

// timings keeps one of each, so that they compare as pointers.
type timings struct {
	known  map[string]*timing
	joined map[[2]*timing]*timing // nil if the two do not join
}

func (rs *timings) of(ends []int64) *timing {
	key := fmt.Sprint(ends)
	if len(ends) > 1 && rs.known[key] == nil {
		rs.known[key] = &timing{ends}
	}
	return rs.known[key]
}

// animation is what a tile shows, by phase.
type animation struct {
	frames []*tiled.Tile
	timing *timing
}

// animate stops at a frame with no duration, as Tiled does. A still takes only the first frame.
func (rs *timings) animate(t *tiled.Tile, still bool) (a animation) {
	if len(t.Animation) == 0 {
		return animation{frames: []*tiled.Tile{t}}
	}
	var ends []int64
	var end int64
	for _, frame := range t.Animation {
		a.frames = append(a.frames, frame.Tile)
		if end += int64(frame.Millis); still || frame.Millis == 0 || end >= forever {
			ends = append(ends, 2*forever)
			break
		}
		ends = append(ends, end)
	}
	a.timing = rs.of(ends)
	return a
}

// join returns a timing that changes whenever either does, or false if it would be too long.
func (rs *timings) join(a, b *timing) (*timing, bool) {
	if a == nil || a == b {
		return b, true
	} else if b == nil {
		return a, true
	}
	both, known := rs.joined[[2]*timing{a, b}]
	if !known && len(rs.joined) < maxJoinings {
		both = rs.of(jointEnds(a, b))
		rs.joined[[2]*timing{a, b}] = both
	}
	return both, both != nil
}

func jointEnds(a, b *timing) (ends []int64) {
	next := func(r *timing, after int64) int64 { return after - after%r.period() + r.ends[r.phaseAt(after)] }
	for now := int64(0); len(ends) < maxJointPhases && now < forever; {
		now = min(next(a, now), next(b, now))
		if ends = append(ends, now); now%a.period() == 0 && now%b.period() == 0 {
			return ends
		}
	}
	return nil
}
