package bench

import (
	"math"
	"slices"

	"golang.org/x/perf/benchmath"
)

// Times drift between runs, so each is taken against the reference and memcpy of its own case.
// Those ratios drift too, by more than a case's own rounds can show, so the noise is taken
// from how the changes scatter over the cases. All sums are of logarithms.
const (
	significanceLevel = 0.05 // the chance of a false alarm in a whole comparison
	minRounds         = 5
	fewCases          = 4 // with fewer, their scatter says nothing

	// The rest were fitted to pairs of runs of one program on a busy virtual machine.
	independentCases = 8    // cases share the state of the machine, so more tell no more about their mean
	driftShare       = 0.15 // of a change in the machine, which may be left in the ratios
	jitterShare      = 0.5  // the same, of a change in how much the rounds were disturbed
	tailFactor       = 4    // a row by itself may stray this many times as far as nine in ten do
)

// bias is how far the different states of the machine may have moved the mean change.
func bias(deltas ...delta) float64 {
	return driftShare*math.Abs(mean(deltas, func(s delta) float64 { return s.drift })) +
		jitterShare*math.Abs(mean(deltas, func(s delta) float64 { return s.to.jitter - s.from.jitter }))
}

func (c *Comparison) newChange(impl, where string, deltas []delta, change, noise float64) Change {
	return Change{
		Impl: impl, Where: where, Percent: percent(change), Noise: percent(noise), Real: math.Abs(change) > max(noise, math.Log1p(c.Threshold/100)),
		OldNs: math.Exp(mean(deltas, func(s delta) float64 { return s.from.best })), NewNs: math.Exp(mean(deltas, func(s delta) float64 { return s.to.best })),
	}
}

// testCases holds each row against how far the others moved and, if those are few, against its own rounds.
func (c *Comparison) testCases(deltas []delta) {
	tails := map[string]float64{}
	for _, part := range partition(deltas, func(s delta) string { return s.Cache }) {
		var sizes timings
		for _, s := range part {
			sizes = append(sizes, math.Abs(s.change()))
		}
		if len(partition(part, delta.name)) > 1 {
			tails[part[0].Cache] = tailFactor * sizes.quantile(0.9)
		}
	}
	few := len(partition(deltas, delta.name)) < 2*fewCases
	for _, s := range deltas {
		noise := tails[s.Cache] + 2*bias(s)
		if few {
			noise += s.jitter
		}
		c.Cases = append(c.Cases, c.newChange(s.impl, s.title(), []delta{s}, s.change(), noise))
	}
}

func mean(deltas []delta, figure func(delta) float64) (sum float64) {
	for _, s := range deltas {
		sum += figure(s)
	}
	return sum / float64(len(deltas))
}

// meanOverCases returns the mean of a figure, and its noise: half the width of its confidence interval, and the bias.
func meanOverCases(deltas []delta, figure func(delta) float64, alpha float64) (centre, noise float64) {
	var values []float64
	for _, part := range partition(deltas, delta.name) {
		values = append(values, mean(part, figure))
	}
	if len(values) < fewCases {
		return mean(deltas, figure), math.Inf(1)
	}
	s := benchmath.AssumeNormal.Summary(benchmath.NewSample(values, &benchmath.DefaultThresholds), 1-2*alpha)
	return s.Center, (s.Hi-s.Center)*math.Sqrt(max(float64(len(values))/independentCases, 1)) + bias(deltas...)
}

const allKernels = "all kernels"

// groupings are the ways in which one change to the code may touch many cases.
var groupings = []func(delta) string{
	func(delta) string { return "every case" },
	func(s delta) string { return s.Cache },
	func(s delta) string { return s.Format },
	func(s delta) string { return s.Set },
	func(s delta) string { return s.Mode },
	func(s delta) string { return s.Mode + ", " + s.Format },
}

// testOverall tests all kernels together, and then each, over every grouping. The
// chance of a false alarm is shared out among the tests, with the most for the widest.
func (c *Comparison) testOverall(deltas []delta) {
	each := partition(deltas, func(s delta) string { return s.impl })
	for n, of := range slices.Concat([][]delta{deltas}, each) {
		impl, alpha := allKernels, significanceLevel/2/float64(len(groupings))
		if n > 0 {
			impl, alpha = of[0].impl, alpha/float64(2*len(each)) // each is tested in two ways
		}
		var whole Change
		for i, where := range groupings {
			parts := partition(of, where)
			for _, part := range parts {
				if i > 0 && len(parts) == 1 {
					continue
				}
				change := c.testPart(impl, where(part[0]), part, alpha/float64(len(parts)))
				if i == 0 {
					whole = change
				} else if !change.Real || whole.Real && whole.Percent*change.Percent > 0 {
					continue
				}
				c.Overall = append(c.Overall, change)
			}
		}
	}
}

func (c *Comparison) testPart(impl, where string, part []delta, alpha float64) Change {
	change, noise := meanOverCases(part, delta.change, alpha)
	together := c.newChange(impl, where, part, change, noise)
	if impl == allKernels || together.Real {
		return together
	}
	// Kernels drift together, so one that leaves the rest shows sooner. It must be the one that moved, and not they.
	apart, noise := meanOverCases(part, func(s delta) float64 { return s.apart }, alpha)
	if alone := c.newChange(impl, where, part, apart, noise); alone.Real && change/apart > 0.5 {
		return alone
	}
	return together
}
