package viewer

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/settings"
)

// releaseAt is how far through its action a missile leaves the hand, in percent.
const releaseAt = 60

var actionKeys = [...]struct {
	control settings.Control
	action  world.Action
	held    bool // it lasts until the hero moves or the key is pressed again
	missile world.MissileKind
	message string
}{
	{settings.Spell1, world.Attack, false, 0, "You strike."},
	{settings.Spell2, world.Shoot, false, world.Arrow, "You shoot."},
	{settings.Spell3, world.Cast, false, world.Fireball, "You cast a fireball."},
	{settings.Spell8, world.Cast, false, world.Frostbolt, "You cast a frost bolt."},
	{settings.Spell4, world.Hurt, false, 0, "You flinch."},
	{settings.Spell5, world.Die, true, 0, "You play dead."},
	{settings.Spell6, world.Sit, true, 0, "You sit down."},
	{settings.Spell7, world.Work, true, 0, "You set to work."},
}

// perform starts the action whose key was pressed.
func (v *Viewer) perform(in *input.State) {
	w, look := v.Level.World, v.Display.View.Dolls[level.Hero]
	for _, k := range actionKeys {
		switch {
		case !v.Devices.Pressed(in, k.control):
		case look == nil || !look.Template.Has(paperdoll.Action(k.action)):
			v.Say("You cannot do that here.")
		case k.held && w.Actors[level.Hero].Action == k.action:
			w.Perform(level.Hero, world.Stand, 0)
		case k.held:
			w.Perform(level.Hero, k.action, 0)
			v.Say(k.message)
		default:
			ticks := ticksOf(look.Template.Timings[k.action])
			w.Perform(level.Hero, k.action, ticks)
			w.Ready(level.Hero, k.missile, ticks*releaseAt/100)
			v.Say(k.message)
		}
	}
}

// ticksOf returns how long an action takes to play once.
func ticksOf(timing paperdoll.Timing) int {
	const shortest = 4 // so that a still is seen
	millis := timing.Millis
	if timing.Playback == paperdoll.Bounce {
		millis *= 2
	}
	return max(millis/world.TickMillis, shortest)
}
