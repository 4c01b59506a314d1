//go:build linux

package main

import (
	"strings"
	"testing"
)

func TestReportJudgesMediansAndPeaks(t *testing.T) {
	results := make([]samples, 2)
	cpu, memory := metric{name: "standing", unit: "%", ratio: 0.33}, metric{name: "peak", unit: "MB", most: 48, peak: true}
	for _, value := range []float64{3, 50, 2} {
		results[0].add(cpu, value)
		results[0].add(memory, value)
		results[1].add(cpu, 10)
	}
	var out strings.Builder
	report(&out, results)
	for _, want := range []string{"| standing, % | 3.00 | 10.0 | 0.30 | 0.33×: met |", "| peak, MB | 50.0 |  |  | 48: **missed** |"} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
}
