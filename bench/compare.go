package bench

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"text/tabwriter"
)

// Change is how the time of one of Sapper's contenders differs between two reports, in one case or over several.
type Change struct {
	Impl, Where  string
	OldNs, NewNs float64 // a sprite, in the best round; over several cases, the geometric mean
	Percent      float64 // with the machine's own change taken out; above 0 is slower
	Noise        float64 // a Percent within this of 0 could be chance; it may be infinite
	Real         bool    // it is past both the noise and the threshold
}

// Comparison is the outcome of Compare.
type Comparison struct {
	Threshold float64
	Machine   float64  // by how many percent the reference and memcpy took longer
	Cases     []Change // each contender in each case
	Overall   []Change // each kernel and all together, and the parts of those that changed otherwise
	Notes     []string
}

// row names a result.
type row struct {
	Case
	impl string
}

func (r row) name() Case { return r.Case }

// delta is a row's change.
type delta struct {
	row
	from, to logTime
	drift    float64 // the change in the machine
	jitter   float64 // of the row and of the machine together, in the mean run
	apart    float64 // change, less the median of the other kernels' in the case
}

func (s delta) change() float64 { return s.to.best - s.from.best - s.drift }

func percent(log float64) float64 { return 100 * math.Expm1(log) }

// logTime is the logarithm of a best sample, which is the one least disturbed, and how far above it the median is.
type logTime struct{ best, jitter float64 }

func logTimeOf(r Result) logTime {
	best := slices.Min(r.Samples)
	return logTime{math.Log(best), math.Log(timings(r.Samples).median() / best)}
}

// machine returns the time of a case's baselines, in the mix that follows the kernels most closely.
func (g group) machine() (logTime, error) {
	for _, r := range g {
		if r.Kind != Peer && len(r.Samples) < minRounds {
			return logTime{}, fmt.Errorf("%s, in %v, has %d samples; measure with --rounds %d or more", r.Impl, r.title(), len(r.Samples), minRounds)
		}
	}
	if g.of(reference.Name).Samples == nil || g.of(memcpyName).Samples == nil {
		return logTime{}, fmt.Errorf("%v lacks the reference or memcpy, as a run with --cpuprofile and --kernel does", g[0].title())
	}
	a, b := logTimeOf(g.of(reference.Name)), logTimeOf(g.of(memcpyName))
	return logTime{(2*a.best + b.best) / 3, (2*a.jitter + b.jitter) / 3}, nil
}

// deltasOf compares what two groups of one case both have.
func deltasOf(before, after group) (deltas []delta, err error) {
	if before == nil {
		return nil, nil
	}
	oldMachine, badOld := before.machine()
	newMachine, badNew := after.machine()
	if err := cmp.Or(badOld, badNew); err != nil {
		return nil, err
	}
	var changes timings
	for _, r := range after {
		if old := before.of(r.Impl); old.Samples != nil && r.isOurs() {
			s := delta{row: row{r.Case, r.Impl}, from: logTimeOf(old), to: logTimeOf(r), drift: newMachine.best - oldMachine.best}
			s.jitter = (s.from.jitter + s.to.jitter + oldMachine.jitter + newMachine.jitter) / 2
			deltas, changes = append(deltas, s), append(changes, s.change())
		}
	}
	for i, change := range changes {
		if others := slices.Concat(changes[:i], changes[i+1:]); len(others) > 0 {
			deltas[i].apart = change - others.median()
		}
	}
	return deltas, nil
}

func (r Result) isOurs() bool { return r.Kind == Kernel || r.Kind == Variant }

// Compare finds the changes in Sapper's own times between two reports. The threshold is in percent.
func Compare(before, after *Report, threshold float64) (*Comparison, error) {
	if before.Size != after.Size {
		return nil, fmt.Errorf("their screens differ: %s and %s", before.Size, after.Size)
	}
	c, olds := &Comparison{Threshold: threshold}, map[Case]group{}
	for _, g := range before.groups() {
		olds[g[0].Case] = g
	}
	var deltas []delta
	var drift timings
	for _, g := range after.groups() {
		some, err := deltasOf(olds[g[0].Case], g)
		if err != nil {
			return nil, err
		}
		if some == nil {
			continue
		}
		if a, b := before.info(g[0].Set), after.info(g[0].Set); a.Frames != b.Frames {
			return nil, fmt.Errorf("their art differs: the set %s has %d frames and %d", g[0].Set, a.Frames, b.Frames)
		}
		deltas, drift = append(deltas, some...), append(drift, some[0].drift)
	}
	if deltas == nil {
		return nil, errors.New("they have no case and kernel in common")
	}
	c.Machine, c.Notes = percent(drift.median()), differences(before, after, len(deltas))
	c.testCases(deltas)
	c.testOverall(deltas)
	return c, nil
}

func differences(before, after *Report, shared int) (notes []string) {
	for _, pair := range [][3]string{
		{"CPU", before.CPU, after.CPU}, {"Go", before.Go, after.Go}, {"size of the cold frames", mebibytes(before.ColdBytes), mebibytes(after.ColdBytes)},
	} {
		if pair[1] != pair[2] {
			notes = append(notes, fmt.Sprintf("The %s differs, which can move every figure: %s, then %s.", pair[0], pair[1], pair[2]))
		}
	}
	for i, r := range []*Report{before, after} {
		if unpaired := len(filter(r.Results, Result.isOurs)) - shared; unpaired > 0 {
			notes = append(notes, fmt.Sprintf("%d results are only in the %s report.", unpaired, []string{"old", "new"}[i]))
		}
	}
	return notes
}

// Err names the clearest of the real slowdowns, if there are any.
func (c *Comparison) Err() error {
	slower := slices.DeleteFunc(slices.Concat(c.Overall, c.Cases), func(x Change) bool { return !x.Real || x.Percent < 0 })
	if len(slower) == 0 {
		return nil
	}
	x := slices.MaxFunc(slower, func(a, b Change) int { return cmp.Compare(a.Percent-a.Noise, b.Percent-b.Noise) })
	return fmt.Errorf("a real slowdown past %g%%: %+.0f%% ± %.0f%% for %s in %s", c.Threshold, x.Percent, x.Noise, x.Impl, x.Where)
}

// WriteText writes every change as a table, with the overall ones last.
func (c *Comparison) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, changes := range [][]Change{c.Cases, c.Overall} {
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "\t\told ns\tnew ns\tchange\tnoise\t")
		for _, x := range changes {
			noise, verdict := fmt.Sprintf("±%.1f%%", x.Noise), "~"
			if math.IsInf(x.Noise, 1) {
				noise = "unknown"
			}
			if x.Real {
				verdict = map[bool]string{true: "SLOWER", false: "faster"}[x.Percent > 0]
			}
			fmt.Fprintf(table, "%s\t%s\t%.0f\t%.0f\t%+.1f%%\t%s\t%s\n", x.Where, x.Impl, x.OldNs, x.NewNs, x.Percent, noise, verdict)
		}
		_ = table.Flush() // out keeps the error
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "The machine's own times changed by %+.1f%%, which is taken out of each change.\n", c.Machine)
	fmt.Fprintf(out, "A change is real if it passes %g%% and its noise, which is set for %.0f%% confidence in all of them together. The rest have a ~.\n", c.Threshold, 100*(1-significanceLevel))
	for _, note := range c.Notes {
		fmt.Fprintln(out, note)
	}
	return out.Flush()
}
