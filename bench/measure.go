package bench

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"time"
)

// effort is how long a trial is timed for.
type effort struct {
	rounds int
	sample time.Duration // the least that one contender runs for in a round
}

var (
	fullEffort  = effort{15, 6 * time.Millisecond}
	quickEffort = effort{5, time.Millisecond}
)

// timings holds one contender's nanoseconds a sprite, for each round.
type timings []float64

// measure runs the contenders in turn, in a new order each round, so that a
// drift in the machine's speed falls on all alike.
func (t *trial) measure(e effort) []timings {
	runtime.GC() // now, rather than beside the timed loops
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	random := rand.New(rand.NewPCG(5, 6))
	all, nextLap := make([]timings, len(t.contenders)), make([]int, len(t.contenders))
	for range e.rounds {
		for _, i := range random.Perm(len(t.contenders)) {
			lap := t.contenders[i].lap
			lap(nextLap[i]) // brings its art back into the cache
			nextLap[i]++
			start, laps, spent := now(), 0, time.Duration(0)
			// Batches double, so that reading the clock costs nothing even when laps are short.
			for batch := 1; spent < e.sample; batch = laps {
				for range batch {
					lap(nextLap[i])
					nextLap[i]++
				}
				laps, spent = laps+batch, now()-start
			}
			all[i] = append(all[i], float64(spent)/float64(laps*t.sprites))
		}
	}
	return all
}

func (t timings) quantile(q float64) float64 {
	sorted := slices.Sorted(slices.Values(t))
	at := q * float64(len(sorted)-1)
	low := int(at)
	return sorted[low] + (sorted[min(low+1, len(sorted)-1)]-sorted[low])*(at-float64(low))
}

func (t timings) median() float64 { return t.quantile(0.5) }

// spread is the interquartile range as a fraction of the median.
func (t timings) spread() float64 { return (t.quantile(0.75) - t.quantile(0.25)) / t.median() }

// speedOver returns the median, over rounds, of how many times as fast t was as
// other; 0 if there is no other.
func (t timings) speedOver(other timings) float64 {
	if other == nil {
		return 0
	}
	ratios := make(timings, len(t))
	for round := range t {
		ratios[round] = other[round] / t[round]
	}
	return ratios.median()
}
