//go:build linux

// Budget measures the game against its low-spec budget. It runs the real program
// in a window, presses its keys, and reads what the process costs from /proc.
// It needs an X display with no window manager, and xdotool: see make budget.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"
)

func main() {
	b := budget{out: os.Stdout}
	flag.StringVar(&b.program, "program", "bin/sapper", "the sapper to measure")
	flag.DurationVar(&b.sample, "sample", 3*time.Second, "how long each share of a core is measured")
	flag.StringVar(&b.only, "levels", "", "tour only the first level and these ids, separated by commas")
	flag.Parse()
	if err := b.run(); err != nil {
		fmt.Fprintln(os.Stderr, "budget:", err)
		os.Exit(1)
	}
}
