package sim

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
)

// A script that waits for an answer is a coroutine, which cannot be saved. So a snapshot
// is of the moment before it began, with the inputs that lead from there to its question.
// That moment is reached again by replaying the commands since a checkpoint.
const (
	checkpointSteps    = 4096 // two minutes of play
	checkpointCommands = 2048
)

// maxWords is more than scripts can put on offer.
const maxWords = 256

// Dialog is the conversation and the question that are open.
type Dialog struct {
	Conversation *prompt.Conversation `json:"conversation,omitempty"`
	Inputs       []input              `json:"inputs,omitempty"`
}

// input is a command, or a tick if it has no verb.
type input struct {
	Command  Command `json:"command,omitzero"`
	Question uint64  `json:"question,omitempty,string"` // the digest of the one that it answers
}

// timedInput is an input and the step at which it was given.
type timedInput struct {
	input
	step int
}

// checkpoint is a snapshot, and all that has been done since.
type checkpoint struct {
	from       Snapshot
	past       []timedInput // the commands before lastClosed
	lastClosed int          // the latest step at which no question was open
	open       []timedInput // from then on
}

// KeepCheckpoints lets Snapshot work while a question is open. It costs a snapshot for every minute or two of play.
// If one is open already, as when the rules' start asks, it works from the next on.
func (s *Sim) KeepCheckpoints() {
	s.keepsCheckpoints = true
	if s.checkpoint == nil && s.Board.Question == nil {
		s.checkpoint = &checkpoint{from: s.snapshot(), lastClosed: s.Steps}
	}
}

// recordInput is called before each tick and command.
func (s *Sim) recordInput(c Command) {
	if s.keepsCheckpoints {
		s.KeepCheckpoints()
	}
	k, q := s.checkpoint, s.Board.Question
	switch {
	case k == nil, q != nil && c.Verb != Cancel && (c.Verb != Answer || c.N < q.Low || c.N > q.High):
		return
	case q != nil:
	case s.Steps-k.from.Scripts.Steps >= checkpointSteps || len(k.past) >= checkpointCommands:
		*k = checkpoint{from: s.snapshot(), past: k.past[:0], lastClosed: s.Steps, open: k.open[:0]}
	default:
		k.past = append(k.past, slices.DeleteFunc(k.open, func(in timedInput) bool { return in.Command.Verb == 0 })...)
		k.lastClosed, k.open = s.Steps, k.open[:0]
	}
	k.open = append(k.open, timedInput{input{c, digestOf(q)}, s.Steps})
}

func digestOf(q *prompt.Question) uint64 {
	if q == nil {
		return 0
	}
	h := fnv.New64a()
	fmt.Fprintf(h, "%q %q %d %d", q.Text, q.Choices, q.Low, q.High)
	return h.Sum64()
}

// snapshotBeforeQuestion fails if the world has been changed other than by ticks and commands.
func (s *Sim) snapshotBeforeQuestion() (Snapshot, error) {
	k := s.checkpoint
	if k == nil {
		return Snapshot{}, ErrModal
	}
	again, err := Restore(s.content, k.from)
	if err != nil {
		return Snapshot{}, errors.Join(ErrModal, err)
	}
	defer again.Close()
	for _, r := range k.past {
		again.tickUntil(r.step)
		again.Do(r.Command)
	}
	if again.tickUntil(k.lastClosed); again.Board.Question != nil {
		return Snapshot{}, ErrModal
	}
	before := again.completeSnapshot()
	for _, r := range k.open {
		before.Dialog.Inputs = append(before.Dialog.Inputs, r.input)
	}
	if again.resume(before.Dialog.Inputs); again.Hash() != s.Hash() || digestOf(again.Board.Question) != digestOf(s.Board.Question) {
		return Snapshot{}, ErrModal
	}
	return before, nil
}

func (s *Sim) tickUntil(step int) {
	for s.Steps < step && !s.Modal() {
		s.Tick()
		s.Board.Notices = s.Board.Notices[:0]
	}
}

// resume gives no answer to any question but the one that the player saw, which new scripts may no longer ask.
func (s *Sim) resume(inputs []input) {
	if len(inputs) > 0 {
		s.KeepCheckpoints()
	}
	for _, in := range inputs {
		switch {
		case in.Question != digestOf(s.Board.Question):
			return
		case in.Command.Verb == 0:
			s.Tick()
		default:
			s.Do(in.Command)
		}
	}
}

// reopen leaves a conversation closed if the other party is gone.
func (s *Sim) reopen(saved *prompt.Conversation) error {
	switch {
	case saved == nil || s.World.Character(saved.With) == nil && !saved.Over:
		return nil
	case len(saved.Words) == 0 || len(saved.Words) > maxWords:
		return fmt.Errorf("%d words cannot be on offer", len(saved.Words))
	}
	s.Board.Conversation = saved.Clone()
	s.Board.Revision++
	return nil
}
