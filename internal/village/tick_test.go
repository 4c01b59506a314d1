package village

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/level"
)

// timeTicks runs the same ticks again and again, and takes the least time of each, which leaves out
// whatever else the machine was doing. It reports their mean, their 99th percentile and the worst.
func timeTicks(b *testing.B, ticks int, begin func() (tick func())) {
	least := slices.Repeat([]time.Duration{time.Hour}, ticks)
	var before, after runtime.MemStats
	for b.Loop() {
		tick := begin()
		runtime.ReadMemStats(&before)
		for i := range least {
			start := time.Now()
			tick()
			least[i] = min(least[i], time.Since(start))
		}
		runtime.ReadMemStats(&after)
	}
	var total time.Duration
	for _, took := range least {
		total += took
	}
	slices.Sort(least)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(total)/float64(ticks)/1e3, "µs/tick")
	b.ReportMetric(float64(least[ticks*99/100])/1e3, "µs-p99")
	b.ReportMetric(float64(least[ticks-1])/1e3, "µs-worst")
	b.ReportMetric(float64(after.Mallocs-before.Mallocs)/float64(ticks), "allocs/tick")
}

// livingVillage is three hours of the game from some hour on, with some more people, who stroll and run their scripts as monsters do.
func livingVillage(b *testing.B, from world.Time, more int) {
	s := must(sim.New(content.Scenario().Content, seed))
	s.Unattended = true
	for s.World.Clock.OfDay() != from {
		s.Tick()
	}
	width, height := s.World.Grid().Size()
	for range more {
		at := world.Cell{X: s.World.Random(width), Y: s.World.Random(height)}
		s.World.Hatch(s.World.Character(world.Hero).Species, 100, world.Spot{Level: first, Pos: at.Centre()})
	}
	snapshot := must(s.Snapshot())
	timeTicks(b, int(3*world.Hour), func() func() {
		s := must(sim.Restore(content.Scenario().Content, snapshot))
		s.Unattended = true
		return func() {
			s.Tick()
			s.Board.Notices = s.Board.Notices[:0]
		}
	})
}

// multitude is 4,000 actors among rocks on 512 by 512 cells, of whom every nth roams. The hero is steered, and shoots.
func multitude(b *testing.B, nth int) {
	timeTicks(b, 300, func() func() {
		const side = 512
		grid := world.NewGrid(side, side)
		w := world.New(grid, seed)
		anywhere := func() world.Cell { return world.Cell{X: w.Random(side), Y: w.Random(side)} }
		for range side * side / 20 {
			grid.Block(anywhere())
		}
		for i := range 4000 {
			a := world.Actor{Pos: anywhere().Centre(), Speed: strollSpeed}
			if i%nth == nth-1 && i > 0 {
				a.Roam = 4
			}
			w.Add(a)
		}
		return func() {
			if w.Steer(level.Hero, world.Facing(w.Ticks/40%8)); w.Ticks%20 == 0 {
				w.Launch(level.Hero, world.Arrow, anywhere().Centre())
			}
			w.Tick()
		}
	})
}

func BenchmarkTick(b *testing.B) {
	b.Run("village_by_day", func(b *testing.B) { livingVillage(b, 11*world.Hour, 0) })
	b.Run("village_at_dusk", func(b *testing.B) { livingVillage(b, 18*world.Hour, 0) })
	b.Run("village_of_255", func(b *testing.B) { livingVillage(b, 18*world.Hour, world.MaxCharacters) })
	b.Run("crowd_demo", func(b *testing.B) {
		timeTicks(b, 3000, func() func() {
			l, stops := Crowd()
			next := 0
			return func() {
				if !l.World.Walking(level.Hero) {
					l.World.WalkTo(level.Hero, stops[next%len(stops)].Centre())
					next++
				}
				l.World.Tick()
			}
		})
	})
	b.Run("4000_mostly_standing", func(b *testing.B) { multitude(b, 20) })
	b.Run("4000_roaming", func(b *testing.B) { multitude(b, 1) })
}
