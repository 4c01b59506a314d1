package sim

import (
	"cmp"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

func TestALiveWindowFollowsTheWorld(t *testing.T) {
	r := withRules(t, `
def show(self, who, word):
    window(self, "%s %d %s" % (word, who.total("coin"), who.find("axe").where), [])
def look(self, who):
    live_window(who, show, "Coins")
def wear(self, who):
    self.wear(who)
`)
	r.Do(Command{Verb: Look, Prop: world.Hero})
	r = r.reloaded()
	r.Do(Command{Verb: Wear, Prop: r.held(world.Hero, "axe")})
	same(t, "after a command", r.Board.Windows[0].Title, "Coins 10 worn")
	r.World.Prop(r.held(world.Hero, "coin")).SetD3(3)
	r.run(script.RefreshTicks)
	same(t, "after some ticks", r.Board.Windows[0].Title, "Coins 3 worn")
	revision := r.Board.Revision
	r.run(3 * script.RefreshTicks)
	same(t, "the revision, with nothing changed", r.Board.Revision, revision)
	r.Do(Command{Verb: Close, Prop: world.Hero})
	r.run(script.RefreshTicks)
	same(t, "windows", len(r.Board.Windows), 0)
}

func TestALiveWindowCannotHoldThePlayerWithQuestions(t *testing.T) {
	r := withRules(t, `
def show(self, who):
    if has_window(self):
        ask("Again?", ["Yes"])
    window(self, "", [])
def look(self, who):
    live_window(who, show)
`)
	r.Do(Command{Verb: Look, Prop: world.Hero})
	r.wantFault("ask", "live window")
	same(t, "modal", r.Modal(), false)
}

func TestAHintIsWithdrawnWhenItNoLongerHolds(t *testing.T) {
	r := withRules(t, `
def hurt(who):
    return who.stats["health"] < 5
def look(self, who):
    who.stats["health"] = 1
    hint("Hurt.", hurt)
`)
	r.Do(Command{Verb: Look, Prop: world.Hero})
	r = r.reloaded()
	r.run(3 * script.RefreshTicks)
	same(t, "withdrawn while it holds", len(r.take(prompt.HintOver)), 0)
	r.World.Character(world.Hero).Stats["health"] = 9
	r.run(3 * script.RefreshTicks)
	same(t, "withdrawn", strings.Join(r.take(prompt.HintOver), "|"), "Hurt.")
}

func TestAHintAndATradeFollowRenames(t *testing.T) {
	const rules = `
def hurt(who):
    return True
def look(self, who):
    hint("Hurt.", hurt)
    trade(who, [], [], "coin")
`
	r := withRules(t, rules)
	r.Do(Command{Verb: Look, Prop: world.Hero})
	saved, _ := r.Snapshot()
	renamed, renames := withRules(t, strings.ReplaceAll(rules, "hurt", "wounded")), map[string]string{"rules.hurt": "rules.wounded", "coin": "sword"}
	s, err := Migrate(renamed.content, saved, migrate.Changes{
		Rename: func(_ migrate.IDKind, id string) string { return cmp.Or(renames[id], id) },
		Usage:  func(migrate.IDKind, string) migrate.Usage { return migrate.OnlyRead },
	})
	if err != nil {
		t.Fatal(err)
	}
	updated := watch(t, renamed.content, s)
	same(t, "the money", updated.Board.Trading().Trade.Money, "sword")
	same(t, "the snapshot's money", saved.Scripts.Windows[0].Trade.Money, "coin")
	updated.Do(Command{Verb: Cancel})
	same(t, "hints withdrawn", len(updated.take(prompt.HintOver)), 0)
}

func TestTheManualsTradeStopsTheWorldAndIsSaved(t *testing.T) {
	page, err := os.ReadFile("../../docs/interface.md")
	if err != nil {
		t.Fatal(err)
	}
	example := regexp.MustCompile("(?s)```python\n(# scripts/stall.star.*?)```").FindSubmatch(page)[1]
	b := inn()
	b.People[1].Script, b.People[1].Carries = "stall.keeper", []world.Goods{b.Goods("sword", 1)}
	r := begin(t, contentOf(t, b, map[string]string{"stall": string(example)}))
	r.use("ann")
	r.finish()
	r = r.reloaded()
	steps, sword := r.Steps, r.held(r.named("ann"), "sword")
	r.run(5)
	r.Do(Command{Verb: Wait, N: 5})
	same(t, "ticks and hurry", r.Steps-steps+r.Hurry(), 0)
	for _, action := range []int{-1, 1, 0} {
		r.Do(Command{Verb: Press, Prop: r.named("ann"), N: action, Target: sword})
	}
	same(t, "the sword", r.held(world.Hero, "sword"), sword)
	same(t, "coins", r.World.Prop(r.held(world.Hero, "coin")).Count(), 7)
	same(t, "wares", len(r.Board.Trading().Trade.Sides[0]), 0)
	r.Do(Command{Verb: Press, Prop: r.named("ann"), Target: sword})
	same(t, "the sword, sold back", r.held(r.named("ann"), "sword"), sword)
	same(t, "coins after the sale", r.World.Prop(r.held(world.Hero, "coin")).Count(), 8)
	r.Do(Command{Verb: Cancel})
	same(t, "modal", r.Modal(), false)
}
