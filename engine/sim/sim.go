// Package sim runs a game: it joins the world, the schedules and the scripts, and takes the player's commands.
//
// Start at Sim.Tick for what a step does, and Sim.Do for a command. A new command goes in Verb and controller.act.
package sim

import (
	"cmp"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Content is all that a game defines. It is read-only, so sims may share it.
type Content struct {
	Defs       *world.Defs
	Timetables map[string]schedule.Timetable
	Scripts    *script.Program // nil is none
}

// Sim is a living world. It is not safe for concurrent use, and must not be copied.
//
// While a question is open, its script is a suspended coroutine. Go requires that it be answered
// or closed under the same runtime.LockOSThread as it was asked, or under none if there was none.
type Sim struct {
	World   *world.World
	Planner *schedule.Planner
	Board   prompt.Board
	Steps   int // how many ticks have run
	// Unattended cancels each question, conversation and trade at once, and skips a scene that waits.
	Unattended bool
	// OnCommand, if set, sees each command before it is done. Doing the same ones when Steps is the same gives the same world.
	OnCommand func(step int, c Command)
	// OnTick, if set, is called after each tick in which the world ran.
	OnTick func()

	content          *Content
	history          History
	report           Report
	keepsCheckpoints bool        // KeepCheckpoints has been called
	checkpoint       *checkpoint // nil until the first is kept
	scripts          *script.Machine
	hero             controller
	closed           bool
}

// New begins a game, and runs the rules' start.
func New(c *Content, seed uint64) (*Sim, error) { return NewAs(c, seed, "") }

// NewAs is New with another name for the hero, unless it is blank.
func NewAs(c *Content, seed uint64, name string) (*Sim, error) {
	w, err := world.Create(c.Defs, seed)
	if err != nil {
		return nil, err
	}
	if name != "" {
		w.Character(world.Hero).Name = name
	}
	s, err := newSim(c, w)
	if err != nil {
		return nil, err
	}
	s.scripts.Runner.ForPlayer = true
	s.scripts.Announce(script.Start)
	s.scripts.Runner.ForPlayer = false
	s.finishStep()
	return s, nil
}

func newSim(c *Content, w *world.World) (s *Sim, err error) {
	s = &Sim{World: w, content: c}
	s.Planner = schedule.New(w, c.Timetables, s.call)
	s.scripts, err = script.NewMachine(cmp.Or(c.Scripts, new(script.Program)), w, s.Planner, &s.Board)
	s.hero = controller{w, s.Planner, &s.Board, s.scripts}
	return s, err
}

// Modal reports whether the world is stopped for a question, a conversation, a trade or a line of a scene.
func (s *Sim) Modal() bool {
	return s.Board.Asking() || s.Board.Scene != nil && s.Board.Scene.Waiting
}

// Hurry returns how many ticks should pass as fast as they can. While a scene is skipped there is always one more.
func (s *Sim) Hurry() int {
	if scene := s.Board.Scene; scene != nil && scene.Skipping {
		return max(s.scripts.Hurry, 1)
	}
	return s.scripts.Hurry
}

// Effort grows with the work that ticks do, by about a million in 10 ms. It is for pacing, and is not saved.
func (s *Sim) Effort() int64 { return s.scripts.Runner.Effort() }

// Outcome returns what a script gave to end_game, or blank.
func (s *Sim) Outcome() string { return s.scripts.Outcome }

// Close stops any script that waits for an answer. After it, Do and Tick do nothing.
func (s *Sim) Close() {
	s.closed = true
	s.scripts.Close()
}

// call takes the planner's calls, which are for the scripts unless they belong to the hero's orders.
func (s *Sim) call(call world.Call, who world.PropID, first ...world.Value) {
	switch call.Function {
	case arrivedCall:
		s.scripts.Runner.ForPlayer = true
		s.hero.arrived(call.Args)
		s.scripts.Runner.ForPlayer = false
	case failedCall:
		s.scripts.Notices.Tell(cannotReach)
	default:
		waiting, talk := s.scripts.Runner.Waiting(), s.Board.Conversation
		s.scripts.Call(call, who, first...)
		if signal := len(first) == 0; signal && (s.scripts.Runner.Waiting() > waiting || s.Board.Conversation != talk) {
			// The rest of the job must wait for the player. It is refused only if the job is full or its owner dead.
			_ = s.Planner.Continue(who, schedule.Task{Kind: schedule.Act, Action: world.Stand, Ticks: 1})
		}
	}
}

func propValue(id world.PropID) world.Value { return world.Value{Kind: world.PropValue, Prop: id} }
