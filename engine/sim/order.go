package sim

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// An order is a command for which the hero may have to walk. On the way it is
// a job that ends in a signal, so that the planner saves it.
const (
	orderJob    = "order"
	arrivedCall = ":arrived" // no script's function has such a name
	failedCall  = ":failed"

	cannotReach = "You cannot reach that."
	talkReach   = 2 * world.CellSize // across a counter
)

func (s *Sim) order(c Command) {
	walks, ok := s.walksFor(c)
	if !ok {
		s.scripts.Notices.Tell(cannotReach)
		return
	}
	s.scripts.SetTarget(nil)
	s.freeHero()
	for len(walks) > 0 && s.alreadyAt(walks[0]) {
		walks = walks[1:]
	}
	if len(walks) == 0 {
		s.carryOut(c)
		return
	}
	arrive := schedule.Task{Kind: schedule.Signal, Call: world.Call{Function: arrivedCall, Args: []world.Value{
		{Kind: world.IntValue, Int: int64(c.Verb)}, propValue(c.Prop), propValue(c.Target),
		s.placeOf(c),
	}}}
	job := schedule.Job{Name: orderJob, Tasks: append(walks, arrive), Failed: world.Call{Function: failedCall}}
	if s.Planner.Interrupt(world.Hero, job) != nil {
		s.scripts.Notices.Tell(cannotReach)
	}
}

// placeOf returns the spot that an order names, or None.
func (s *Sim) placeOf(c Command) world.Value {
	if c.Verb != UseAt && c.Verb != Drop {
		return world.Value{}
	}
	at, _ := s.onHeroLevel(c.Pos)
	return world.Value{Kind: world.SpotValue, Spot: at}
}

// arrived checks an order again, since the world has moved on during the walk.
func (s *Sim) arrived(args []world.Value) {
	if len(args) != 4 {
		return // from a damaged save
	}
	c := Command{Verb: Verb(args[0].Int), Prop: args[1].Prop, Target: args[2].Prop, Pos: args[3].Spot.Pos}
	if _, ok := s.walksFor(c); ok && s.placeOf(c).Spot == args[3].Spot {
		s.carryOut(c)
	} else {
		s.scripts.Notices.Tell(cannotReach)
	}
}

// walksFor returns where an order takes the hero, or false if it cannot be done.
func (s *Sim) walksFor(c Command) (walks []schedule.Task, ok bool) {
	first := s.access(c.Prop)
	if first == world.NoProp || !s.suits(c.Verb, s.World.Prop(c.Prop)) {
		return nil, false
	}
	toProp := schedule.Task{Kind: schedule.Go, Target: first, Range: world.Reach}
	if s.canTalkTo(first) {
		toProp.Range = talkReach
	}
	onward := schedule.Task{Kind: schedule.Go, Range: world.Reach}
	switch c.Verb {
	case UseAt, Drop:
		onward.Spot, ok = s.onHeroLevel(c.Pos)
	case UseOn, Put:
		if onward.Target = s.access(c.Target); onward.Target == world.NoProp && c.Verb == Put {
			onward.Target = s.accessInside(c.Target)
		}
		ok = onward.Target != world.NoProp
	default:
		return []schedule.Task{toProp}, true
	}
	if onward.Target == world.Hero || (c.Verb == UseOn || c.Verb == UseAt) && s.ranged(c.Prop) {
		return []schedule.Task{toProp}, ok
	}
	return []schedule.Task{toProp, onward}, ok
}

// suits reports whether a verb makes sense for a prop. The rules decide the rest.
func (s *Sim) suits(verb Verb, p *world.Prop) bool {
	switch verb {
	case Use:
		return true
	case UseOn, UseAt:
		return p.Object != nil
	case Remove:
		return p.Where == world.Worn
	case Take, Drop, Put, Wear:
		return p.Where != world.Known && p.ID != world.Hero
	}
	return false
}

func (s *Sim) ranged(id world.PropID) bool {
	object := s.World.Prop(id).Object
	return object != nil && object.Traits["ranged"].Int != 0
}

func (s *Sim) alreadyAt(walk schedule.Task) bool {
	if walk.Target == world.NoProp {
		return s.besideHero(walk.Spot)
	}
	return walk.Target == world.Hero || s.World.Within(world.Hero, walk.Target, walk.Range)
}

func (s *Sim) carryOut(c Command) {
	hero := propValue(world.Hero)
	s.faceWork(c)
	switch c.Verb {
	case Use:
		s.use(c.Prop)
	case UseOn:
		s.scripts.Send(script.UseOn, c.Prop, hero, propValue(c.Target))
	case UseAt:
		s.scripts.Send(script.UseAt, c.Prop, hero, s.placeOf(c))
	case Take:
		s.scripts.Send(script.Take, c.Prop, hero)
	case Drop:
		s.scripts.Send(script.Drop, c.Prop, hero, s.placeOf(c))
	case Put:
		s.scripts.Send(script.Put, c.Prop, hero, propValue(c.Target))
	case Wear:
		s.scripts.Send(script.Wear, c.Prop, hero)
	case Remove:
		s.scripts.Send(script.Remove, c.Prop, hero)
	}
}

// faceWork turns the hero toward what an order is done to.
func (s *Sim) faceWork(c Command) {
	toward := s.World.Locate(c.Prop).Pos
	switch c.Verb {
	case UseAt, Drop:
		toward = c.Pos
	case UseOn, Put:
		toward = s.World.Locate(c.Target).Pos
	}
	if toward != s.World.Locate(world.Hero).Pos {
		s.World.Face(heroActor, toward)
	}
}

func (s *Sim) use(id world.PropID) {
	on, at := s.scripts.Owns(id, script.UseOn), s.scripts.Owns(id, script.UseAt)
	switch {
	case s.canTalkTo(id):
		s.scripts.Conversations.Begin(id)
	case (on || at) && !s.scripts.Owns(id, script.Use):
		question := "Use %s on what?"
		if !on {
			question = "Use %s where?"
		}
		s.scripts.SetTarget(&prompt.Target{Prop: id, Text: fmt.Sprintf(question, s.scripts.NameOf(s.World.Prop(id))), On: on, At: at})
	default:
		s.scripts.Send(script.Use, id, propValue(world.Hero))
	}
}
