package schedule

import (
	"cmp"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// reservation is a job's hold on a prop. Several jobs of one character may each have one on the same prop.
type reservation struct {
	Prop world.PropID `json:"prop"`
	Who  world.PropID `json:"who"`
	Job  int64        `json:"job"`
}

// reservationTable says who has reserved what.
type reservationTable struct {
	w      *world.World
	agents *agentTable
	list   []reservation // sorted by Prop
}

// search returns where a prop's first reservation is, or would be.
func (r *reservationTable) search(prop world.PropID) (int, bool) {
	return slices.BinarySearchFunc(r.list, prop, func(h reservation, prop world.PropID) int { return cmp.Compare(h.Prop, prop) })
}

func (r *reservationTable) holder(prop world.PropID) world.PropID {
	if i, held := r.search(prop); held && r.w.Prop(prop) != nil && r.agents.living(r.list[i].Who) != nil {
		return r.list[i].Who
	}
	return world.NoProp
}

// of returns what a character has reserved.
func (r *reservationTable) of(who world.PropID) (props []world.PropID) {
	for _, h := range r.list {
		if h.Who == who {
			props = append(props, h.Prop)
		}
	}
	return slices.Compact(props)
}

// reserve runs a Reserve task. Those who wait for a prop get it in the order of their tickets.
func (r *reservationTable) reserve(a *agent, j *job, t *Task) Reason {
	i, held := r.search(t.Target)
	if held && r.list[i].Who != a.ID || !held && r.someoneAhead(t.Target, j.Progress.Ticket) {
		return j.Progress.wait(t)
	}
	mine, count := reservation{Prop: t.Target, Who: a.ID, Job: j.ID}, 0
	for _, h := range r.list {
		if h == mine {
			return done
		}
		if h.Who == a.ID {
			count++
		}
	}
	if count >= MaxReservations {
		return TooMany
	}
	r.list = slices.Insert(r.list, i, mine)
	return done
}

// someoneAhead reports whether anyone with an earlier ticket is waiting for a prop.
func (r *reservationTable) someoneAhead(prop world.PropID, ticket int64) bool {
	for i := range r.agents.used() {
		a := &r.agents.bySlot[i]
		if t := a.awaited(); t != nil && t.Kind == Reserve && t.Target == prop && a.Jobs[0].Progress.Ticket < ticket {
			return true
		}
	}
	return false
}

func (r *reservationTable) release(which func(reservation) bool) {
	r.list = slices.DeleteFunc(r.list, which)
}

// Reserver returns the character who has reserved a prop, or NoProp.
func (p *Planner) Reserver(prop world.PropID) world.PropID { return p.reservations.holder(prop) }
