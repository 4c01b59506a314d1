package sim

import (
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	turnTicks = 11      // between a character's turns
	fightJob  = "fight" // during which it gets none

	// maxDismissals bounds the questions and conversations that are cancelled at a time, in case scripts answer each with another.
	maxDismissals = 4096
)

// Tick advances the world by one step, unless it is Modal. A question asked
// during the tick stops only its own script; the rest of the tick goes on.
func (s *Sim) Tick() {
	if s.Unattended && s.Modal() {
		s.finishStep()
	}
	if s.Modal() || s.closed {
		return
	}
	s.recordInput(Command{})
	s.history.InProgress = nil
	s.scripts.Hurry = max(s.scripts.Hurry-1, 0)
	s.scripts.Runner.BeginTick()
	s.scripts.Stage.Tick()
	s.Planner.Tick()
	s.World.Tick()
	s.scripts.AdvanceCombat()
	s.deliverEvents()
	s.scripts.RunTimers()
	s.sendTimedMessages()
	if s.World.Ticks%script.RefreshTicks == 0 {
		s.scripts.Refresh()
	}
	s.Steps++
	if s.finishStep(); s.OnTick != nil {
		s.OnTick()
	}
}

// sendTimedMessages sends the messages that come by the clock. Each slot has its own phase, to spread the work.
func (s *Sim) sendTimedMessages() {
	w := s.World
	for actor := w.Ticks % turnTicks; actor < len(w.Actors); actor += turnTicks {
		id := w.PropOf(world.ActorID(actor))
		if id == world.Hero || s.Board.Scene != nil { // nobody sets on a hero who can take no orders
			continue
		}
		if enemy := w.Enemy(id); enemy != world.NoProp && s.Planner.Doing(id) != fightJob {
			s.scripts.Send(script.Turn, id, propValue(enemy))
		}
	}
	for actor := w.Ticks % int(world.Minute); actor < len(w.Actors); actor += int(world.Minute) {
		if c := w.Living(w.PropOf(world.ActorID(actor))); c != nil {
			s.scripts.Send(script.Minute, c.ID)
		}
	}
	if w.Clock%world.Hour == 0 && !w.Timeless {
		s.scripts.Announce(script.Hour)
	}
}

// deliverEvents delivers at most MaxEvents, in case scripts answer each with another.
func (s *Sim) deliverEvents() {
	w := s.World
	for i := 0; i < min(len(w.Events), world.MaxEvents); i++ {
		if e := w.Events[i]; w.Prop(e.Who) != nil {
			s.deliver(e)
		}
	}
	w.Events = w.Events[:0]
}

func (s *Sim) deliver(e world.Event) {
	switch who := propValue(e.Who); e.Kind {
	case world.Stepped:
		s.scripts.Send(script.Step, e.Prop, who)
	case world.Entered:
		s.scripts.Send(script.Enter, e.Prop, who)
	case world.Left:
		s.scripts.Send(script.Leave, e.Prop, who)
	case world.DoorMoved:
		s.scripts.Send(script.Moved, e.Prop, who)
	case world.WalkedInto:
		s.scripts.Send(script.WalkedInto, e.Prop, who)
	case world.Hatched:
		s.scripts.Send(script.Hatch, e.Who)
	case world.Struck:
		s.scripts.Send(script.Struck, e.Who, propValue(e.Prop), world.Value{Kind: world.TextValue, Text: s.World.Defs.Missile(e.Missile).ID})
	}
}

// settle delivers the events, and plays the steps of a scene that are due.
func (s *Sim) settle() {
	s.deliverEvents()
	s.scripts.Stage.Run()
	if len(s.World.Events) > 0 {
		s.deliverEvents()
		s.scripts.Stage.Run()
		s.deliverEvents()
	}
}

// finishStep ends every tick and command, leaving nothing pending that a snapshot would miss.
func (s *Sim) finishStep() {
	s.settle()
	for n := 0; s.Unattended && s.Modal() && n < maxDismissals; n++ {
		s.cancel()
		s.settle()
	}
	s.hero.closeStale()
	s.scripts.Runner.EndBatch()
}
