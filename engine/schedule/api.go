package schedule

import "github.com/sapper-engine/sapper/engine/world"

// Caller runs a script's function as function(who, first..., call.Args...).
type Caller interface {
	Call(call world.Call, who world.PropID, first ...world.Value)
}

// Planner runs every character's timetable and jobs.
type Planner struct{}

// Part is one character's share of a joint task.
type Part struct {
	Who world.PropID
	Job Job
}

// Status is what a character is doing, for the debug view.
type Status struct {
	Lines       []string       // ready to show
	WaitsFor    []world.PropID // the props and characters
	Holds       []world.PropID // what it has reserved
	Destination world.Spot     // if Going
	Going       bool
	Stuck       bool
}

// Stats counts what has happened since the world began.
type Stats struct {
	TasksDone, TasksFailed, Deadlocks, Unreachable, Stuck int
	StuckNames                                            []string
}

// Snapshot is a planner's state as plain data.
type Snapshot struct{}

func New(w *world.World, tables map[string]Timetable, caller Caller) *Planner { return &Planner{} }
func (p *Planner) Tick()                                                      {}
func (p *Planner) Queue(who world.PropID, job Job) error                      { return nil }
func (p *Planner) Interrupt(who world.PropID, job Job) error                  { return nil }
func (p *Planner) Continue(who world.PropID, tasks ...Task) error             { return nil }
func (p *Planner) Cancel(who world.PropID, name string)                       {}
func (p *Planner) Doing(who world.PropID) string                              { return "" }
func (p *Planner) Has(who world.PropID, name string) bool                     { return false }
func (p *Planner) Join(name string, timeout int, parts ...Part) error         { return nil }
func (p *Planner) SetTimetable(who world.PropID, name string) error           { return nil }
func (p *Planner) Timetable(who world.PropID) string                          { return "" }
func (p *Planner) Reserver(prop world.PropID) world.PropID                    { return 0 }
func (p *Planner) Reconsider(who world.PropID)                                {}
func (p *Planner) Describe(who world.PropID) Status                           { return Status{} }
func (p *Planner) Stats() Stats                                               { return Stats{} }
func (p *Planner) Snapshot() Snapshot                                         { return Snapshot{} }
func (p *Planner) Restore(s Snapshot) error                                   { return nil }
