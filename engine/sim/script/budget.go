package script

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	// All calls together may take tickSteps a tick on average, and run maxDebt ahead of that.
	tickSteps  = 100_000
	maxDebt    = 2_000_000
	callSteps  = 20   // for being called at all
	faultSteps = 1000 // for failing

	pauseTicks = int(world.Hour)
	maxPaused  = 1 << 16

	// bytesPerStep is how much of what is stored, or counted, makes a step.
	bytesPerStep = 256
)

var tickOverrun = fmt.Sprintf("too many steps: all the scripts together may take %d a tick", tickSteps)

// stepBudget shares the steps of each tick among the calls from the engine, and pauses functions that take too many.
type stepBudget struct {
	debt     int
	paused   map[string]int // the tick at which each function may run again, by its place, since it may be a lambda
	checksum uint32         // of the scripts, without which a place means nothing
	pausedIn uint32         // that checksum, once any function has been paused
	calls    []callCost     // of this batch
}

type callCost struct {
	fn    *starlark.Function
	steps int
}

func (b *stepBudget) beginTick(now int) {
	b.debt = max(b.debt-tickSteps, 0)
	if len(b.paused) > 0 && now%int(world.Minute) == 0 {
		maps.DeleteFunc(b.paused, func(_ string, until int) bool { return until <= now })
	}
}

func (b *stepBudget) left() int { return maxDebt - b.debt }

func (b *stepBudget) spend(fn *starlark.Function, steps int) {
	b.debt, b.calls = min(b.debt+steps, maxDebt), append(b.calls, callCost{fn, steps})
}

// costliest returns the function that has taken most steps lately, or nil if that is not many, and starts counting anew.
func (b *stepBudget) costliest() (worst *starlark.Function) {
	totals := map[*starlark.Function]int{}
	for _, c := range b.calls {
		if totals[c.fn] += c.steps; totals[c.fn] > totals[worst] {
			worst = c.fn
		}
	}
	if b.calls = b.calls[:0]; totals[worst] < tickSteps/4 {
		return nil
	}
	return worst
}

// pause returns what to tell the maker.
func (b *stepBudget) pause(fn *starlark.Function, now int) string {
	if b.paused == nil {
		b.paused = map[string]int{}
	}
	if len(b.paused) < maxPaused {
		b.paused[fn.Position().String()] = now + pauseTicks
	}
	b.calls, b.pausedIn = b.calls[:0], b.checksum
	return fn.Name() + " will not be called for an hour"
}

func (b *stepBudget) isPaused(fn *starlark.Function, now int) bool {
	return len(b.paused) > 0 && b.paused[fn.Position().String()] > now
}

// memoryBudget is the world's one limit on all that scripts keep in it.
//
// Nothing is given back when a value is replaced or its owner goes. Instead, when the
// running total passes the limit, what is really there is counted and becomes the total.
type memoryBudget struct {
	used   int64
	count  func() int64
	runner *Runner // whose script pays for storing and counting
}

// take makes room for something that a script is about to keep, or refuses it.
func (b *memoryBudget) take(size int64) {
	b.runner.meter.Charge(size * sandbox.Step / bytesPerStep)
	if b.used+size > world.MaxStored {
		b.used = b.count()
		b.runner.meter.Spend(int(min(b.used/bytesPerStep, sandbox.MaxSteps)))
		b.runner.payForWork()
	}
	if b.used+size > world.MaxStored {
		sandbox.Refuse("the world is full: its stores, jobs, timers, windows and journal may hold %d MiB in all", world.MaxStored>>20)
	}
	b.used += size
}
