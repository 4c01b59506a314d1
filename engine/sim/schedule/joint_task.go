package schedule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// maxFailureCalls stops a script from piling up calls by making joint tasks and cancelling them.
const maxFailureCalls = world.MaxCharacters * MaxJobs

// Part is one character's share of a joint task.
type Part struct {
	Who world.PropID
	Job Job
}

// jointTask is one that is waiting for its characters.
type jointTask struct {
	ID   int64          `json:"id"`
	Left int            `json:"left"` // ticks
	Who  []world.PropID `json:"who"`
}

// jointList has the joint tasks that have yet to start.
type jointList []jointTask

// find returns a joint task that is in the list.
func (l jointList) find(id int64) *jointTask {
	return &l[slices.IndexFunc(l, func(j jointTask) bool { return j.ID == id })]
}

func (l *jointList) remove(id int64) {
	*l = slices.DeleteFunc(*l, func(j jointTask) bool { return j.ID == id })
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
	case len(p.failureCalls) >= maxFailureCalls:
		return fmt.Errorf("joint task %q: %d failures have yet to be reported, which is the limit", name, len(p.failureCalls))
	}
	parts = slices.Clone(parts)
	var members []world.PropID
	for i := range parts {
		part := &parts[i]
		part.Job.Name = cmp.Or(part.Job.Name, name)
		if _, err := p.checkCanTake(part.Who, part.Job); err != nil {
			return fmt.Errorf("joint task %q: %w", name, err)
		}
		if slices.Contains(members, part.Who) {
			return fmt.Errorf("joint task %q: %s has two parts", name, p.w.Character(part.Who).Name)
		}
		members = append(members, part.Who)
	}
	id := p.nextSerial()
	p.joints = append(p.joints, jointTask{ID: id, Left: cmp.Or(timeout, DefaultTimeout), Who: members})
	for _, part := range parts {
		a := p.agents.recorded(part.Who)
		j := p.newJob(a, part.Job)
		j.Joint = id
		a.Jobs = append(a.Jobs, j)
	}
	return nil
}

// startJoint starts every part, or else has a wait for those who are late.
func (p *Planner) startJoint(a *agent, id int64) bool {
	members := p.joints.find(id).Who
	for _, who := range members {
		if !p.agents.readyFor(who, id) {
			p.beginWaiting(a)
			return false
		}
	}
	for _, who := range members {
		j := p.agents.recorded(who).current()
		j.Started, j.Waiting = true, false
	}
	p.joints.remove(id)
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
	p.joints.remove(id)
	for slot := range p.agents.bySlot {
		a := &p.agents.bySlot[slot]
		if i := a.partOf(id); i >= 0 {
			p.noteFailure(a, &a.Jobs[i], reason)
			p.remove(a, i)
		}
	}
}
