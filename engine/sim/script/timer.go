package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxTimers is how many calls can wait.
const MaxTimers = 1024

// Timer is a call that waits for a tick.
type Timer struct {
	Due  int        `json:"due"` // in World.Ticks
	Call world.Call `json:"call"`
}

var timerBuiltins = functions{
	"after(ticks, fn, *args)": func(c call) starlark.Value {
		if len(c.timers) == MaxTimers {
			refuse("%d calls are waiting, which is the limit", MaxTimers)
		}
		t := Timer{c.world.Ticks + max(c.arg(0).ticks(), 1), c.arg(1).call(c.rest())}
		c.store(t.Call.Size())
		c.spend(len(c.timers) / 32)
		c.addTimer(t)
		return nil
	},
}

// addTimer keeps the timers in the order in which they go off.
func (m *Machine) addTimer(t Timer) {
	at := len(m.timers)
	for at > 0 && m.timers[at-1].Due > t.Due {
		at--
	}
	m.timers = slices.Insert(m.timers, at, t)
}

// RunTimers makes the calls that are due.
func (m *Machine) RunTimers() {
	for len(m.timers) > 0 && m.timers[0].Due <= m.world.Ticks {
		call := m.timers[0].Call
		m.timers = slices.Delete(m.timers, 0, 1)
		if f := m.fiberFor(call); f != nil {
			f.args = m.appendValues(f.args, call.Args)
			m.start(f)
		}
	}
}

func (m *Machine) restoreTimers(timers []Timer) error {
	if len(timers) > MaxTimers {
		return fmt.Errorf("%d calls are waiting, and the limit is %d", len(timers), MaxTimers)
	}
	for _, t := range timers {
		m.addTimer(Timer{t.Due, m.world.RestoredCall(t.Call)})
	}
	return nil
}
