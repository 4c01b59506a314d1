package sim

import (
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	heroActor world.ActorID = 0

	performTicks = 20
	maxWait      = script.MaxHurry / int(world.Minute)
)

// Do carries out a command at once, or starts the hero walking to where it can be.
// One that makes no sense is refused with a Message, or ignored.
func (s *Sim) Do(c Command) {
	if s.closed {
		return
	}
	if s.OnCommand != nil {
		s.OnCommand(s.Steps, c)
	}
	if c.Verb != 0 {
		s.remember(c)
	}
	s.scripts.Runner.ForPlayer = true
	switch talk := s.Board.Conversation; {
	case c.Verb == Cancel:
		s.cancel()
	case s.Board.Question != nil:
		if c.Verb == Answer {
			s.scripts.Runner.Answer(c.N)
		}
	case talk != nil && talk.Over:
		s.scripts.Conversations.End()
	case talk != nil:
		if c.Verb == Say {
			s.scripts.Conversations.Say(c.Text)
		}
	case c.Verb == Close:
		s.scripts.Windows.Close(c.Prop)
	case !s.heroIsDead():
		s.act(c)
	}
	s.scripts.Runner.ForPlayer = false
	s.settle()
}

func (s *Sim) cancel() {
	switch {
	case s.Board.Question != nil:
		s.scripts.Runner.CancelQuestion()
	case s.Board.Conversation != nil:
		s.scripts.Conversations.End()
	case s.Board.Target != nil:
		s.scripts.SetTarget(nil)
	default:
		s.scripts.Hurry = 0
	}
}

func (s *Sim) act(c Command) {
	switch c.Verb {
	case Steer:
		if c.N >= int(world.North) && c.N <= int(world.NorthWest) {
			s.freeHero()
			s.World.Steer(heroActor, world.Facing(c.N))
		}
	case WalkTo:
		s.walkTo(c.Pos)
	case Perform:
		if c.N >= int(world.Stand) && c.N <= int(world.Work) {
			s.freeHero()
			s.World.Perform(heroActor, world.Action(c.N), performTicks)
		}
	case Wait:
		if c.N > 0 {
			s.scripts.Hurry = min(c.N, maxWait) * int(world.Minute)
		}
	case Press:
		s.scripts.Press(c.Prop, c.N, c.Target)
	case Look:
		if s.access(c.Prop) != world.NoProp {
			s.scripts.Send(script.Look, c.Prop, propValue(world.Hero))
		}
	case Attack:
		if s.access(c.Prop) != world.NoProp && c.Prop != world.Hero {
			s.freeHero()
			s.scripts.Send(script.Attack, c.Prop, propValue(world.Hero))
		}
	case Use:
		if s.canTalkTo(c.Prop) && s.access(c.Prop) != world.NoProp {
			s.hail(c)
		} else {
			s.order(c)
		}
	case UseOn, UseAt, Take, Drop, Put, Wear, Remove:
		s.order(c)
	}
}

// freeHero ends whatever the hero was doing.
func (s *Sim) freeHero() {
	s.scripts.Hurry = 0
	s.Planner.Cancel(world.Hero, "")
	s.World.Dismount(world.Hero)
	s.World.Stop(heroActor)
}

// walkTo takes a position off the map as the nearest on it.
func (s *Sim) walkTo(goal world.Pos) {
	s.freeHero()
	width, height := s.World.Grid().Size()
	goal = world.Pos{
		X: min(max(goal.X, 0), world.Unit(width)*world.CellSize-1),
		Y: min(max(goal.Y, 0), world.Unit(height)*world.CellSize-1),
	}
	if !s.World.Route(world.Hero, goal, 0) {
		s.World.WalkTo(heroActor, goal)
	}
}

func (s *Sim) canTalkTo(id world.PropID) bool {
	c := s.World.Character(id)
	return c != nil && !c.Dead && id != world.Hero
}

// hail leaves the hero as they are, on a seat perhaps, unless they have to walk over.
func (s *Sim) hail(c Command) {
	s.scripts.SetTarget(nil)
	s.scripts.SendThen(func(handled bool) {
		switch {
		case handled || s.Board.Conversation != nil || s.heroIsDead() || !s.canTalkTo(c.Prop):
		case s.World.Character(world.Hero).On != world.NoProp && s.World.Within(world.Hero, c.Prop, talkReach):
			s.scripts.Conversations.Begin(c.Prop)
		default:
			s.order(c)
		}
	}, script.Hail, c.Prop, propValue(world.Hero))
}
