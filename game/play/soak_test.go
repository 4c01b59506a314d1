package play

import (
	"flag"
	"image"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/worldview"
)

var (
	soakEvents = flag.Int("events", 12_000, "how many random events TestSoak gives the game")
	soakSeed   = flag.Uint64("seed", 1, "of those events")
)

const (
	soakGames            = 20 // at least, so that many starting places are tried
	drawEvery, lookEvery = 60, 500
	// heapSlack is what the heap may grow by, as caches fill with the art of places that are seen late.
	heapSlack = 4 << 20
)

var verbTallies = map[sim.Verb]string{
	sim.Use: "uses", sim.UseOn: "aimed uses", sim.UseAt: "aimed uses", sim.Take: "takes", sim.Drop: "drops", sim.Put: "puts",
	sim.Wear: "wears", sim.Remove: "removals", sim.Attack: "attacks", sim.Say: "words", sim.Answer: "answers", sim.Wait: "waits",
	sim.Press: "window presses",
}

// soak plays one game after another.
type soak struct {
	*testing.T
	monkey
	in     input.State
	frame  *framebuf.Surface
	tally  map[string]int
	faults map[string]int

	move   sim.Command // the latest, while the hero may still be walking to it
	before census      // of this tick; nil if more than a move may have changed it
	mixed  bool        // this tick has a command that is no move
	// The live heap at the end of each game, at home, and after that has been let go.
	playing, between []uint64
}

func TestSoak(t *testing.T) {
	s := &soak{T: t, monkey: monkey{Rand: rand.New(rand.NewPCG(*soakSeed, 0))}, tally: map[string]int{}, faults: map[string]int{}}
	for s.tally["events"] < *soakEvents {
		s.play(min(s.tally["events"]+max(*soakEvents/soakGames, 3000), *soakEvents))
	}
	for _, name := range slices.Sorted(maps.Keys(s.tally)) {
		t.Logf("%16s %d", name, s.tally[name])
	}
	for fault, times := range s.faults {
		t.Errorf("%d times: %s", times, fault)
	}
	for _, name := range []string{"windows", "conversations", "words", "answers", "takes", "drops", "attacks", "wounds", "moves counted"} {
		if s.tally[name] == 0 {
			t.Errorf("there were no %s", name)
		}
	}
	if *soakEvents >= 1_000_000 {
		s.checkLongRun()
	}
}

// checkLongRun wants the rarer deeds too. The first half of the run fills the caches.
func (s *soak) checkLongRun() {
	for _, name := range []string{"trades", "puts", "wears", "aimed uses", "journeys", "kills", "outcomes"} {
		if s.tally[name] == 0 {
			s.Errorf("there were no %s", name)
		}
	}
	for name, heaps := range map[string][]uint64{"in play": s.playing, "between games": s.between} {
		early, late := slices.Max(heaps[:len(heaps)/2]), slices.Max(heaps[len(heaps)/2:])
		s.Logf("live heap %s: at most %.1f MB in the first half, and %.1f MB in the second", name, float64(early)/1e6, float64(late)/1e6)
		if late > early+heapSlack {
			s.Errorf("the heap grows %s", name)
		}
	}
}

// play goes on until a game ends, or there have been so many events.
func (s *soak) play(until int) {
	s.begin()
	for s.tally["events"] < until && s.game.Sim().Outcome() == "" {
		for _, e := range s.gesture() {
			if e.Kind != 0 {
				s.in.Apply(e)
				s.tally["events"]++
			}
			if e.Kind == 0 || s.IntN(12) == 0 {
				s.tick()
			}
		}
	}
	s.count("outcomes", s.game.Sim().Outcome() != "")
	s.check(checkPlaces(s.game.Sim().World))
	there := s.settledHeap()
	s.goHome()
	s.playing = append(s.playing, s.settledHeap())
	s.Logf("game %d ends after %d events: live heap %.1f MB, and %.1f MB at home", s.tally["games"], s.tally["events"],
		float64(there)/1e6, float64(s.playing[len(s.playing)-1])/1e6)
	s.game.Sim().Close()
	s.game, s.before = nil, nil
	s.between = append(s.between, liveHeap())
}

// goHome comes afresh to the first place, shown in the first way, since the heap
// depends on the level, on the views that it has been seen in and on the lighting.
func (s *soak) goHome() {
	w := s.game.Sim().World
	home := w.Locate(w.Named(w.Defs.People[0].At))
	s.check(s.game.Display.Change(worldview.Settings{}))
	for _, at := range []world.Spot{w.Locate(w.Named(w.Prop(w.Ways(home.Level)[0]).Egg.To)), home} {
		s.game.Settle() // or work in the background would hold on to the level that is left
		s.check(w.Place(world.Hero, at))
		s.game.follow()
		s.game.Draw(s.frame, engine.Frame{})
	}
}

