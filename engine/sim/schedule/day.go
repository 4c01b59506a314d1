package schedule

import (
	"errors"
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	noEntry = -1

	// The least time between calls of a Does, and the time if it queued nothing.
	busyPause = 10
	idlePause = int(world.Minute)

	// commuteName is the name of the job that walks to an entry's place.
	commuteName = "commute"
	luckRange   = 1 << 30
)

// day is where a character stands in its timetable.
type day struct {
	Timetable string `json:"timetable,omitzero"`
	Entry     int    `json:"entry"`
	Arrived   bool   `json:"arrived,omitzero"` // it has walked to the entry's place, and done only its routine since
	Pause     int    `json:"pause,omitzero"`   // ticks until Does may be called again
	// Luck decides every chance of the day Date and, for entries that run past midnight, of the day before. It is 0 until rolled.
	Date int    `json:"date,omitzero"`
	Luck [2]int `json:"luck,omitzero"`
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
	if a := &p.agents[slot]; a.Day.Timetable != name {
		a.Day.Timetable = name
		p.enter(a, noEntry)
		p.Reconsider(who)
	}
	return nil
}

// Timetable returns the name of a character's timetable, or blank.
func (p *Planner) Timetable(who world.PropID) string {
	if a := p.recorded(who); a != nil && p.w.Character(who) != nil {
		return a.Day.Timetable
	}
	return ""
}

// Reconsider makes a character look at its timetable now, as it does once a minute anyway.
func (p *Planner) Reconsider(who world.PropID) {
	if a := p.living(who); a != nil {
		a.Day.Pause = 0
		p.consult(a)
	}
}

// consult moves a character on to the entry that applies now.
func (p *Planner) consult(a *agent) {
	d := &a.Day
	if d.Timetable == "" {
		return
	}
	now := p.w.Clock.OfDay()
	if date := int((p.w.Clock - now) / world.Day); date != d.Date || d.Luck[0] == 0 {
		if date != d.Date+1 || d.Luck[0] == 0 {
			d.Luck[0] = 1 + p.w.Random(luckRange)
		}
		d.Date, d.Luck = date, [2]int{1 + p.w.Random(luckRange), d.Luck[0]}
	}
	if entry := p.tables[d.Timetable].entryAt(now, d.Luck, p.w.Globals); entry != d.Entry {
		p.enter(a, entry)
	}
}

func (p *Planner) enter(a *agent, entry int) {
	for i := len(a.Jobs) - 1; i >= 0; i-- {
		if a.Jobs[i].Routine {
			p.abandon(a, i)
		}
	}
	a.Day.Entry, a.Day.Arrived, a.Day.Pause, a.Failures, a.BackOff = entry, false, 0, 0, 0
}

// entryAt returns, of the entries that apply, the one that began last in the past day.
func (t Timetable) entryAt(now world.Time, luck [2]int, globals world.Store) int {
	best, youngest := noEntry, world.Day
	for i := range t {
		e, roll := &t[i], luck[0]
		if e.From > now {
			roll = luck[1]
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

// percentile draws an entry's own number, from 0 to 99, out of the day's luck.
func percentile(luck, entry int) int {
	x := (uint64(luck)<<32 | uint64(entry)) * 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xbf58476d1ce4e5b9
	return int((x >> 32) % 100)
}

// followTimetable finds something for a character with no job, and reports whether it may have.
func (p *Planner) followTimetable(a *agent) bool {
	if a.Day.Timetable == "" || a.Day.Pause > 0 || a.BackOff > 0 {
		return false
	}
	if p.consult(a); a.Day.Entry == noEntry {
		a.Day.Pause = idlePause
		return false
	}
	e := &p.tables[a.Day.Timetable][a.Day.Entry]
	var place world.Value
	if e.At != "" {
		prop := p.w.Prop(p.w.Named(e.At))
		if prop == nil {
			p.noteFailure(a, &job{Name: commuteName}, Gone)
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
	if !p.spend(a, &p.calls) {
		return false
	}
	p.prompted = a.ID
	p.caller.Call(world.Call{Function: e.Does}, a.ID, place)
	p.prompted, a.Day.Pause = world.NoProp, busyPause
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
	a.Jobs = append(a.Jobs, job{ID: p.nextSerial(), Name: commuteName, Tasks: a.commute[:], Routine: true, Commute: true})
}
