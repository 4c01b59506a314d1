package script

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxRunning = 16 // scripts that the engine has called while serving another
	maxWaiting = 512

	questionSteps = sandbox.MaxSteps / 500 // so that a script cannot ask for ever
	frameSteps    = 100                    // for each call that waits with it, on a stack of its own

	// workPerStep is how many of the cells and props that the world visits make a step.
	workPerStep = 8
)

var errClosed = errors.New("the game has closed")

// Runner runs each call from the engine on a fiber, within the step budget, and keeps those that wait for the player's answer.
type Runner struct {
	// ForPlayer says that the calls that follow are ones that the player has asked for. They always
	// run, each with the whole of sandbox.MaxSteps, so that a runaway script cannot lock the player out.
	ForPlayer bool

	meter   *sandbox.Meter
	world   *world.World
	board   *prompt.Board
	notices *Notices

	budget  stepBudget
	effort  int64    // the steps that the budget has ever paid
	work    int64    // the world's, as far as it has been paid for
	running []*fiber // each was started by the one before
	waiting []*fiber // for answers; the first one's question is on the board
	idle    []*fiber
}

// fiber is a coroutine that runs one script after another, and can stop in the middle of one.
type fiber struct {
	thread starlark.Thread
	next   func() (struct{}, bool) // nil while it has no coroutine
	stop   func()
	yield  func(struct{}) bool

	fn             *starlark.Function
	args           starlark.Tuple
	then           func(result bool) // may be nil
	inConversation bool              // it is answering a word of the conversation

	question *prompt.Question // that it is waiting on
	answer   starlark.Value
	result   bool
	fault    string // why it has failed, until that is reported
}

// BeginTick gives the scripts the steps of one more tick.
func (r *Runner) BeginTick() { r.budget.beginTick(r.world.Ticks) }

// Effort counts the steps of all the calls that the player has not asked for, and the work of the world in steps.
func (r *Runner) Effort() int64 { return r.effort + r.world.Work()/workPerStep }

// payForWork spends steps on what the world has done since it was last called.
func (r *Runner) payForWork() {
	work := r.world.Work()
	r.meter.Spend(int(min((work-r.work)/workPerStep, sandbox.MaxSteps)))
	r.work = work
}

func (r *Runner) newFiber(fn *starlark.Function) *fiber {
	var f *fiber
	if last := len(r.idle) - 1; last >= 0 {
		f, r.idle = r.idle[last], r.idle[:last]
	} else {
		f = &fiber{}
		f.thread.OnMaxSteps = r.meter.CheckLimits
		f.thread.Print = func(_ *starlark.Thread, text string) {
			r.meter.Spend(noticeSteps)
			r.notices.Tell(sandbox.Clip(text, maxText))
		}
	}
	f.fn, f.args, f.then, f.inConversation, f.result = fn, f.args[:0], nil, false, false
	return f
}

func (r *Runner) start(f *fiber) {
	if len(r.running) >= maxRunning {
		r.meter.Thread.Cancel("scripts set each other off too deeply")
		r.finish(f)
		return
	}
	var spent uint64
	if outer := r.meter.Thread; outer != nil {
		spent = outer.Steps
	} else if !r.ForPlayer && !r.mayStart(f.fn) {
		r.finish(f)
		return
	}
	if f.next == nil {
		f.next, f.stop = iter.Pull(func(yield func(struct{}) bool) {
			f.yield = yield
			growStack(0)
			for r.execute(f); yield(struct{}{}); {
				r.execute(f)
			}
		})
	}
	sandbox.Attach(&f.thread, spent)
	r.resume(f)
}

// mayStart reports whether the budget allows a call from the engine.
func (r *Runner) mayStart(fn *starlark.Function) bool {
	switch {
	case r.budget.isPaused(fn, r.world.Ticks):
		return false
	case r.budget.left() <= callSteps:
		r.pauseCostliest()
		r.notices.fault(fmt.Sprintf("%s: %s was not called: %s", fn.Position(), fn.Name(), tickOverrun))
		return false
	}
	return true
}

// pauseCostliest pauses the function that has taken most of the steps of this tick, so that the others can go on.
func (r *Runner) pauseCostliest() {
	if fn := r.budget.costliest(); fn != nil {
		r.notices.fault(fmt.Sprintf("%s: too many steps, tick after tick: %s", fn.Position(), r.budget.pause(fn, r.world.Ticks)))
	}
}

// growStack gives a new coroutine the stack that most scripts need while there is little on it to move.
// Growing it by halves in the middle of each script took a quarter of the village's tick.
//
//go:noinline
func growStack(i int) byte {
	var frame [10 << 10]byte
	return frame[i]
}

