package bench

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/bench/internal/peer"
	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/rleasm"
)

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
	set := Set{Name: name}
	for radius := 3; radius < 30; radius++ {
		check(t, set.add(disc(radius)))
	}
	return []Set{set}
}

func TestRunCoversEverySetModeAndKernel(t *testing.T) {
	calls := 0
	report, err := Run(t.Context(), Options{Art: discs(t, "discs"), Quick: true, Progress: func(int, int, string) { calls++ }})
	check(t, err)
	groups := report.groups()
	if want := 2*len(spriteModes) + len(sweepLengths) + len(passes); len(groups) != want || calls != want {
		t.Fatalf("%d trials and %d calls of Progress, want %d", len(groups), calls, want)
	}
	peers := map[string]bool{}
	for _, group := range groups {
		var kernels []string
		for _, r := range group {
			if r.Kind == Kernel {
				kernels = append(kernels, r.Impl)
			}
			peers[r.Impl] = peers[r.Impl] || r.Kind == Peer
			if r.NsPerSprite <= 0 || r.MpixelsPerS <= 0 || r.VsMemcpy <= 0 || r.Impl == "go" && r.VsGo != 1 {
				t.Errorf("%+v", r)
			}
		}
		if !slices.Equal(kernels, rleasm.Available()) || group[len(group)-1].Kind != Limit {
			t.Errorf("%s %s has kernels %v", group[0].Set, group[0].Mode, kernels)
		}
	}
	for _, name := range []string{"sdl2", "allegro4", "pixman", "image/draw"} {
		if peers[name] != (len(peer.Versions()) > 0) {
			t.Errorf("%s ran: %v", name, peers[name])
		}
	}
}

func TestWrongPixelsAreNotTimed(t *testing.T) {
	on, err := newStage([]string{"go"})
	check(t, err)
	w, err := newWorkload(discs(t, "discs")[0], false)
	check(t, err)
	trial, err := on.spriteTrial("discs", w, spriteModes[0])
	check(t, err)
	defer trial.close()
	check(t, trial.check())
	w.sprites[0] = w.sprites[1]
	if err := trial.check(); err == nil || !strings.Contains(err.Error(), "go, set discs, mode copy: pixel") {
		t.Error(err)
	}
	blank := peer.Blitter{Show: func([]peer.Draw) {}}
	if on.peerContender(blank, w, copyOf(on.screen)).check() == nil {
		t.Error("a peer that draws nothing passed")
	}
}

func TestOnlyTheClippedSetCrossesEdges(t *testing.T) {
	art := discs(t, "discs")
	for _, set := range []Set{art[0], clippedSet(art)} {
		w, err := newWorkload(set, false)
		check(t, err)
		for _, draw := range w.lap(0) {
			r, screen := w.frames[draw.Frame].Rect.Add(pointOf(draw)), image.Rectangle{Max: screenSize}
			if !r.Overlaps(screen) || r.In(screen) == set.clipped && r.Dx() >= 4 {
				t.Errorf("%s draws at %v", set.Name, r)
			}
		}
	}
}

func TestSweepRunsHaveTheirLength(t *testing.T) {
	for _, length := range []int{1, 8, 512} {
		set := Set{sweep: length}
		w, err := newWorkload(set, false)
		check(t, err)
		if info := w.info(set, false); math.Abs(info.Pixels/info.Runs/float64(length)-1) > 0.05 {
			t.Errorf("%+v", info)
		}
	}
}

func TestRatiosArePairedByRound(t *testing.T) {
	// The machine slows fivefold and recovers; only the last round is a fluke.
	ours, theirs := timings{10, 50, 50, 10, 10}, timings{20, 100, 100, 20, 90}
	if got := ours.speedOver(theirs); got != 2 {
		t.Errorf("%v, want 2", got)
	}
	if got := (timings{8, 9, 10, 11, 99}).spread(); got != 0.2 {
		t.Errorf("spread %v, want 0.2", got)
	}
}

func TestNamesStayTextInReports(t *testing.T) {
	const name = `<script>&"`
	report, err := Run(t.Context(), Options{Art: discs(t, name), Modes: []string{"copy"}, Quick: true})
	check(t, err)
	var html, svg, text bytes.Buffer
	check(t, report.WriteHTML(&html))
	check(t, report.WriteSVG(&svg))
	check(t, report.WriteText(&text))
	if page := html.String(); strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || !strings.Contains(page, "<polyline") {
		t.Error("the page has a script, or lacks the name or the sweep")
	}
	var picture struct {
		Texts []string `xml:"text"`
	}
	check(t, xml.Unmarshal(svg.Bytes(), &picture))
	if !slices.Contains(picture.Texts, name+", copy") || !strings.Contains(text.String(), "has only 27 frames") {
		t.Errorf("%q\n%s", picture.Texts, &text)
	}
}

func TestAFolderOfPNGs(t *testing.T) {
	dir := t.TempDir()
	save := func(name string, img image.Image) {
		var data bytes.Buffer
		check(t, png.Encode(&data, img))
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		check(t, os.WriteFile(filepath.Join(dir, name), data.Bytes(), 0o644))
	}
	save("a.png", disc(5))
	save("deep/B.PNG", disc(500)) // larger than the screen
	save("blank.png", disc(0))
	check(t, os.WriteFile(filepath.Join(dir, "._a.png"), []byte("a resource fork"), 0o644))
	art, err := LoadSets(dir)
	check(t, err)
	if len(art) != 1 || len(art[0].frames) != 2 || art[0].frames[0].Rect.Dx() != 9 {
		t.Fatalf("%d frames", len(art[0].frames))
	}
	_, err = Run(t.Context(), Options{Art: art, Sets: []string{"sprites"}, Modes: []string{"copy"}, Quick: true})
	check(t, err)

	save("long.png", image.NewGray(image.Rect(0, 0, 5000, 1)))
	if _, err := LoadSets(dir); err == nil || !strings.Contains(err.Error(), "long.png: the frame is 5000x1") {
		t.Error(err)
	}
	check(t, os.WriteFile(filepath.Join(dir, "broken.png"), []byte("no"), 0o644))
	if _, err := LoadSets(dir); err == nil || !strings.Contains(err.Error(), "broken.png") {
		t.Error(err)
	}
}

func TestFlareSpritesStayNearTheSizeOfTheirStreams(t *testing.T) {
	dir, installed := flare.Installed()
	if !installed {
		t.Skip("Flare is not installed (Debian's flare-game)")
	}
	art, err := LoadSets(dir)
	check(t, err)
	for i, name := range []string{"layers", "enemies", "tiles"} {
		for _, soft := range []bool{false, true} {
			w, err := newWorkload(art[i], soft)
			check(t, err)
			if info := w.info(art[i], soft); info.Name != name || info.Frames < 390 || info.Bytes > 1.5*info.StreamBytes {
				t.Errorf("%+v", info)
			}
		}
	}
}
