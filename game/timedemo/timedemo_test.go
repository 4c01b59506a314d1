package timedemo

import (
	"context"
	"errors"
	"flag"
	"image"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	flareimport "github.com/sapper-engine/sapper/game/importer/flare"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

var screenSize = image.Pt(800, 600)

// starved leaves little beside the map buffer.
const starved = vram.MiB

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var soak = flag.Bool("soak", false, "run every demo on every kernel with each budget")

// setup is a way to run the cached renderer.
type setup struct {
	kernel string
	budget vram.Size
}

// setups returns n of the pairs of a kernel and a tight or a roomy budget, or all with -soak. Callers
// that count turn up go through them all, since loading a demo again takes longer than drawing it.
func setups(turn, n int) []setup {
	var all []setup
	for _, kernel := range rleasm.Available() {
		all = append(all, setup{kernel, starved}, setup{kernel, 64 * vram.MiB})
	}
	if *soak {
		return all
	}
	return slices.Concat(all, all)[turn*n%len(all):][:n]
}

// agree runs a demo on the reference painter, then on the cached renderer in each setup. It returns the first result.
func agree(t *testing.T, setups []setup, frames int, s worldview.Settings, load func() (*Demo, error)) Result {
	t.Helper()
	run := func(renderer render.Renderer, err error) Result {
		check(t, err)
		demo, err := load()
		check(t, err)
		result, err := demo.Run(t.Context(), Options{Size: screenSize, Renderer: renderer, Frames: frames, Display: s})
		check(t, err)
		return result
	}
	viewport := ui.PlayArea(screenSize).Size()
	want := run(render.NewReference(viewport))
	for _, c := range setups {
		got := run(render.NewCached(render.Options{Viewport: viewport, Kernel: c.kernel, VRAM: c.budget}))
		if got.FrameHash != want.FrameHash || got.WorldHash != want.WorldHash {
			t.Errorf("%v: frames %s and world %s, want %s and %s", c, got.FrameHash, got.WorldHash, want.FrameHash, want.WorldHash)
		}
		// The runtime's own rare allocations are counted too.
		if got.AllocsPerFrame > 0.2 {
			t.Errorf("%v: %v allocations a frame", c, got.AllocsPerFrame)
		}
		if got.Kernel != c.kernel || got.VRAMBudget != int64(c.budget) || got.VRAMPeak <= 0 || got.VRAMPeak > got.VRAMBudget {
			t.Errorf("%v: ran %s, and used %d of %d bytes", c, got.Kernel, got.VRAMPeak, got.VRAMBudget)
		}
	}
	return want
}

// eachPair runs a test in every pair of view and lighting.
func eachPair(t *testing.T, demo string, test func(t *testing.T, name string, s worldview.Settings)) {
	for p := range view.Projection(view.Projections) {
		for mode := range light.Mode(light.Modes) {
			name := demo + "/" + p.String() + "/" + mode.String()
			t.Run(name, func(t *testing.T) { test(t, name, worldview.Settings{View: p, Light: mode}) })
		}
	}
}

func TestBuiltInDemos(t *testing.T) {
	turn := 0
	for _, demo := range []string{"crowd", "water"} {
		worlds := map[string]bool{}
		eachPair(t, demo, func(t *testing.T, name string, s worldview.Settings) {
			turn++
			result := agree(t, setups(turn, 2), 40, s, func() (*Demo, error) { return BuiltIn(demo) })
			if worlds[result.WorldHash] = true; len(worlds) > 1 {
				t.Errorf("the view or the lighting changed the world: %v", worlds)
			}
			checkPin(t, name, result.FrameHash)
			if demo == "crowd" && (result.Characters < 40 || result.Lights < 8 || (result.Shadows >= 40) != (s.Light == light.ModeBaked)) {
				t.Errorf("%d characters, %d lights and %d shadows in view", result.Characters, result.Lights, result.Shadows)
			}
		})
	}
}

// The run has a change of baked light, and a missile launched in most ticks.
func TestRenderersAgreeThroughDuskAndSpells(t *testing.T) {
	eachPair(t, "crowd", func(t *testing.T, _ string, s worldview.Settings) {
		viewport := ui.PlayArea(screenSize).Size()
		run := func(renderer render.Renderer, err error) Result {
			check(t, err)
			demo, err := BuiltIn("crowd")
			check(t, err)
			w := demo.Level.World
			w.Clock += 9 * world.Minute
			result, err := demo.Run(t.Context(), Options{Size: screenSize, Renderer: renderer, Frames: 120, Display: s, Each: func(n int, _ *framebuf.Surface) error {
				w.Ready(world.ActorID(n%len(w.Actors)), world.Fireball+world.MissileKind(n%3), 0)
				return nil
			}})
			check(t, err)
			return result
		}
		want, got := run(render.NewReference(viewport)), run(render.NewCached(render.Options{Viewport: viewport, VRAM: starved}))
		if got.FrameHash != want.FrameHash || got.AllocsPerFrame > 0.2 {
			t.Errorf("frames %s, want %s; %v allocations a frame", got.FrameHash, want.FrameHash, got.AllocsPerFrame)
		}
	})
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
	importer, seen := flareimport.New(mods), map[string]string{}
	for i, name := range names {
		t.Run(name, func(t *testing.T) {
			result := agree(t, setups(i, 1), 16, worldview.Settings{}, func() (*Demo, error) {
				m, err := importer.Map(name)
				check(t, err)
				return Tour(m)
			})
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
	renderer, err := render.NewReference(ui.PlayArea(screenSize).Size())
	check(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := demo.Run(ctx, Options{Size: screenSize, Renderer: renderer, Frames: 100}); !errors.Is(err, ErrStopped) {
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
