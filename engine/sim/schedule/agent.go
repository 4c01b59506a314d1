package schedule

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// agent is the planner's record of one character.
type agent struct {
	ID   world.PropID `json:"id"`
	Jobs []job        `json:"jobs,omitempty"` // the current one first
	Day  dayState     `json:"day"`

	Failures    int        `json:"failures,omitzero"` // since a job last ended well
	BackOff     int        `json:"back_off,omitzero"` // ticks until it will start another job
	LastFailure failure    `json:"last_failure,omitzero"`
	Stuck       stuckState `json:"watch,omitzero"`

	commute [1]Task // backs the job that the planner makes by itself
}

func (a *agent) actor() world.ActorID { return world.ActorID(a.ID.Slot() - 1) }

func (a *agent) spot(w *world.World) world.Spot { return w.Actors[a.actor()].Spot() }

// idle reports whether a turn would change nothing.
func (a *agent) idle() bool {
	s := &a.Stuck
	return len(a.Jobs) == 0 && a.Day.Timetable == "" && a.BackOff == 0 && a.Day.Pause == 0 &&
		s.Jobless == idlePause && s.Stalled == 0 && s.Levels == 0 && !s.Retrying && s.Tried == 0
}

// current returns the job under way, or nil. The pointer lasts until the list of jobs changes.
func (a *agent) current() *job {
	if len(a.Jobs) == 0 {
		return nil
	}
	return &a.Jobs[0]
}

// awaited returns the Reserve or Meet at which a character is waiting, or nil.
func (a *agent) awaited() *Task {
	if j := a.current(); j != nil && j.Waiting && j.Started {
		return &j.Tasks[0]
	}
	return nil
}

// partOf returns the index of a character's job in a joint task, or -1.
func (a *agent) partOf(id int64) int {
	return slices.IndexFunc(a.Jobs, func(j job) bool { return j.Joint == id })
}

// agentTable has a record for each character.
type agentTable struct {
	w        *world.World
	bySlot   [world.MaxCharacters]agent // by ActorID
	restored int                        // how many of the records a snapshot reached to
}

// used returns how many of the records may be in use.
func (t *agentTable) used() int { return min(max(len(t.w.Actors), t.restored), len(t.bySlot)) }

// living returns a living character's record, or nil. It changes nothing, so a newcomer may have none yet.
func (t *agentTable) living(who world.PropID) *agent {
	if t.w.Living(who) != nil {
		return t.recorded(who)
	}
	return nil
}

// recorded returns the record that bears an id, or nil.
func (t *agentTable) recorded(who world.PropID) *agent {
	if slot, ok := who.Actor(); ok && t.bySlot[slot].ID == who {
		return &t.bySlot[slot]
	}
	return nil
}

// readyFor reports whether a character has nothing left to do before a joint task.
func (t *agentTable) readyFor(who world.PropID, id int64) bool {
	a := t.living(who)
	return a != nil && len(a.Jobs) > 0 && a.Jobs[0].Joint == id && a.BackOff == 0
}
