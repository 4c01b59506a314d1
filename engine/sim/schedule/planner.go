package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

// What one tick may do. Whoever is refused goes first in the next; the hero is never refused.
const (
	searchesPerTick = 6
	callsPerTick    = 128
	stepsPerTurn    = 16 // tasks that one character can finish or start
)

// Caller runs a script's function as function(who, first..., call.Args...).
// The function may use any method of the planner but Tick, Snapshot and Restore.
type Caller interface {
	Call(call world.Call, who world.PropID, first ...world.Value)
}

// Planner runs every character's timetable and jobs. It is not safe for concurrent use.
type Planner struct {
	w      *world.World
	tables map[string]Timetable
	caller Caller

	agents   [world.MaxCharacters]agent // by ActorID
	holds    []hold                     // sorted by Prop
	joints   []joint                    // that have yet to start
	reports  []report                   // that have yet to be made
	serial   int64                      // the last number given to a job, a joint task or a place in a line
	first    int                        // whose turn comes first, after the hero's
	stats    Stats
	restored int // how many of the records a snapshot reached to

	// These last no longer than a tick.
	ticking         bool
	searches, calls int
	began           int64        // the world's Work
	refused         int          // the first to find the tick's budget spent; 0 if none
	prompted        world.PropID // whose Does is running
	consoled        world.PropID // whose Failed is running
	links           []link
	trail           []*agent
	seen            [world.MaxCharacters]bool
}

// agent is the planner's record of one character.
type agent struct {
	ID   world.PropID `json:"id"`
	Jobs []job        `json:"jobs,omitempty"` // the present one first
	Day  day          `json:"day"`

	Failures    int     `json:"failures,omitzero"` // since a job last ended well
	BackOff     int     `json:"back_off,omitzero"` // ticks until it will start another job
	LastFailure failure `json:"last_failure,omitzero"`
	Watch       watch   `json:"watch,omitzero"`

	commute [1]Task // backs the job that the planner makes by itself
}

func (a *agent) actor() world.ActorID { return world.ActorID(a.ID.Slot() - 1) }

// idle reports whether a turn would change nothing.
func (a *agent) idle() bool {
	w := &a.Watch
	return len(a.Jobs) == 0 && a.Day.Timetable == "" && a.BackOff == 0 && a.Day.Pause == 0 &&
		w.Jobless == idlePause && w.Stalled == 0 && w.Levels == 0 && !w.Retrying && w.Tried == 0
}

// present returns the job under way, or nil. The pointer lasts until the list of jobs changes.
func (a *agent) present() *job {
	if len(a.Jobs) == 0 {
		return nil
	}
	return &a.Jobs[0]
}

// New returns a planner for the characters of w, each person with the timetable that it names.
func New(w *world.World, tables map[string]Timetable, caller Caller) *Planner {
	p := &Planner{
		w: w, tables: tables, caller: caller, first: 1,
		holds:   make([]hold, 0, world.MaxCharacters*MaxHolds),
		reports: make([]report, 0, world.MaxCharacters),
		trail:   make([]*agent, 0, world.MaxCharacters),
	}
	p.stats.StuckNames = make([]string, 0, world.MaxCharacters)
	jobs := make([]job, len(p.agents))
	for i := range p.agents {
		p.agents[i].Jobs = jobs[i : i : i+1]
		p.refresh(i)
	}
	p.listWays() // sets room aside for the searches
	return p
}

// Tick gives each living character its turn. Call it before World.Tick. It allocates only to make a Call.
func (p *Planner) Tick() {
	if p.ticking {
		return
	}
	p.ticking, p.searches, p.calls, p.refused = true, searchesPerTick, callsPerTick, 0
	p.began = p.w.BeginWork()
	defer func() { p.ticking, p.prompted, p.consoled = false, world.NoProp, world.NoProp }()

	p.expireJoints()
	p.turn(0)
	for i := p.first; i < p.slots(); i++ {
		p.turn(i)
	}
	for i := 1; i < min(p.first, p.slots()); i++ {
		p.turn(i)
	}
	if p.refused != 0 {
		p.first = p.refused
	}
	p.makeReports()
}

// slots returns how many of the records may be in use.
func (p *Planner) slots() int { return min(max(len(p.w.Actors), p.restored), len(p.agents)) }

func (p *Planner) turn(slot int) {
	a := &p.agents[slot]
	if c := p.w.Character(a.ID); c == nil || c.Dead {
		if !p.refresh(slot) {
			return
		}
	} else if a.idle() {
		return
	}
	who := a.ID
	a.BackOff, a.Day.Pause = max(a.BackOff-1, 0), max(a.Day.Pause-1, 0)
	if (p.w.Ticks+slot)%int(world.Minute) == 0 {
		p.consult(a)
	}
	// A script may have done anything in a step, even put someone else in this slot.
	for steps := 1; p.step(a) && steps < stepsPerTurn; steps++ {
		if !p.refresh(slot) || a.ID != who {
			return
		}
	}
	p.observe(a)
}

// refresh brings a slot's record into line with the world, and reports whether someone lives there.
func (p *Planner) refresh(slot int) bool {
	a := &p.agents[slot]
	var c *world.Character
	if slot < len(p.w.Actors) {
		c = p.w.Character(p.w.PropOf(world.ActorID(slot)))
	}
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
		*a = agent{ID: c.ID, Jobs: a.Jobs, Day: day{Entry: noEntry}}
		if c.Person != nil && c.ID != world.Hero && p.tables[c.Person.Schedule] != nil {
			a.Day.Timetable = c.Person.Schedule
		}
	default:
		a.Day.Entry, a.Day.Arrived, a.Watch = noEntry, false, watch{Counted: a.Watch.Counted}
	}
	return c != nil && !c.Dead
}

// living returns a living character's record, or nil. It changes nothing, so a newcomer may have none yet.
func (p *Planner) living(who world.PropID) *agent {
	if c := p.w.Character(who); c != nil && !c.Dead {
		return p.recorded(who)
	}
	return nil
}

// recorded returns the record that bears an id, or nil.
func (p *Planner) recorded(who world.PropID) *agent {
	if slot, ok := who.Actor(); ok && p.agents[slot].ID == who {
		return &p.agents[slot]
	}
	return nil
}

// overworked reports whether the tick has done so much that a character's task must wait for the next.
func (p *Planner) overworked(a *agent) bool {
	if p.w.Work()-p.began < world.MaxTickWork {
		return false
	}
	if p.refused == 0 {
		p.refused = int(a.actor())
	}
	return true
}

// spend takes one from a budget of the tick, and reports whether there was one to take.
func (p *Planner) spend(a *agent, budget *int) bool {
	switch {
	case a.ID == world.Hero:
	case *budget > 0:
		*budget--
	default:
		if p.refused == 0 {
			p.refused = int(a.actor())
		}
		return false
	}
	return true
}

func (p *Planner) nextSerial() int64 {
	p.serial++
	return p.serial
}

func (p *Planner) levels() int {
	if p.w.Defs == nil {
		return 1
	}
	return len(p.w.Defs.Maps)
}

func (p *Planner) where(a *agent) world.Spot {
	body := &p.w.Actors[a.actor()]
	return world.Spot{Level: body.Level, Pos: body.Pos}
}
