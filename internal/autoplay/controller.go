package autoplay

import (
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Controller works a game's interface, to bring about each step of the route as a person would.
type Controller interface {
	// Achieve may take many ticks. A walk goes on in the ticks that follow.
	Achieve(step sim.Command)
	Tick()
	Walking() bool
}

// Play takes the route of Record through a game that has just begun. It only reads the sim, and leaves the rest to c.
// Unless whole is set, it stops after a few errands in the village. Fail must not return.
func Play(s *sim.Sim, c Controller, whole bool, fail func(format string, args ...any)) {
	p := &player{Sim: s, controller: c, fail: fail}
	if p.tick(); whole {
		p.playThrough()
		return
	}
	p.report()
	p.buy("aldric", "sword")
	p.beginPowder()
}

// AsksOfGrowth reports whether a question, which may be nil, is about a calling or a perk. Those come unbidden.
func AsksOfGrowth(q *prompt.Question) bool {
	return q != nil && (strings.Contains(q.Text, "before the spade") || strings.HasPrefix(q.Text, "Level "))
}

// Do gives a command to the controller if there is one, and otherwise to the sim.
func (p *player) Do(c sim.Command) {
	if p.controller != nil {
		p.controller.Achieve(c)
	} else {
		p.Sim.Do(c)
	}
}

// Tick is as Do.
func (p *player) Tick() {
	if p.controller != nil {
		p.controller.Tick()
	} else {
		p.Sim.Tick()
	}
}

func (p *player) steering() bool { return p.controller != nil && p.controller.Walking() }

// wayTo returns where to walk for a prop. A controller that has strayed into a doorway is led back out.
func (p *player) wayTo(id world.PropID) world.Pos {
	here, there := p.World.Locate(world.Hero), p.World.Locate(id)
	if p.controller != nil && here.Level != there.Level {
		for _, way := range p.World.Ways(here.Level) {
			if p.World.Locate(p.World.Named(p.World.Prop(way).Egg.To)).Level == there.Level {
				return p.World.Locate(way).Pos
			}
		}
	}
	return there.Pos
}
