package schedule

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// stuckAfter is how long a character can go without progress.
const stuckAfter = int(world.Hour)

// Stats counts what has happened since the world began.
type Stats struct {
	TasksDone   int `json:"tasks_done"`
	TasksFailed int `json:"tasks_failed"`
	Deadlocks   int `json:"deadlocks"`   // cycles that were broken
	Unreachable int `json:"unreachable"` // goals to which there was no way, not counting retries
	// Stuck is how many characters have ever made no progress toward a reachable goal for an hour.
	Stuck      int      `json:"stuck"`
	StuckNames []string `json:"stuck_names,omitempty"` // of the first MaxCharacters of them
}

// Stats returns the counts so far.
func (p *Planner) Stats() Stats {
	s := p.stats
	s.StuckNames = append([]string(nil), s.StuckNames...)
	return s
}

// watch looks for a stuck character from outside: it sees where the body is
// and which tasks and jobs end, and nothing that the planner does depends on it.
type watch struct {
	Stalled int `json:"stalled,omitzero"` // ticks with a job and no progress
	Jobless int `json:"jobless,omitzero"`
	// Ground bounds the cells trodden on the latest level since a task was done. Levels has a bit for each level.
	Ground image.Rectangle `json:"ground,omitzero"`
	Levels uint64          `json:"levels,omitzero"`

	// A job that keeps failing is no progress, whatever tasks it gets through each time.
	Retrying bool   `json:"retrying,omitzero"`
	Job      string `json:"job,omitzero"`
	Tried    int    `json:"tried,omitzero"` // ticks from its first failure to its latest
	Since    int    `json:"since,omitzero"` // ticks since its latest

	Counted bool `json:"counted,omitzero"`
}

func (w *watch) stuck() bool { return w.Stalled >= stuckAfter || w.Tried >= stuckAfter }

func (w *watch) taskDone() { w.Stalled, w.Ground, w.Levels = 0, image.Rectangle{}, 0 }

func (w *watch) jobDone(name string) {
	if name == w.Job {
		w.Retrying, w.Job, w.Tried, w.Since = false, "", 0, 0
	}
}

// tread reports whether a spot is new ground. Pacing to and fro is not.
func (w *watch) tread(at world.Spot) bool {
	c := at.Cell()
	cell := image.Rect(c.X, c.Y, c.X+1, c.Y+1)
	if bit := uint64(1) << (at.Level % 64); w.Levels&bit == 0 {
		w.Ground, w.Levels = cell, w.Levels|bit
		return true
	}
	if cell.In(w.Ground) {
		return false
	}
	w.Ground = w.Ground.Union(cell)
	return true
}

// observe looks at a character once a tick. The hero's progress is the player's affair.
func (p *Planner) observe(a *agent) {
	if a.ID == world.Hero || p.living(a.ID) == nil {
		return
	}
	w := &a.Watch
	if w.Retrying {
		if w.Since++; w.Since > 2*stuckAfter {
			w.jobDone(w.Job) // it has given up
		}
	}
	switch j := a.present(); {
	case j == nil:
		if w.Jobless = min(w.Jobless+1, idlePause); w.Jobless == idlePause {
			w.taskDone()
		}
	case j.Progress.Posed || w.tread(p.where(a)):
		w.Stalled, w.Jobless = 0, 0
	default:
		w.Stalled, w.Jobless = min(w.Stalled+1, stuckAfter), 0
	}
	if w.stuck() && !w.Counted {
		w.Counted = true
		p.stats.Stuck++
		if len(p.stats.StuckNames) < world.MaxCharacters {
			p.stats.StuckNames = append(p.stats.StuckNames, p.name(a.ID))
		}
	}
}

// observeFailure times the failures of one job, unless its goal was out of reach.
func (p *Planner) observeFailure(a *agent, j *job, reason Reason) {
	w := &a.Watch
	switch {
	case a.ID == world.Hero || reason == Gone || reason == NoWay && !p.plainlyReachable(a, j):
	case !w.Retrying:
		w.Retrying, w.Job, w.Tried, w.Since = true, j.Name, 0, 0
	case w.Job == j.Name:
		w.Tried, w.Since = min(w.Tried+min(w.Since, stuckAfter/2), stuckAfter), 0 // two failures alone are not a loop
	}
}

// plainlyReachable asks the world about a goal, rather than trust the search that failed.
func (p *Planner) plainlyReachable(a *agent, j *job) bool {
	to, going := p.destination(j)
	here := p.where(a)
	return going && to.Level == here.Level && !p.w.GridOf(to.Level).Blocked(to.Cell()) && p.w.Reaches(a.ID, here, to.Pos)
}
