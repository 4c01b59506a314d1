package game

import (
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/level"
)

// releaseAt is how far through its action a missile leaves the hand, in percent.
const releaseAt = 60

var actionKeys = [...]struct {
	key     input.Key
	action  world.Action
	held    bool // it lasts until the hero moves or the key is pressed again
	missile world.MissileKind
	message string
}{
	{input.Key1, world.Attack, false, 0, "You strike."},
	{input.Key2, world.Shoot, false, world.Arrow, "You shoot."},
	{input.Key3, world.Cast, false, world.Fireball, "You cast a fireball."},
	{input.Key8, world.Cast, false, world.Frostbolt, "You cast a frost bolt."},
	{input.Key4, world.Hurt, false, 0, "You flinch."},
	{input.Key5, world.Die, true, 0, "You play dead."},
	{input.Key6, world.Sit, true, 0, "You sit down."},
	{input.Key7, world.Work, true, 0, "You set to work."},
}

// perform starts the action whose key was pressed.
func (g *Game) perform(in *input.State) {
	w, look := g.level.World, g.level.Dolls[level.Hero]
	for _, k := range actionKeys {
		switch {
		case !in.Pressed(k.key):
		case look == nil || !look.Template.Has(doll.Action(k.action)):
			g.say("You cannot do that here.")
		case k.held && w.Actors[level.Hero].Action == k.action:
			w.Perform(level.Hero, world.Stand, 0)
		case k.held:
			w.Perform(level.Hero, k.action, 0)
			g.say(k.message)
		default:
			ticks := ticksOf(look.Template.Timings[k.action])
			w.Perform(level.Hero, k.action, ticks)
			w.Ready(level.Hero, k.missile, ticks*releaseAt/100)
			g.say(k.message)
		}
	}
}

// ticksOf returns how long an action takes to play once.
func ticksOf(timing doll.Timing) int {
	const shortest = 4 // so that a still is seen
	millis := timing.Millis
	if timing.Playback == doll.Bounce {
		millis *= 2
	}
	return max(millis/world.TickMillis, shortest)
}
