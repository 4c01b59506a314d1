package sim

import (
	"os"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// withLeapingWolf runs the manual's example until the wolf has marked the ground.
func withLeapingWolf(t *testing.T, d prompt.Difficulty) rig {
	page, err := os.ReadFile("../../docs/combat.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```python")
	example, _, _ = strings.Cut(example, "```")
	b := inn()
	b.Species["wolf"].Script, b.People[0].Script = "beasts.wolf", "beasts.victim"
	r := begin(t, contentOf(t, b, map[string]string{"beasts": example}))
	r.Do(Command{Verb: SetDifficulty, N: int(d)})
	r.Do(Command{Verb: SetDifficulty, N: 257}) // which is ignored
	r.World.Hatch(r.World.Defs.Species["wolf"], 100, worldtest.Spot(0, 4, 1))
	r.until("the mark", func() bool { return len(r.Board.Zones) == 1 })
	return r
}

func TestAZoneCatchesWhoeverStaysAndSurvivesASave(t *testing.T) {
	r := withLeapingWolf(t, prompt.Easy)
	zone, stats := r.Board.Zones[0], r.World.Character(world.Hero).Stats
	same(t, "the wind-up", zone.Full-zone.Start, 45)
	health, from := stats["health"], r.World.Locate(world.Hero)
	for range 60 {
		again := r.reloaded()
		r.Tick()
		again.Tick()
		same(t, "the hash after a save", again.Hash(), r.Hash())
	}
	same(t, "bitten", stats["health"] <= health-5 && len(r.Board.States) == 1 && len(r.Board.Zones) == 0, true)
	same(t, "the knock-back, as far as the wall", from.X-r.World.Locate(world.Hero).X, world.CellSize/4)
	same(t, "the wolf stops short", r.World.Locate(zone.Owner).X > r.World.Locate(world.Hero).X, true)
	r.World.Kill(zone.Owner)
	r.run(3 * int(world.Minute))
	same(t, "states", len(r.Board.States), 0)
	same(t, "health", stats["health"], health-8)
}

func TestAZoneMissesWhoeverStepsAside(t *testing.T) {
	r := withLeapingWolf(t, prompt.Normal)
	r.Do(Command{Verb: WalkTo, Pos: worldtest.Spot(0, 1, 2).Pos})
	r.until("the mark to go", func() bool { return len(r.Board.Zones) == 0 })
	same(t, "bites", len(r.take(prompt.Float)), 0)
}

func TestCombatMistakesAreFaults(t *testing.T) {
	for statement, want := range map[string]string{
		`zone(hero(), "square", hero(), 1, 9)`:              "circle, cone, line",
		`zone(hero(), "cone", hero(), 13, 9)`:               "from 0 to 12",
		`zone(hero(), "cone", hero(), 1, 0)`:                "from 1 to",
		`zone(hero(), "cone", spot("cellar", 1, 1), 1, 9)`:  "owner's level",
		`while True: zone(hero(), "cone", hero(), 1, 9)`:    "64 zones",
		`for i in range(2000): hero().set_state(str(i), 9)`: "1024 states",
		`rise(hero(), "x", "red")`:                          "is not a colour",
		`hero().push(hero(), 17, 1)`:                        "from 0 to 16",
	} {
		withRules(t, "def start():\n    "+statement).wantFault(want)
	}
}

func TestASaveWithImpossibleCombatIsRefused(t *testing.T) {
	r := withLeapingWolf(t, prompt.Normal)
	for name, damage := range map[string]func(*script.Combat){
		"a zone that takes no time": func(c *script.Combat) { c.Zones[0].Full = c.Zones[0].Start },
		"a vast zone":               func(c *script.Combat) { c.Zones[0].Size = 1 << 20 },
		"a push of no ticks":        func(c *script.Combat) { c.Pushes = []script.Push{{Who: world.Hero}} },
		"a fourth difficulty":       func(c *script.Combat) { c.Difficulty = 2 },
	} {
		from, _ := r.Snapshot()
		damage(&from.Scripts.Combat)
		if _, err := Restore(r.content, from); err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
