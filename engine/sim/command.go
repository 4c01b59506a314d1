package sim

import "github.com/sapper-engine/sapper/engine/sim/world"

// Verb says what a command is, and so which of its fields count.
type Verb uint8

// The verbs, whose numbers are in saves. The hero first walks to whatever must be within reach.
const (
	Steer         Verb = iota + 1 // for one tick, toward the world.Facing N
	WalkTo                        // Pos
	Use                           // Prop; for a character, talk
	UseOn                         // Prop, on Target
	UseAt                         // Prop, at Pos
	Look                          // Prop
	Take                          // Prop
	Drop                          // Prop, at Pos
	Put                           // Prop, into the container or the hands of Target
	Wear                          // Prop
	Remove                        // Prop, which is worn
	Attack                        // Prop
	Say                           // Text, a word of the conversation
	Answer                        // N, to the question
	Press                         // widget N of the window of Prop; for a list, Target is the item; in a trade, action N of the ware Target
	Close                         // the window of Prop
	Cancel                        // the question, or else the conversation, the scene, the trade, the request for a target, or the passing of time
	Wait                          // let N minutes pass
	Perform                       // the world.Action N, on the spot
	Next                          // ends the line that a scene shows
	SetDifficulty                 // to the prompt.Difficulty N
)

// Command is one thing that the player does. It holds nothing of the screen,
// so the same commands give the same world in any view.
type Command struct {
	Verb   Verb         `json:"verb"`
	Prop   world.PropID `json:"prop,omitzero"`
	Target world.PropID `json:"target,omitzero"`
	Pos    world.Pos    `json:"at,omitzero"`
	N      int          `json:"n,omitzero"`
	Text   string       `json:"text,omitzero"`
}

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
		s.recordInput(c)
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
	case s.Board.Scene != nil:
		if c.Verb == Next {
			s.scripts.Stage.Next()
		}
	case c.Verb == Close:
		s.scripts.Windows.Close(c.Prop)
	case s.Board.Trading() != nil && c.Verb != Press:
	case !s.hero.isDead():
		s.hero.act(c)
	}
	if c.Verb != Steer && c.Verb != WalkTo { // which come tick after tick, and change nothing yet
		s.scripts.Refresh()
	}
	s.scripts.Runner.ForPlayer = false
	s.finishStep()
}

// SkipScene skips any scene as the player would, and ticks until it is over or has asked the player something.
func (s *Sim) SkipScene() {
	if s.Board.Scene == nil || s.Board.Asking() {
		return
	}
	s.Do(Command{Verb: Cancel})
	for s.Board.Scene != nil && !s.Modal() && !s.closed {
		s.Tick()
	}
}

func (s *Sim) cancel() {
	switch {
	case s.Board.Question != nil:
		s.scripts.Runner.CancelQuestion()
	case s.Board.Conversation != nil:
		s.scripts.Conversations.End()
	case s.Board.Trading() != nil:
		s.scripts.Windows.Close(s.Board.Trading().Owner)
	case s.Board.Scene != nil:
		s.scripts.Stage.Skip()
	case s.Board.Target != nil:
		s.scripts.SetTarget(nil)
	default:
		s.scripts.Hurry = 0
	}
}
