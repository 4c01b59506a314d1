package bench

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/perf/benchfmt"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// No test depends on how good its times are.
func TestMain(m *testing.M) {
	quickSchedule.sample, quickSchedule.warmUp = 20*time.Microsecond, 0
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// disc is a soft-edged circle with a clear margin.
func disc(radius int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(-radius-2, -radius-2, radius+2, radius+2))
	for y := -radius; y < radius; y++ {
		for x := -radius; x < radius; x++ {
			alpha := min(max(100*(float64(radius)-math.Hypot(float64(x), float64(y))), 0), 255)
			img.SetNRGBA(x, y, color.NRGBA{uint8(9 * x), uint8(7 * y), 150, uint8(alpha)})
		}
	}
	return img
}

func discs(t *testing.T, name string) []Set {
	var frames []*image.NRGBA
	for radius := 3; radius < 30; radius++ {
		frames = append(frames, disc(radius))
	}
	set, err := NewSet(name, frames...)
	check(t, err)
	return []Set{set}
}

// small returns options that run in a moment.
func small(art []Set) Options {
	return Options{Art: art, Quick: true, Rounds: 1, Size: image.Pt(162, 121), ColdBytes: 1 << 20}
}

func TestRunCoversEveryCaseAndKernel(t *testing.T) {
	calls, opt := 0, small(discs(t, "discs"))
	opt.Sets, opt.Progress = []string{"discs", "clipped", "run8", "screen"}, func(int, int, string) { calls++ }
	report, err := Run(t.Context(), opt)
	check(t, err)
	groups := report.groups()
	if want := 4*(2*14+1) + 2*8 + 4; len(groups) != want || calls != want {
		t.Fatalf("%d cases and %d calls of Progress, want %d", len(groups), calls, want)
	}
	for _, g := range groups {
		var kernels []string
		for _, r := range g {
			if r.Kind == Kernel {
				kernels = append(kernels, r.Impl)
			}
			if r.NsPerSprite <= 0 || r.NsPerPixel <= 0 || r.VsMemcpy <= 0 || r.Impl == "go" && r.VsGo != 1 || len(r.Samples) != 1 ||
				r.Cache == cold && r.FrameBytes < opt.ColdBytes {
				t.Errorf("%+v", r)
			}
		}
		if !slices.Equal(kernels, rleasm.Available()) || g[len(g)-1].Kind != Limit || (g.of(oneAtATime).Kind == Variant) == (g[0].Set == screenSet) {
			t.Errorf("%v has %+v", g[0].title(), g)
		}
	}
	if report.group(Case{"discs", "pixelalpha", cold, "xrgb8888"})[0].FastestPeer != "image/draw" {
		t.Error("image/draw did not run")
	}
}

func TestThreadsAndAlone(t *testing.T) {
	impls := func(opt Options) (names []string) {
		opt.Modes, opt.Caches, opt.Formats, opt.Kernels = []string{"copy"}, []string{"hot"}, []string{"xrgb8888"}, []string{"go"}
		report, err := Run(t.Context(), opt)
		check(t, err)
		for _, r := range report.Results {
			names = append(names, r.Impl)
		}
		return names
	}
	opt := small(discs(t, "discs"))
	opt.Sets = []string{"threads"}
	if got := impls(opt); !slices.Equal(got, []string{"go", twoThreads, reference.Name, memcpyName}) {
		t.Error(got)
	}
	opt.Sets, opt.Alone = []string{"discs"}, true
	if got := impls(opt); !slices.Equal(got, []string{"go"}) {
		t.Error(got)
	}
}

// altered is the go kernel drawing a job that has been changed.
func altered(kind Kind, change func(*trial)) Contender {
	return Contender{Name: "altered", kind: kind, Load: func(job Job) (Drawer, error) {
		changed := *job.trial
		change(&changed)
		job.trial = &changed
		return kernelContender("go", "go").Load(job)
	}}
}

func TestWrongPixelsAreNotTimed(t *testing.T) {
	idle := Contender{Name: "idle", Load: func(Job) (Drawer, error) { return Drawer{Draw: func([]Draw) {}}, nil }}
	for _, format := range Formats() {
		for _, c := range []struct {
			mode      string
			contender Contender
			want      string
		}{
			{"copy", idle, "idle, in discs, copy, hot, " + format + ": its picture is wrong"},
			{"alpha", altered(Peer, func(t *trial) { t.mode.style.Alpha = 110 }), "its picture is wrong"},
			{"tint", altered(Peer, func(t *trial) { t.mode = modes[0] }), "its picture is wrong"},
			{"flipx", altered(Peer, func(t *trial) { t.mode.flip = 0 }), "its picture is wrong"},
			{"alpha", altered(Kernel, func(t *trial) { t.mode.style.Alpha -= 8 }), "and go has"},
			{"alpha", altered(Peer, func(*trial) {}), ""},
			{"copy", Contender{Name: "go", Load: idle.Load}, "a name of its own"},
		} {
			opt := small(discs(t, "discs"))
			opt.Sets, opt.Modes, opt.Formats, opt.Contenders = []string{"discs"}, []string{c.mode}, []string{format}, []Contender{c.contender}
			if _, err := Run(t.Context(), opt); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s, %s: %v, want %q", format, c.mode, err, c.want)
			}
		}
	}
}