func (s *soak) settledHeap() uint64 {
	s.game.Settle()
	return liveHeap()
}

// begin puts the hero beside someone, or at the end of a way, since random steps would seldom leave the square.
func (s *soak) begin() {
	sc, size := content.Scenario(), pickOne(&s.monkey, []image.Point{{640, 480}, {800, 600}})
	game := playtest.Must(sim.New(sc.Content, s.Uint64()))
	w := game.World
	start := w.Named(pickOne(&s.monkey, w.Defs.People).ID)
	if ways := w.Ways(w.Locate(start).Level); s.tally["games"]%3 == 2 {
		start = w.Named(w.Prop(pickOne(&s.monkey, ways)).Egg.To)
	}
	s.check(w.Place(world.Hero, w.Locate(start)))
	if s.tally["games"]%4 < 2 { // so that even a short run has a fight for a strong hero and for a weak one
		w.Hatch(w.Defs.Species["wolf"], 100, w.Locate(start))
	}
	if stats := w.Character(world.Hero).Stats; s.tally["games"]%2 == 0 { // so that some fights are won
		stats["might"], stats["health"], stats["max_health"] = 30, 400, 400
	}
	s.game = playtest.Must(New(sc, game, Options{Screen: screen.Options{
		Size: size, Renderer: playtest.Must(render.NewCached(render.Options{Viewport: ui.PlayArea(size).Size()})),
		Warn: func(err error) { s.faults[err.Error()]++ }, Menu: func() { s.tally["menus"]++ },
	}}))
	game.OnCommand = s.hear
	s.frame, s.move = framebuf.New(size.X, size.Y), sim.Command{}
	s.tally["games"]++
}

func (s *soak) hear(_ int, c sim.Command) {
	game := s.game.Sim()
	s.count(verbTallies[c.Verb], verbTallies[c.Verb] != "")
	s.count("trades", c.Verb == sim.Press && game.Board.Trading() != nil)
	switch c.Verb {
	case sim.Take, sim.Drop, sim.Put, sim.Wear, sim.Remove:
		if s.before != nil && !s.mixed {
			s.check(s.before.check(game.World))
		}
		s.move, s.before, s.mixed = c, censusFor(game.World, c), false
	default:
		s.move, s.mixed = sim.Command{}, true
	}
}

func (s *soak) tick() {
	game := s.game.Sim()
	w, board := game.World, &game.Board
	level, health, dead := w.Locate(world.Hero).Level, w.Character(world.Hero).Stats["health"], corpses(w)
	windows, talking, steps := len(board.Windows), board.Conversation, game.Steps
	if s.before, s.mixed = nil, false; s.move.Verb != 0 && game.Planner.Doing(world.Hero) != "" {
		s.before = censusFor(w, s.move)
	}
	s.game.Tick(&s.in)
	s.in.EndTick()
	if s.before != nil && !s.mixed && game.Steps <= steps+1 && game.Planner.Doing(world.Hero) == "" {
		s.check(s.before.check(w))
		s.tally["moves counted"]++
	}
	s.count("windows", len(board.Windows) > windows)
	s.count("conversations", talking == nil && board.Conversation != nil)
	s.count("journeys", w.Locate(world.Hero).Level != level)
	s.count("wounds", w.Character(world.Hero).Stats["health"] < health)
	s.count("kills", corpses(w) > dead && !w.Character(world.Hero).Dead)
	s.tally["world ticks"] += game.Steps - steps
	if s.tally["ticks"]++; s.tally["ticks"]%drawEvery == 0 {
		s.game.Draw(s.frame, engine.Frame{Between: s.IntN(256)})
		s.tally["frames"]++
	}
	if s.tally["ticks"]%lookEvery == 0 {
		s.check(checkPlaces(w))
	}
}

func (s *soak) count(name string, happened bool) {
	if happened {
		s.tally[name]++
	}
}

func (s *soak) check(err error) {
	if err != nil {
		s.Errorf("after %d events, and the move %+v: %v", s.tally["events"], s.move, err)
	}
}

func corpses(w *world.World) (count int) {
	for c := range w.Characters() {
		if c.Dead {
			count++
		}
	}
	return count
}

func liveHeap() uint64 {
	var m runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only demotes what pools hold
	runtime.ReadMemStats(&m)
	return m.HeapAlloc
}
