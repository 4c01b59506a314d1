package sim

import (
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	heroActor world.ActorID = 0

	performTicks = 20
	maxWait      = script.MaxHurry / int(world.Minute)
)

// controller carries out the commands that the hero acts on. It has no state of its own: a walk is a job of the planner's.
type controller struct {
	world   *world.World
	planner *schedule.Planner
	board   *prompt.Board
	scripts *script.Machine
}

func (h *controller) act(c Command) {
	switch c.Verb {
	case Steer:
		if c.N >= int(world.North) && c.N <= int(world.NorthWest) {
			h.stop()
			h.world.Steer(heroActor, world.Facing(c.N))
		}
	case WalkTo:
		h.walkTo(c.Pos)
	case Perform:
		if c.N >= int(world.Stand) && c.N <= int(world.Work) {
			h.stop()
			h.world.Perform(heroActor, world.Action(c.N), performTicks)
		}
	case Wait:
		if c.N > 0 {
			h.scripts.Hurry = min(c.N, maxWait) * int(world.Minute)
		}
	case SetDifficulty:
		if c.N >= int(prompt.Easy) && c.N <= int(prompt.Hard) {
			h.board.Difficulty = prompt.Difficulty(c.N)
		}
	case Press:
		h.scripts.Press(c.Prop, c.N, c.Target)
	case Look:
		if h.access(c.Prop) != world.NoProp {
			h.scripts.Send(script.Look, c.Prop, propValue(world.Hero))
		}
	case Attack:
		if h.access(c.Prop) != world.NoProp && c.Prop != world.Hero {
			h.stop()
			h.scripts.Send(script.Attack, c.Prop, propValue(world.Hero))
		}
	case Use:
		if h.canTalkTo(c.Prop) && h.access(c.Prop) != world.NoProp {
			h.hail(c)
		} else {
			h.order(c)
		}
	case UseOn, UseAt, Take, Drop, Put, Wear, Remove:
		h.order(c)
	}
}

// stop ends whatever the hero was doing.
func (h *controller) stop() {
	h.scripts.Hurry = 0
	h.planner.Cancel(world.Hero, "")
	h.world.Dismount(world.Hero)
	h.world.Stop(heroActor)
}

// walkTo takes a position off the map as the nearest on it.
func (h *controller) walkTo(goal world.Pos) {
	h.stop()
	goal = h.world.Grid().Clamp(world.Pos{X: goal.X, Y: goal.Y})
	if !h.world.Route(world.Hero, goal, 0) {
		h.world.WalkTo(heroActor, goal)
	}
}

func (h *controller) canTalkTo(id world.PropID) bool {
	return id != world.Hero && h.world.Living(id) != nil
}

// hail leaves the hero as they are, on a seat perhaps, unless they have to walk over.
func (h *controller) hail(c Command) {
	h.scripts.SetTarget(nil)
	h.scripts.SendThen(func(handled bool) {
		switch {
		case handled || h.board.Conversation != nil || h.board.Scene != nil || h.isDead() || !h.canTalkTo(c.Prop):
		case h.world.Character(world.Hero).On != world.NoProp && h.world.Within(world.Hero, c.Prop, talkReach):
			h.scripts.Conversations.Begin(c.Prop)
		default:
			h.order(c)
		}
	}, script.Hail, c.Prop, propValue(world.Hero))
}
