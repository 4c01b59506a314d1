package bench

import (
	"bytes"
	"fmt"
	"html"
	"io"
)

// markup is HTML or SVG under construction. It stands in for html/template, which calls methods
// by name, and so makes the linker keep every exported method of the program: megabytes of it.
type markup struct{ bytes.Buffer }

// add writes format as markup, and each value, in place of a %v, as text. A value may stand
// between tags or in a quoted attribute, but not in a URL, a style or a script.
func (m *markup) add(format string, values ...any) {
	for i, value := range values {
		values[i] = html.EscapeString(fmt.Sprint(value))
	}
	fmt.Fprintf(m, format, values...)
}

// addEach calls add for each of the texts.
func (m *markup) addEach(format string, texts []string) {
	for _, text := range texts {
		m.add(format, text)
	}
}

func (m *markup) addTable(t table) {
	m.add("<table>\n<tr>")
	m.addEach("<th>%v</th>", t.head)
	for _, row := range t.rows {
		m.add("</tr>\n<tr>")
		m.addEach("<td>%v</td>", row)
	}
	m.add("</tr>\n</table>\n")
}

func (m *markup) addList(heading string, items []string) {
	if len(items) > 0 {
		m.add("<h2>%v</h2>\n<ul>", heading)
		m.addEach("<li>%v</li>", items)
		m.add("</ul>\n")
	}
}

const pageHead = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sapper blit benchmark: %v</title>
<style>
body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 1120px; margin: 2em auto; padding: 0 1em }
svg { max-width: 100%%; height: auto }
h3 { margin: 1.4em 0 .2em }
section { display: flex; flex-wrap: wrap; gap: 0 1.5em; align-items: flex-end }
table { border-collapse: collapse; font-size: 12px; line-height: 15px; font-variant-numeric: tabular-nums; margin-bottom: 2px }
th, td { padding: 0 0 0 .8em; text-align: right; white-space: nowrap }
td:first-child { text-align: left; padding: 0; min-width: 10em }
tr:nth-child(even) { background: #f4f4f4 }
</style>
</head>
<body>
<h1>Sapper blit benchmark</h1>
<p>`

// WriteHTML writes the report as one page that needs no other file and no script.
func (r *Report) WriteHTML(w io.Writer) error {
	var page markup
	page.add(pageHead, r.CPU)
	page.addEach("%v<br>", r.preamble())
	page.add("</p>\n")
	if c := r.summaryChart(); c.bars.Len() > 0 {
		page.addChart(c)
	}
	for _, t := range r.summary() {
		page.add("<p>%v</p>\n", t.title)
		page.addTable(t)
	}
	page.addList("Sets", r.describeArt("; "))
	page.addList("Before comparing", r.notes())
	for i, c := range r.sweepCharts() {
		if i == 0 {
			page.add("<h2>Run length</h2>\n")
		}
		page.addChart(c)
	}
	page.add("<h2>Every result</h2>\n<p>Bars are Mpixel/s. Each “vs” is how many times as fast, as the median of ratios within a round. Spread is half the interquartile range.</p>\n")
	for _, g := range r.groups() {
		t := g.table()
		page.add("<h3>%v</h3>\n<section>", t.title)
		page.addChart(speedChart(g))
		page.addTable(t)
		page.add("</section>\n")
	}
	page.add("</body>\n</html>\n")
	_, err := page.WriteTo(w)
	return err
}

// WriteSVG writes the page's first chart as a file of its own, or the sweep's if nothing else was run.
func (r *Report) WriteSVG(w io.Writer) error {
	c := r.summaryChart()
	if sweeps := r.sweepCharts(); c.bars.Len() == 0 && sweeps != nil {
		c = sweeps[0]
	}
	var svg markup
	svg.addChart(c)
	_, err := svg.WriteTo(w)
	return err
}
