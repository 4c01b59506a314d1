package bench

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// chart is an SVG picture in three layers, the bottom one first.
type chart struct {
	title               string
	width, height       int
	bars, lines, labels markup
}

const (
	textColor = "#222"
	gridColor = "#ddd"
	barPitch  = 15
)

// colors stay distinct to colour-blind readers for the kernels, and are muted for the rest.
var colors = map[string]string{
	"go": "#56b4e9", "repmovsw": "#e69f00", "sse2": "#009e73", "neon": "#009e73", "avx2": "#0072b2", "avx512": "#cc79a7",
	"allegro4": "#a08060", "pixman": "#8878a8", "image/draw": "#809870", memcpyName: "#c4c4c4",
}

func colorOf(r Result) string { return cmp.Or(colors[r.Impl], "#666") }

func (c *chart) bar(x, y, width, height float64, color string, opacity float64) {
	c.bars.add(`<rect x="%v" y="%v" width="%v" height="%v" fill="%v" opacity="%v"/>`+"\n", x, y, width, height, color, opacity)
}

func (c *chart) line(points, color string, width float64) {
	c.lines.add(`<polyline points="%v" fill="none" stroke="%v" stroke-width="%v"/>`+"\n", points, color, width)
}

func (c *chart) label(x, y float64, anchor, color, text string) {
	c.labels.add(`<text x="%v" y="%v" text-anchor="%v" fill="%v">%v</text>`+"\n", math.Round(x), math.Round(y), anchor, color, text)
}

func (c *chart) text(x, y float64, anchor, text string) { c.label(x, y, anchor, textColor, text) }

