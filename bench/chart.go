package bench

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// chart is a picture laid out as plain shapes, for the SVG template.
type chart struct {
	Title         string
	Width, Height int
	Bars          []bar
	Lines         []line
	Labels        []label
}

type bar struct {
	X, Y, Width float64
	Color       string
}

type line struct {
	Points, Color string
	Width         float64
}

type label struct {
	X, Y                float64
	Text, Anchor, Color string
}

const (
	inkColor  = "#222"
	gridColor = "#ddd"
	barPitch  = 15
)

var peerColors = map[string]string{
	"sdl2": "#555", "sdl2-argb": "#999", "allegro4": "#a08060", "pixman": "#8878a8", "image/draw": "#809870",
}

// colorOf gives kernels colours that stay distinct to colour-blind readers, and the rest muted ones.
func colorOf(r Result) string {
	switch r.Kind {
	case Peer:
		return peerColors[r.Impl]
	case Limit:
		return "#c4c4c4"
	}
	return map[string]string{"go": "#56b4e9", "repmovsw": "#e69f00", "sse2": "#009e73", "avx2": "#0072b2", "avx512": "#cc79a7"}[r.Impl]
}

func (c *chart) text(x, y float64, anchor, text string) {
	c.Labels = append(c.Labels, label{math.Round(x), math.Round(y), text, anchor, inkColor})
}

// addBars draws one bar for each result from (x, y) down, the longest being length long.
func (c *chart) addBars(x, y, length float64, results []Result, name func(Result) string, value func(Result) (float64, string)) {
	longest := 0.0
	for _, r := range results {
		v, _ := value(r)
		longest = max(longest, v)
	}
	for i, r := range results {
		v, caption := value(r)
		top, width := y+float64(i*barPitch), math.Round(length*v/longest)
		c.Bars = append(c.Bars, bar{x, top, max(width, 1), colorOf(r)})
		c.text(x-5, top+10, "end", name(r))
		c.text(x+width+4, top+10, "start", caption)
	}
}

// speedChart shows the throughput of one trial.
func speedChart(group []Result) chart {
	c := chart{Title: group[0].Set + ", " + group[0].Mode + ": Mpixel/s", Width: 400, Height: len(group)*barPitch + 6}
	c.addBars(125, 4, 225, group, Result.label, func(r Result) (float64, string) {
		return r.MpixelsPerS, fmt.Sprintf("%.0f", r.MpixelsPerS)
	})
	return c
}

var headlineModes = []string{"copy", "alpha", "add", "tint", "pixelalpha"}

// summaryChart is a grid of sets by modes. Each cell compares the kernels with
// the fastest peer or, where there is none, with the go kernel.
func (r *Report) summaryChart() chart {
	const cellWidth, top = 184, 30
	var sets []string
	cells, rows := map[[2]string][]Result{}, 0
	for _, result := range r.Results {
		key := [2]string{result.Set, result.Mode}
		inherited := result.Impl == "repmovsw" && result.Code != result.Impl
		if !slices.Contains(headlineModes, result.Mode) || r.runLength(result.Set) > 0 || inherited ||
			result.Kind != Kernel && result.Impl != result.FastestPeer {
			continue
		}
		if !slices.Contains(sets, result.Set) {
			sets = append(sets, result.Set)
		}
		cells[key] = append(cells[key], result)
		rows = max(rows, len(cells[key]))
	}
	cellHeight := rows*barPitch + 32
	c := chart{Title: "Speed against the fastest peer", Width: cellWidth*len(headlineModes) + 10, Height: top + cellHeight*len(sets)}
	ratio := func(r Result) (float64, string) { return r.VsPeer, times(r.VsPeer) }
	if len(r.Peers) == 0 {
		c.Title, ratio = "Speed against the go kernel", func(r Result) (float64, string) { return r.VsGo, times(r.VsGo) }
	}
	c.text(10, 18, "start", c.Title+", on "+r.CPU+". Longer is faster; each group has its own scale.")
	for row, set := range sets {
		for column, mode := range headlineModes {
			if cell := cells[[2]string{set, mode}]; cell != nil {
				x, y := float64(column*cellWidth+72), float64(top+row*cellHeight)
				c.text(x, y+14, "start", set+", "+mode)
				c.addBars(x, y+20, 78, cell, func(r Result) string { return r.Impl }, ratio)
			}
		}
	}
	return c
}

func (r *Report) runLength(set string) int {
	for _, s := range r.Sets {
		if s.Name == set {
			return s.RunLength
		}
	}
	return 0
}

// sweepChart plots throughput against run length, on logarithmic axes.
func (r *Report) sweepChart() chart {
	const left, right, top, bottom = 60, 780, 30, 350
	c := chart{Title: "Copy speed in Mpixel/s, by mean run length in pixels", Width: 900, Height: 380}
	var swept []Result
	low, high := math.Inf(1), math.Inf(-1)
	for _, result := range r.Results {
		if r.runLength(result.Set) > 0 {
			swept = append(swept, result)
			low, high = min(low, math.Floor(math.Log2(result.MpixelsPerS))), max(high, math.Floor(math.Log2(result.MpixelsPerS))+1)
		}
	}
	if swept == nil {
		return chart{}
	}
	xOf := func(length int) float64 {
		return left + (right-left)*math.Log2(float64(length))/math.Log2(float64(slices.Max(sweepLengths)))
	}
	yOf := func(speed float64) float64 { return bottom - (bottom-top)*(math.Log2(speed)-low)/(high-low) }
	c.text(10, 18, "start", c.Title)
	for speed := math.Exp2(low); speed <= math.Exp2(high); speed *= 2 {
		c.Lines = append(c.Lines, line{fmt.Sprintf("%d,%.0f %d,%.0f", left, yOf(speed), right, yOf(speed)), gridColor, 1})
		c.text(left-6, yOf(speed)+4, "end", fmt.Sprint(speed))
	}
	for _, length := range sweepLengths {
		c.text(xOf(length), bottom+18, "middle", fmt.Sprint(length))
	}
	points := map[string][]string{}
	for _, result := range swept {
		points[result.Impl] = append(points[result.Impl], fmt.Sprintf("%.0f,%.0f", xOf(r.runLength(result.Set)), yOf(result.MpixelsPerS)))
	}
	// Each line is named at its right end, and names that would collide move down.
	ends := swept[len(swept)-len(points):]
	slices.SortFunc(ends, func(a, b Result) int { return int(b.MpixelsPerS - a.MpixelsPerS) })
	free := 0.0
	for _, end := range ends {
		y := max(math.Round(yOf(end.MpixelsPerS)+4), free)
		free = y + 13
		c.Lines = append(c.Lines, line{strings.Join(points[end.Impl], " "), colorOf(end), map[bool]float64{true: 2.5, false: 1.2}[end.Kind == Kernel]})
		c.Labels = append(c.Labels, label{right + 8, y, end.Impl, "start", colorOf(end)})
	}
	return c
}
