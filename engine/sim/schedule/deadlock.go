package schedule

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// beginWaiting adds the present job to the wait-for graph, and breaks any cycles that it closes.
// Every other new edge leads to someone who is not waiting, so cycles form only here.
func (p *Planner) beginWaiting(a *agent) {
	if a.Jobs[0].Waiting {
		return
	}
	a.Jobs[0].Waiting = true
	for {
		p.trail = p.trail[:0]
		clear(p.seen[:])
		if !p.leadsTo(a, a) {
			return
		}
		p.stats.Deadlocks++
		p.breakCycle()
	}
}

// appendAwaited appends the characters whom a is waiting for: its edges in the graph.
func (p *Planner) appendAwaited(dst []world.PropID, a *agent) []world.PropID {
	p.anyAwaited(a, func(who world.PropID) bool {
		dst = append(dst, who)
		return false
	})
	return dst
}

// anyAwaited reports whether test holds for any character whom a is waiting for.
func (p *Planner) anyAwaited(a *agent, test func(world.PropID) bool) bool {
	j := a.present()
	switch {
	case j == nil || !j.Waiting:
		return false
	case !j.Started:
		for _, who := range p.joints[p.pending(j.Joint)].Who {
			if who != a.ID && !p.cameTo(who, j.Joint) && test(who) {
				return true
			}
		}
		return false
	case j.Tasks[0].Kind == Meet:
		return test(j.Tasks[0].Target)
	}
	holder := p.Reserver(j.Tasks[0].Target)
	return holder != world.NoProp && test(holder)
}

// leadsTo reports whether from waits, through any others, for to. If so, p.trail is the chain.
func (p *Planner) leadsTo(from, to *agent) bool {
	p.seen[from.actor()] = true
	p.trail = append(p.trail, from)
	found := p.anyAwaited(from, func(who world.PropID) bool {
		next := p.living(who)
		return next == to || next != nil && !p.seen[next.actor()] && p.leadsTo(next, to)
	})
	if !found {
		p.trail = p.trail[:len(p.trail)-1]
	}
	return found
}

// breakCycle fails one job of the cycle in p.trail: an interrupted job that is
// sitting on a reservation if there is one, and otherwise the one that closed the cycle.
func (p *Planner) breakCycle() {
	for _, waiter := range p.trail {
		t := waiter.awaited()
		if t == nil || t.Kind != Reserve {
			continue
		}
		i, _ := p.findHold(t.Target)
		h := p.holds[i]
		holder := p.recorded(h.Who)
		if !slices.Contains(p.holds, hold{Prop: h.Prop, Who: h.Who, Job: holder.Jobs[0].ID}) {
			p.fail(holder, slices.IndexFunc(holder.Jobs, func(j job) bool { return j.ID == h.Job }), Deadlock)
			return
		}
	}
	p.fail(p.trail[0], 0, Deadlock)
}
