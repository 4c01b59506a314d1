package bench

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"golang.org/x/perf/benchmath"
)

// schedule is how long a trial is timed for.
type schedule struct {
	rounds int
	sample time.Duration // the least that one contender runs for in a round
	warmUp time.Duration // the most that it spends before that on bringing hot art back into the cache
}

var (
	fullSchedule  = schedule{11, 1500 * time.Microsecond, 8 * time.Millisecond}
	quickSchedule = schedule{8, 500 * time.Microsecond, 2 * time.Millisecond}
)

const (
	// A cache that others have filled takes this many laps to hold a set again. After one, times are still double.
	warmLaps = 8
	// A peer that takes this many times as long as another stops after a third of the rounds.
	farBehind = 1.5
)

var started = time.Now()

func wallTime() time.Duration { return time.Since(started) }

// timings holds one contender's nanoseconds a sprite, for each round.
type timings []float64

// measure runs the contenders in turn, in a new order each round, so that a
// drift in the machine's speed falls on all alike.
func (t *trial) measure(e schedule) []timings {
	runtime.GC() // now, rather than beside the timed loops
	clock := wallTime
	if isThreaded(t.set.Name) {
		e.sample *= 4 // a sleeping core takes a while to wake
	} else {
		clock = threadTime
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
	}
	random := rand.New(rand.NewPCG(5, 6))
	all := make([]timings, len(t.contenders))
	for round := range e.rounds {
		for _, i := range random.Perm(len(t.contenders)) {
			c := &t.contenders[i]
			if round >= max(3, ceilDiv(e.rounds, 3)) && (len(all[i]) < round || t.isFarBehind(i, all)) {
				continue
			}
			for lap, start := 0, clock(); t.Cache == hot && lap < warmLaps && clock()-start < e.warmUp; lap++ {
				c.drawLap()
			}
			start, laps, spent := clock(), 0, time.Duration(0)
			// The clock is read only a few times, so that it costs nothing even when laps are short.
			for batch := 1; spent < e.sample; batch = min(4*laps, 1+int(time.Duration(laps)*(e.sample-spent)/max(spent, 1))) {
				for range batch {
					c.drawLap()
				}
				laps, spent = laps+batch, clock()-start
			}
			all[i] = append(all[i], rounded(float64(spent)/float64(laps*len(t.laps[0]))))
		}
	}
	return all
}

func (t *trial) isFarBehind(peer int, all []timings) bool {
	for i, other := range t.contenders {
		if t.contenders[peer].kind == Peer && other.kind == Peer && slices.Min(all[peer]) > farBehind*all[i].median() {
			return true
		}
	}
	return false
}

// drawLap draws the next of the lists that makeLaps made. It is all that is timed,
// and so is the name to focus a profile on.
func (e *loaded) drawLap() {
	e.next = (e.next + 1) % len(e.laps)
	e.Draw(e.laps[e.next])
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
// other, or 0 if there is no other. It is noise if its 99% confidence interval,
// or with too few rounds for one its whole range, comes within 2% of 1.
func (t timings) speedOver(other timings) (ratio float64, noise bool) {
	ratios := make([]float64, min(len(t), len(other)))
	if len(ratios) == 0 {
		return 0, false
	}
	for round := range ratios {
		ratios[round] = other[round] / t[round]
	}
	s := benchmath.AssumeNothing.Summary(benchmath.NewSample(ratios, &benchmath.DefaultThresholds), 0.99)
	low, high := math.Max(s.Lo, slices.Min(ratios)), math.Min(s.Hi, slices.Max(ratios))
	return s.Center, len(ratios) < 3 || low < 1.02 && high > 0.98
}
