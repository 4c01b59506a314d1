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
	var room [world.MaxCharacters]world.PropID // on the stack, so that a tick does not allocate
	for _, who := range g.appendAwaited(room[:0], from) {
		if next := g.agents.living(who); next == to || next != nil && !g.seen[next.actor()] && g.leadsTo(next, to) {
			return true
		}
	}
	g.trail = g.trail[:len(g.trail)-1]
	return false
}

// appendAwaited appends the characters whom a is waiting for: its edges in the graph.
func (g *waitGraph) appendAwaited(dst []world.PropID, a *agent) []world.PropID {
	switch j := a.current(); {
	case j == nil || !j.Waiting:
	case !j.Started:
		for _, who := range g.joints.find(j.Joint).Who {
			if who != a.ID && !g.agents.readyFor(who, j.Joint) {
				dst = append(dst, who)
			}
		}
	case j.Tasks[0].Kind == Meet:
		dst = append(dst, j.Tasks[0].Target)
	default:
		if holder := g.reservations.holder(j.Tasks[0].Target); holder != world.NoProp {
			dst = append(dst, holder)
		}
	}
	return dst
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
