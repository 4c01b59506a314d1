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

// monitor keeps the Stats, and looks for characters who are stuck.
type monitor struct {
	w     *world.World
	stats Stats
}

// Stats returns the counts so far.
func (p *Planner) Stats() Stats {
	s := p.monitor.stats
	s.StuckNames = append([]string(nil), s.StuckNames...)
	return s
}

// stuckState looks for a stuck character from outside: it sees where the body is
// and which tasks and jobs end, and nothing that the planner does depends on it.
type stuckState struct {
	Stalled int `json:"stalled,omitzero"` // ticks with a job and no progress
	Jobless int `json:"jobless,omitzero"`
	// Visited bounds the cells walked on the latest level since a task was done. Levels has a bit for each level.
	Visited image.Rectangle `json:"ground,omitzero"`
	Levels  uint64          `json:"levels,omitzero"`

	// A job that keeps failing is no progress, whatever tasks it gets through each time.
	Retrying bool   `json:"retrying,omitzero"`
	Job      string `json:"job,omitzero"`
	Tried    int    `json:"tried,omitzero"` // ticks from its first failure to its latest
	Since    int    `json:"since,omitzero"` // ticks since its latest

	Counted bool `json:"counted,omitzero"`
}

func (w *stuckState) stuck() bool { return w.Stalled >= stuckAfter || w.Tried >= stuckAfter }

func (w *stuckState) taskDone() { w.Stalled, w.Visited, w.Levels = 0, image.Rectangle{}, 0 }

func (w *stuckState) jobDone(name string) {
	if name == w.Job {
		w.Retrying, w.Job, w.Tried, w.Since = false, "", 0, 0
	}
}

// isNewGround reports whether a spot is new ground. Pacing to and fro is not.
func (w *stuckState) isNewGround(at world.Spot) bool {
	cell := at.Cell().Around(0)
	if bit := uint64(1) << (at.Level % 64); w.Levels&bit == 0 {
		w.Visited, w.Levels = cell, w.Levels|bit
		return true
	}
	if cell.In(w.Visited) {
		return false
	}
	w.Visited = w.Visited.Union(cell)
	return true
}

// observe looks at a character once a tick. The hero's progress is the player's affair.
func (m *monitor) observe(a *agent) {
	if c := m.w.Character(a.ID); a.ID == world.Hero || c == nil || c.Dead {
		return
	}
	w := &a.Watch
	if w.Retrying {
		if w.Since++; w.Since > 2*stuckAfter {
			w.jobDone(w.Job) // it has given up
		}
	}
	switch j := a.current(); {
	case j == nil:
		if w.Jobless = min(w.Jobless+1, idlePause); w.Jobless == idlePause {
			w.taskDone()
		}
	case j.Progress.Posed || w.isNewGround(a.spot(m.w)):
		w.Stalled, w.Jobless = 0, 0
	default:
		w.Stalled, w.Jobless = min(w.Stalled+1, stuckAfter), 0
	}
	if w.stuck() && !w.Counted {
		w.Counted = true
		m.stats.Stuck++
		if len(m.stats.StuckNames) < world.MaxCharacters {
			m.stats.StuckNames = append(m.stats.StuckNames, m.w.Character(a.ID).Name)
		}
	}
}

// observeFailure times the failures of one job, unless its goal was out of reach.
func (m *monitor) observeFailure(a *agent, j *job, reason Reason) {
	w := &a.Watch
	switch {
	case a.ID == world.Hero || reason == Gone || reason == NoWay && !m.plainlyReachable(a, j):
	case !w.Retrying:
		w.Retrying, w.Job, w.Tried, w.Since = true, j.Name, 0, 0
	case w.Job == j.Name:
		w.Tried, w.Since = min(w.Tried+min(w.Since, stuckAfter/2), stuckAfter), 0 // two failures alone are not a loop
	}
}

// plainlyReachable asks the world about a goal, rather than trust the search that failed.
func (m *monitor) plainlyReachable(a *agent, j *job) bool {
	to, going := destination(m.w, j)
	here := a.spot(m.w)
	return going && to.Level == here.Level && !m.w.GridOf(to.Level).Blocked(to.Cell()) && m.w.Reaches(a.ID, here, to.Pos)
}
