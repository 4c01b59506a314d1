// Package schedule gives characters their day: a timetable by the clock, and under it jobs that are lists of tasks.
//
// Start at Planner.Tick, and step.go for what one turn does. A new kind of task goes in Kind, Planner.run,
// validator.checkTask and Planner.describeTask.
package schedule

import (
	"cmp"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// What one tick may do. Whoever is refused goes first in the next; the hero is never refused.
const (
	searchesPerTick = 6
	callsPerTick    = 128
	stepsPerTurn    = 16 // tasks that one character can finish or start
)

// Caller runs a script's function as function(who, first..., call.Args...).
// The function may use any method of the planner but Tick, Snapshot and Restore.
type Caller func(call world.Call, who world.PropID, first ...world.Value)

// Planner runs every character's timetable and jobs. It is not safe for concurrent use.
//
// It keeps each character's list of jobs and decides what comes next. Its parts do the rest.
type Planner struct {
	w      *world.World
	tables map[string]Timetable
	call   Caller

	agents       agentTable
	reservations reservationTable
	joints       jointList
	waits        waitGraph
	performer    performer
	monitor      monitor
	validator    validator
	failureCalls []failureCall // that have yet to be made
	serial       int64         // the last number given to a job, a joint task or a place in a line
	first        int           // whose turn comes first, after the hero's

	// These last no longer than a tick.
	ticking  bool
	budget   budget
	inDoes   world.PropID // whose Does is running
	inFailed world.PropID // whose Failed is running
}

// New returns a planner for the characters of w, each person with the timetable that it names.
func New(w *world.World, tables map[string]Timetable, call Caller) *Planner {
	levels := 1
	if w.Defs != nil {
		levels = len(w.Defs.Maps)
	}
	p := &Planner{w: w, tables: tables, call: call, first: 1, failureCalls: make([]failureCall, 0, world.MaxCharacters)}
	p.agents.w = w
	p.reservations = reservationTable{w: w, agents: &p.agents, list: make([]reservation, 0, world.MaxCharacters*MaxReservations)}
	p.waits = waitGraph{agents: &p.agents, reservations: &p.reservations, joints: &p.joints, trail: make([]*agent, 0, world.MaxCharacters)}
	p.performer = performer{w: w, budget: &p.budget, router: levelRouter{w: w, levels: levels}}
	p.monitor = monitor{w: w, stats: Stats{StuckNames: make([]string, 0, world.MaxCharacters)}}
	p.validator = validator{tables, levels}
	jobs := make([]job, world.MaxCharacters)
	for i := range jobs {
		p.agents.bySlot[i].Jobs = jobs[i : i : i+1]
		p.refresh(i)
	}
	p.performer.router.listWays() // sets room aside for the searches
	return p
}

// Tick gives each living character its turn. Call it before World.Tick. It allocates only to make a Call.
func (p *Planner) Tick() {
	if p.ticking {
		return
	}
	p.ticking = true
	p.budget = budget{w: p.w, searches: searchesPerTick, calls: callsPerTick, began: p.w.BeginWork()}
	defer func() { p.ticking, p.inDoes, p.inFailed = false, world.NoProp, world.NoProp }()

	p.expireJoints()
	p.turn(0)
	for i := p.first; i < p.agents.used(); i++ {
		p.turn(i)
	}
	for i := 1; i < min(p.first, p.agents.used()); i++ {
		p.turn(i)
	}
	p.first = cmp.Or(p.budget.refused, p.first)
	p.callFailed()
}

func (p *Planner) turn(slot int) {
	a := &p.agents.bySlot[slot]
	if p.w.Living(a.ID) == nil {
		if !p.refresh(slot) {
			return
		}
	} else if a.idle() {
		return
	}
	who := a.ID
	a.BackOff, a.Day.Pause = max(a.BackOff-1, 0), max(a.Day.Pause-1, 0)
	if (p.w.Ticks+slot)%int(world.Minute) == 0 {
		p.updateEntry(a)
	}
	// A script may have done anything in a step, even put someone else in this slot.
	for steps := 1; p.step(a) && steps < stepsPerTurn; steps++ {
		if !p.refresh(slot) || a.ID != who {
			return
		}
	}
	p.monitor.observe(a)
}

// refresh brings a slot's record into line with the world, and reports whether someone lives there.
func (p *Planner) refresh(slot int) bool {
	a := &p.agents.bySlot[slot]
	c := p.w.Character(p.w.PropOf(world.ActorID(slot)))
	if c != nil && c.ID == a.ID && !c.Dead {
		return true
	}
	for len(a.Jobs) > 0 {
		p.abandon(a, 0)
	}
	switch {
	case c == nil && a.ID == world.NoProp:
	case c == nil:
		*a = agent{Jobs: a.Jobs}
	case c.ID != a.ID:
		*a = agent{ID: c.ID, Jobs: a.Jobs, Day: dayState{Entry: noEntry}}
		if c.Person != nil && c.ID != world.Hero && p.tables[c.Person.Schedule] != nil {
			a.Day.Timetable = c.Person.Schedule
		}
	default:
		a.Day.Entry, a.Day.Arrived, a.Stuck = noEntry, false, stuckState{Counted: a.Stuck.Counted}
	}
	return c != nil && !c.Dead
}

func (p *Planner) nextSerial() int64 {
	p.serial++
	return p.serial
}

// budget is what is left of a tick's allowance.
type budget struct {
	w               *world.World
	searches, calls int
	began           int64 // the world's Work
	refused         int   // the slot of the first to find it spent; 0 if none
}

// overworked reports whether the tick has done so much that a character's task must wait for the next.
func (b *budget) overworked(a *agent) bool {
	if b.w.Work()-b.began < world.MaxTickWork {
		return false
	}
	b.refused = cmp.Or(b.refused, int(a.actor()))
	return true
}

// spend takes one of the searches or calls, and reports whether there was one to take.
func (b *budget) spend(a *agent, left *int) bool {
	switch {
	case a.ID == world.Hero:
	case *left > 0:
		*left--
	default:
		b.refused = cmp.Or(b.refused, int(a.actor()))
		return false
	}
	return true
}
