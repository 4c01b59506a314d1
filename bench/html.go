package bench

import (
	_ "embed" // the page's template
	"html/template"
	"io"
)

//go:embed report.html
var pageSource string

var pageTemplate = template.Must(template.New("page").Parse(pageSource))

type page struct {
	CPU            string
	Preamble, Sets []string
	Notes, Columns []string
	Summary        chart
	Sweeps         []chart
	Tables         []table
	Trials         []pageTrial
}

type pageTrial struct {
	Title string
	Chart chart
	Rows  [][]string
}

// WriteHTML writes the report as one page that needs no other file and no script.
func (r *Report) WriteHTML(w io.Writer) error {
	p := page{CPU: r.CPU, Preamble: r.preamble(), Notes: r.notes(), Columns: columnTitles, Summary: r.summaryChart(), Sweeps: r.sweepCharts(), Tables: r.summary()}
	for _, s := range r.Sets {
		if s.ofArt() {
			p.Sets = append(p.Sets, s.summary()+"; "+s.histogram())
		}
	}
	for _, group := range r.groups() {
		t := pageTrial{Title: group[0].title(), Chart: speedChart(group)}
		for _, result := range group {
			t.Rows = append(t.Rows, append([]string{result.label()}, result.columns()...))
		}
		p.Trials = append(p.Trials, t)
	}
	return pageTemplate.Execute(w, p)
}

// WriteSVG writes the page's first chart as a file of its own, or the sweep's if nothing else was run.
func (r *Report) WriteSVG(w io.Writer) error {
	c := r.summaryChart()
	if sweeps := r.sweepCharts(); c.Bars == nil && sweeps != nil {
		c = sweeps[0]
	}
	return pageTemplate.ExecuteTemplate(w, "chart", c)
}
