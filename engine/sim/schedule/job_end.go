package schedule

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// A back-off is from its length to twice that, and the length doubles with each failure in a row.
const (
	firstBackOff   = 8 // ticks
	maxDoublings   = 5
	longestBackOff = 2 * firstBackOff << maxDoublings
)

// failure is a job that failed, and why.
type failure struct {
	Job    string       `json:"job"`
	Reason Reason       `json:"reason"`
	Target world.PropID `json:"target,omitzero"`
	At     world.Time   `json:"at"`
}

// failureCall is a call of a Failed function. It waits for the end of a tick, so
// that no script sees a joint task or a deadlock half undone.
type failureCall struct {
	Who    world.PropID `json:"who"`
	Call   world.Call   `json:"call"`
	Reason Reason       `json:"reason"`
}

// remove takes a job off the list and frees what it reserved.
func (p *Planner) remove(a *agent, i int) {
	if i == 0 {
		p.performer.halt(a)
	}
	p.reservations.release(func(h reservation) bool { return h.Job == a.Jobs[i].ID })
	a.Jobs = slices.Delete(a.Jobs, i, i+1)
}

// finish ends the current job, which has no tasks left.
func (p *Planner) finish(a *agent) {
	j := a.current()
	a.Stuck.jobDone(j.Name)
	a.Day.Arrived = j.Commute || j.Routine && a.Day.Arrived
	if !j.Commute {
		a.Failures = 0
	}
	p.remove(a, 0)
}

// cancel abandons some of a character's jobs.
func (p *Planner) cancel(a *agent, which func(*job) bool) {
	for i := len(a.Jobs) - 1; i >= 0; i-- {
		if which(&a.Jobs[i]) {
			a.Day.Arrived = false
			p.abandon(a, i)
		}
	}
}

// abandon ends a job early, and fails the other parts of its joint task.
func (p *Planner) abandon(a *agent, i int) {
	id := a.Jobs[i].Joint
	p.remove(a, i)
	if id != 0 {
		p.failJoint(id, PartnerFailed)
	}
}

// fail ends a job for a reason, along with the other parts of its joint task.
func (p *Planner) fail(a *agent, i int, reason Reason) {
	p.noteFailure(a, &a.Jobs[i], reason)
	p.abandon(a, i)
}

func (p *Planner) noteFailure(a *agent, j *job, reason Reason) {
	f := failure{Job: j.Name, Reason: reason, At: p.w.Clock}
	if len(j.Tasks) > 0 && j.Started {
		f.Target = j.Tasks[0].Target
	}
	last := a.LastFailure
	last.At = f.At
	if reason == NoWay && (a.Failures == 0 || f != last) {
		p.monitor.stats.Unreachable++
	}
	p.monitor.stats.TasksFailed++
	p.monitor.observeFailure(a, j, reason)
	a.LastFailure, a.Day.Arrived = f, false
	if a.ID != world.Hero {
		length := firstBackOff << a.Failures
		a.BackOff = length + p.w.Random(length)
	}
	a.Failures = min(a.Failures+1, maxDoublings)
	if j.Failed.Function != "" {
		p.failureCalls = append(p.failureCalls, failureCall{Who: a.ID, Call: j.Failed, Reason: reason})
	}
}

// callFailed calls the Failed functions that are due. Any that those make due wait for the next tick.
func (p *Planner) callFailed() {
	due := min(len(p.failureCalls), callsPerTick)
	for i := range due {
		if r := p.failureCalls[i]; p.agents.living(r.Who) != nil {
			p.inFailed = r.Who
			p.call(r.Call, r.Who, world.Value{Kind: world.TextValue, Text: string(r.Reason)})
		}
	}
	p.failureCalls = slices.Delete(p.failureCalls, 0, due)
}
