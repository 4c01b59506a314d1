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
	falseAlarms = 0.05 // the chance of one in a whole comparison
	leastRounds = 5
	fewCases    = 4 // with fewer, their scatter says nothing

	// The rest were fitted to pairs of runs of one program on a busy virtual machine.
	independentCases = 8    // cases share the state of the machine, so more tell no more about their mean
	driftShare       = 0.15 // of a change in the machine, which may be left in the ratios
	unrestShare      = 0.5  // the same, of a change in how much the rounds were disturbed
	tailFactor       = 4    // a row by itself may stray this many times as far as nine in ten do
)

// bias is how far the different states of the machine may have moved the mean change.
func bias(shifts ...shift) float64 {
	return driftShare*math.Abs(mean(shifts, func(s shift) float64 { return s.drift })) +
		unrestShare*math.Abs(mean(shifts, func(s shift) float64 { return s.to.unrest - s.from.unrest }))
}

func (c *Comparison) judged(impl, where string, shifts []shift, change, noise float64) Change {
	return Change{
		Impl: impl, Where: where, Percent: percent(change), Noise: percent(noise), Real: math.Abs(change) > max(noise, math.Log1p(c.Threshold/100)),
		OldNs: math.Exp(mean(shifts, func(s shift) float64 { return s.from.best })), NewNs: math.Exp(mean(shifts, func(s shift) float64 { return s.to.best })),
	}
}

// judgeCases holds each row against how far the others moved and, if those are few, against its own rounds.
func (c *Comparison) judgeCases(shifts []shift) {
	tails := map[string]float64{}
	for _, part := range partition(shifts, func(s shift) string { return s.Cache }) {
		var sizes timings
		for _, s := range part {
			sizes = append(sizes, math.Abs(s.change()))
		}
		if len(partition(part, shift.name)) > 1 {
			tails[part[0].Cache] = tailFactor * sizes.quantile(0.9)
		}
	}
	few := len(partition(shifts, shift.name)) < 2*fewCases
	for _, s := range shifts {
		noise := tails[s.Cache] + 2*bias(s)
		if few {
			noise += s.unrest
		}
		c.Cases = append(c.Cases, c.judged(s.impl, s.title(), []shift{s}, s.change(), noise))
	}
}

func mean(shifts []shift, figure func(shift) float64) (sum float64) {
	for _, s := range shifts {
		sum += figure(s)
	}
	return sum / float64(len(shifts))
}

// meanOverCases returns the mean of a figure, and its noise: half the width of its confidence interval, and the bias.
func meanOverCases(shifts []shift, figure func(shift) float64, alpha float64) (centre, noise float64) {
	var values []float64
	for _, part := range partition(shifts, shift.name) {
		values = append(values, mean(part, figure))
	}
	if len(values) < fewCases {
		return mean(shifts, figure), math.Inf(1)
	}
	s := benchmath.AssumeNormal.Summary(benchmath.NewSample(values, &benchmath.DefaultThresholds), 1-2*alpha)
	return s.Center, (s.Hi-s.Center)*math.Sqrt(max(float64(len(values))/independentCases, 1)) + bias(shifts...)
}

const allKernels = "all kernels"

// slicings are the ways in which one change to the code may touch many cases.
var slicings = []func(shift) string{
	func(shift) string { return "every case" },
	func(s shift) string { return s.Cache },
	func(s shift) string { return s.Format },
	func(s shift) string { return s.Set },
	func(s shift) string { return s.Mode },
	func(s shift) string { return s.Mode + ", " + s.Format },
}

// judgeOverall tests all kernels together, and then each, over every slicing. The
// chance of a false alarm is shared out among the tests, with the most for the widest.
func (c *Comparison) judgeOverall(shifts []shift) {
	each := partition(shifts, func(s shift) string { return s.impl })
	for n, of := range slices.Concat([][]shift{shifts}, each) {
		impl, alpha := allKernels, falseAlarms/2/float64(len(slicings))
		if n > 0 {
			impl, alpha = of[0].impl, alpha/float64(2*len(each)) // each is tested in two ways
		}
		var whole Change
		for i, where := range slicings {
			parts := partition(of, where)
			for _, part := range parts {
				if i > 0 && len(parts) == 1 {
					continue
				}
				change := c.judgePart(impl, where(part[0]), part, alpha/float64(len(parts)))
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

func (c *Comparison) judgePart(impl, where string, part []shift, alpha float64) Change {
	change, noise := meanOverCases(part, shift.change, alpha)
	judged := c.judged(impl, where, part, change, noise)
	if impl == allKernels || judged.Real {
		return judged
	}
	// Kernels drift together, so one that leaves the rest shows sooner. It must be the one that moved, and not they.
	apart, noise := meanOverCases(part, func(s shift) float64 { return s.apart }, alpha)
	if alone := c.judged(impl, where, part, apart, noise); alone.Real && change/apart > 0.5 {
		return alone
	}
	return judged
}
