package bench

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// fewFrames is the size below which a branch predictor learns a set by heart.
const fewFrames = 100

// table has a row for each contender.
func (g group) table() table {
	t := table{title: g[0].title(), head: []string{"", "ns/sprite", "spread", "ns/pixel", "Mpixel/s", "vs go", "vs repmovsw", "vs memcpy", "vs peer"}}
	for _, r := range g {
		versus := func(key string, ratio float64) string {
			if slices.Contains(r.Noise, key) {
				return "~" + times(ratio)
			}
			return times(ratio)
		}
		t.add(r.label(), fmt.Sprintf("%.0f", r.NsPerSprite), fmt.Sprintf("±%.0f%%", 50*r.Spread), fmt.Sprintf("%.3f", r.NsPerPixel), fmt.Sprintf("%.0f", r.MpixelsPerS),
			versus("vs_go", r.VsGo), versus("vs_repmovsw", r.VsRepmovsw), versus("vs_memcpy", r.VsMemcpy), versus("vs_peer", r.VsPeer))
	}
	return t
}

func times(ratio float64) string {
	switch {
	case ratio == 0:
		return "-"
	case ratio < 0.1:
		return fmt.Sprintf("%.3f×", ratio)
	case ratio < 10:
		return fmt.Sprintf("%.2f×", ratio)
	default:
		return fmt.Sprintf("%.1f×", ratio)
	}
}

// label names the implementation, and the kernel it inherits from if that is whose code ran.
func (r Result) label() string {
	if r.Code != "" && r.Code != r.Impl {
		return fmt.Sprintf("%s (%s code)", r.Impl, r.Code)
	}
	return r.Impl
}

// describeArt gives each set of the art: its sizes and, after the separator, its histogram.
func (r *Report) describeArt(separator string) (texts []string) {
	for _, s := range r.art() {
		alpha := "alpha cut"
		if s.Soft {
			alpha = "alpha kept"
		}
		texts = append(texts, fmt.Sprintf("%s, %s, %s: %d frames, each %.0f pixels in %.0f runs; %.0f bytes, %.2f× its RLE stream%s%s",
			s.Name, s.Format, alpha, s.Frames, s.Pixels, s.Runs, s.Bytes, s.Bytes/s.StreamBytes, separator, s.histogram()))
	}
	return texts
}

// histogram gives the share of the runs that have each length.
func (s SetInfo) histogram() string {
	var shares []string
	for class, count := range s.RunHistogram {
		lengths := fmt.Sprintf("%d-%d", 1<<class, 2<<class-1)
		if class == 0 {
			lengths = "1"
		}
		shares = append(shares, fmt.Sprintf("%s: %.0f%%", lengths, 100*float64(count)/(s.Runs*float64(s.Frames))))
	}
	return "runs by length in pixels: " + strings.Join(shares, ", ")
}

func mebibytes(n int) string { return fmt.Sprintf("%.4g MiB", float64(n)/(1<<20)) }

func (r *Report) preamble() []string {
	cache := "the CPU does not give the size of its last-level cache"
	if r.CacheBytes > 0 {
		cache = "the last-level cache holds " + mebibytes(r.CacheBytes)
	}
	lines := []string{
		fmt.Sprintf("%s (%s); best kernel %s; %s", r.CPU, strings.Join(r.Features, " "), r.Best, r.Go),
		fmt.Sprintf("%s; medians of %d interleaved rounds of %s; ~ marks a ratio that noise could explain", r.Size, r.Rounds, r.Clock),
		fmt.Sprintf("Cold: each contender draws from %s of frames of its own; %s", mebibytes(r.ColdBytes), cache),
		"Peers: " + strings.Join(r.Peers, ", "),
	}
	for _, why := range r.Absent {
		lines = append(lines, "Absent: "+why)
	}
	return lines
}

// notes returns each caveat once.
func (r *Report) notes() (notes []string) {
	modes := map[[2]string][]string{}
	for _, result := range r.Results {
		if key := [2]string{result.Impl, result.Note}; result.Note != "" {
			modes[key] = append(modes[key], result.Mode)
		}
		if result.Cache == cold && r.ColdBytes <= r.CacheBytes {
			notes = append(notes, "One contender's cold frames fit in the cache, so some may stay there; --cold-size gives it more.")
		}
		if result.Cache == cold && result.FrameBytes < r.ColdBytes {
			notes = append(notes, fmt.Sprintf("%s has such small frames that its cold cases stop at %d of them, which may stay in the cache.", result.Set, maxColdFrames))
		}
	}
	for key, names := range modes {
		notes = append(notes, fmt.Sprintf("%s (%s): %s.", key[0], strings.Join(distinct(names), ", "), key[1]))
	}
	for _, s := range r.art() {
		if s.Frames < fewFrames {
			notes = append(notes, fmt.Sprintf("%s has only %d frames: the CPU learns so few by heart, which can reverse the rankings.", s.Name, s.Frames))
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}

// WriteText writes the report as tables for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", strings.Join(r.preamble(), "\n"))
	for _, text := range r.describeArt("\n  ") {
		fmt.Fprintln(out, text)
	}
	for _, g := range r.groups() {
		t, columns := g.table(), tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
		fmt.Fprintf(columns, "\n%-38s\t%s\t\n", t.title, strings.Join(t.head[1:], "\t"))
		for _, row := range t.rows {
			fmt.Fprintf(columns, "  %-36s\t%s\t\n", row[0], strings.Join(row[1:], "\t"))
		}
		_ = columns.Flush() // out keeps the error
	}
	if notes := r.notes(); len(notes) > 0 {
		fmt.Fprintf(out, "\n%s\n", strings.Join(notes, "\n"))
	}
	writeTables(out, r.summary())
	return out.Flush()
}

// benchmarkName is the case as a part of the name of a Go benchmark.
func (c Case) benchmarkName() string {
	return fmt.Sprintf("set=%s/mode=%s/cache=%s/format=%s", nameReplacer.Replace(c.Set), c.Mode, c.Cache, c.Format)
}

var nameReplacer = strings.NewReplacer("/", "-", " ", "_", "\t", "_", "\n", "_")

// WriteBenchstat writes every sample in Go's benchmark format, with a sprite as the operation.
func (r *Report) WriteBenchstat(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "pkg: github.com/sapper-engine/sapper/bench\ncpu: %s\n", r.CPU)
	for _, result := range r.Results {
		for _, ns := range result.Samples {
			fmt.Fprintf(out, "BenchmarkBlit/%s/kernel=%s 1 %g ns/op %g Mpixel/s\n",
				result.benchmarkName(), nameReplacer.Replace(result.Impl), ns, rounded(result.MpixelsPerS*result.NsPerSprite/ns))
		}
	}
	return out.Flush()
}
