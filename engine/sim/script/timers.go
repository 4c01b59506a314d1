package script

import (
	"fmt"
	"slices"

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

func (ts *timers) add(t Timer) {
	at := len(*ts)
	for at > 0 && (*ts)[at-1].Due > t.Due {
		at--
	}
	*ts = slices.Insert(*ts, at, t)
}

func (ts timers) due(now int) bool { return len(ts) > 0 && ts[0].Due <= now }

func (ts *timers) pop() world.Call {
	call := (*ts)[0].Call
	*ts = slices.Delete(*ts, 0, 1)
	return call
}

func (ts timers) size() (size int64) {
	for _, t := range ts {
		size += t.Call.Size()
	}
	return size
}

func (ts *timers) restore(saved []Timer, in *world.World) error {
	if len(saved) > MaxTimers {
		return fmt.Errorf("%d calls are waiting, and the limit is %d", len(saved), MaxTimers)
	}
	for _, t := range saved {
		ts.add(Timer{t.Due, in.RestoredCall(t.Call)})
	}
	return nil
}
