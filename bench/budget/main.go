//go:build linux

// Budget measures the whole game against its low-spec budget, and beside another build of it.
// It runs the real program in a window, presses its keys, and reads what the process costs from /proc.
// It needs xdotool, and an X display of 1920x1080 with no window manager: see make budget.
package main

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

func main() {
	var o options
	program := flag.String("program", "bin/sapper", "the sapper to measure")
	baseline := flag.String("baseline", "", "another sapper to measure beside it")
	rounds := flag.Int("rounds", 3, "how many times each is measured")
	parts := flag.String("parts", "scenes,tour,second", "which of these to run, separated by commas")
	flag.DurationVar(&o.sample, "sample", 6*time.Second, "how long each share of a core is measured")
	flag.StringVar(&o.levels, "levels", "", "tour only the first level and these ids, separated by commas")
	flag.DurationVar(&o.stay, "stay", settle, "how long the tour stays in each level; with less, it is quicker and may miss the autosave")
	flag.DurationVar(&o.soak, "soak", 0, "go on touring for this long, such as 1h")
	flag.Parse()
	o.parts = strings.Split(*parts, ",")
	if *rounds < 1 || flag.NArg() > 0 || slices.ContainsFunc(o.parts, func(p string) bool { return p != "scenes" && p != "tour" && p != "second" }) {
		flag.Usage()
		os.Exit(2)
	}

	programs := slices.DeleteFunc([]string{*program, *baseline}, func(name string) bool { return name == "" })
	results := make([]samples, len(programs))
	for round := range *rounds {
		for i, name := range programs { // in turn, so that both meet the same changes in the machine
			fmt.Fprintf(os.Stderr, "round %d of %d: %s\n", round+1, *rounds, name)
			o := o
			if i > 0 { // an old baseline cannot play the second game
				o.parts = slices.DeleteFunc(slices.Clone(o.parts), func(part string) bool { return part == "second" })
			}
			if err := o.measure(name, &results[i]); err != nil {
				fmt.Fprintf(os.Stderr, "budget: %s: %v\n", name, err)
				os.Exit(1)
			}
		}
	}
	report(os.Stdout, results)
}
