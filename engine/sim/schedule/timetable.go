package schedule

import (
	"errors"
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxEntries is how many entries a timetable can have, each condition counting as one more.
const MaxEntries = 1024

// Timetable is a day's entries, sorted by From. Of those that share a time, the first that applies is taken.
type Timetable []Entry

// Entry says where a character is from some time on, and what it does there.
type Entry struct {
	From   world.Time // of day
	At     string     // the name of a prop or a mark
	Does   string     // a function, as MODULE.NAME, that is called to queue a job whenever the character has none
	Chance int        // in percent, tried once each day; 0 is taken as 100
	When   []Condition
}

// Condition compares a global variable with a value. One that is unset counts as 0, false or blank.
type Condition struct {
	Global string
	Op     Op
	Value  world.Value
}

// Op is a comparison.
type Op uint8

// The comparisons.
const (
	Equal Op = iota
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
)

const (
	noEntry = -1

	// The least time between calls of a Does, and the time if it queued nothing.
	busyPause = 10
	idlePause = int(world.Minute)

	// commuteName is the name of the job that walks to an entry's place.
	commuteName = "commute"
	seedRange   = 1 << 30
)

// dayState is where a character stands in its timetable.
type dayState struct {
	Timetable string `json:"timetable,omitzero"`
	Entry     int    `json:"entry"`
	Arrived   bool   `json:"arrived,omitzero"` // it has walked to the entry's place, and done only its routine since
	Pause     int    `json:"pause,omitzero"`   // ticks until Does may be called again
	// Seeds decide every chance of the day Date and, for entries that run past midnight, of the day before. They are 0 until rolled.
	Date  int    `json:"date,omitzero"`
	Seeds [2]int `json:"luck,omitzero"`
}

// entryAt returns, of the entries that apply, the one that began last in the past day.
func (t Timetable) entryAt(now world.Time, seeds [2]int, globals world.Store) int {
	best, youngest := noEntry, world.Day
	for i := range t {
		e, roll := &t[i], seeds[0]
		if e.From > now {
			roll = seeds[1]
		}
		if age := (now - e.From).OfDay(); age < youngest && e.applies(percentile(roll, i), globals) {
			best, youngest = i, age
		}
	}
	return best
}

func (e *Entry) applies(roll int, globals world.Store) bool {
	for i := range e.When {
		if !e.When[i].holds(globals) {
			return false
		}
	}
	return e.Chance == 0 || roll < e.Chance
}

// percentile draws an entry's own number, from 0 to 99, out of the day's seed.
func percentile(seed, entry int) int {
	x := (uint64(seed)<<32 | uint64(entry)) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
	return int((x >> 32) % 100)
}

// SetTimetable gives a character another timetable, or none if the name is blank. Its routine job ends.
func (p *Planner) SetTimetable(who world.PropID, name string) error {
	if _, known := p.tables[name]; !known && name != "" {
		return fmt.Errorf("there is no schedule %q", name)
	}
	if p.w.Character(who) == nil {
		return errNoCharacter
	}
	if who == world.Hero && name != "" {
		return errors.New("the hero cannot have a schedule")
	}
	slot, _ := who.Actor()
	p.refresh(int(slot))
	if a := &p.agents.bySlot[slot]; a.Day.Timetable != name {
		a.Day.Timetable = name
		p.enter(a, noEntry)
		p.Reconsider(who)
	}
	return nil
}

// Timetable returns the name of a character's timetable, or blank.
func (p *Planner) Timetable(who world.PropID) string {
	if a := p.agents.recorded(who); a != nil && p.w.Character(who) != nil {
		return a.Day.Timetable
	}
	return ""
}

// Reconsider makes a character look at its timetable now, as it does once a minute anyway.
func (p *Planner) Reconsider(who world.PropID) {
	if a := p.agents.living(who); a != nil {
		a.Day.Pause = 0
		p.updateEntry(a)
	}
}

// updateEntry moves a character on to the entry that applies now.
func (p *Planner) updateEntry(a *agent) {
	d := &a.Day
	if d.Timetable == "" {
		return
	}
	now := p.w.Clock.OfDay()
	if date := int((p.w.Clock - now) / world.Day); date != d.Date || d.Seeds[0] == 0 {
		if date != d.Date+1 || d.Seeds[0] == 0 {
			d.Seeds[0] = 1 + p.w.Random(seedRange)
		}
		d.Date, d.Seeds = date, [2]int{1 + p.w.Random(seedRange), d.Seeds[0]}
	}
	if entry := p.tables[d.Timetable].entryAt(now, d.Seeds, p.w.Globals); entry != d.Entry {
		p.enter(a, entry)
	}
}

func (p *Planner) enter(a *agent, entry int) {
	p.cancel(a, func(j *job) bool { return j.Routine })
	a.Day.Entry, a.Day.Arrived, a.Day.Pause, a.Failures, a.BackOff = entry, false, 0, 0, 0
}

// followTimetable finds something for a character with no job, and reports whether it may have.
func (p *Planner) followTimetable(a *agent) bool {
	if a.Day.Timetable == "" || a.Day.Pause > 0 || a.BackOff > 0 {
		return false
	}
	if p.updateEntry(a); a.Day.Entry == noEntry {
		a.Day.Pause = idlePause
		return false
	}
	e := &p.tables[a.Day.Timetable][a.Day.Entry]
	var place world.Value
	if e.At != "" {
		prop := p.w.Prop(p.w.Named(e.At))
		if prop == nil {
			p.noteFailure(a, &job{Job: Job{Name: commuteName}}, Gone)
			return false
		}
		if !a.Day.Arrived {
			p.commute(a, prop)
			return true
		}
		place = world.Value{Kind: world.PropValue, Prop: prop.ID}
	}
	if e.Does == "" {
		a.Day.Pause = idlePause
		return false
	}
	if !p.budget.spend(a, &p.budget.calls) {
		return false
	}
	p.inDoes = a.ID
	p.call(world.Call{Function: e.Does}, a.ID, place)
	p.inDoes, a.Day.Pause = world.NoProp, busyPause
	if len(a.Jobs) == 0 {
		a.Day.Pause = idlePause
	}
	return true
}

// commute sends a character onto a mark, or up to any other prop.
func (p *Planner) commute(a *agent, place *world.Prop) {
	a.commute[0] = Task{Kind: Go, Target: place.ID}
	if place.Egg == nil {
		a.commute[0].Range = world.Reach
	}
	a.Jobs = append(a.Jobs, job{ID: p.nextSerial(), Job: Job{Name: commuteName, Tasks: a.commute[:]}, Routine: true, Commute: true})
}
