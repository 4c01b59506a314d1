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

func (s *stuckState) stuck() bool { return s.Stalled >= stuckAfter || s.Tried >= stuckAfter }

func (s *stuckState) taskDone() { s.Stalled, s.Visited, s.Levels = 0, image.Rectangle{}, 0 }

func (s *stuckState) jobDone(name string) {
	if name == s.Job {
		s.Retrying, s.Job, s.Tried, s.Since = false, "", 0, 0
	}
}

// visit notes a spot, and reports whether it is new ground. Pacing to and fro is not.
func (s *stuckState) visit(at world.Spot) bool {
	cell := at.Cell().Around(0)
	if bit := uint64(1) << (at.Level % 64); s.Levels&bit == 0 {
		s.Visited, s.Levels = cell, s.Levels|bit
		return true
	}
	if cell.In(s.Visited) {
		return false
	}
	s.Visited = s.Visited.Union(cell)
	return true
}

// observe looks at a character once a tick. The hero's progress is the player's affair.
func (m *monitor) observe(a *agent) {
	if a.ID == world.Hero || m.w.Living(a.ID) == nil {
		return
	}
	s := &a.Stuck
	if s.Retrying {
		if s.Since++; s.Since > 2*stuckAfter {
			s.jobDone(s.Job) // it has given up
		}
	}
	switch j := a.current(); {
	case j == nil:
		if s.Jobless = min(s.Jobless+1, idlePause); s.Jobless == idlePause {
			s.taskDone()
		}
	case j.Progress.Posed || s.visit(a.spot(m.w)):
		s.Stalled, s.Jobless = 0, 0
	default:
		s.Stalled, s.Jobless = min(s.Stalled+1, stuckAfter), 0
	}
	if s.stuck() && !s.Counted {
		s.Counted = true
		m.stats.Stuck++
		if len(m.stats.StuckNames) < world.MaxCharacters {
			m.stats.StuckNames = append(m.stats.StuckNames, m.w.Character(a.ID).Name)
		}
	}
}

// observeFailure times the failures of one job, unless its goal was out of reach.
func (m *monitor) observeFailure(a *agent, j *job, reason Reason) {
	s := &a.Stuck
	switch {
	case a.ID == world.Hero || reason == Gone || reason == NoWay && !m.plainlyReachable(a, j):
	case !s.Retrying:
		s.Retrying, s.Job, s.Tried, s.Since = true, j.Name, 0, 0
	case s.Job == j.Name:
		s.Tried, s.Since = min(s.Tried+min(s.Since, stuckAfter/2), stuckAfter), 0 // two failures alone are not a loop
	}
}

// plainlyReachable asks the world about a goal, rather than trust the search that failed.
func (m *monitor) plainlyReachable(a *agent, j *job) bool {
	to, going := destination(m.w, j)
	here := a.spot(m.w)
	return going && to.Level == here.Level && !m.w.GridOf(to.Level).Blocked(to.Cell()) && m.w.Reaches(a.ID, here, to.Pos)
}
