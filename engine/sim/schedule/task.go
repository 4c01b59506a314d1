package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

// Kind says what a task is, and so which of its fields count.
type Kind uint8

// The kinds of task.
const (
	// Go walks to within Range of Target, which may move, or else of Spot, through doors and to other levels.
	Go Kind = iota
	// Act plays Action for Ticks, facing Target if there is one, or else Spot if Faces is set. Stand only waits.
	Act
	// Rest plays Action for Ticks on Target, a seat or a bed, walking up to it if need be, and then gets off it.
	Rest
	// Roam takes one stroll within Range of Target, or else of Spot.
	Roam
	// Flee goes Range further from Target, or as far as it can.
	Flee
	// Signal makes Call.
	Signal
	// Reserve waits, for Ticks at most, until nobody else has reserved Target. It is held until Release or the end of the job.
	Reserve
	// Release gives Target up.
	Release
	// Meet waits, for Ticks at most, until the character Target has come to a Meet of the same Name with this one.
	Meet
)

// Task is one step of a job. It is plain data, so that it can be saved.
type Task struct {
	Kind   Kind         `json:"kind"`
	Target world.PropID `json:"target,omitzero"`
	Spot   world.Spot   `json:"spot,omitzero"`
	Range  world.Unit   `json:"range,omitzero"`
	Action world.Action `json:"action,omitzero"` // one that every game has; an Act or a Rest gives any other by its Name
	Faces  bool         `json:"faces,omitzero"`
	Ticks  int          `json:"ticks,omitzero"` // for Reserve and Meet, 0 is DefaultTimeout
	Name   string       `json:"name,omitzero"`
	Call   world.Call   `json:"call,omitzero"`
}

// action returns what an Act or a Rest plays. That is Stand if the content no longer has it.
func (t *Task) action(defs *world.Defs) world.Action {
	if t.Name == "" {
		return t.Action
	}
	action, _ := defs.ActionNamed(t.Name)
	return action
}

// Job is a list of tasks. If one fails, the rest are dropped and Failed is called with the reason.
type Job struct {
	Name   string     `json:"name"` // for the debug view, and for scripts to ask about
	Tasks  []Task     `json:"tasks,omitempty"`
	Failed world.Call `json:"failed,omitzero"`
}

// The limits on what a character can be given.
const (
	MaxJobs         = 16  // at once
	MaxTasks        = 256 // left in one job
	MaxReservations = 16  // reservations at once
	MaxTicks        = int(30 * world.Day)

	// DefaultTimeout is how long a wait lasts if it is given no time.
	DefaultTimeout = int(10 * world.Minute)

	maxNameBytes = 256
	maxDistance  = 1 << 14 * world.CellSize
)

// Reason is why a job failed. Its Failed function is given it as text.
type Reason string

// The reasons.
const (
	NoWay         Reason = "no way"
	Blocked       Reason = "blocked"
	Gone          Reason = "gone"
	Taken         Reason = "taken"
	TimedOut      Reason = "timeout"
	Deadlock      Reason = "deadlock"
	PartnerFailed Reason = "partner"
	TooMany       Reason = "too many reservations"
)
