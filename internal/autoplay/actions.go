package autoplay

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// alertRange is how near an enemy comes before the player turns to fight.
const alertRange = 6 * world.CellSize

// threat returns the nearest character who is out to get the hero, and can be hurt.
func (p *player) threat() world.PropID {
	for reach := world.CellSize; reach <= alertRange; reach += world.CellSize {
		for c := range p.World.Characters() {
			angry := !c.Dead && p.World.Within(c.ID, world.Hero, reach) && p.World.Enemy(c.ID) == world.Hero
			if angry && !slices.Contains(c.Flags, "warded") {
				return c.ID
			}
		}
	}
	return world.NoProp
}

// heal eats or drinks while the hero has less than some percentage of their health.
func (p *player) heal(percent int) {
	for _, kind := range []string{"red_potion", "roast", "stew", "bread", "apple"} {
		if found := p.World.AppendContents(nil, world.Hero); 100*p.stat("health") < percent*p.stat("max_health") {
			if i := slices.IndexFunc(found, func(id world.PropID) bool { return p.kind(id) == kind }); i >= 0 {
				p.Do(sim.Command{Verb: sim.Use, Prop: found[i]})
				p.tick()
			}
		}
	}
}

// cast uses the first of some spells that the hero knows and has the mana for.
func (p *player) cast(at world.PropID, spells ...string) bool {
	for _, spell := range spells {
		known := p.held(world.Hero, spell)
		if len(known) > 0 && int64(p.stat("mana")) >= p.World.Prop(known[0]).Object.Traits["mana"].Int {
			p.Do(sim.Command{Verb: sim.UseOn, Prop: known[0], Target: at})
			return true
		}
	}
	return false
}

// dodge clicks on the nearest unmarked ground, once a mark under the hero has been there for 0.4 seconds.
func (p *player) dodge() {
	here := p.World.Locate(world.Hero)
	marked := func(at world.Pos, margin int) bool {
		return slices.ContainsFunc(p.Board.Zones, func(z prompt.Zone) bool {
			depth, _ := z.Measure(at)
			return depth > -margin
		})
	}
	if !marked(here.Pos, 0) || !slices.ContainsFunc(p.Board.Zones, func(z prompt.Zone) bool { return p.World.Ticks == z.Start+13 }) {
		return
	}
	best := world.Pos{}
	for cell := range world.CellsOf(here.Cell().Around(4)) {
		if at := cell.Centre(); !marked(at, 64) && !p.World.GridOf(here.Level).Blocked(cell) && here.Distance(at) < here.Distance(best) {
			best = at
		}
	}
	p.Do(sim.Command{Verb: sim.WalkTo, Pos: best})
}

// fight goes on until a foe is dead, or has left off.
func (p *player) fight(foe world.PropID) {
	over := func() bool { return p.World.Character(foe) == nil || p.dead(foe) || p.World.Enemy(foe) != world.Hero }
	p.until("the end of a fight", func() bool {
		p.heal(40)
		if p.dodges {
			if p.dodge(); len(p.Board.Zones) > 0 && !over() {
				return false
			}
		}
		if doing := p.Planner.Doing(world.Hero); !over() && doing != "fight" && doing != "cast" {
			far := !p.World.Within(foe, world.Hero, 2*world.CellSize) && p.World.Sees(world.Hero, foe)
			if !far || !p.cast(foe, "lightning", "stoneshot", "frostbolt") {
				p.Do(sim.Command{Verb: sim.Attack, Prop: foe})
			}
		}
		return over()
	})
	if p.dead(foe) && p.threat() == world.NoProp {
		p.loot(foe)
		p.catchBreath()
	}
}

// catchBreath stands still after a fight, for long enough to be offered a perk.
func (p *player) catchBreath() {
	for range 4 * world.Minute {
		if p.Modal() || p.threat() != world.NoProp || p.Outcome() != "" {
			return
		}
		p.tick()
	}
}

func (p *player) dead(id world.PropID) bool {
	c := p.World.Character(id)
	return c != nil && c.Dead
}

