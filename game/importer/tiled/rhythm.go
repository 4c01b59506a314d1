package tiled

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

// rhythm is when the phases of a loop end, in milliseconds. Nil is still.
type rhythm struct{ ends []int64 }

func (r *rhythm) phases() int {
	if r == nil {
		return 1
	}
	return len(r.ends)
}

func (r *rhythm) period() int64 { return r.ends[len(r.ends)-1] }

func (r *rhythm) start(phase int) int64 {
	if phase == 0 {
		return 0
	}
	return r.ends[phase-1]
}

func (r *rhythm) phaseAt(millis int64) int {
	if r == nil {
		return 0
	}
	phase, _ := slices.BinarySearch(r.ends, millis%r.period()+1)
	return phase
}

func (r *rhythm) durations() []time.Duration {
	if r == nil {
		return []time.Duration{time.Second}
	}
	durations := make([]time.Duration, len(r.ends))
	for i, end := range r.ends {
		durations[i] = time.Duration(end-r.start(i)) * time.Millisecond
	}
	return durations
}

// rhythms keeps one of each, so that they compare as pointers.
type rhythms struct {
	known  map[string]*rhythm
	joined map[[2]*rhythm]*rhythm // nil if the two do not join
}

func newRhythms() *rhythms {
	return &rhythms{known: map[string]*rhythm{}, joined: map[[2]*rhythm]*rhythm{}}
}

func (rs *rhythms) of(ends []int64) *rhythm {
	key := fmt.Sprint(ends)
	if len(ends) > 1 && rs.known[key] == nil {
		rs.known[key] = &rhythm{ends}
	}
	return rs.known[key]
}

// animation is what a tile shows, by phase.
type animation struct {
	frames []*tiled.Tile
	rhythm *rhythm
}

// animate stops at a frame with no duration, as Tiled does. A still takes only the first frame.
func (rs *rhythms) animate(t *tiled.Tile, still bool) (a animation) {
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
	a.rhythm = rs.of(ends)
	return a
}

// join returns a rhythm that changes whenever either does, or false if it would be too long.
func (rs *rhythms) join(a, b *rhythm) (*rhythm, bool) {
	if a == nil || a == b {
		return b, true
	} else if b == nil {
		return a, true
	}
	both, known := rs.joined[[2]*rhythm{a, b}]
	if !known && len(rs.joined) < maxJoinings {
		both = rs.of(jointEnds(a, b))
		rs.joined[[2]*rhythm{a, b}] = both
	}
	return both, both != nil
}

func jointEnds(a, b *rhythm) (ends []int64) {
	next := func(r *rhythm, after int64) int64 { return after - after%r.period() + r.ends[r.phaseAt(after)] }
	for now := int64(0); len(ends) < maxJointPhases && now < forever; {
		now = min(next(a, now), next(b, now))
		if ends = append(ends, now); now%a.period() == 0 && now%b.period() == 0 {
			return ends
		}
	}
	return nil
}
