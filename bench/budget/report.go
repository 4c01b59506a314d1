//go:build linux

package main

import (
	"fmt"
	"io"
	"slices"
)

// metric is something that is measured, with its target if it has one.
type metric struct {
	name, unit  string
	most, ratio float64 // the greatest value, or the greatest ratio to the baseline
	peak        bool    // the worst round counts, and not the median
}

// samples holds a value of each metric from each round.
type samples struct {
	order  []metric
	values map[metric][]float64
}

func (r *samples) add(m metric, value float64) {
	if r.values == nil {
		r.values = map[metric][]float64{}
	}
	if r.values[m] == nil {
		r.order = append(r.order, m)
	}
	r.values[m] = append(r.values[m], value)
}

func (r *samples) value(m metric) float64 {
	sorted := slices.Sorted(slices.Values(r.values[m]))
	if m.peak {
		return sorted[len(sorted)-1]
	}
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}

// report writes a Markdown table. The second of results, if there is one, is the baseline's.
func report(out io.Writer, results []samples) {
	fmt.Fprint(out, "| Case | This build | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|\n")
	verdicts := map[bool]string{true: "met", false: "**missed**"}
	for _, m := range results[0].order {
		ours, baseline, ratio, target := results[0].value(m), "", "", ""
		if m.most > 0 {
			target = fmt.Sprintf("%g: %s", m.most, verdicts[ours <= m.most])
		}
		if len(results) > 1 && results[1].values[m] != nil {
			theirs := results[1].value(m)
			baseline, ratio = figure(theirs), fmt.Sprintf("%.2f", ours/theirs)
			if m.ratio > 0 {
				target = fmt.Sprintf("%g×: %s", m.ratio, verdicts[ours <= m.ratio*theirs])
			}
		}
		fmt.Fprintf(out, "| %s, %s | %s | %s | %s | %s |\n", m.name, m.unit, figure(ours), baseline, ratio, target)
	}
}

func figure(value float64) string {
	if value < 10 {
		return fmt.Sprintf("%.2f", value)
	}
	return fmt.Sprintf("%.1f", value)
}
