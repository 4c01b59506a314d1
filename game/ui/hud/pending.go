package hud

import (
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// fightRange is how near an enemy comes before there is a fight.
const fightRange = 3 * world.CellSize

// pendingTarget cancels a request for a target that has been overtaken by a change of map, or by
// the start of a fight. One that is made during a fight, or for a ranged thing, may be meant for the enemy.
type pendingTarget struct {
	*env
	target   *prompt.Target
	level    world.LevelID
	health   int
	fighting bool // at any time since it was made
	enemies  []world.PropID
}

func (p *pendingTarget) handle() {
	target := p.sim.Board.Target
	if target == nil {
		p.target = nil
		return
	}
	level, health := p.hero().Level, healthOf(p.world.Character(world.Hero)).Value
	if target != p.target {
		p.target, p.level, p.health = target, level, health
		p.fighting = p.inFight(false)
	}
	thing := p.thing(target.Prop)
	ranged := thing != nil && thing.Object.Traits["ranged"].Int != 0
	if level != p.level || !p.fighting && !ranged && p.inFight(health < p.health) {
		p.orders.cancel()
	}
	p.health = health
}

// inFight reports whether an enemy is near or, if the hero has just been hurt, anywhere in view.
func (p *pendingTarget) inFight(hurt bool) bool {
	p.enemies = p.view.appendCharacters(p.enemies[:0], func(c *world.Character) bool {
		return p.hostile(c) && (hurt || p.world.Within(world.Hero, c.ID, fightRange))
	})
	return len(p.enemies) > 0
}
