package autoplay

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestGreymuzzleCanBeFed(t *testing.T) {
	p := begin(t)
	p.feedTheWolf()
	p.want(p.finished("Old Greymuzzle") && p.count("greaves") == 1 && p.count("fish") == 0, "a fish has bought greaves")
	p.until("her to go", func() bool { return p.World.Prop(p.named("greymuzzle")).Hidden })
}

func TestGreymuzzleCanBeKilled(t *testing.T) {
	p := begin(t)
	p.report()
	p.buy("aldric", "sword", "round_shield")
	p.approach("greymuzzle")
	p.use(p.named("greymuzzle"))
	p.choose("Attack")
	p.until("the first blow", func() bool { return p.threat() != world.NoProp })
	p.ask("wat", "wolf")
	p.want(p.finished("Old Greymuzzle") && p.count("pelt") == 1 && p.World.Globals["fine"].Int == 0, "it is no crime")
}

func TestMagpieIsFreedByBailOrByAPick(t *testing.T) {
	for name, free := range map[string]func(*player){
		"bail": func(p *player) { p.decide("brandt", "bail", "Pay") },
		"pick": func(p *player) {
			p.buy("idris", "lockpick", "lockpick", "lockpick")
			for p.World.Prop(p.named("cell_door")).D2 != 0 {
				p.useOn(p.find("lockpick"), p.named("cell_door"))
			}
			p.ask("magpie")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := begin(t)
			p.walkTo("guardroom")
			p.Do(sim.Command{Verb: sim.Use, Prop: p.named("magpie")})
			p.say("out", "bye")
			free(p)
			p.digUpTheNest()
			p.until("the journal", func() bool { return p.finished("Magpie's Luck") })
			p.want(p.count("lockpicking") == 1 && p.count("gem") == 1, "she has paid")
			p.until("her to leave", func() bool { return p.World.Within(p.named("magpie"), p.named("square"), 4*world.CellSize) })
		})
	}
}

func TestOfferingAThingBringsUpItsQuest(t *testing.T) {
	p := begin(t)
	p.buy("eelis", "fish")
	p.order(sim.Command{Verb: sim.Put, Prop: p.find("fish"), Target: p.named("eelis")})
	p.want(p.heard("does not want it") && p.count("fish") == 1, "the fisher has fish enough")
	p.order(sim.Command{Verb: sim.Put, Prop: p.find("fish"), Target: p.named("greymuzzle")})
	p.choose("Offer her")
}

func TestRationsFitTheWound(t *testing.T) {
	p := begin(t)
	p.use(p.find("rations"))
	p.want(p.heard("not hurt"), "nothing is wasted")
	for _, c := range []struct{ health, apples, potions int }{{36, 1, 1}, {8, 1, 0}} {
		p.World.Character(world.Hero).Stats["health"] = c.health
		p.use(p.find("rations"))
		p.want(p.count("apple") == c.apples && p.count("red_potion") == c.potions && p.stat("health") > c.health, "the right thing is taken")
	}
}

func TestTheMainQuestLeadsFromTheCaptainIntoThePowder(t *testing.T) {
	p := begin(t)
	pointsTo := func(label string) {
		p.until("the journal to point to "+label, func() bool { return p.Board.Quests[0].Goal == p.named(label) })
	}
	pointsTo("brandt")
	p.report()
	pointsTo("aldric")
	p.buy("aldric", "sword")
	p.wait(int(world.Minute))
	p.ask("aldric", "powder")
	p.wait(int(world.Minute))
	pointsTo("woodpile")
}

func TestThePowderIsFollowedThroughAShopAndOntoTheRoad(t *testing.T) {
	p := begin(t)
	followed := func(label string) {
		p.wait(int(world.Minute))
		last := p.Board.Quests[len(p.Board.Quests)-1]
		p.want(last.Title == "Black Powder" && last.Goal == p.named(label), "the mark is on "+label)
	}
	p.report()
	p.ask("aldric", "powder")
	p.visit("woodpile")
	followed("forge")
	p.visit("forge")
	p.takeExit("cellar_stairs")
	p.visit("cellar_nitre")
	p.takeExit("tavern_stairs")
	followed("idris")
	p.takeExit("wilds_road")
	followed("brimstone_vent")
	p.takeExit("north_road")
	p.buy("idris", "sulphur")
	followed("grindstone")
}
