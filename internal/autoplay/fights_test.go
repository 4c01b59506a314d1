package autoplay

import (
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// place puts a character some cells east of a mark.
func (p *player) place(who world.PropID, mark string, east world.Unit) {
	at := p.World.Locate(p.named(mark))
	at.X += east * world.CellSize
	p.Planner.Cancel(who, "")
	if err := p.World.Place(who, at); err != nil {
		p.fail("%v", err)
	}
}

// arena begins a game on open ground, with a hero who will last.
func arena(t *testing.T) *player {
	p := begin(t)
	p.place(world.Hero, "deer_lawn", 0)
	stats := p.World.Character(world.Hero).Stats
	stats["health"], stats["max_health"] = 900, 900
	return p
}

// foe brings a person or a new monster to fight the hero, from some cells east.
func (p *player) foe(kind string, east world.Unit) world.PropID {
	id := p.World.Named(kind)
	if id == world.NoProp {
		id, _ = p.World.Hatch(p.World.Defs.Species[kind], 100, p.World.Locate(world.Hero))
	}
	ground := "deer_lawn"
	if kind == "malchus" { // who steps from post to post of his own cave
		ground = "summon_1"
		p.place(world.Hero, ground, 0)
	}
	p.place(id, ground, east)
	c := p.World.Character(id)
	c.Foe, c.Stats["health"], c.Stats["max_health"] = world.Hero, 900, 900
	c.Flags = slices.DeleteFunc(slices.Clone(c.Flags), func(flag string) bool { return flag == "warded" })
	return id
}

// spar fights for half a minute, and returns the damage taken and given.
func (p *player) spar(foe world.PropID, dodging bool) (taken, given int) {
	for range 1000 {
		if dodging {
			p.dodge()
		}
		if p.idle() && len(p.Board.Zones) == 0 {
			p.Do(sim.Command{Verb: sim.Attack, Prop: foe})
		}
		before := p.stat("health")
		p.tick()
		taken += max(before-p.stat("health"), 0)
		p.World.Character(world.Hero).Stats["health"] = before // since some attacks take a share of it
	}
	return taken, 900 - p.World.Character(foe).Stats["health"]
}

func TestDodgingPaysAgainstEveryEnemy(t *testing.T) {
	for _, kind := range []string{"wolf", "spider", "raider", "poacher", "skeleton", "cinder", "mourner", "ulf", "malchus"} {
		t.Run(kind, func(t *testing.T) {
			still, nimble := arena(t), arena(t)
			taken, given := still.spar(still.foe(kind, 3), false)
			opened := false
			nimble.watch(func() {
				opened = opened || slices.ContainsFunc(nimble.Board.States, func(s prompt.State) bool { return s.Name == "Off balance" })
			})
			spared, paid := nimble.spar(nimble.foe(kind, 3), true)
			t.Logf("standing: took %d and gave %d; dodging: took %d and gave %d", taken, given, spared, paid)
			if 5*spared > 3*taken || paid == 0 || !opened {
				t.Error("dodging does not spare two fifths of the harm, and leave an opening")
			}
		})
	}
}

func TestTheDifficultyDecidesHowMuchBlowsHurt(t *testing.T) {
	least := 0
	for d := prompt.Easy; d <= prompt.Hard; d++ {
		p := arena(t)
		p.Do(sim.Command{Verb: sim.SetDifficulty, N: int(d)})
		taken, _ := p.spar(p.foe("raider", 2), false)
		p.want(4*taken > 5*least, d.String()+" is harder than the one before")
		least = taken
	}
}

func TestTheHeroAnswersABiteAndThenTheNext(t *testing.T) {
	p := arena(t)
	first, second := p.foe("wolf", 1), p.foe("wolf", -1)
	p.World.Character(first).Stats["health"], p.World.Character(second).Stats["health"] = 18, 18
	p.until("both to fall", func() bool { return p.dead(first) && p.dead(second) })
}

func TestTheHeroDoesNotAnswerTheWatchNorStopWalking(t *testing.T) {
	p := arena(t)
	guard := p.foe("odo", 1)
	p.wait(200)
	p.want(p.stat("health") < 900 && p.World.Character(guard).Stats["health"] == 900, "the hero takes it")

	p = arena(t)
	p.foe("wolf", 1)
	p.until("a plain bite to begin", func() bool { return p.stat("health") < 900 })
	goal := p.World.Locate(p.named("wilds_road")).Pos
	p.Do(sim.Command{Verb: sim.WalkTo, Pos: goal})
	for p.World.Locate(world.Hero).Distance(goal) > 2*int(world.CellSize) {
		p.tick()
		p.want(p.World.Walking(0), "the hero walks on")
	}
}

func TestPoisonShowsUntilItIsCured(t *testing.T) {
	p := arena(t)
	poisoned := func() bool {
		return slices.ContainsFunc(p.Board.States, func(s prompt.State) bool { return s.Who == world.Hero && s.Name == "Poisoned" })
	}
	p.loot(p.find("sack"))
	spider := p.foe("spider", 3)
	p.until("poison", poisoned)
	p.World.Kill(spider)
	health := p.stat("health")
	p.wait(2 * int(world.Minute))
	p.want(p.stat("health") == health-2, "it takes a point a minute")
	p.use(p.find("red_potion"))
	p.want(!poisoned(), "a draught cures it")
}

func TestAPerkIsNotOfferedInAFightAndCanBePutOff(t *testing.T) {
	p := arena(t)
	wolf := p.foe("wolf", 1)
	p.World.Character(world.Hero).Stats["level"] = 2
	asked := func(ticks int) bool {
		for ; ticks > 0 && !p.Modal(); ticks-- {
			p.Tick()
		}
		return p.Modal()
	}
	p.want(!asked(400), "the fight is not interrupted")
	p.World.Kill(wolf)
	p.want(asked(200) && len(p.Board.Question.Choices) == 3, "three perks are offered afterwards")
	p.Do(sim.Command{Verb: sim.Cancel})
	p.want(!asked(1000) && asked(400), "they are offered again later")
	most := p.stat("most_damage")
	p.want(strings.HasSuffix(p.Board.Question.Choices[0], "+2 damage."), "the first says what it does")
	p.Do(sim.Command{Verb: sim.Answer})
	p.want(p.stat("most_damage") == most+2 && !asked(2000), "it does so, and nothing more is owed")
}

func TestEachCallingFightsInItsOwnWay(t *testing.T) {
	as := func(calling int) *player {
		p := beginAs(t, calling)
		p.place(world.Hero, "deer_lawn", 0)
		return p
	}
	hurt := func(p *player, id world.PropID) bool { return p.World.Character(id).Stats["health"] < 900 }

	p := as(0)
	first, second := p.foe("raider", 1), p.foe("raider", -1)
	p.Do(sim.Command{Verb: sim.Attack, Prop: first})
	p.until("a blow", func() bool { return hurt(p, first) })
	p.want(hurt(p, second), "a pikeman strikes both")

	p = as(1)
	p.wear("bow")
	far := p.foe("skeleton", 5)
	p.Do(sim.Command{Verb: sim.Attack, Prop: far})
	p.until("an arrow", func() bool { return hurt(p, far) })
	p.want(!p.World.Within(far, world.Hero, world.Reach), "a poacher strikes from afar")

	p = as(2)
	far = p.foe("skeleton", 5)
	p.use(p.find("fireball"))
	p.until("a fireball", func() bool { return hurt(p, far) })
}

func TestFrostSlowsAFoeUntilItThaws(t *testing.T) {
	p := begin(t)
	p.learnSpell("frost")
	p.place(world.Hero, "deer_lawn", 0)
	body, _ := p.foe("wolf", 4).Actor()
	usual := p.World.Actors[body].Speed
	p.use(p.find("frostbolt"))
	p.until("the chill", func() bool { return p.World.Actors[body].Speed < usual })
	p.until("the thaw", func() bool { return p.World.Actors[body].Speed == usual })
	p.want(len(p.Board.States) == 0, "the state has ended with it")
}
