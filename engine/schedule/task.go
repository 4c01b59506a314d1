package schedule

import "github.com/sapper-engine/sapper/engine/world"

// Kind says what a task is, and so which of its fields count.
type Kind uint8

// The kinds of task.
const (
	// Go walks to within Range of Target, which may move, or else of Spot, through doors and to other levels.
	Go Kind = iota
	// Act plays Action for Ticks, facing Target if there is one.
	Act
	// Rest plays Action for Ticks on Target, a seat or a bed beside the character, and then gets off it.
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
	Kind   Kind
	Target world.PropID
	Spot   world.Spot
	Range  world.Unit
	Action world.Action
	Ticks  int
	Name   string
	Call   world.Call
}

// Job is a list of tasks. If one fails, the rest are dropped and Failed is called with the reason.
type Job struct {
	Name   string // for the debug view, and for scripts to ask about
	Tasks  []Task
	Failed world.Call
}
