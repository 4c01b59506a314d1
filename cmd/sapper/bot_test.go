package main

import (
	"image"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// bot plays by commands alone, and fails the test on a script's fault.
type bot struct {
	*sim.Sim
	t   *testing.T
	log string
}

func newBot(t *testing.T, dir string, seed uint64) *bot {
	t.Helper()
	sc, err := contentFlag(dir).open()
	if err != nil {
		t.Fatal(err)
	}
	g := &bot{Sim: must(sim.New(sc.Content, seed)), t: t}
	t.Cleanup(g.Close)
	return g
}

func (g *bot) until(what string, done func() bool) {
	g.t.Helper()
	for waited := 0; !done(); waited++ {
		if waited > int(world.Day) || g.Modal() {
			g.t.Fatalf("gave up waiting for %s; the log is %q", what, g.log)
		}
		g.tick()
	}
}

func (g *bot) tick() {
	g.Tick()
	for _, n := range g.Board.Notices {
		if g.log += n.Text + "\n"; n.Kind == prompt.Fault {
			g.t.Fatal(n.Text)
		}
	}
	g.Board.Notices = nil
}

func (g *bot) order(verb sim.Verb, prop, target world.PropID) {
	g.t.Helper()
	g.Do(sim.Command{Verb: verb, Prop: prop, Target: target})
	g.tick()
	g.until("the hero", func() bool { return g.Modal() || g.Outcome() != "" || g.Planner.Doing(world.Hero) == "" })
}

func (g *bot) use(label string)  { g.order(sim.Use, g.World.Named(label), world.NoProp) }
func (g *bot) take(label string) { g.order(sim.Take, g.World.Named(label), world.NoProp) }

// talk returns all the replies.
func (g *bot) talk(label string, words ...string) (replies string) {
	g.t.Helper()
	if g.use(label); !g.Modal() && g.Outcome() == "" {
		g.t.Fatalf("%s would not talk; the log is %q", label, g.log)
	}
	for _, word := range append(words, "bye") {
		if c := g.Board.Conversation; c != nil {
			replies += c.Speech + "\n"
			g.Do(sim.Command{Verb: sim.Say, Text: word})
		}
	}
	g.Do(sim.Command{Verb: sim.Cancel})
	return replies
}

func (g *bot) levelOf(id world.PropID) string {
	return g.World.Defs.Maps[g.World.Locate(id).Level].ID
}

// find returns a prop that the hero carries, or else one on their level, or none.
func (g *bot) find(kind string) world.PropID {
	carried := g.World.AppendContents(nil, world.Hero)
	for _, id := range g.World.AppendPropsIn(carried, g.World.Locate(world.Hero).Level, image.Rect(0, 0, 64, 64)) {
		if o := g.World.Prop(id).Object; o != nil && o.ID == kind {
			return id
		}
	}
	return world.NoProp
}

func (g *bot) want(ok bool, what string) {
	g.t.Helper()
	if !ok {
		g.t.Fatalf("want %s; the log is %q", what, g.log)
	}
}

// win plays the new game from anywhere in its yard.
func (g *bot) win() {
	g.t.Helper()
	g.use("shed_door")
	g.use("shed_hatch")
	g.want(strings.Contains(g.log, "It is locked") && g.levelOf(world.Hero) == "yard", "the door to keep the hero out")
	g.want(strings.Contains(g.talk("bram", "lute", "key"), "Grill me"), "Bram's terms")
	g.take("fish")
	g.order(sim.UseOn, g.find("fish"), g.World.Named("fire"))
	g.talk("bram")
	g.order(sim.UseOn, g.find("key"), g.World.Named("shed_door"))
	g.use("shed_hatch")
	g.want(g.levelOf(world.Hero) == "cellar", "to be in the cellar")
	g.take("lute")
	g.Do(sim.Command{Verb: sim.WalkTo, Pos: g.World.Locate(g.World.Named("lair")).Pos})
	g.until("the spider's bite", func() bool { return g.World.Character(world.Hero).Stats["health"] < 30 })
	spider := g.World.Enemy(world.Hero)
	g.order(sim.Attack, spider, world.NoProp)
	g.want(g.World.Character(spider).Dead && g.Outcome() == "", "to kill the spider")
	g.use("cellar_stairs")
	g.talk("bram")
	g.want(g.Outcome() == "victory" && g.Board.Epilogue != "", "victory")
}
