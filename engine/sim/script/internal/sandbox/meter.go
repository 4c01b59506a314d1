// Package sandbox makes any Starlark safe to run, by counting steps for all the time and memory
// that it takes. It knows nothing of the game.
//
// Start at meter.go. compile.go and load.go read and run a folder of modules. rewrite.go puts the
// guards of guards.go around each operation whose cost depends on its operands, and cost.go and
// hash_keys.go work out those costs. Each of Starlark's own functions and methods has its
// cost in the tables of builtins.go.
package sandbox

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

const (
	// MaxSteps is the limit of one call from the engine, with all that it sets off.
	MaxSteps   = 1_000_000
	maxDepth   = 200 // of calls within calls
	checkEvery = 64  // steps between looks at the depth

	maxCause       = 4096 // bytes of an error
	maxFaultFrames = 12
)

// Meter counts the steps of the script that is running, and stops it at a limit. The zero Meter is ready to Load.
type Meter struct {
	Thread  *starlark.Thread // of the script that is running, or nil
	Loading bool             // it is the top level of a module

	limit    uint64
	reason   string // for a limit below MaxSteps
	fraction uint64 // of a step, charged and not yet counted
	keys     keyLog
}

// Begin starts a call from the engine. The reason is its error if it reaches a limit that is below MaxSteps.
func (m *Meter) Begin(limit uint64, reason string) { m.limit, m.reason, m.fraction = limit, reason, 0 }

// Attach readies a thread for a call that has already spent some steps. Its OnMaxSteps must be CheckLimits.
func Attach(thread *starlark.Thread, spent uint64) {
	thread.Uncancel()
	thread.Steps = spent
	thread.SetMaxExecutionSteps(spent + 1)
}

// CheckLimits cancels a thread that has run too long or too deep.
func (m *Meter) CheckLimits(thread *starlark.Thread) {
	switch {
	case thread.Steps >= m.limit:
		thread.Cancel(m.overrun())
	case thread.CallStackDepth() > maxDepth:
		thread.Cancel("calls are nested too deeply")
	default:
		thread.SetMaxExecutionSteps(thread.Steps + checkEvery)
	}
}

func (m *Meter) overrun() string {
	if m.limit >= MaxSteps {
		return "too many steps"
	}
	return m.reason
}

// Spend counts work that has been done. If that was too much, the script stops at its next instruction.
func (m *Meter) Spend(steps int) { m.Thread.Steps += uint64(steps) }

// Charge counts work that is yet to be done, and refuses it if there are not the steps.
func (m *Meter) Charge(parts int64) {
	total := uint64(parts) + m.fraction
	m.Thread.Steps += total / Step
	if m.fraction = total % Step; m.Thread.Steps >= m.limit {
		Refuse("stopped: %s", m.overrun())
	}
}

// refusal is the panic by which a function that scripts call gives up. Catch stands wherever the interpreter calls one.
type refusal struct{ error }

// Refuse fails the script that is running, and does not return.
func Refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

// Must is Refuse for an error that may be nil.
func Must(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// Catch turns a refusal into an error about name, which may be blank. It must be deferred.
func Catch(name string, err *error) {
	switch r := recover().(type) {
	case nil:
	case refusal:
		if _, traced := errors.AsType[*starlark.EvalError](r.error); traced || name == "" {
			*err = r.error
		} else {
			*err = fmt.Errorf("%s: %w", name, r.error)
		}
	default:
		panic(r)
	}
}

// Explain gives an error as FILE:LINE:COLUMN: CAUSE, followed by the calls that led there, the latest first.
func Explain(err error) string {
	failure, ok := errors.AsType[*starlark.EvalError](err)
	if !ok {
		return err.Error()
	}
	cause := strings.Replace(Clip(failure.Msg, maxCause), "Starlark computation cancelled", "stopped", 1)
	frames := slices.DeleteFunc(slices.Clone(failure.CallStack), func(f starlark.CallFrame) bool {
		return f.Pos.Filename() == "<builtin>"
	})
	if len(frames) == 0 {
		return cause
	}
	slices.Reverse(frames)
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s", frames[0].Pos, cause)
	for i, frame := range frames {
		if i == maxFaultFrames {
			fmt.Fprintf(&text, "\n  and %d more", len(frames)-i)
			break
		}
		if len(frames) > 1 || frame.Name != "<toplevel>" {
			fmt.Fprintf(&text, "\n  in %s, %s", frame.Name, frame.Pos)
		}
	}
	return text.String()
}

// Clip shortens text to about limit bytes.
func Clip(text string, limit int) string {
	if len(text) > limit {
		text = text[:limit] + "..."
	}
	return strings.ToValidUTF8(text, "")
}

// Opaque supplies the methods of a value that has nothing to freeze and cannot be a key.
type Opaque struct{}

// Freeze does nothing.
func (Opaque) Freeze() {}

// Truth is true.
func (Opaque) Truth() starlark.Bool { return true }

// Hash fails.
func (Opaque) Hash() (uint32, error) { return 0, errors.New("unhashable value") }
