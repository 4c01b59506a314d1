package schedule

import (
	"cmp"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// hold is a reservation. Several jobs of one character may each have one on the same prop.
type hold struct {
	Prop world.PropID `json:"prop"`
	Who  world.PropID `json:"who"`
	Job  int64        `json:"job"`
}

// Reserver returns the character who has reserved a prop, or NoProp.
func (p *Planner) Reserver(prop world.PropID) world.PropID {
	if i, held := p.findHold(prop); held && p.w.Prop(prop) != nil && p.living(p.holds[i].Who) != nil {
		return p.holds[i].Who
	}
	return world.NoProp
}

// findHold returns where a prop's first hold is, or would be.
func (p *Planner) findHold(prop world.PropID) (int, bool) {
	return slices.BinarySearchFunc(p.holds, prop, func(h hold, prop world.PropID) int { return cmp.Compare(h.Prop, prop) })
}

func (p *Planner) reserve(a *agent, j *job, t *Task) Reason {
	if j.Progress.Ticket == 0 {
		j.Progress.Ticket = p.nextSerial()
	}
	i, held := p.findHold(t.Target)
	if held && p.holds[i].Who != a.ID || !held && p.someoneAhead(t.Target, j.Progress.Ticket) {
		return j.Progress.wait(t)
	}
	mine, count := hold{Prop: t.Target, Who: a.ID, Job: j.ID}, 0
	for _, h := range p.holds {
		if h == mine {
			return done
		}
		if h.Who == a.ID {
			count++
		}
	}
	if count >= MaxHolds {
		return TooMany
	}
	p.holds = slices.Insert(p.holds, i, mine)
	return done
}

// someoneAhead reports whether anyone with an earlier ticket is waiting for a prop.
func (p *Planner) someoneAhead(prop world.PropID, ticket int64) bool {
	for i := range p.slots() {
		if t := p.agents[i].awaited(); t != nil && t.Kind == Reserve && t.Target == prop && p.agents[i].Jobs[0].Progress.Ticket < ticket {
			return true
		}
	}
	return false
}

func (p *Planner) release(prop world.PropID, job int64) {
	p.holds = slices.DeleteFunc(p.holds, func(h hold) bool { return h.Prop == prop && h.Job == job })
}

// awaited returns the Reserve or Meet at which a character is waiting, or nil.
func (a *agent) awaited() *Task {
	if j := a.present(); j != nil && j.Waiting && j.Started {
		return &j.Tasks[0]
	}
	return nil
}

func (t *Task) timeout() int { return cmp.Or(t.Ticks, DefaultTimeout) }

func (g *progress) wait(t *Task) Reason {
	if g.Elapsed >= t.timeout() {
		return TimedOut
	}
	g.Elapsed++
	return underWay
}

// meet ends both characters' tasks when the second of them comes to it.
func (p *Planner) meet(a *agent, j *job, t *Task) Reason {
	if c := p.w.Character(t.Target); c == nil || c.Dead {
		return Gone
	}
	if other := p.recorded(t.Target); other != nil && other != a {
		if theirs := other.awaited(); theirs != nil && theirs.Kind == Meet && theirs.Target == a.ID && theirs.Name == t.Name {
			p.advance(other)
			return done
		}
	}
	return j.Progress.wait(t)
}
