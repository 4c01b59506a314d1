package bench

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
)

// table is part of a report, for each of the writers to lay out in its own way.
type table struct {
	title string
	head  []string
	rows  [][]string
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

// markdownText keeps the names of users' sets and contenders from being read as markup.
var markdownText = strings.NewReplacer("|", `\|`, "<", "&lt;", "[", `\[`, "\n", " ")

// writeTables writes Markdown, which reads well in a terminal too.
func writeTables(out io.Writer, tables []table) {
	for _, t := range tables {
		rows, widths := slices.Concat([][]string{t.head, make([]string, len(t.head))}, t.rows), make([]int, len(t.head))
		for _, row := range rows {
			for i, cell := range row {
				widths[i] = max(widths[i], len([]rune(markdownText.Replace(cell))), 3)
			}
		}
		fmt.Fprintf(out, "\n%s\n\n", markdownText.Replace(t.title))
		for n, row := range rows {
			for i, cell := range row {
				if n == 1 {
					cell = strings.Repeat("-", widths[i])
				}
				fmt.Fprintf(out, "| %-*s ", widths[i], markdownText.Replace(cell))
			}
			fmt.Fprintln(out, "|")
		}
	}
}

func withRows(tables ...table) []table {
	return slices.DeleteFunc(tables, func(t table) bool { return len(t.rows) == 0 })
}

// figure is a ratio as the tables give it.
func figure(ratio float64) string {
	switch {
	case ratio == 0:
		return "-"
	case ratio < 2:
		return fmt.Sprintf("%.2f", ratio)
	default:
		return fmt.Sprintf("%.1f", ratio)
	}
}

// summary says how the default kernel stands against the project's targets.
func (r *Report) summary() []table { return withRows(r.targetTable(), r.lossTable(), r.threadTable()) }

// targets are the speeds that the project aims for on Flare's enemies and tiles, against the fastest peer.
var targets = []struct {
	Case       // its Set is a prefix
	best, inGo float64
	goPeer     string // what the go kernel is held against instead
}{
	{Case{"", "copy", cold, "rgb565"}, 2.8, 1.9, ""},
	{Case{"", "alpha", cold, "rgb565"}, 3.5, 1.3, ""},
	{Case{"", "pixelalpha", cold, "rgb565"}, 3.5, 1.3, ""},
	{Case{"", "copy", cold, "xrgb8888"}, 2, 1.4, ""},
	{Case{"", "pixelalpha", cold, "xrgb8888"}, 2, 4, imageDraw.Name},
	{Case{clippedSet + "-", "copy", hot, "rgb565"}, 2.5, 1.8, ""},
	{Case{clippedSet + "-", "copy", hot, "xrgb8888"}, 2.5, 1.8, ""},
}

const (
	nearLimit     = 1.3 // a cold target beyond memcpy is met within this many times its time
	allowedLoss   = 1.1 // the default kernel may take this many times as long as the fastest
	threadsTarget = 1.6
)

func verdict(got, target float64) string {
	if got >= target {
		return figure(target) + ", met"
	}
	return figure(target) + ", MISSED"
}

func (r *Report) targetTable() table {
	t := table{
		title: fmt.Sprintf("Targets, as speed against the fastest peer. A cold target beyond memcpy becomes memcpy's speed over %v, and has an asterisk.", nearLimit),
		head:  []string{"Case", "Fastest peer", r.Best, "Target", "go", "Target", memcpyName},
	}
	if r.info("enemies").Frames == 0 || len(r.Peers) < 2 || r.ColdBytes < min(r.CacheBytes, maxDefaultCold) { // they are for Flare's art, the C libraries and a cold cache
		return t
	}
	for _, target := range targets {
		for _, set := range []string{"enemies", "tiles"} {
			name := target.Case
			name.Set += set
			g := r.group(name)
			if len(g) == 0 || g[0].FastestPeer == "" {
				continue
			}
			judge := func(kernel, peer string, want float64) []string {
				got, limit := g.of(kernel).speedOver(g.of(peer)), g.of(memcpyName).speedOver(g.of(peer))
				switch {
				case got == 0:
					return []string{"-", "-"}
				case name.Cache == cold && want > limit:
					return []string{figure(got), "*" + verdict(got, limit/nearLimit)}
				}
				return []string{figure(got), verdict(got, want)}
			}
			inGo := judge("go", cmp.Or(target.goPeer, g[0].FastestPeer), target.inGo)
			if target.goPeer != "" {
				inGo[0] += " × " + target.goPeer
			}
			t.add(slices.Concat([]string{name.title(), g[0].FastestPeer}, judge(r.Best, g[0].FastestPeer, target.best), inGo, []string{figure(g.of(memcpyName).VsPeer)})...)
		}
	}
	return t
}

// lossTable lists the cases where the default kernel is behind a peer, or well behind another kernel.
func (r *Report) lossTable() table {
	t, cases := table{head: []string{"Case", "Behind", "Speed against it"}}, 0
	for _, g := range r.groups() {
		best := g.of(r.Best)
		if best.Impl == "" || isThreaded(best.Set) || len(g) == 1 {
			continue
		}
		cases++
		for _, others := range []struct {
			kind  Kind
			least float64
		}{{Kernel, 1 / allowedLoss}, {Peer, 1}} {
			var row []string
			for _, other := range g {
				ratio, noise := timings(best.Samples).speedOver(other.Samples)
				if other.Kind == others.kind && ratio < others.least {
					others.least, row = ratio, []string{best.title(), other.label(), map[bool]string{true: "~"}[noise] + figure(ratio)}
				}
			}
			if row != nil {
				t.add(row...)
			}
		}
	}
	t.title = fmt.Sprintf("Where %s is behind a peer, or more than %.0f%% behind another kernel, in %d cases:", r.Best, 100*(allowedLoss-1), cases)
	if cases > 0 && t.rows == nil {
		t.add("none", "", "")
	}
	return t
}

func (r *Report) threadTable() table {
	t := table{
		title: fmt.Sprintf("A batch at %dx%d, in wall time:", threadsSize.X, threadsSize.Y),
		head:  []string{"Case", "Sprites", "One thread, ns a sprite", "Two threads", "Speed", "Target"},
	}
	for _, g := range r.groups() {
		if two := g.of(twoThreads); two.Impl != "" {
			gain := two.speedOver(g[0])
			t.add(two.title(), fmt.Sprint(r.info(two.Set).Frames), fmt.Sprintf("%.0f", g[0].NsPerSprite), fmt.Sprintf("%.0f", two.NsPerSprite), figure(gain), verdict(gain, threadsTarget))
		}
	}
	return t
}

// kernelTable has a row for each kernel, and in each cell a figure for each set of the art.
func (r *Report) kernelTable(cache, format string) table {
	var sets []string
	for _, s := range r.art() {
		sets = distinct(append(sets, s.Name))
	}
	t := table{
		title: fmt.Sprintf("%s, %s: speed against the fastest peer, as %s.", format, cache, strings.Join(sets, " / ")),
		head:  append([]string{""}, headlineModes...),
	}
	row := func(name, impl string, show func(Result) string) {
		cells, ran := []string{name}, false
		for _, mode := range headlineModes {
			var figures []string
			for _, set := range sets {
				result := r.group(Case{set, mode, cache, format}).of(impl)
				if result.Impl != "" && (impl != "repmovsw" || result.Code == impl) {
					figures, ran = append(figures, show(result)), true
				}
			}
			cells = append(cells, strings.Join(figures, " / "))
		}
		if ran {
			t.add(cells...)
		}
	}
	vsPeer := func(x Result) string { return figure(x.VsPeer) }
	for _, kernel := range r.kernels() {
		row(kernel, kernel, vsPeer)
	}
	row("a sprite at a time", oneAtATime, vsPeer)
	row(memcpyName, memcpyName, vsPeer)
	row(r.Best+", ns a sprite", r.Best, func(x Result) string { return fmt.Sprintf("%.0f", x.NsPerSprite) })
	row("Fastest peer", memcpyName, func(x Result) string { return cmp.Or(x.FastestPeer, "-") })
	return t
}

// kernels names those that were reported, the latest first.
func (r *Report) kernels() (names []string) {
	for _, result := range r.Results {
		if result.Kind == Kernel && !slices.Contains(names, result.Impl) {
			names = slices.Insert(names, 0, result.Impl)
		}
	}
	return names
}

func (r *Report) setTable() table {
	t := table{title: "The sets:", head: []string{"Set", "Frames", "Pixels a frame", "Runs a frame", "Bytes a frame", "Over the RLE stream's"}}
	for _, s := range r.art() {
		t.add(s.Name+", "+s.Format+map[bool]string{true: ", alpha kept"}[s.Soft], fmt.Sprint(s.Frames),
			fmt.Sprintf("%.0f", s.Pixels), fmt.Sprintf("%.0f", s.Runs), fmt.Sprintf("%.0f", s.Bytes), times(s.Bytes/s.StreamBytes))
	}
	return t
}

func (r *Report) rectangleTable() table {
	impls := append(r.kernels(), memcpyName)
	t := table{title: "Rectangle calls, in microseconds for " + r.Size + ", hot:", head: slices.Concat([]string{"Call"}, impls, []string{"Fastest peer"})}
	for _, g := range r.groups() {
		if g[0].Set != screenSet || g[0].Cache != hot {
			continue
		}
		cells := []string{g[0].Mode}
		for _, impl := range impls {
			cells = append(cells, fmt.Sprintf("%.0f", g.of(impl).NsPerSprite/1000))
		}
		peer := g[0].FastestPeer
		if peer != "" {
			peer += fmt.Sprintf(" %.0f", g.of(peer).NsPerSprite/1000)
		}
		t.add(append(cells, peer)...)
	}
	return t
}

// WriteMarkdown writes the main tables.
func (r *Report) WriteMarkdown(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s.\n", markdownText.Replace(strings.Join(r.preamble(), ". ")))
	var tables []table
	for _, format := range Formats() {
		tables = append(tables, r.kernelTable(cold, format), r.kernelTable(hot, format))
	}
	losses := r.lossTable()
	all := len(losses.rows)
	if losses.rows = slices.DeleteFunc(losses.rows, func(row []string) bool { return strings.HasPrefix(row[2], "~") }); len(losses.rows) < all {
		losses.add(fmt.Sprintf("%d that noise could explain", all-len(losses.rows)), "", "")
	}
	writeTables(out, withRows(append(tables, r.setTable(), r.targetTable(), losses, r.threadTable(), r.rectangleTable())...))
	return out.Flush()
}