func TestAColdFrameWaitsForAllTheOthers(t *testing.T) {
	frames := discs(t, "discs")[0].frames
	for _, copies := range []int{7, 100, 3000} {
		laps := spreadOverCopies(makeLaps(frames, 1, defaultSize, false), len(frames), copies)
		last, all := map[int32]int{}, copies*len(frames)
		for i, d := range slices.Concat(laps...) {
			if before, seen := last[d.Frame]; seen && i-before < all-2*len(laps[0]) {
				t.Fatalf("of %d frames, one is drawn again after %d draws", all, i-before)
			}
			last[d.Frame] = i
		}
		if len(last) != all {
			t.Errorf("%d frames of %d are drawn", len(last), all)
		}
	}
}

func TestOnlyTheClippedSetCrossesEdges(t *testing.T) {
	frames := discs(t, "discs")[0].frames
	for _, clipped := range []bool{false, true} {
		for _, draw := range makeLaps(frames, 1, defaultSize, clipped)[0] {
			r, screen := frames[draw.Frame].Rect.Add(draw.At()), image.Rectangle{Max: defaultSize}
			if !r.Overlaps(screen) || r.In(screen) == clipped && r.Dx() >= 4 {
				t.Errorf("clipped is %v, and a draw is at %v", clipped, r)
			}
		}
	}
}

func TestSweepRunsHaveTheirLength(t *testing.T) {
	for _, length := range []int{1, 8, 512} {
		set := Set{sweep: length}
		w, err := newWorkload(set, framebuf.RGB565, false)
		check(t, err)
		info := w.info
		if math.Abs(info.Pixels/info.Runs/float64(length)-1) > 0.05 || 1<<len(info.RunHistogram) != 2*length {
			t.Errorf("%+v", info)
		}
	}
}

func TestRatiosArePairedByRound(t *testing.T) {
	// The machine slows fivefold and recovers; only the last round is a fluke.
	ours, theirs := timings{10, 50, 50, 10, 10}, timings{20, 100, 100, 20, 90}
	if got, noise := ours.speedOver(theirs); got != 2 || noise {
		t.Errorf("%v, %v, want 2 and no noise", got, noise)
	}
	if got, noise := ours.speedOver(timings{15, 75, 40, 15, 16}); got != 1.5 || !noise {
		t.Errorf("%v, %v, want 1.5 and noise", got, noise)
	}
	if got := (timings{8, 9, 10, 11, 99}).spread(); got != 0.2 {
		t.Errorf("spread %v, want 0.2", got)
	}
}

func TestTheSummaryJudgesTargetsAndLosses(t *testing.T) {
	r := &Report{Best: "avx2", Peers: []string{"SDL", "image/draw"}, Sets: []SetInfo{{Name: "enemies", Frames: 600}}}
	add := func(c Case, impl string, kind Kind, ns float64) {
		r.Results = append(r.Results, Result{Case: c, Impl: impl, Kind: kind, FastestPeer: "sdl2", VsPeer: 1000 / ns, Samples: []float64{ns, ns, ns}})
	}
	for set, ns := range map[string][3]float64{"enemies": {400, 340, 200}, "tiles": {1200, 600, 500}} {
		c := Case{set, "copy", cold, "rgb565"}
		add(c, "go", Kernel, ns[0])
		add(c, "avx2", Kernel, ns[1])
		add(c, "sdl2", Peer, 1000)
		add(c, memcpyName, Limit, ns[2])
	}
	want := [][]string{
		{"enemies, copy, cold, rgb565", "sdl2", "2.9", "2.8, met", "2.5", "1.90, met", "5.0"},
		{"tiles, copy, cold, rgb565", "sdl2", "1.67", "*1.54, met", "0.83", "1.90, MISSED", "2.0"},
	}
	if got := r.targetTable().rows; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("%q", got)
	}
	if got := r.lossTable().rows; len(got) != 1 || got[0][0] != "none" {
		t.Errorf("%q", got)
	}
	r.Best = "go"
	if got := r.lossTable().rows; len(got) != 3 {
		t.Errorf("want two losses to avx2 and one to sdl2: %q", got)
	}
}