func (m *markup) addChart(c *chart) {
	m.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%v" height="%v" viewBox="0 0 %[1]v %[2]v" role="img" aria-label="%v" font-family="sans-serif" font-size="11">
<rect width="100%%" height="100%%" fill="#fff"/>
`, c.width, c.height, c.title)
	m.WriteString(c.bars.String() + c.lines.String() + c.labels.String() + "</svg>\n")
}

// speedChart shows the throughput of one case.
func speedChart(g group) *chart {
	c := &chart{title: g[0].title() + ": Mpixel/s", width: 400, height: len(g)*barPitch + 6}
	fastest := slices.MaxFunc(g, func(a, b Result) int { return cmp.Compare(a.MpixelsPerS, b.MpixelsPerS) })
	for i, r := range g {
		top, width := float64(4+i*barPitch), max(math.Round(225*r.MpixelsPerS/max(fastest.MpixelsPerS, 1)), 1)
		c.bar(125, top, width, 12, colorOf(r), 1)
		c.text(120, top+10, "end", r.label())
		c.text(129+width, top+10, "start", fmt.Sprintf("%.0f", r.MpixelsPerS))
	}
	return c
}

var headlineModes = []string{"copy", "alpha", "add", "tint", "pixelalpha"}

// summaryChart is a grid of sets and formats by modes. Each cell compares the kernels with
// the fastest peer or, unless every cell has one, with the go kernel. A bar is cold, and a thin one under it is hot.
func (r *Report) summaryChart() *chart {
	const cellWidth, top, pitch, length = 212, 46, 17, 70
	var rows []Case             // of sets and formats
	cells := map[Case][]group{} // hot before cold, by a Case with no cache
	c, ratio, bars := &chart{title: "Speed against the fastest peer"}, func(r Result) float64 { return r.VsPeer }, 0
	for _, g := range r.groups() {
		name := g[0].Case
		if !slices.Contains(headlineModes, name.Mode) || !r.info(name.Set).ofArt() && name.Set != clippedSet {
			continue
		}
		if g[0].FastestPeer == "" {
			c.title, ratio = "Speed against the go kernel", func(r Result) float64 { return r.VsGo }
		}
		g = slices.DeleteFunc(g, func(r Result) bool {
			return r.Kind != Kernel && r.Impl != r.FastestPeer || r.Impl == "repmovsw" && r.Code != r.Impl
		})
		if name.Cache = ""; len(g) > 0 {
			cells[name], bars = append(cells[name], g), max(bars, len(g))
			rows = distinct(append(rows, Case{Set: name.Set, Format: name.Format}))
		}
	}
	slices.SortStableFunc(rows, func(a, b Case) int { return cmp.Compare(a.Format, b.Format) })
	cellHeight := bars*pitch + 30
	c.width, c.height = cellWidth*len(headlineModes)+20, top+cellHeight*len(rows)
	c.text(10, 18, "start", c.title+", on "+r.CPU+". Longer is faster; each group has its own scale.")
	if slices.ContainsFunc(slices.Collect(maps.Values(cells)), func(cell []group) bool { return len(cell) > 1 }) {
		c.text(10, 34, "start", "The bar and the first figure are for cold sprites. The thin bar and the figure in brackets are for hot ones.")
	}
	for row, name := range rows {
		for column, mode := range headlineModes {
			name.Mode = mode
			cell, longest := cells[name], 0.001
			if cell == nil {
				continue
			}
			for _, result := range slices.Concat(cell...) {
				longest = max(longest, ratio(result))
			}
			x, y := float64(column*cellWidth+76), float64(top+row*cellHeight)
			c.text(x-60, y+14, "start", name.Set+", "+name.Format+", "+mode)
			for i, result := range cell[len(cell)-1] {
				y, widthOf := y+20+float64(i*pitch), func(r Result) float64 { return max(math.Round(length*ratio(r)/longest), 1) }
				c.bar(x, y, widthOf(result), 10, colorOf(result), 1)
				end, caption := widthOf(result), times(ratio(result))
				if warm := cell[0].of(result.Impl); len(cell) > 1 && result.Kind == Kernel {
					c.bar(x, y+10, widthOf(warm), 4, colorOf(result), 0.4)
					end, caption = max(end, widthOf(warm)), caption+" ("+figure(ratio(warm))+")"
				}
				c.text(x-5, y+10, "end", result.Impl)
				c.text(x+end+4, y+10, "start", caption)
			}
		}
	}
	return c
}

// sweepCharts returns a chart for each format and cache in which the sweep ran.
func (r *Report) sweepCharts() (charts []*chart) {
	for _, format := range Formats() {
		for _, cache := range []string{cold, hot} {
			swept := filter(r.Results, func(x Result) bool {
				return x.Kind != Reference && x.Format == format && x.Cache == cache && r.info(x.Set).RunLength != 0
			})
			if len(swept) > 0 {
				charts = append(charts, r.sweepChart(swept))
			}
		}
	}
	return charts
}

// sweepChart plots throughput against run length, on logarithmic axes.
func (r *Report) sweepChart(swept []Result) *chart {
	const left, right, top, bottom = 60, 780, 30, 350
	c := &chart{title: "Copy speed in Mpixel/s, by mean run length in pixels: " + swept[0].Cache + ", " + swept[0].Format, width: 900, height: 380}
	low, high := math.Inf(1), math.Inf(-1)
	for _, result := range swept {
		low, high = min(low, math.Floor(math.Log2(result.MpixelsPerS))), max(high, math.Floor(math.Log2(result.MpixelsPerS))+1)
	}
	xOf := func(length int) float64 {
		return left + (right-left)*math.Log2(float64(length))/math.Log2(float64(slices.Max(sweepLengths)))
	}
	yOf := func(speed float64) float64 { return bottom - (bottom-top)*(math.Log2(speed)-low)/(high-low) }
	c.text(10, 18, "start", c.title)
	for speed := math.Exp2(low); speed <= math.Exp2(high); speed *= 2 {
		c.line(fmt.Sprintf("%d,%.0f %d,%.0f", left, yOf(speed), right, yOf(speed)), gridColor, 1)
		c.text(left-6, yOf(speed)+4, "end", fmt.Sprint(speed))
	}
	for _, length := range sweepLengths {
		c.text(xOf(length), bottom+18, "middle", fmt.Sprint(length))
	}
	points := map[string][]string{}
	for _, result := range swept {
		points[result.Impl] = append(points[result.Impl], fmt.Sprintf("%.0f,%.0f", xOf(r.info(result.Set).RunLength), yOf(result.MpixelsPerS)))
	}
	// Each line is named at its right end, and names that would collide move down.
	ends := swept[len(swept)-len(points):]
	slices.SortFunc(ends, func(a, b Result) int { return int(b.MpixelsPerS - a.MpixelsPerS) })
	free := 0.0
	for _, end := range ends {
		y := max(math.Round(yOf(end.MpixelsPerS)+4), free)
		free = y + 13
		c.line(strings.Join(points[end.Impl], " "), colorOf(end), map[bool]float64{true: 2.5, false: 1.2}[end.Kind == Kernel])
		c.label(right+8, y, "start", colorOf(end), end.Impl)
	}
	return c
}
