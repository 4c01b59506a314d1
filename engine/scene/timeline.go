package scene

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// Timeline maps scene time to the phase of a looping animation. The zero value is still.
type Timeline struct {
	ends []time.Duration // when each phase ends within one loop
}

func newTimeline(phases int, durations []time.Duration) (Timeline, error) {
	if phases == 0 {
		return Timeline{}, errors.New("animation has no frames")
	}
	if len(durations) != phases {
		return Timeline{}, fmt.Errorf("animation has %d frames but %d durations", phases, len(durations))
	}
	ends := make([]time.Duration, phases)
	var end time.Duration
	for i, duration := range durations {
		if duration <= 0 || duration > math.MaxInt64-end {
			return Timeline{}, fmt.Errorf("animation frame %d: duration %v is out of range", i, duration)
		}
		end += duration
		ends[i] = end
	}
	return Timeline{ends: ends}, nil
}

// Phases returns how many there are: 1 if it is still.
func (t Timeline) Phases() int { return max(len(t.ends), 1) }

// Animated reports whether there is more than one phase.
func (t Timeline) Animated() bool { return len(t.ends) > 1 }

// Equal reports whether two timelines are always in the same phase.
func (t Timeline) Equal(other Timeline) bool { return slices.Equal(t.ends, other.ends) }

// Phase returns the index of the frame that shows at the given scene time.
func (t Timeline) Phase(at time.Duration) int {
	if !t.Animated() {
		return 0
	}
	period := t.ends[len(t.ends)-1]
	if at %= period; at < 0 {
		at += period
	}
	phase, _ := slices.BinarySearch(t.ends, at+1)
	return phase
}