func TestNamesStayTextInReports(t *testing.T) {
	const name = `<script>&" |`
	opt := small(discs(t, name))
	opt.Sets, opt.Modes = []string{name, "run2", "run4"}, []string{"copy"}
	report, err := Run(t.Context(), opt)
	check(t, err)
	var html, svg, text, markdown, benchstat bytes.Buffer
	check(t, errors.Join(report.WriteHTML(&html), report.WriteSVG(&svg), report.WriteText(&text), report.WriteMarkdown(&markdown), report.WriteBenchstat(&benchstat)))
	if page := html.String(); strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || !strings.Contains(page, "<polyline") {
		t.Error("the page has a script, or lacks the name or the sweep")
	}
	var picture struct {
		Texts []string `xml:"text"`
	}
	check(t, xml.Unmarshal(svg.Bytes(), &picture))
	if !slices.Contains(picture.Texts, name+", rgb565, copy") || !strings.Contains(text.String(), "has only 27 frames") {
		t.Errorf("%q\n%s", picture.Texts, &text)
	}
	if !strings.Contains(markdown.String(), `| &lt;script>&" \|, rgb565`) {
		t.Error(&markdown)
	}
	lines := 0
	for reader := benchfmt.NewReader(&benchstat, "output"); reader.Scan(); lines++ {
		result, ok := reader.Result().(*benchfmt.Result)
		if !ok || math.Abs(result.Values[0].Value*1e9/report.Results[lines].Samples[0]-1) > 1e-9 {
			t.Fatalf("line %d: %+v", lines, reader.Result())
		}
	}
	if lines != len(report.Results) {
		t.Errorf("benchstat would read %d results of %d", lines, len(report.Results))
	}
}

func savePNG(t *testing.T, name string, img image.Image) {
	var data bytes.Buffer
	check(t, png.Encode(&data, img))
	check(t, os.MkdirAll(filepath.Dir(name), 0o755))
	check(t, os.WriteFile(name, data.Bytes(), 0o644))
}

func TestOnePNGAndAGridOfFrames(t *testing.T) {
	sheet, name := image.NewNRGBA(image.Rect(0, 0, 96, 64)), filepath.Join(t.TempDir(), "sheet.png")
	for i := range 5 { // the sixth cell stays blank
		img := disc(5 + i)
		draw.Draw(sheet, image.Rect(0, 0, 32, 32).Add(image.Pt(i%3*32, i/3*32)), img, img.Rect.Min, draw.Src)
	}
	savePNG(t, name, sheet)
	for cell, want := range map[image.Point]int{{}: 1, {32, 32}: 5} {
		art, err := LoadSets(name, cell)
		check(t, err)
		if frames := art[0].frames; len(frames) != want || want == 5 && frames[4].Rect.Dx() != 17 {
			t.Errorf("cells of %v give %d frames", cell, len(frames))
		}
		opt := small(art)
		opt.Sets, opt.Modes = []string{"sprites"}, []string{"copy"}
		_, err = Run(t.Context(), opt)
		check(t, err)
	}
	if _, err := LoadSets(name, image.Pt(30, 32)); err == nil || !strings.Contains(err.Error(), "sheet.png: the picture is 96x64 pixels") {
		t.Error(err)
	}
}

func TestAFolderOfPNGs(t *testing.T) {
	dir := t.TempDir()
	save := func(name string, img image.Image) { savePNG(t, filepath.Join(dir, name), img) }
	save("a.png", disc(5))
	save("deep/B.PNG", disc(500)) // larger than the screen
	save("blank.png", disc(0))
	check(t, os.WriteFile(filepath.Join(dir, "._a.png"), []byte("a resource fork"), 0o644))
	art, err := LoadSets(dir, image.Point{})
	check(t, err)
	if len(art) != 1 || len(art[0].frames) != 2 || art[0].frames[0].Rect.Dx() != 9 {
		t.Fatalf("%d frames", len(art[0].frames))
	}
	opt := small(art)
	opt.Sets, opt.Modes = []string{"sprites"}, []string{"copy"}
	_, err = Run(t.Context(), opt)
	check(t, err)

	save("long.png", image.NewGray(image.Rect(0, 0, 5000, 1)))
	if _, err := LoadSets(dir, image.Point{}); err == nil || !strings.Contains(err.Error(), "long.png: the frame is 5000x1") {
		t.Error(err)
	}
	check(t, os.WriteFile(filepath.Join(dir, "broken.png"), []byte("no"), 0o644))
	if _, err := LoadSets(dir, image.Point{}); err == nil || !strings.Contains(err.Error(), "broken.png") {
		t.Error(err)
	}
}

func TestFlareSpritesStayNearTheSizeOfTheirStreams(t *testing.T) {
	dir, installed := flare.Installed()
	if !installed {
		t.Skip("Flare is not installed (Debian's flare-game)")
	}
	art, err := LoadSets(dir, image.Point{})
	check(t, err)
	for i, name := range []string{"layers", "enemies", "tiles"} {
		for _, soft := range []bool{false, true} {
			w, err := newWorkload(art[i], framebuf.RGB565, soft)
			check(t, err)
			if info := w.info; info.Name != name || info.Frames < 390 || info.Bytes > 1.5*info.StreamBytes {
				t.Errorf("%+v", info)
			}
		}
	}
}
