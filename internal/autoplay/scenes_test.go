package autoplay

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
)

var firstSeed = flag.Uint64("seed", seed, "the `seed` of the games that the tests play")

func begin(t *testing.T) *player { return beginAs(t, 0) }

func beginAs(t *testing.T, calling int) *player {
	t.Helper()
	s, err := sim.New(content.Scenario().Content, *firstSeed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	p := &player{Sim: s, fail: t.Fatalf, calling: calling}
	p.skipOpening()
	return p
}

func (p *player) heard(text string) bool {
	return slices.ContainsFunc(p.log, func(line string) bool { return strings.Contains(line, text) })
}

func (p *player) count(kind string) (total int) {
	for _, id := range p.held(world.Hero, kind) {
		total += p.World.Prop(id).Count()
	}
	return total
}

func (p *player) want(ok bool, what string) {
	if !ok {
		p.fail("%s is not so, at %s; the log is %q", what, p.situation(), p.log)
	}
}

func TestBakingBread(t *testing.T) {
	p := begin(t)
	p.take(p.named("bakers_bucket"))
	p.use(p.named("well"))
	p.take(p.named("bakers_pin"))
	p.use(p.named("bakers_flour"))
	p.want(p.Board.Target != nil && p.Board.Target.At, "the sack asks for a place")
	p.order(sim.Command{Verb: sim.UseAt, Prop: p.Board.Target.Prop, Pos: p.World.Locate(p.named("bakery")).Pos})
	p.useOn(p.find("water"), p.find("flour"))
	p.want(p.count("bucket") == 1, "the bucket is empty again")

	p.useOn(p.find("rolling_pin"), p.find("dough"))
	p.want(p.heard("teach you cooking"), "rolling needs the skill")
	dough := p.find("dough")
	p.talkTo("osbert")
	p.say("bread", "teach", "bye")
	p.useOn(p.find("rolling_pin"), dough)
	p.take(p.find("raw_loaf"))
	p.useOn(p.find("raw_loaf"), p.named("hearth"))
	p.want(p.heard("needs an oven") && p.count("bread") == 0, "a hearth will not do")
	p.useOn(p.find("raw_loaf"), p.named("oven"))
	p.want(p.count("bread") == 1 && p.count("raw_loaf") == 0, "there is one loaf")
}

func TestTheSmithWorksBetweenWoodpileForgeAndTank(t *testing.T) {
	p := begin(t)
	smith, boy := p.named("aldric"), p.named("tam")
	working := func(who world.PropID, at string) bool {
		body, _ := who.Actor()
		return p.World.Actors[body].Action == world.Work && p.World.Within(who, p.named(at), world.Reach)
	}
	for range 2 {
		p.until("the woodpile", func() bool { return working(smith, "woodpile") })
		p.until("wood", func() bool { return len(p.held(smith, "firewood")) == 1 })
		p.until("the joint task", func() bool { return working(smith, "forge") && working(boy, "bellows") })
		p.until("the anvil", func() bool { return working(smith, "anvil") && len(p.held(smith, "hot_iron")) == 1 })
		p.until("the tank", func() bool { return p.Planner.Reserver(p.named("quench")) == smith && working(smith, "quench") })
	}
	p.want(p.World.Clock < 11*world.Hour, "two rounds take under two hours")
}

func TestFlaggingDownTheWaitress(t *testing.T) {
	p := begin(t)
	tilly, purse := p.named("tilly"), p.count("coin")
	p.use(p.named("tavern_chair"))
	p.until("her to be across the room", func() bool { return !p.World.Within(tilly, world.Hero, 3*world.CellSize) })
	p.use(tilly)
	p.want(p.Planner.Doing(tilly) == "order" && p.Planner.Has(tilly, "round"), "her round is interrupted")
	p.until("her to ask", p.Modal)
	p.want(p.World.Within(tilly, world.Hero, world.Reach), "she has come over")
	p.choose("Eel stew")
	p.until("her to fetch it", func() bool { return len(p.held(tilly, "stew")) == 1 })
	p.want(p.World.Within(tilly, p.named("hearth"), world.Reach), "the stew comes from the hearth")
	p.until("the stew", func() bool { return p.count("stew") == 1 })
	p.want(p.count("coin") == purse-5 && len(p.held(tilly, "stew")) == 0, "it is paid for")
	p.tick()
	p.want(p.Planner.Doing(tilly) == "round" && p.World.Character(world.Hero).On != world.NoProp, "she goes back to her round")
}

func TestChoosingHowLongToSleep(t *testing.T) {
	p := begin(t)
	p.use(p.named("tavern_bed"))
	p.choose("For some hours")
	p.Do(sim.Command{Verb: sim.Answer, N: 3})
	from := p.World.Clock
	p.want(p.Hurry() == 3*int(world.Hour), "time flies")
	p.until("morning", func() bool { return p.heard("You wake") })
	p.want((p.World.Clock-from)/world.Minute == 180, "three hours have passed")

	p.use(p.named("tavern_bed"))
	p.choose("Until dawn")
	p.until("dawn", func() bool { return p.Hurry() == 0 })
	p.want(p.World.Clock == world.Day+6*world.Hour, "it is six the next day")
}

func TestPlayingTheLute(t *testing.T) {
	p := begin(t)
	lute, purse := p.named("tavern_lute"), p.count("coin")
	p.use(lute)
	var pitches []int
	for _, note := range "CEDCDEEG" {
		p.press(lute, string(note))
	}
	for _, n := range p.Board.Notices {
		if n.Kind == prompt.Sound && n.Text == "lute" {
			pitches = append(pitches, n.Pitch)
		}
	}
	p.want(slices.Equal(pitches, []int{0, 4, 2, 0, 2, 4, 4, 7}), "each fret sounds its note")
	p.want(p.count("coin") > purse, "the tune earns a coin")
	p.until("the minstrel to sulk", func() bool { return p.Planner.Doing(p.named("jory")) == "sit" })
}

func TestSpringingAHiddenTrap(t *testing.T) {
	p := begin(t)
	trap := p.World.Prop(p.named("cellar_trap"))
	p.walkTo("tavern_way_down")
	p.want(trap.Hidden && p.World.Locate(world.Hero).Level == trap.Spot.Level, "it lies unseen in the cellar")
	p.take(p.named("cellar_key"))
	p.want(!trap.Hidden && trap.Aspect == 1 && p.heard("spikes"), "the way to the key springs it")
	p.want(p.stat("health") < p.stat("max_health"), "it hurts")
}

func TestSearchingFindsATrap(t *testing.T) {
	p := begin(t)
	trap := p.World.Prop(p.named("cellar_trap"))
	p.walkTo("tavern_way_down")
	p.order(sim.Command{Verb: sim.WalkTo, Pos: world.Cell{X: 10, Y: 6}.Centre()})
	p.use(p.find("searching"))
	p.use(trap.ID)
	p.take(p.named("cellar_key"))
	p.want(trap.Aspect == 1 && !p.heard("spikes"), "it is sprung from a safe distance")
}

func TestTheftIsFinedOrGaoled(t *testing.T) {
	p := begin(t)
	p.walkTo("taproom")
	p.take(p.find("mug"))
	p.until("the watch", p.Modal)
	p.choose("Go to gaol")
	p.want(p.World.Within(world.Hero, p.named("cell"), world.Reach), "the hero is in the cell")
	p.walkTo("square")
	p.want(p.World.Within(world.Hero, p.named("cell"), 3*world.CellSize), "the cell is locked")
	p.until("release", func() bool { return p.heard("served your time") })
	p.walkTo("square")
	p.want(p.World.Within(world.Hero, p.named("square"), 2*world.CellSize) && p.World.Globals["fine"].Int == 0, "the hero is free")
}

func TestAWeekLeavesNobodyStuckAndEveryoneSleepsInABed(t *testing.T) {
	p := begin(t)
	slept := map[string]int{}
	for range 7 * 24 {
		for range world.Hour {
			p.tick()
		}
		for c := range p.World.Characters() {
			if c.Person != nil && p.kind(c.On) == "bed" {
				slept[c.Person.ID]++
			}
			p.want(c.Person == nil || !c.Dead, c.Name+" lives")
		}
	}
	for _, person := range p.World.Defs.People[1:] {
		if villager := p.World.Locate(p.named(person.At)).Level == 0 && person.Behaviour != world.Chaotic; villager && slept[person.ID] < 7*5 {
			t.Errorf("%s slept for %d hours", person.ID, slept[person.ID])
		}
	}
	if stats := p.Planner.Stats(); stats.Stuck != 0 || stats.Unreachable != 0 {
		t.Errorf("%+v", stats)
	}
}
