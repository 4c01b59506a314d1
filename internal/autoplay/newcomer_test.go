package autoplay

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
)

var newcomers = flag.Int("newcomers", 24, "how many new players try the first quests")

// reaction is the ticks that a newcomer takes to answer what they see.
const reaction = 20

// newcomer does what the first quest's note, its mark and the hints say, and nothing else. They
// never dodge, cast a spell, search a body, rest or buy anything that they are not told to.
type newcomer struct {
	*player
	lowest int // health, in percent
}

func (n *newcomer) quest() prompt.Quest {
	i := slices.IndexFunc(n.Board.Quests, func(q prompt.Quest) bool { return q.Title == "The Mountain Stirs" })
	return n.Board.Quests[i]
}

// walk follows the mark until it is reached or moves. It fights only what has come to blows or is shooting.
func (n *newcomer) walk(goal world.PropID) (arrived bool) {
	health := n.stat("health")
	for start := n.Steps; n.quest().Goal == goal; n.wait(reaction) {
		n.want(n.Outcome() == "" && n.Steps < start+int(3*world.Hour), "the newcomer is alive, and getting on")
		hurt, foe := n.stat("health") < health, n.threat()
		health = n.stat("health")
		switch here := n.World.Locate(world.Hero).Level; {
		case 3*health < n.stat("max_health") && n.count("red_potion")+n.count("apple") > 0:
			n.Do(sim.Command{Verb: sim.Use, Prop: n.find("rations")})
		case n.Planner.Doing(world.Hero) == "fight":
		case foe != world.NoProp && (hurt || n.World.Within(foe, world.Hero, world.Reach)):
			n.Do(sim.Command{Verb: sim.Attack, Prop: foe})
		case n.World.Within(world.Hero, goal, 2*world.CellSize):
			return true
		case n.World.Locate(goal).Level != here:
			n.Do(sim.Command{Verb: sim.WalkTo, Pos: n.World.Locate(n.wayTo(goal)).Pos})
		default:
			n.Do(sim.Command{Verb: sim.WalkTo, Pos: n.World.Locate(goal).Pos})
		}
	}
	return false
}

// wayTo returns the way to a goal's level, or else the one back to the village.
func (n *newcomer) wayTo(goal world.PropID) world.PropID {
	ways := n.World.Ways(n.World.Locate(world.Hero).Level)
	for _, level := range []world.LevelID{n.World.Locate(goal).Level, 0} {
		for _, way := range ways {
			if n.World.Locate(n.named(n.World.Prop(way).Egg.To)).Level == level {
				return way
			}
		}
	}
	n.fail("no way leads on from %s", n.situation())
	return world.NoProp
}

// play goes on until the powder is made and the hero is inside the keep.
func (n *newcomer) play(thrifty bool) {
	for steps := 0; n.World.Locate(world.Hero).Level != n.World.Locate(n.named("ulf")).Level; steps++ {
		n.want(steps < 40, "the notes lead somewhere")
		q := n.quest()
		if !n.walk(q.Goal) {
			continue
		}
		switch says := func(text string) bool { return strings.Contains(q.Todo, text) }; {
		case says("Find Captain"):
			n.ask("brandt", "malchus")
			n.wear("bow")
		case says("Buy a better weapon") && thrifty: // which leaves too little for sulphur, so that it must be dug
			n.buy("aldric", "sword", "round_shield")
			n.Do(sim.Command{Verb: sim.Drop, Prop: n.find("round_shield"), Pos: n.World.Locate(world.Hero).Pos})
		case says("Buy a better weapon"):
			n.buy("aldric", "sword")
		case says("Ask Aldric"):
			n.ask("aldric", "powder")
		case says("Buy sulphur"):
			n.buy("idris", "sulphur")
		case says("Blast the rubble"):
			n.blast("postern_rubble", "postern")
		case says("Go in by"):
			n.takeExit("keep_postern_inside")
		case says("Road"), says("road to"):
		default:
			n.use(q.Goal)
		}
		n.wait(int(world.Minute))
	}
}

func TestANewcomerSurvivesTheFirstQuests(t *testing.T) {
	var lows []int
	for i := range *newcomers {
		t.Run(fmt.Sprint("seed ", i), func(t *testing.T) {
			s, err := sim.New(content.Scenario().Content, uint64(i))
			if err != nil {
				t.Fatal(err)
			}
			defer s.Close()
			n := &newcomer{player: &player{Sim: s, fail: t.Fatalf, calling: i % 3, perk: i / 3 % 3}, lowest: 100}
			n.watch(func() {
				n.lowest = min(n.lowest, 100*n.stat("health")/n.stat("max_health"))
				if foe := n.World.Character(n.threat()); foe != nil && slices.Contains(foe.Flags, "raider") && !n.heard("Danger: raiders") {
					n.fail("raiders attack unannounced, at %s", n.situation())
				}
			})
			n.skipOpening()
			n.play(i%2 == 1)
			n.want(n.finished("Black Powder") && n.count("pikeman")+n.count("poacher_born")+n.count("fire_pupil") == 1, "the powder is made, by one who has a calling")
			lows = append(lows, n.lowest)
		})
	}
	slices.Sort(lows)
	t.Logf("the lowest health of each, in percent: %v", lows)
}
