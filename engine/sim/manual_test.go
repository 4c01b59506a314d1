package sim

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// examples returns the manual's scripts, by module.
func examples(t testing.TB) map[string]string {
	page, err := os.ReadFile("../../docs/scripts.md")
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(page), "\r\n", "\n")
	modules := map[string]string{}
	for _, match := range regexp.MustCompile("(?s)```python\n# scripts/(\\w+)\\.star\n(.*?)```").FindAllStringSubmatch(text, -1) {
		modules[match[1]] = match[2]
	}
	same(t, "examples that name their files", len(modules), strings.Count(text, "```python"))
	return modules
}

// exampleInn is the inn with the manual's scripts attached.
func exampleInn() *worldtest.Builder {
	b := inn()
	b.Objects["axe"].Script = "tools.axe"
	b.Objects["bed"].Script = "beds.bed"
	b.Objects["chest"].Script = "chests.chest"
	b.Objects["sword"].Traits = world.Store{"price": {Kind: world.IntValue, Int: 7}}
	b.Species["wolf"].Script = "beasts.wolf"
	b.People[1].Script = "inn.waitress"
	b.People[2].Script = "smith.smith"
	return b
}

var scenes = map[string]func(*testing.T, rig){
	"rules": func(t *testing.T, r rig) {
		apple := r.named("apple")
		r.Do(Command{Verb: Take, Prop: apple})
		r.finish()
		same(t, "the apple's bearer", r.World.Bearer(apple), world.Hero)
		r.Do(Command{Verb: Drop, Prop: apple, Pos: worldtest.Spot(0, 14, 1).Pos})
		r.finish()
		same(t, "what is in the yard", worldtest.At(r.World, 0, 14, 1), apple)
		r.Do(Command{Verb: Take, Prop: r.named("pantry")})
		r.finish()
		r.wantLog("You cannot carry that.")
		r.run(2 * int(world.Hour))
		same(t, "hours", r.World.Globals["hours"].Int, 2)
	},
	"tools": func(t *testing.T, r rig) {
		axe, chair := r.held(world.Hero, "axe"), r.named("chair")
		r.Do(Command{Verb: Use, Prop: axe})
		same(t, "the request", *r.Board.Target, prompt.Target{Prop: axe, Text: "Use axe on what?", On: true})
		r.Do(Command{Verb: UseOn, Prop: axe, Target: chair})
		r.finish()
		same(t, "the request", r.Board.Target, nil)
		same(t, "the chair", r.World.Prop(chair), nil)
		same(t, "the coins", r.World.Prop(worldtest.At(r.World, 0, 1, 3)).Count(), 3)
	},
	"beasts": func(t *testing.T, r rig) {
		r.World.Hatch(r.World.Defs.Species["wolf"], 100, worldtest.Spot(0, 6, 2))
		r.until("the hero's death", r.hero.isDead)
		same(t, "bites", len(r.take(prompt.Float)), 10)
	},
	"inn": func(t *testing.T, r rig) {
		r.use("ann")
		r.until("the question", r.Modal)
		same(t, "the speaker", r.Board.Question.Speaker, r.named("ann"))
		r.Do(Command{Verb: Answer, N: 0})
		same(t, "her job", r.Planner.Doing(r.named("ann")), "serve")
		r.until("the pantry", func() bool { return r.World.Within(r.named("ann"), r.named("pantry"), world.Reach) })
		r.until("the apple", func() bool { return r.held(world.Hero, "apple") != world.NoProp })
		same(t, "her words", strings.Join(r.take(prompt.Bark), "|"), "Here you are.")
	},
	"beds": func(t *testing.T, r rig) {
		r.use("bed")
		r.finish()
		same(t, "the first choice", r.Board.Question.Start, 8)
		r.Do(Command{Verb: Answer, N: 2})
		same(t, "hurry", r.Hurry(), 2*int(world.Hour))
		r.run(int(world.Hour))
		same(t, "the hero's bed", r.World.Character(world.Hero).On, r.named("bed"))
		r.run(int(world.Hour + world.Minute))
		same(t, "the hero's bed", r.World.Character(world.Hero).On, world.NoProp)
		same(t, "hurry", r.Hurry(), 0)
	},
	"smith": func(t *testing.T, r rig) {
		r.use("bob")
		r.finish()
		for bid, reply := range []string{6: "Not for that.", 7: "Done."} {
			if reply != "" {
				r.Do(Command{Verb: Say, Text: "Sword"})
				r.Do(Command{Verb: Answer, N: bid})
				same(t, "the reply", r.Board.Conversation.Speech, reply)
			}
		}
		same(t, "coins left", r.World.Prop(r.held(world.Hero, "coin")).Count(), 3)
		same(t, "has a sword", r.held(world.Hero, "sword") != world.NoProp, true)
	},
	"chests": func(t *testing.T, r rig) {
		r.use("chest")
		r.finish()
		same(t, "the title", r.Board.Windows[0].Title, "chest")
		r.Do(Command{Verb: Press, Prop: r.named("chest"), N: 1})
		same(t, "coins", r.World.Prop(r.held(world.Hero, "coin")).Count(), 15)
		same(t, "windows", len(r.Board.Windows), 0)
	},
}

func TestManualExamples(t *testing.T) {
	modules := examples(t)
	if names, want := slices.Sorted(maps.Keys(modules)), slices.Sorted(maps.Keys(scenes)); !slices.Equal(names, want) {
		t.Fatalf("the manual has the examples %v, and there are scenes for %v", names, want)
	}
	content := contentOf(t, exampleInn(), modules)
	for name, scene := range scenes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scene(t, begin(t, content))
		})
	}
}
