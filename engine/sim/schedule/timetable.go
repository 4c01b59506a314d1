// Package schedule gives characters their day: a timetable by the clock, and under it jobs that are lists of tasks.
package schedule

import "github.com/sapper-engine/sapper/engine/sim/world"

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
