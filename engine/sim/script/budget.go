package script

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxSteps   = 1_000_000 // of one call from the engine, with all that it sets off
	maxDepth   = 200       // of calls within calls
	checkEvery = 64        // steps between looks at the depth

	// All calls together may take tickSteps a tick on average, and run maxDebt ahead of that.
	tickSteps  = 100_000
	maxDebt    = 2_000_000
	callSteps  = 20   // for being called at all
	faultSteps = 1000 // for failing

	pauseTicks = int(world.Hour)
	maxPaused  = 1 << 16

	// workPerStep is how many of the cells and props that the world visits make a step.
	workPerStep = 8
)

// Budget is how far the scripts have drawn on their limits. It is saved, so that a loaded game meets
// a limit in the same tick, but is no part of the hash: a game that meets none does not depend on it.
type Budget struct {
	Debt    int            `json:"debt,omitempty"`    // steps beyond the average
	Paused  map[string]int `json:"paused,omitempty"`  // the tick at which each function may run again, by its place
	Scripts uint32         `json:"scripts,omitempty"` // the checksum of those in which they were paused
	Memory  int64          `json:"memory,omitempty"`  // at the last count, with all that has been stored since
}

func (b *Budget) check() error {
	if b.Debt < 0 || b.Debt > maxDebt || len(b.Paused) > maxPaused || b.Memory < 0 || b.Memory > 1<<40 {
		return fmt.Errorf("the scripts cannot owe %d steps, have %d functions paused and hold %d bytes", b.Debt, len(b.Paused), b.Memory)
	}
	return nil
}

// BeginTick gives the scripts the steps of one more tick.
func (m *Machine) BeginTick() {
	m.budget.Debt = max(m.budget.Debt-tickSteps, 0)
	if len(m.budget.Paused) > 0 && m.world.Ticks%int(world.Minute) == 0 {
		maps.DeleteFunc(m.budget.Paused, func(_ string, until int) bool { return until <= m.world.Ticks })
	}
}

// Effort counts the steps of all the calls that the player has not asked for, and the work of the world in steps.
func (m *Machine) Effort() int64 { return m.effort + m.world.Work()/workPerStep }

// ForPlayer says whether the calls that follow are ones that the player has asked for.
// They always run, each with the whole of maxSteps, so that a runaway script cannot lock the player out.
func (m *Machine) ForPlayer(asked bool) { m.forPlayer = asked }

// limit readies a thread for a call that has already spent some steps.
func limit(thread *starlark.Thread, spent uint64) {
	thread.Uncancel()
	thread.Steps = spent
	thread.SetMaxExecutionSteps(spent + 1)
}

func (m *Machine) checkLimits(thread *starlark.Thread) {
	switch {
	case thread.Steps >= m.stepLimit:
		thread.Cancel(m.overrun())
	case thread.CallStackDepth() > maxDepth:
		thread.Cancel("calls are nested too deeply")
	default:
		thread.SetMaxExecutionSteps(thread.Steps + checkEvery)
	}
}

func (m *Machine) overrun() string {
	switch {
	case m.stepLimit >= maxSteps:
		return "too many steps"
	case m.loading:
		return fmt.Sprintf("too many steps: all the scripts together may take %d to load", maxLoadSteps)
	}
	return tickOverrun
}

var tickOverrun = fmt.Sprintf("too many steps: all the scripts together may take %d a tick", tickSteps)

// payForWork spends steps on what the world has done since it was last called.
func (m *Machine) payForWork() {
	if m.world != nil {
		work := m.world.Work()
		m.spend(int(min((work-m.work)/workPerStep, maxSteps)))
		m.work = work
	}
}

// mayStart reports whether a call from the engine is to be made.
func (m *Machine) mayStart(fn *starlark.Function) bool {
	switch {
	case m.forPlayer:
	case len(m.budget.Paused) > 0 && m.budget.Paused[m.placeOf(fn)] > m.world.Ticks:
		return false
	case m.budget.Debt+callSteps >= maxDebt:
		m.pauseCostliest()
		m.fault(fmt.Sprintf("%s: %s was not called: %s", fn.Position(), fn.Name(), tickOverrun))
		return false
	}
	return true
}

// placeOf names a function that the engine calls, which may be a lambda.
func (m *Machine) placeOf(fn *starlark.Function) string {
	if m.places[fn] == "" {
		m.places[fn] = fn.Position().String()
	}
	return m.places[fn]
}

// outlay is the steps that one call has taken.
type outlay struct {
	fn    *starlark.Function
	steps int
}

// runOutermost runs a call from the engine, or the rest of one, on the steps that are left.
func (m *Machine) runOutermost(f *fiber) {
	before, exempt := f.thread.Steps, m.forPlayer
	m.stepLimit, m.fraction, m.work = maxSteps, 0, m.world.Work()
	if !exempt {
		m.stepLimit = min(maxSteps, before+uint64(maxDebt-m.budget.Debt))
	}
	m.spend(callSteps)
	f.next()
	if len(m.waiting) == 0 { // or else their tables live on
		m.keys.rewind()
	}
	if exempt {
		return
	}
	steps := int(max(min(f.thread.Steps, m.stepLimit), before) - before)
	if f.fault != "" {
		steps += faultSteps
	}
	m.effort += int64(steps)
	m.budget.Debt, m.outlays = min(m.budget.Debt+steps, maxDebt), append(m.outlays, outlay{f.fn, steps})
	switch {
	case f.fault != "" && steps > tickSteps:
		f.fault += "\n  " + m.pause(f.fn)
	case m.budget.Debt >= maxDebt:
		m.pauseCostliest()
	}
}

// pauseCostliest pauses the function that has taken most of the steps of this tick, so that the others can go on.
func (m *Machine) pauseCostliest() {
	if len(m.outlays) == 0 {
		return
	}
	totals, worst := map[*starlark.Function]int{}, m.outlays[0].fn
	for _, o := range m.outlays {
		if totals[o.fn] += o.steps; totals[o.fn] > totals[worst] {
			worst = o.fn
		}
	}
	if m.outlays = m.outlays[:0]; totals[worst] >= tickSteps/4 {
		m.fault(fmt.Sprintf("%s: too many steps, tick after tick: %s", worst.Position(), m.pause(worst)))
	}
}

// pause returns what to tell the maker.
func (m *Machine) pause(fn *starlark.Function) string {
	if m.budget.Paused == nil {
		m.budget.Paused = map[string]int{}
	}
	if m.outlays = m.outlays[:0]; len(m.budget.Paused) < maxPaused {
		m.budget.Paused[m.placeOf(fn)] = m.world.Ticks + pauseTicks
	}
	m.budget.Scripts = m.checksum
	return fn.Name() + " will not be called for an hour"
}
