// Command armmodel compares the neon kernel with the go kernel where there is no
// ARM machine. It builds itself for arm64, records under qemu the instructions that
// each case runs, and has llvm-mca time them on its models of two CPUs.
// It exits 1 if neon is the slower in any case.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"text/tabwriter"
)

var (
	kernels = []string{"go", "neon"}
	cpus    = []string{"cortex-a53", "cortex-a72"}
)

func main() {
	log.SetFlags(0)
	pattern := flag.String("run", "", "model only the cases that match this regular expression")
	// The default leaves the last of neon's groups with one span, which is its worst case.
	spans := flag.Int("spans", 25, "how many spans a sprite has, up to 256")
	traced := flag.Bool("traced", false, "run the cases whose numbers follow, as the copy under qemu does")
	flag.Parse()
	if *spans < 1 || *spans > 256 {
		log.Fatal("-spans must be from 1 to 256")
	}
	all := append(spanCases(*spans), passCases()...)
	var err error
	if *traced {
		err = runCases(all, flag.Args())
	} else {
		err = compare(all, *pattern, *spans)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func compare(all []workload, pattern string, spans int) error {
	wanted, err := regexp.Compile(pattern)
	if err != nil {
		return err
	}
	var cases []workload
	arguments := []string{"-traced", "-spans", fmt.Sprint(spans)}
	for i, c := range all {
		if wanted.MatchString(c.name) {
			cases, arguments = append(cases, c), append(arguments, fmt.Sprint(i))
		}
	}
	if len(cases) == 0 {
		return fmt.Errorf("no case matches %q", pattern)
	}
	traces, err := trace(cases, arguments)
	if err != nil {
		return err
	}
	costs := make([][]int, 1, 1+len(cpus)) // instructions, then cycles
	for _, t := range traces {
		costs[0] = append(costs[0], len(t))
	}
	for _, cpu := range cpus {
		cycles, err := model(traces, cpu)
		if err != nil {
			return err
		}
		costs = append(costs, cycles)
	}
	var slower error
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "for a span or a pixel\tinstructions: go\tneon\tratio\tA53 cycles: go\tneon\tratio\tA72 cycles: go\tneon\tratio\t")
	for i, c := range cases {
		fmt.Fprint(table, c.name, "\t")
		for column, cost := range costs {
			inGo, inNeon := float64(cost[2*i])/float64(c.units), float64(cost[2*i+1])/float64(c.units)
			fmt.Fprintf(table, "%.2f\t%.2f\t%.2f\t", inGo, inNeon, inGo/inNeon)
			if column > 0 && inNeon > inGo {
				slower = errors.Join(slower, fmt.Errorf("%s: neon is slower on %s", c.name, cpus[column-1]))
			}
		}
		fmt.Fprintln(table)
	}
	return errors.Join(table.Flush(), slower)
}
