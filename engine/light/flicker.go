package light

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

// Flicker is how a light wavers.
type Flicker uint8

// The kinds of flicker.
const (
	Steady Flicker = iota
	Torch
	Candle
)

// state is one of the looks of a flickering light.
type state struct{ sixteenths, shrink int }

const (
	maxSets   = 4
	maxWander = 4
	siegeTick = 30 * time.Millisecond
)

// flickers holds Siege's numbers. A state lasts from shortest to longest ticks.
var flickers = [...]struct {
	states                    []state
	wander, shortest, longest int
}{
	Steady: {states: []state{{16, 0}}},
	Torch:  {[]state{{16, 0}, {12, 8}, {8, 16}}, maxWander, 1, 8},
	Candle: {[]state{{16, 0}, {15, 4}, {14, 8}, {13, 16}}, 2, 4, 14},
}

// inState returns the light as it is in one of its states.
func (l Light) inState(n int) Light {
	kind := &flickers[l.Flicker]
	if n %= len(kind.states); n == 0 {
		return l
	}
	span := 2*kind.wander + 1
	l.At = l.At.Add(image.Pt(hash(l.At, n)%span-kind.wander, hash(l.At, -n)%span-kind.wander))
	l.Intensity = l.Intensity * kind.states[n].sixteenths / 16
	l.Radius = max(l.Radius-kind.states[n].shrink, 1)
	return l
}

// flickerLoop is a loop of baked sets. Lights that overlap share one, because the
// art between them would otherwise need a set for every mix of their states.
type flickerLoop struct {
	sets     int
	order    []int // the set of each phase
	timeline scene.Timeline
}

// orders favour the brighter states. They are short, since each set is a lit copy.
var orders = map[int][]int{3: {0, 1, 0, 1, 2, 1}, 4: {0, 1, 2, 0, 3, 1}}

func newFlickerLoop(l *Light) *flickerLoop {
	kind := &flickers[l.Flicker]
	r := &flickerLoop{sets: len(kind.states), order: orders[len(kind.states)]}
	durations := make([]time.Duration, len(r.order))
	for phase, set := range r.order {
		ticks := kind.shortest + hash(l.At, maxSets+phase)%(kind.longest-kind.shortest+1)
		if set == r.sets-1 {
			ticks = (kind.shortest + ticks) / 2
		}
		// The odd milliseconds keep separate loops from repainting in the same frame.
		durations[phase] = time.Duration(ticks)*siegeTick + time.Duration(hash(l.At, -phase)%30)*time.Millisecond
	}
	loop, _ := scene.AnimatedArt(make([]rleasm.Sprite, len(durations)), durations) // they are all positive
	r.timeline = loop.Timeline
	return r
}

// setAt agrees with the phase of art that is animated by the loop. A nil loop has one set.
func (r *flickerLoop) setAt(now time.Duration) int {
	if r == nil {
		return 0
	}
	return r.order[r.timeline.Phase(now)]
}

// shareLoops gives a loop to each group of flickering lights that can reach the same block.
func (f *Field) shareLoops() {
	const blockSide = 64
	var group, near []int32
	for first := range f.sources {
		if s := &f.sources[first]; s.Flicker == Steady || s.flickerLoop != nil {
			continue
		}
		shared := newFlickerLoop(&f.sources[first].Light)
		f.sources[first].flickerLoop, group = shared, append(group[:0], int32(first))
		for i := 0; i < len(group); i++ {
			member := &f.sources[group[i]]
			for set := range member.sets {
				member.sets[set] = member.inState(set + i) // so that neighbours do not dim in unison
			}
			near = f.AppendIn(near[:0], member.reach.Inset(-blockSide-2*latticeStep))
			for _, n := range near {
				if s := &f.sources[n]; s.Flicker != Steady && s.flickerLoop == nil {
					s.flickerLoop, group = shared, append(group, n)
				}
			}
		}
	}
}
