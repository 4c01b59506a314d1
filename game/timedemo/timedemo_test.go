package timedemo

import (
	"context"
	"errors"
	"image"
	"os"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/flaremap"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

var screen = image.Pt(800, 600)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// agree runs a demo on the reference painter, then on the cached renderer with
// every kernel and with a tight and a roomy budget. It returns the first result.
func agree(t *testing.T, frames int, load func() (*Demo, error)) Result {
	t.Helper()
	run := func(renderer render.Renderer, err error) Result {
		check(t, err)
		demo, err := load()
		check(t, err)
		result, err := demo.Run(t.Context(), Options{Size: screen, Renderer: renderer, Frames: frames})
		check(t, err)
		return result
	}
	viewport := render.PlayArea(screen).Size()
	want := run(render.NewReference(viewport))
	for _, kernel := range rleasm.Available() {
		for _, budget := range []vram.Size{2 * vram.MiB, 64 * vram.MiB} {
			got := run(render.NewCached(render.Options{Viewport: viewport, Kernel: kernel, VRAM: budget}))
			if got.FrameHash != want.FrameHash || got.WorldHash != want.WorldHash {
				t.Errorf("%s with %v: frames %s and world %s, want %s and %s", kernel, budget, got.FrameHash, got.WorldHash, want.FrameHash, want.WorldHash)
			}
			// The runtime's own rare allocations are counted too.
			if got.AllocsPerFrame > 0.2 {
				t.Errorf("%s with %v: %v allocations a frame", kernel, budget, got.AllocsPerFrame)
			}
			if got.Kernel != kernel || got.VRAMBudget != int64(budget) || got.VRAMPeak <= 0 || got.VRAMPeak > got.VRAMBudget {
				t.Errorf("%s with %v: ran %s, and used %d of %d bytes", kernel, budget, got.Kernel, got.VRAMPeak, got.VRAMBudget)
			}
		}
	}
	return want
}

// The hashes hold on every architecture. A change to the art, the interface or
// the simulation changes them: look at the frames, then take the new ones from
// `sapper timedemo DEMO --frames 60`.
func TestBuiltInDemos(t *testing.T) {
	hashes := map[string]string{"crowd": "e9f2f70c964baa38", "water": "8d38cdbd67e1b045"}
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) {
			result := agree(t, 60, func() (*Demo, error) { return BuiltIn(name) })
			if result.FrameHash != hashes[name] {
				t.Errorf("frame hash %s, want %s", result.FrameHash, hashes[name])
			}
			if name == "crowd" && result.Characters < 40 {
				t.Errorf("only %d characters in view", result.Characters)
			}
		})
	}
}

func TestEveryFlareMapGivesOneHash(t *testing.T) {
	dir, installed := flare.Installed()
	if !installed {
		t.Skip("Flare is not installed (Debian's flare-game)")
	}
	mods, err := flare.OpenMods(os.DirFS(dir))
	check(t, err)
	names, err := mods.Maps()
	check(t, err)
	if len(names) < 60 {
		t.Errorf("found %d maps, want Flare 1.14's 60", len(names))
	}
	importer, seen := flaremap.New(mods), map[string]string{}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			result := agree(t, 16, func() (*Demo, error) { return Tour(importer, name) })
			if other, found := seen[result.FrameHash]; found || result.Characters < 2 {
				t.Errorf("%d characters in view; same frames as %q", result.Characters, other)
			}
			seen[result.FrameHash] = name
		})
	}
}

func TestACancelledRunSaysSo(t *testing.T) {
	demo, err := BuiltIn("water")
	check(t, err)
	renderer, err := render.NewReference(render.PlayArea(screen).Size())
	check(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := demo.Run(ctx, Options{Size: screen, Renderer: renderer, Frames: 100}); !errors.Is(err, ErrStopped) {
		t.Errorf("got %v", err)
	}
}

func TestHashSeesEveryBit(t *testing.T) {
	frame := framebuf.New(19, 3)
	seen := map[uint64]bool{hashFrame(0, frame): true, hashFrame(1, frame): true}
	for i := range 16 * len(frame.Pix) {
		frame.Pix[i/16] = 1 << (i % 16)
		seen[hashFrame(0, frame)] = true
		frame.Pix[i/16] = 0
	}
	if want := 16*len(frame.Pix) + 2; len(seen) != want {
		t.Errorf("%d different hashes of %d different inputs", len(seen), want)
	}
}

func TestPercentiles(t *testing.T) {
	var times []time.Duration
	for n := 200; n > 0; n-- {
		times = append(times, time.Duration(n)*time.Microsecond)
	}
	if p50, p99, only := percentile(times, 50), percentile(times, 99), percentile(times[:1], 99); p50 != 100 || p99 != 198 || only != 1 {
		t.Errorf("p50 %v, p99 %v, p99 of one %v", p50, p99, only)
	}
}
