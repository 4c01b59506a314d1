// Browser measures the web build in headless Chromium: the crowd demo beside the native go kernel,
// and what is downloaded before the title screen. It is what make bench-web runs. See docs/browser.md.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"

	"github.com/sapper-engine/sapper/game/timedemo"
	"github.com/sapper-engine/sapper/internal/chromium"
)

// The targets.
const (
	mostRatio = 3
	mostBytes = 10_000_000
)

func main() {
	log.SetFlags(0)
	native := flag.String("native", "bin/sapper", "the `program` to compare with")
	runs := flag.Int("runs", 5, "how many pairs of runs to take the median of")
	if flag.Parse(); flag.NArg() != 1 || *runs < 1 {
		log.Fatal("usage: browser [-native PROGRAM] [-runs N] SITE")
	}
	if err := measure(flag.Arg(0), *native, *runs); err != nil {
		log.Fatal(err)
	}
}

func measure(site, program string, runs int) error {
	server := httptest.NewServer(http.FileServer(http.Dir(site)))
	defer server.Close()
	browser, err := chromium.Start()
	if err != nil {
		return err
	}
	defer browser.Close()
	tab, err := browser.NewTab()
	if err != nil {
		return err
	}
	if err := tab.Open(server.URL); err != nil {
		return err
	}
	bytes, err := tab.BytesBefore("title")
	if err != nil {
		return err
	}
	native, web := make([]timedemo.Result, runs), make([]timedemo.Result, runs)
	for i := range runs {
		if err := errors.Join(runInBrowser(tab, server.URL, &web[i]), runNatively(program, &native[i])); err != nil {
			return err
		}
	}
	return report(native, web, bytes)
}

func runNatively(program string, result *timedemo.Result) error {
	out, err := exec.Command(program, "timedemo", "crowd", "--kernel", "go", "--json").Output()
	if err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	return json.Unmarshal(out, result)
}

func runInBrowser(tab *chromium.Tab, site string, result *timedemo.Result) error {
	const text = `document.querySelector("#cover pre").textContent`
	if err := tab.Open(site + "/?timedemo=crowd"); err != nil {
		return err
	}
	if err := tab.Await(text); err != nil {
		return err
	}
	return tab.Eval("JSON.parse("+text+")", result)
}

// whole is the mean time of a tick and its frame. A browser's clock is too coarse for the median of either.
func whole(r timedemo.Result) float64 { return r.Stages.Tick + r.FrameMean }

func median(results []timedemo.Result) timedemo.Result {
	return slices.SortedFunc(slices.Values(results), func(a, b timedemo.Result) int { return cmp.Compare(whole(a), whole(b)) })[len(results)/2]
}

// report returns an error if a target is missed.
func report(native, web []timedemo.Result, bytes int) (err error) {
	n, w := median(native), median(web)
	fmt.Printf("crowd, %s, %d frames; the median of %d runs, in mean microseconds\n", n.Size, n.Frames, len(native))
	fmt.Printf("%-18s %8s %8s %8s  %s\n", "", "tick", "frame", "both", "frame hash")
	row := func(name string, r timedemo.Result) {
		fmt.Printf("%-18s %8.0f %8.0f %8.0f  %s\n", name, r.Stages.Tick, r.FrameMean, whole(r), r.FrameHash)
	}
	row("native, go kernel", n)
	row("Chromium", w)
	fmt.Printf("%-18s %8.2f %8.2f %8.2f  (at most %d)\n", "ratio", w.Stages.Tick/n.Stages.Tick, w.FrameMean/n.FrameMean, whole(w)/whole(n), mostRatio)
	fmt.Printf("transferred before the title: %d bytes (at most %d)\n", bytes, mostBytes)
	if slices.ContainsFunc(web, func(r timedemo.Result) bool { return r.FrameHash != n.FrameHash }) {
		err = errors.New("the frame hashes differ")
	}
	if max(w.FrameMean/n.FrameMean, whole(w)/whole(n)) > mostRatio {
		err = errors.Join(err, errors.New("the browser is too slow"))
	}
	if bytes > mostBytes {
		err = errors.Join(err, errors.New("too much is downloaded before the title"))
	}
	return err
}
