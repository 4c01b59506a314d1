package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// maxReports stops a script from piling up calls by making joint tasks and cancelling them.
const maxReports = world.MaxCharacters * MaxJobs

// Part is one character's share of a joint task.
type Part struct {
	Who world.PropID
	Job Job
}

// joint is a joint task that is waiting for its characters.
type joint struct {
	ID   int64          `json:"id"`
	Left int            `json:"left"` // ticks
	Who  []world.PropID `json:"who"`
}

// Join queues a joint task. Its parts start in the same tick, once everyone has come to theirs,
// or fail if that takes more than timeout ticks (0 is DefaultTimeout). If one part fails or is
// cancelled, those that are left fail. A part with no name takes the task's. On an error nobody has it.
func (p *Planner) Join(name string, timeout int, parts ...Part) error {
	switch {
	case len(parts) == 0 || len(parts) > world.MaxCharacters:
		return fmt.Errorf("joint task %q has %d parts; it needs from 1 to %d", name, len(parts), world.MaxCharacters)
	case timeout < 0 || timeout > MaxTicks:
		return fmt.Errorf("joint task %q: %d ticks is not from 0 to %d", name, timeout, MaxTicks)
	case len(p.reports) >= maxReports:
		return fmt.Errorf("joint task %q: %d failures have yet to be reported, which is the limit", name, len(p.reports))
	}
	parts = slices.Clone(parts)
	var members []world.PropID
	for i := range parts {
		part := &parts[i]
		part.Job.Name = cmp.Or(part.Job.Name, name)
		if _, err := p.admit(part.Who, part.Job); err != nil {
			return fmt.Errorf("joint task %q: %w", name, err)
		}
		if slices.Contains(members, part.Who) {
			return fmt.Errorf("joint task %q: %s has two parts", name, p.name(part.Who))
		}
		members = append(members, part.Who)
	}
	id := p.nextSerial()
	p.joints = append(p.joints, joint{ID: id, Left: cmp.Or(timeout, DefaultTimeout), Who: members})
	for _, part := range parts {
		a := p.recorded(part.Who)
		j := p.newJob(a, part.Job)
		j.Joint = id
		a.Jobs = append(a.Jobs, j)
	}
	return nil
}

// pending returns the index of a joint task that has yet to start, or -1.
func (p *Planner) pending(id int64) int {
	return slices.IndexFunc(p.joints, func(j joint) bool { return j.ID == id })
}

// cameTo reports whether a character has nothing left to do before a joint task.
func (p *Planner) cameTo(who world.PropID, id int64) bool {
	a := p.living(who)
	return a != nil && len(a.Jobs) > 0 && a.Jobs[0].Joint == id && a.BackOff == 0
}

// startJoint starts every part, or else has a wait for those who are late.
func (p *Planner) startJoint(a *agent, id int64) bool {
	i := p.pending(id)
	for _, who := range p.joints[i].Who {
		if !p.cameTo(who, id) {
			p.beginWaiting(a)
			return false
		}
	}
	for _, who := range p.joints[i].Who {
		j := p.recorded(who).present()
		j.Started, j.Waiting = true, false
	}
	p.joints = slices.Delete(p.joints, i, i+1)
	return true
}

func (p *Planner) expireJoints() {
	for i := len(p.joints) - 1; i >= 0; i-- {
		if p.joints[i].Left--; p.joints[i].Left < 0 {
			p.failJoint(p.joints[i].ID, TimedOut)
		}
	}
}

// failJoint fails the parts of a joint task that are left.
func (p *Planner) failJoint(id int64, reason Reason) {
	if i := p.pending(id); i >= 0 {
		p.joints = slices.Delete(p.joints, i, i+1)
	}
	for slot := range p.agents {
		a := &p.agents[slot]
		if i := a.partOf(id); i >= 0 {
			p.noteFailure(a, &a.Jobs[i], reason)
			p.remove(a, i)
		}
	}
}

// partOf returns the index of a character's job in a joint task, or -1.
func (a *agent) partOf(id int64) int {
	for i := range a.Jobs {
		if a.Jobs[i].Joint == id {
			return i
		}
	}
	return -1
}
