package schedule

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// waitGraph finds deadlocks: cycles of characters who each wait for the next.
type waitGraph struct {
	agents       *agentTable
	reservations *reservationTable
	joints       *jointList

	trail []*agent
	seen  [world.MaxCharacters]bool
}

// findCycle reports whether a character waits, through any others, for itself.
func (g *waitGraph) findCycle(a *agent) bool {
	g.trail = g.trail[:0]
	clear(g.seen[:])
	return g.leadsTo(a, a)
}

// leadsTo reports whether from waits, through any others, for to. If so, trail is the chain.
func (g *waitGraph) leadsTo(from, to *agent) bool {
	g.seen[from.actor()] = true
	g.trail = append(g.trail, from)
	found := g.anyAwaited(from, func(who world.PropID) bool {
		next := g.agents.living(who)
		return next == to || next != nil && !g.seen[next.actor()] && g.leadsTo(next, to)
	})
	if !found {
		g.trail = g.trail[:len(g.trail)-1]
	}
	return found
}

// anyAwaited reports whether test holds for any character whom a is waiting for.
func (g *waitGraph) anyAwaited(a *agent, test func(world.PropID) bool) bool {
	j := a.current()
	switch {
	case j == nil || !j.Waiting:
		return false
	case !j.Started:
		for _, who := range g.joints.find(j.Joint).Who {
			if who != a.ID && !g.agents.readyFor(who, j.Joint) && test(who) {
				return true
			}
		}
		return false
	case j.Tasks[0].Kind == Meet:
		return test(j.Tasks[0].Target)
	}
	holder := g.reservations.holder(j.Tasks[0].Target)
	return holder != world.NoProp && test(holder)
}

// awaitedBy returns the characters whom a is waiting for: its edges in the graph.
func (g *waitGraph) awaitedBy(a *agent) (all []world.PropID) {
	g.anyAwaited(a, func(who world.PropID) bool {
		all = append(all, who)
		return false
	})
	return all
}

// victim chooses the job to fail in the cycle that was found: an interrupted job that is
// sitting on a reservation if there is one, and otherwise the one that closed the cycle.
func (g *waitGraph) victim() (*agent, int) {
	for _, waiter := range g.trail {
		if t := waiter.awaited(); t != nil && t.Kind == Reserve {
			i, _ := g.reservations.search(t.Target)
			h := g.reservations.list[i]
			holder := g.agents.recorded(h.Who)
			if !slices.Contains(g.reservations.list, reservation{Prop: h.Prop, Who: h.Who, Job: holder.Jobs[0].ID}) {
				return holder, slices.IndexFunc(holder.Jobs, func(j job) bool { return j.ID == h.Job })
			}
		}
	}
	return g.trail[0], 0
}

// beginWaiting adds the current job to the wait-for graph, and breaks any cycles that it closes.
// Every other new edge leads to someone who is not waiting, so cycles form only here.
func (p *Planner) beginWaiting(a *agent) {
	if a.Jobs[0].Waiting {
		return
	}
	for a.Jobs[0].Waiting = true; p.waits.findCycle(a); {
		p.monitor.stats.Deadlocks++
		victim, job := p.waits.victim()
		p.fail(victim, job, Deadlock)
	}
}