// loot takes all that a corpse or a container holds.
func (p *player) loot(holder world.PropID) {
	if goods := p.World.AppendContents(nil, holder); len(goods) > 0 {
		p.use(holder)
		for _, id := range goods {
			p.take(id)
		}
		p.Do(sim.Command{Verb: sim.Close, Prop: holder})
	}
}

// travel walks until something holds, and fights whatever gets in the way.
func (p *player) travel(what string, toward world.PropID, arrived func() bool) {
	p.until(what, func() bool {
		for foe := p.threat(); foe != world.NoProp && p.Outcome() == ""; foe = p.threat() {
			p.fight(foe)
		}
		if arrived() {
			return true
		}
		if !p.World.Walking(0) {
			p.heal(50)
			p.Do(sim.Command{Verb: sim.WalkTo, Pos: p.wayTo(toward)})
		}
		return false
	})
}

// approach comes near something on the hero's level, or stops at a question.
func (p *player) approach(label string) {
	goal := p.named(label)
	p.travel(label, goal, func() bool { return p.Modal() || p.World.Within(world.Hero, goal, 3*world.CellSize/2) })
}

// takeExit takes the way that leads to a mark.
func (p *player) takeExit(mark string) {
	from := p.World.Locate(world.Hero).Level
	ways := p.World.Ways(from)
	i := slices.IndexFunc(ways, func(id world.PropID) bool { return p.World.Prop(id).Egg.To == mark })
	if i < 0 {
		p.fail("no way leads to %s from %s", mark, p.situation())
	}
	p.travel(mark, ways[i], func() bool { return p.World.Locate(world.Hero).Level != from })
}

// tell goes to someone, and says some words.
func (p *player) tell(label string, words ...string) {
	p.approach(label)
	p.talkTo(label)
	p.say(words...)
}

// ask has a whole conversation.
func (p *player) ask(label string, words ...string) { p.tell(label, append(words, "bye")...) }

// visit goes to each of some things, and uses it.
func (p *player) visit(labels ...string) {
	for _, label := range labels {
		p.approach(label)
		p.use(p.named(label))
	}
}

// decide has a conversation in which one word leads to a question.
func (p *player) decide(label, word, choice string) {
	p.tell(label, word)
	p.choose(choice)
	p.say("bye")
}

// buy pays for some things, and puts on those that can be worn.
func (p *player) buy(keeper string, kinds ...string) {
	p.tell(keeper, "buy")
	for _, kind := range kinds {
		p.deal("Buy", kind)
	}
	p.Do(sim.Command{Verb: sim.Close, Prop: p.named(keeper)})
	p.wear(kinds...)
}

// wear puts on whichever of some things the hero has.
func (p *player) wear(kinds ...string) {
	for _, kind := range kinds {
		if has := p.held(world.Hero, kind); len(has) > 0 && p.World.Prop(has[0]).Object.Slot != "" {
			p.order(sim.Command{Verb: sim.Wear, Prop: has[0]})
		}
	}
}

// nearest returns the closest prop of a kind on the hero's level.
func (p *player) nearest(kind string) world.PropID {
	at := p.World.Locate(world.Hero)
	for cells := 1; cells < 128; cells *= 2 {
		for _, id := range p.World.AppendPropsIn(nil, at.Level, image.Rect(-cells, -cells, cells, cells).Add(image.Point(at.Cell()))) {
			if p.kind(id) == kind {
				return id
			}
		}
	}
	p.fail("there is no %s on the level, at %s", kind, p.situation())
	return world.NoProp
}

// sleep goes to a bed or a tent, and answers as told.
func (p *player) sleep(bed world.PropID, until string) {
	p.travel("a bed", bed, func() bool { return p.World.Within(world.Hero, bed, 2*world.CellSize) })
	p.use(bed)
	p.choose(until)
	p.until("waking", func() bool { return p.Hurry() == 0 })
}

// blast lights a keg at something, and waits at a safe place until it is gone.
func (p *player) blast(label, cover string) {
	target := p.named(label)
	p.use(target)
	if p.Modal() {
		p.choose("Light it")
	}
	p.walkTo(cover)
	p.until("the blast", func() bool { return p.World.Prop(target) == nil })
	p.watchScene()
}
