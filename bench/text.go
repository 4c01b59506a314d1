package bench

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// fewFrames is the size below which a branch predictor learns a set by heart.
const fewFrames = 100

var columnTitles = []string{"ns/sprite", "spread", "Mpixel/s", "vs go", "vs repmovsw", "vs memcpy", "vs peer"}

// columns returns the figures under columnTitles.
func (r Result) columns() []string {
	return []string{
		fmt.Sprintf("%.0f", r.NsPerSprite), fmt.Sprintf("±%.0f%%", 50*r.Spread), fmt.Sprintf("%.0f", r.MpixelsPerS),
		times(r.VsGo), times(r.VsRepmovsw), times(r.VsMemcpy), times(r.VsPeer),
	}
}

// shown leaves out the last column when there is no peer to fill it.
func (r *Report) shown(columns []string) []string {
	if len(r.Peers) == 0 {
		return columns[:len(columns)-1]
	}
	return columns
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

func (s SetInfo) summary() string {
	alpha := "alpha cut"
	if s.Soft {
		alpha = "alpha kept"
	}
	return fmt.Sprintf("%s, %s: %d frames, each %.0f pixels in %.0f runs; %.0f bytes, %.2f× its RLE stream",
		s.Name, alpha, s.Frames, s.Pixels, s.Runs, s.Bytes, s.Bytes/s.StreamBytes)
}

func (r *Report) preamble() []string {
	lines := []string{
		fmt.Sprintf("%s (%s); best kernel %s; %s", r.CPU, strings.Join(r.Features, " "), r.Best, r.Go),
		fmt.Sprintf("%dx%d RGB565; medians of %d interleaved rounds of %s", screenSize.X, screenSize.Y, r.Rounds, r.Clock),
	}
	if len(r.Peers) > 0 {
		lines = append(lines, "Peers: "+strings.Join(r.Peers, ", "))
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
	}
	for key, names := range modes {
		notes = append(notes, fmt.Sprintf("%s (%s): %s.", key[0], strings.Join(distinct(names), ", "), key[1]))
	}
	for _, s := range r.Sets {
		if s.Frames < fewFrames {
			notes = append(notes, fmt.Sprintf("%s has only %d frames: the CPU learns so few by heart, which can reverse the rankings.", s.Name, s.Frames))
		}
	}
	slices.Sort(notes)
	return slices.Compact(notes)
}

// WriteText writes the report as tables for a terminal.
func (r *Report) WriteText(w io.Writer) error {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s\n\n", strings.Join(r.preamble(), "\n"))
	for _, s := range r.Sets {
		if s.RunLength == 0 {
			fmt.Fprintln(&out, s.summary())
		}
	}
	for _, group := range r.groups() {
		table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', tabwriter.AlignRight)
		row := func(name string, cells []string) {
			fmt.Fprintf(table, "%-22s\t%s\t\n", name, strings.Join(r.shown(cells), "\t"))
		}
		out.WriteByte('\n')
		row(group[0].Set+", "+group[0].Mode, columnTitles)
		for _, result := range group {
			row("  "+result.label(), result.columns())
		}
		_ = table.Flush() // to a buffer
	}
	if notes := r.notes(); len(notes) > 0 {
		fmt.Fprintf(&out, "\n%s\n", strings.Join(notes, "\n"))
	}
	_, err := out.WriteTo(w)
	return err
}
