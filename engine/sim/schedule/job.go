package schedule

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// job is a Job that a character has been given.
type job struct {
	ID      int64 `json:"id"`
	Job           // with the tasks that are left, the current one first
	Routine bool  `json:"routine,omitzero"` // it ends with the timetable's entry
	Commute bool  `json:"commute,omitzero"` // it is the walk to that entry's place
	Urgent  bool  `json:"urgent,omitzero"`  // it starts in spite of a back-off
	Joint   int64 `json:"joint,omitzero"`   // the joint task that it is part of
	Started bool  `json:"started,omitzero"`

	Waiting   bool       `json:"waiting,omitzero"`   // it has edges in the wait-for graph
	Returning bool       `json:"returning,omitzero"` // it must go back to ReturnTo before it carries on
	ReturnTo  world.Spot `json:"post,omitzero"`
	Progress  progress   `json:"progress,omitzero"`
}

// progress is the state of the current task.
type progress struct {
	Begun   bool       `json:"begun,omitzero"`
	Posed   bool       `json:"posed,omitzero"` // the body is playing the task's action
	Elapsed int        `json:"elapsed,omitzero"`
	Ticket  int64      `json:"ticket,omitzero"` // its place in the line for a reservation
	Chosen  bool       `json:"chosen,omitzero"` // a stroll or a flight has its Goal
	Goal    world.Spot `json:"goal,omitzero"`
	Trip    trip       `json:"trip,omitzero"`
}

// Queue gives a character a job to do after its others.
func (p *Planner) Queue(who world.PropID, job Job) error {
	a, err := p.checkCanTake(who, job)
	if err == nil {
		a.Jobs = append(a.Jobs, p.newJob(a, job))
	}
	return err
}

// Interrupt gives a character a job to do at once. The current job keeps its
// reservations, and afterwards goes back to where it was and carries on.
func (p *Planner) Interrupt(who world.PropID, job Job) error {
	a, err := p.checkCanTake(who, job)
	if err != nil {
		return err
	}
	p.suspend(a)
	j := p.newJob(a, job)
	j.Urgent = p.inFailed != who // or a retry could dodge its back-off
	a.Jobs = slices.Insert(a.Jobs, 0, j)
	return nil
}

// Continue puts tasks next in the current job, after any task that has begun.
// A character with no job gets one, named "tasks".
func (p *Planner) Continue(who world.PropID, tasks ...Task) error {
	a := p.agents.living(who)
	if a == nil || len(a.Jobs) == 0 {
		return p.Queue(who, Job{Name: "tasks", Tasks: tasks})
	}
	j := a.current()
	if err := p.validator.checkJob(Job{Name: j.Name, Tasks: tasks}); err != nil {
		return err
	}
	if total := len(j.Tasks) + len(tasks); total > MaxTasks {
		return fmt.Errorf("job %q would have %d tasks; the limit is %d", j.Name, total, MaxTasks)
	}
	next := 0
	if j.Progress.Begun {
		next = 1
	}
	j.Tasks = slices.Insert(j.Tasks, next, tasks...)
	return nil
}

// Cancel ends a character's jobs of some name, or all if it is blank, and stops
// what they had it doing. Failed is called only for its partners in joint tasks.
func (p *Planner) Cancel(who world.PropID, name string) {
	if a := p.agents.recorded(who); a != nil {
		p.cancel(a, func(j *job) bool { return name == "" || j.Name == name })
	}
}

// Doing returns the name of the current job, or blank.
func (p *Planner) Doing(who world.PropID) string {
	if a := p.agents.living(who); a != nil && len(a.Jobs) > 0 {
		return a.Jobs[0].Name
	}
	return ""
}

// Has reports whether a character has a job of some name: present, interrupted or queued.
func (p *Planner) Has(who world.PropID, name string) bool {
	a := p.agents.living(who)
	return a != nil && slices.ContainsFunc(a.Jobs, func(j job) bool { return j.Name == name })
}

var errNoCharacter = errors.New("there is no such character")

// checkCanTake returns the record of a character who can take a job.
func (p *Planner) checkCanTake(who world.PropID, job Job) (*agent, error) {
	c := p.w.Character(who)
	if c == nil {
		return nil, errNoCharacter
	}
	slot, _ := who.Actor()
	if !p.refresh(int(slot)) {
		return nil, fmt.Errorf("%s is dead", c.Name)
	}
	a := &p.agents.bySlot[slot]
	if len(a.Jobs) >= MaxJobs {
		return nil, fmt.Errorf("%s has %d jobs already, which is the limit", c.Name, MaxJobs)
	}
	for i := range job.Tasks {
		if t := &job.Tasks[i]; t.Kind == Meet && t.Target == who {
			return nil, fmt.Errorf("job %q, task %d: meeting needs a character other than %s", job.Name, i+1, c.Name)
		}
	}
	return a, p.validator.checkJob(job)
}

func (p *Planner) newJob(a *agent, from Job) job {
	from.Tasks = slices.Clone(from.Tasks)
	return job{ID: p.nextSerial(), Job: from, Routine: p.inDoes == a.ID}
}

// suspend sets the current job aside, and notes where a task that stays in one place must resume.
func (p *Planner) suspend(a *agent) {
	j := a.current()
	if j == nil {
		return
	}
	if j.Waiting = false; !j.Started || len(j.Tasks) == 0 {
		return
	}
	p.performer.halt(a)
	if kind := j.Tasks[0].Kind; !j.Returning && (kind == Act || kind >= Signal) {
		j.Returning, j.ReturnTo = true, a.spot(p.w)
	}
}

// taskSize allows for a task's share of a save as well as of memory.
const taskSize = 512

// Size returns how much of world.MaxStored a job takes.
func (j Job) Size() int64 {
	size := j.Failed.Size()
	for i := range j.Tasks {
		size += taskSize + world.TextSize(j.Tasks[i].Name) + j.Tasks[i].Call.Size()
	}
	return size
}

// Stored counts how much of world.MaxStored the jobs take.
func (p *Planner) Stored() (size int64) {
	for i := range p.agents.bySlot {
		for _, j := range p.agents.bySlot[i].Jobs {
			size += j.Size()
		}
	}
	return size
}
