package script

import (
	"slices"
	"sort"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxTimers is how many calls can wait.
const MaxTimers = 1024

// Timer is a call that waits for a tick.
type Timer struct {
	Due  int        `json:"due"` // in World.Ticks
	Call world.Call `json:"call"`
}

// timers are kept in the order in which they go off.
type timers []Timer

// with puts a timer after any that are due in the same tick.
func (ts timers) with(t Timer) timers {
	return slices.Insert(ts, sort.Search(len(ts), func(i int) bool { return ts[i].Due > t.Due }), t)
}

func (ts timers) size() (size int64) {
	for _, t := range ts {
		size += t.Call.Size()
	}
	return size
}
