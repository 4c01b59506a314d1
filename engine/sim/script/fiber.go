package script

import (
	"errors"
	"fmt"
	"iter"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
)

const (
	maxRunning = 16 // scripts that the engine has called while serving another
	maxWaiting = 512

	questionSteps = maxSteps / 500 // so that a script cannot ask for ever
	frameSteps    = 100            // for each call that waits with it, on a stack of its own
)

var errClosed = errors.New("the game has closed")

// fiber is a coroutine that runs one script after another, and can stop in the middle of one.
type fiber struct {
	thread starlark.Thread
	next   func() (struct{}, bool) // nil while it has no coroutine
	stop   func()
	yield  func(struct{}) bool

	fn      *starlark.Function
	args    starlark.Tuple
	then    func(result bool) // may be nil
	talking bool              // it is answering a word of the conversation

	question *prompt.Question // that it is waiting on
	answer   starlark.Value
	result   bool
	fault    string // why it has failed, until that is reported
}

func (m *Machine) newFiber(fn *starlark.Function) *fiber {
	var f *fiber
	if last := len(m.idle) - 1; last >= 0 {
		f, m.idle = m.idle[last], m.idle[:last]
	} else {
		f = &fiber{}
		f.thread.OnMaxSteps = m.checkLimits
		f.thread.Print = func(_ *starlark.Thread, text string) {
			m.spend(noticeSteps)
			m.Tell(clip(text, maxText))
		}
	}
	f.fn, f.args, f.then, f.talking, f.result = fn, f.args[:0], nil, false, false
	return f
}

func (m *Machine) start(f *fiber) {
	if len(m.running) >= maxRunning {
		m.thread.Cancel("scripts set each other off too deeply")
		m.finish(f)
		return
	}
	if m.thread == nil && !m.mayStart(f.fn) {
		m.finish(f)
		return
	}
	if f.next == nil {
		f.next, f.stop = iter.Pull(func(yield func(struct{}) bool) {
			f.yield = yield
			growStack(0)
			for m.execute(f); yield(struct{}{}); {
				m.execute(f)
			}
		})
	}
	var spent uint64
	if m.thread != nil {
		spent = m.thread.Steps
	}
	limit(&f.thread, spent)
	m.resume(f)
}

// growStack gives a new coroutine the stack that most scripts need while there is little on it to move.
// Growing it by halves in the middle of each script took a quarter of the village's tick.
//
//go:noinline
func growStack(i int) byte {
	var frame [10 << 10]byte
	return frame[i]
}

func (m *Machine) execute(f *fiber) {
	result, err := starlark.Call(&f.thread, f.fn, f.args, nil)
	if err == nil {
		f.result = bool(result.Truth())
	} else if !errors.Is(err, errClosed) {
		f.fault = explain(err)
	}
}

// resume runs a fiber until its script ends or asks a question.
func (m *Machine) resume(f *fiber) {
	outer := m.thread
	m.thread, m.running = &f.thread, append(m.running, f)
	if outer == nil {
		m.runOutermost(f)
	} else {
		f.next()
	}
	m.thread, m.running = outer, m.running[:len(m.running)-1]
	if outer != nil {
		outer.Steps = f.thread.Steps
	}
	if f.fault != "" {
		m.fault(f.fault)
		f.fault = ""
	}
	if f.question == nil {
		m.finish(f)
	}
}

func (m *Machine) finish(f *fiber) {
	clear(f.args)
	m.idle = append(m.idle, f)
	if f.then != nil {
		f.then(f.result)
	}
}

// Rest ends the idle coroutines. Call it after each batch of calls, such as a tick: Go lets a coroutine
// run only while its caller is locked to the same OS thread as when it began, or to none, and a
// window may open or close between two batches.
func (m *Machine) Rest() {
	m.outlays = m.outlays[:0]
	for _, f := range m.idle {
		if f.next != nil {
			f.stop()
			f.next = nil
		}
	}
}

// ask suspends the running script until Answer or CancelQuestion.
func (m *Machine) ask(q *prompt.Question) (starlark.Value, error) {
	if len(m.waiting) >= maxWaiting {
		return nil, fmt.Errorf("%d scripts are already waiting for answers", maxWaiting)
	}
	m.charge(step * int64(questionSteps+frameSteps*(m.thread.CallStackDepth()-2)))
	f := m.running[len(m.running)-1]
	f.question, m.waiting = q, append(m.waiting, f)
	m.showQuestion()
	if !f.yield(struct{}{}) {
		return nil, errClosed
	}
	return f.answer, nil
}

func (m *Machine) showQuestion() {
	m.board.Question = nil
	if len(m.waiting) > 0 {
		m.board.Question = m.waiting[0].question
	}
	m.board.Revision++
}

// Answer resumes the script whose question is on the board, unless n is not among the answers.
func (m *Machine) Answer(n int) {
	if len(m.waiting) > 0 {
		if q := m.waiting[0].question; q.Low <= n && n <= q.High {
			m.reply(starlark.MakeInt(n))
		}
	}
}

// CancelQuestion resumes the script whose question is on the board, with None.
func (m *Machine) CancelQuestion() {
	if len(m.waiting) > 0 {
		m.reply(starlark.None)
	}
}

// reply resumes the first waiting script. If it asks again, it keeps its place in line.
func (m *Machine) reply(answer starlark.Value) {
	f := m.waiting[0]
	m.waiting = m.waiting[1:]
	f.question, f.answer = nil, answer
	m.showQuestion()
	m.resume(f)
	if last := len(m.waiting) - 1; last > 0 && m.waiting[last] == f {
		copy(m.waiting[1:], m.waiting[:last])
		m.waiting[0] = f
		m.showQuestion()
	}
}