func (r *Runner) execute(f *fiber) {
	result, err := starlark.Call(&f.thread, f.fn, f.args, nil)
	if err == nil {
		f.result = bool(result.Truth())
	} else if !errors.Is(err, errClosed) {
		f.fault = sandbox.Explain(err)
	}
}

// resume runs a fiber until its script ends or asks a question.
func (r *Runner) resume(f *fiber) {
	outer := r.meter.Thread
	r.meter.Thread, r.running = &f.thread, append(r.running, f)
	if outer == nil {
		r.runOutermost(f)
	} else {
		f.next()
		outer.Steps = f.thread.Steps
	}
	r.meter.Thread, r.running = outer, r.running[:len(r.running)-1]
	if f.fault != "" {
		r.notices.fault(f.fault)
		f.fault = ""
	}
	if f.question == nil {
		r.finish(f)
	}
}

// runOutermost runs a call from the engine, or the rest of one, on the steps that are left.
func (r *Runner) runOutermost(f *fiber) {
	before, limit, exempt := f.thread.Steps, uint64(sandbox.MaxSteps), r.ForPlayer
	if !exempt {
		limit = min(limit, before+uint64(r.budget.left()))
	}
	r.meter.Begin(limit, tickOverrun)
	r.meter.Spend(callSteps)
	r.work = r.world.Work()
	f.next()
	if len(r.waiting) == 0 {
		r.meter.ForgetKeys()
	}
	if exempt {
		return
	}
	steps := int(max(min(f.thread.Steps, limit), before) - before)
	if f.fault != "" {
		steps += faultSteps
	}
	r.effort += int64(steps)
	switch r.budget.spend(f.fn, steps); {
	case f.fault != "" && steps > tickSteps:
		f.fault += "\n  " + r.budget.pause(f.fn, r.world.Ticks)
	case r.budget.left() == 0:
		r.pauseCostliest()
	}
}

func (r *Runner) finish(f *fiber) {
	clear(f.args)
	r.idle = append(r.idle, f)
	if f.then != nil {
		f.then(f.result)
	}
}

// EndBatch ends the idle coroutines. Call it after each batch of calls, such as a tick: Go lets a coroutine
// run only while its caller is locked to the same OS thread as when it began, or to none, and a
// window may open or close between two batches.
func (r *Runner) EndBatch() {
	r.budget.calls = r.budget.calls[:0]
	for _, f := range r.idle {
		if f.next != nil {
			f.stop()
			f.next = nil
		}
	}
}

func (r *Runner) close() {
	for _, f := range r.waiting {
		r.meter.Thread = &f.thread
		f.stop()
	}
	r.waiting, r.meter.Thread, r.board.Question = nil, nil, nil
	r.EndBatch()
}

// current returns the fiber of the script that is running.
func (r *Runner) current() *fiber { return r.running[len(r.running)-1] }

// Waiting returns how many scripts are waiting for answers.
func (r *Runner) Waiting() int { return len(r.waiting) }

// ask suspends the running script until Answer or CancelQuestion.
func (r *Runner) ask(q *prompt.Question) starlark.Value {
	if len(r.waiting) >= maxWaiting {
		sandbox.Refuse("%d scripts are already waiting for answers", maxWaiting)
	}
	r.meter.Charge(sandbox.Step * int64(questionSteps+frameSteps*(r.meter.Thread.CallStackDepth()-2)))
	f := r.current()
	f.question, r.waiting = q, append(r.waiting, f)
	r.showQuestion()
	if !f.yield(struct{}{}) {
		sandbox.Must(errClosed)
	}
	return f.answer
}

func (r *Runner) showQuestion() {
	r.board.Question = nil
	if len(r.waiting) > 0 {
		r.board.Question = r.waiting[0].question
	}
	r.board.Revision++
}

// Answer resumes the script whose question is on the board, unless n is not among the answers.
func (r *Runner) Answer(n int) {
	if len(r.waiting) > 0 && r.waiting[0].question.Low <= n && n <= r.waiting[0].question.High {
		r.reply(starlark.MakeInt(n))
	}
}

// CancelQuestion resumes the script whose question is on the board, with None.
func (r *Runner) CancelQuestion() {
	if len(r.waiting) > 0 {
		r.reply(starlark.None)
	}
}

// reply resumes the first waiting script. If it asks again, it keeps its place in line.
func (r *Runner) reply(answer starlark.Value) {
	f := r.waiting[0]
	r.waiting = r.waiting[1:]
	f.question, f.answer = nil, answer
	r.showQuestion()
	r.resume(f)
	if last := len(r.waiting) - 1; last > 0 && r.waiting[last] == f {
		r.waiting = slices.Insert(r.waiting[:last], 0, f)
		r.showQuestion()
	}
}
