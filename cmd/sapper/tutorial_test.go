package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// tutorialStep is a block of code, and the line that leads up to it.
var tutorialStep = regexp.MustCompile("(?s)([^\n]*)\n\n```(\\w+)\n(.*?)```")

var fileStep = regexp.MustCompile("(?i)(create|add to|change) `([^`]+)`:$")

// followTutorial does what the page says in the working folder, and calls a function after each change to a file.
func followTutorial(t *testing.T, page string, changed func()) {
	steps := tutorialStep.FindAllStringSubmatch(page, -1)
	if len(steps) != strings.Count(page, "```")/2 {
		t.Fatal("a block of the page is not understood")
	}
	for _, step := range steps {
		action, language, code := fileStep.FindStringSubmatch(step[1]), step[2], step[3]
		if language == "sh" {
			runLines(t, code)
			continue
		}
		if action == nil {
			t.Fatalf("no file is named for:\n%s", code)
		}
		if _, err := os.Stat(filepath.Join("mygame", action[2])); (err != nil) != strings.EqualFold(action[1], "create") {
			t.Fatalf("cannot %s: %v", action[0], err)
		}
		before, after := "", code
		if language == "diff" {
			before, after = sideOf(code, '+'), sideOf(code, '-')
		}
		change(t, "mygame", action[2], before, after)
		changed()
	}
}

func sideOf(diff string, without byte) (text string) {
	for line := range strings.Lines(diff) {
		if line[0] != without {
			text += line[1:]
		}
	}
	return text
}

func runLines(t *testing.T, script string) {
	for line := range strings.Lines(script) {
		if args := strings.Fields(line)[1:]; args[0] != "play" {
			succeed(t, args...)
		} else if p, g := launch(t, strings.Join(args[1:], " ")); p.finish(g) != nil {
			t.Fatal(line)
		}
	}
}

func TestTheTutorial(t *testing.T) {
	page := strings.ReplaceAll(string(must(os.ReadFile("../../docs/tutorial.md"))), "\r\n", "\n")
	t.Chdir(t.TempDir())
	var g *bot // the game that the reader leaves running
	refusals := 0
	followTutorial(t, page, func() {
		sc, err := contentFlag("mygame").open()
		if err != nil {
			refusals++
			return
		}
		if g == nil {
			g = newBot(t, "mygame", 1)
		}
		carried, err := sim.Restore(sc.Content, must(g.Snapshot()))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(carried.Close)
		g.Sim = carried
		g.tick()
	})
	if refusals != 1 {
		t.Errorf("%d steps leave the game broken, and the page warns of one", refusals)
	}
	for _, g := range []*bot{g, newBot(t, "mygame", 2)} {
		g.use("bakehouse_hatch")
		g.want(g.levelOf(world.Hero) == "bakehouse", "the new room")
		g.take("first_dough")
		g.order(sim.UseOn, g.find("dough"), g.World.Named("worktop"))
		g.order(sim.UseOn, g.find("dough"), g.World.Named("oven"))
		g.want(strings.Contains(g.log, "needs an oven") && g.World.Bearer(g.find("bread")) == world.Hero, "bread, from the oven alone")
		g.until("more dough", func() bool { return g.find("dough") != world.NoProp })
		g.want(strings.Contains(g.talk("maud", "dough"), "Help yourself"), "a word from Maud")
		g.use("bakehouse_stairs")

		maud := g.World.Named("maud")
		g.until("Maud at the well", func() bool { return g.World.Within(maud, g.World.Named("well"), 3*world.CellSize) })
		g.want(g.World.Clock.OfDay()/world.Hour == 13, "her to come at one")
		g.until("Maud at work again", func() bool { return g.Planner.Doing(maud) == "knead" && g.levelOf(maud) == "bakehouse" })
		g.win()
	}
}
