// Package script runs a world's Starlark scripts. They reach nothing but the
// world, the planner and the board, and keep no state of their own.
//
// To add a script function, add one entry to a table in the api_*.go file of its subject, and
// describe it in docs/scripts.md. function.go says how an entry is written.
//
//	api_world.go      finding and making things, time and chance
//	api_tasks.go      the tasks of a character's job
//	api_ui.go         questions, speech, notices, the journal and windows
//	api_scene.go      staged scenes, which stage.go plays
//	api_combat.go     marked ground, pushes, states and the difficulty
//	api_trade.go      the trading screen
//	api_prop.go       the attributes and methods of every prop
//	api_character.go  those of characters
//	api_spot.go       those of places
//	api_store.go      those of vars, stores and stats
//
// inspect*.go find mistakes in scripts without running them. To see how scripts are run,
// start at machine.go, which joins the parts. messages.go lists what the
// engine can send to a script. internal/sandbox keeps Starlark itself within its limits.
package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// MaxHurry is the most ticks that can be asked to pass at once.
const MaxHurry = 7 * int(world.Day)

// Machine runs a program's scripts on one world. It is not safe for concurrent use.
type Machine struct {
	Hurry   int    // how many ticks should pass as fast as they can
	Outcome string // what a script gave to end_game

	Runner        Runner
	Notices       Notices
	Conversations Conversations
	Windows       Windows
	Stage         Stage
	journal       journal
	timers        timers
	hints         []Hint // that last only while something holds
	refreshing    bool   // Refresh is running
	pushes        []Push
	memory        memoryBudget
	meter         sandbox.Meter

	world   *world.World
	planner *schedule.Planner
	board   *prompt.Board
	exports exports
	props   []*prop // by slot, so that handing one to a script seldom allocates
	traits  map[*world.Object]*starlark.Dict
}

// NewMachine loads a program. The planner's Caller should pass its calls on to Call.
func NewMachine(p *Program, w *world.World, planner *schedule.Planner, board *prompt.Board) (*Machine, error) {
	m := &Machine{world: w, planner: planner, board: board, traits: map[*world.Object]*starlark.Dict{}}
	m.Notices = Notices{world: w, board: board, reported: map[string]int{}}
	m.Runner = Runner{meter: &m.meter, world: w, board: board, notices: &m.Notices, budget: stepBudget{checksum: p.modules.Checksum}}
	m.Conversations = Conversations{world: w, board: board, notices: &m.Notices, scripts: m, hurry: &m.Hurry, learnt: map[world.PropID][]prompt.Word{}}
	m.Stage = Stage{m: m}
	m.Windows, m.journal = Windows{board}, journal{board}
	m.memory = memoryBudget{runner: &m.Runner, count: m.countStored, used: m.countStored()}
	return m, m.load(p.modules)
}

func (m *Machine) countStored() int64 {
	return m.world.Stored() + m.planner.Stored() + m.timers.size() + m.Windows.size() + m.journal.size() + m.Stage.size()
}

// Close stops the scripts that are waiting for answers.
func (m *Machine) Close() {
	m.Runner.close()
	m.Conversations.End()
}

// own finds a prop's handler, leaving the rules aside.
func (m *Machine) own(id world.PropID, message Message) *starlark.Function {
	p := m.world.Prop(id)
	if p == nil {
		return nil
	}
	scripts := [3]string{p.Script}
	if p.Object != nil {
		scripts[1] = p.Object.Script
	} else if c := m.world.Character(id); c != nil {
		if scripts[2] = c.Species.Script; c.Person != nil {
			scripts[1] = c.Person.Script
		}
	}
	for _, name := range scripts {
		if name == "" {
			continue
		}
		if h, found := m.exports.values[name].(*handlers); found && h[message] != nil {
			return h[message]
		}
	}
	return nil
}

func (m *Machine) handler(id world.PropID, message Message) *starlark.Function {
	if fn := m.own(id, message); fn != nil || m.world.Prop(id) == nil {
		return fn
	}
	return m.exports.rules[message]
}

// Owns reports whether a prop has a handler for a message, other than that of the rules.
func (m *Machine) Owns(id world.PropID, message Message) bool { return m.own(id, message) != nil }

// Send runs the handler, if there is one, as handler(self, args...).
func (m *Machine) Send(message Message, self world.PropID, args ...world.Value) {
	m.SendThen(nil, message, self, args...)
}

// SendThen is Send, and calls then with whether the handler returned something true. That is later if it asks a question.
func (m *Machine) SendThen(then func(bool), message Message, self world.PropID, args ...world.Value) {
	fn := m.handler(self, message)
	if fn == nil {
		if then != nil {
			then(false)
		}
		return
	}
	f := m.Runner.newFiber(fn)
	f.args, f.then, f.inConversation = m.appendValues(append(f.args, m.prop(self)), args), then, message == talk
	m.Runner.start(f)
}

// Announce sends Start or Hour to the rules.
func (m *Machine) Announce(message Message) {
	if fn := m.exports.rules[message]; fn != nil {
		m.Runner.start(m.Runner.newFiber(fn))
	}
}

// Call runs call.Function(who, first..., call.Args...).
func (m *Machine) Call(call world.Call, who world.PropID, first ...world.Value) {
	if f := m.fiberFor(call); f != nil {
		f.args = m.appendValues(m.appendValues(append(f.args, m.prop(who)), first), call.Args)
		m.Runner.start(f)
	}
}

// fiberFor reports a fault and returns nil if the function is gone, as it may be from an old save.
func (m *Machine) fiberFor(call world.Call) *fiber {
	fn, found := m.exports.values[call.Function].(*starlark.Function)
	if !found {
		m.Notices.fault(fmt.Sprintf("the scripts have no function %q", call.Function))
		return nil
	}
	return m.Runner.newFiber(fn)
}

// RunTimers makes the calls that are due.
func (m *Machine) RunTimers() {
	for len(m.timers) > 0 && m.timers[0].Due <= m.world.Ticks {
		call := m.timers[0].Call
		m.timers = slices.Delete(m.timers, 0, 1)
		if f := m.fiberFor(call); f != nil {
			f.args = m.appendValues(f.args, call.Args)
			m.Runner.start(f)
		}
	}
}

// Press makes the call of a window's button, of a list for one of its items, or of an action of a ware. It ignores anything else.
func (m *Machine) Press(owner world.PropID, index int, item world.PropID) {
	i := m.Windows.indexOf(owner)
	if i >= 0 && m.board.Windows[i].Trade != nil {
		if w := m.board.Windows[i].Trade.Ware(item); w != nil && index >= 0 && index < len(w.Actions) && m.world.Prop(item) != nil {
			m.Call(w.Actions[index].Call, owner, propValue(world.Hero), propValue(item))
		}
		return
	}
	if i < 0 || index < 0 || index >= len(m.board.Windows[i].Widgets) {
		return
	}
	switch w := &m.board.Windows[i].Widgets[index]; {
	case w.Kind == prompt.Button:
		m.Call(w.Call, owner, propValue(world.Hero))
	case w.Kind == prompt.List && m.world.Prop(item) != nil && slices.ContainsFunc(w.Items, func(it prompt.Item) bool { return it.Prop == item }):
		m.Call(w.Call, owner, propValue(world.Hero), propValue(item))
	}
}

// SetTarget makes a request for a target, or with nil withdraws it.
func (m *Machine) SetTarget(t *prompt.Target) {
	if t != m.board.Target {
		m.board.Target = t
		m.board.Revision++
	}
}
