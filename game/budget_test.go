package game

import (
	"image"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

// tour plays the saves of bench/budget, in each of which the hero is about to walk into a level at dusk.
type tour struct {
	*Game
	tb     testing.TB
	screen *framebuf.Surface
	damage framebuf.Damage
}

// cost is that of some work, on all goroutines.
type cost struct {
	bytes int64
	time  time.Duration
}

func costOf(work func()) cost {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	start := time.Now()
	work()
	took := time.Since(start)
	runtime.ReadMemStats(&after)
	return cost{int64(after.TotalAlloc - before.TotalAlloc), took}
}

func newTour(tb testing.TB) *tour {
	s, video := builtIn(tb), make([]uint64, 2<<20/8)
	s.config.Cache = worldview.NewCache(make([]uint64, 16<<20/8))
	s.config.Renderer = func(m settings.Machine) (render.Renderer, error) {
		return render.NewCached(render.Options{Viewport: ui.PlayArea(m.Size).Size(), Memory: video})
	}
	tb.Cleanup(s.endSession)
	return &tour{Game: s, tb: tb, screen: framebuf.New(s.config.Settings.Size.X, s.config.Settings.Size.Y)}
}

// each calls visit in each view, for each save into a level whose id matches a pattern.
func (t *tour) each(levels string, visit func(name, path string)) {
	paths := must(filepath.Glob("../bench/budget/saves/*_to_" + levels + ".sav"))
	if len(paths) == 0 {
		t.tb.Fatal("there are no saves")
	}
	for p := range view.Projection(view.Projections) {
		for _, path := range paths {
			_, level, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), ".sav"), "_to_")
			t.config.Settings.View = p
			visit(level+"-"+p.String(), path)
		}
	}
}

func (t *tour) frame() {
	var idle input.State
	t.Tick(&idle)
	t.damage.Reset(t.screen.Rect)
	t.Redraw(t.screen, engine.Frame{}, &t.damage)
}

// arrive returns the cost of the frame in which the level changes.
func (t *tour) arrive() (c cost) {
	hero := &t.Playing().World.Actors[0]
	for from, ticks := hero.Level, 0; hero.Level == from; ticks++ {
		if ticks == 200 {
			t.tb.Fatal("the hero does not arrive")
		}
		c = costOf(t.frame)
	}
	return c
}

func liveBytes() int64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&m)
	return int64(m.HeapAlloc)
}

// The collector lets the heap grow to twice what is live, and a load's garbage is live while it lasts.
// So each of these limits holds down the resident memory. They are a little above the most that is measured.
func TestLoadsAndLevelsKeepToTheirMemory(t *testing.T) {
	const load, house, largest, save, live = 18e6, 2e6, 7e6, 5e6, 8e6
	tour := newTour(t)
	// What a process makes once is not counted. That includes parsing the scripts for a save of version 1.
	tour.newGame(nil)
	tour.load("../bench/budget/saves/meeting.sav")
	tour.endSession()
	title := liveBytes()
	tour.each("[ack]*", func(name, path string) {
		within := func(what string, bytes int64, most float64) {
			t.Logf("%s: %s: %.1f MB", name, what, float64(bytes)/1e6)
			if float64(bytes) > most {
				t.Errorf("%s: %s takes %d bytes, and the limit is %.0f", name, what, bytes, most)
			}
		}
		within("the load", costOf(func() { tour.load(path) }).bytes, load)
		arrival, most := tour.arrive(), largest
		if w := tour.Playing().World; image.Pt(w.Grid().Size()).In(image.Rect(0, 0, 32, 32)) {
			most = house
		}
		within("the change of level", arrival.bytes, most)
		within("a save", costOf(func() { tour.session.quicksave(); tour.worker.wait() }).bytes, save)
		within("the game", liveBytes()-title, live)
	})
}

func TestOneRendererServesEachGame(t *testing.T) {
	r := playing(t)
	r.session.quicksave()
	r.quickload()
	r.endSession()
	r.newGame(nil)
	if r.Playing() == nil || r.renderers != 1 {
		t.Errorf("%d renderers were made", r.renderers)
	}
}

func BenchmarkLevelChange(b *testing.B) {
	t := newTour(b)
	t.each("*", func(name, path string) {
		b.Run(name, func(b *testing.B) {
			least := cost{time: time.Hour}
			for b.Loop() {
				t.load(path)
				if c := t.arrive(); c.time < least.time {
					least = c
				}
			}
			b.ReportMetric(float64(least.time), "ns/op")
			b.ReportMetric(float64(least.bytes), "B/arrival")
		})
	})
}
