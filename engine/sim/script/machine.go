package script

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Machine runs a program's scripts on one world. It is not safe for concurrent use.
type Machine struct {
	Hurry   int    // how many ticks should pass as fast as they can
	Outcome string // what a script gave to end_game

	world   *world.World
	planner *schedule.Planner
	board   *prompt.Board
	exports exports
	learnt  map[world.PropID][]prompt.Word // by whom they were learnt from
	timers  []Timer

	checksum  uint32
	budget    Budget
	forPlayer bool
	stepLimit uint64 // of the call that is running
	fraction  uint64 // of a step, charged and not yet counted
	work      int64  // the world's, as far as it has been paid for
	effort    int64
	outlays   []outlay // since the last Rest
	keys      keyLog

	loading bool
	thread  *starlark.Thread // of the script that is running
	running []*fiber         // each was started by the one before
	waiting []*fiber         // for answers; the first one's question is on the board
	idle    []*fiber

	reported map[string]int // the tick at which each fault was last
	props    []*prop        // by slot, so that handing one to a script seldom allocates
	places   map[*starlark.Function]string
	traits   map[*world.Object]*starlark.Dict
}

// NewMachine loads a program. The planner's Caller should pass its calls on to Call.
func NewMachine(p *Program, w *world.World, planner *schedule.Planner, board *prompt.Board) (*Machine, error) {
	m := &Machine{
		world: w, planner: planner, board: board, checksum: p.checksum,
		learnt:   map[world.PropID][]prompt.Word{},
		reported: map[string]int{},
		places:   map[*starlark.Function]string{},
		traits:   map[*world.Object]*starlark.Dict{},
	}
	m.budget.Memory = m.countStored()
	return m, m.load(p)
}

// builtins holds every function that scripts get, by name.
var builtins definitions

// The tables refer to the code that reads them, so they cannot be joined by initializers.
func init() {
	builtins = define(worldBuiltins, taskBuiltins, noticeBuiltins, talkBuiltins, windowBuiltins, journalBuiltins, timerBuiltins)
	methods = define(propMethods)
	maps.Copy(methods, define(characterMethods).forCharacters())
	storeMethods = define(storeFunctions)
	spotMethods = define(spotFunctions)
}

func (m *Machine) predeclared() starlark.StringDict {
	names := starlark.StringDict{
		"MINUTE":   starlark.MakeInt(int(world.Minute)),
		"HOUR":     starlark.MakeInt(int(world.Hour)),
		"DAY":      starlark.MakeInt(int(world.Day)),
		"vars":     &store{m: m},
		"handlers": &charged{starlark.NewBuiltin("handlers", makeHandlers), m, copiesHandlers},
	}
	for name, d := range builtins {
		names[name] = &native{m: m, definition: d}
	}
	m.addGuards(names)
	m.shadowUniverse(names)
	return names
}

// Call runs call.Function(who, first..., call.Args...).
func (m *Machine) Call(call world.Call, who world.PropID, first ...world.Value) {
	if f := m.fiberFor(call); f != nil {
		f.args = m.appendValues(m.appendValues(append(f.args, m.prop(who)), first), call.Args)
		m.start(f)
	}
}

// fiberFor reports a fault and returns nil if the function is gone, as it may be from an old save.
func (m *Machine) fiberFor(call world.Call) *fiber {
	fn := m.exports.functions[call.Function]
	if fn == nil {
		m.fault(fmt.Sprintf("the scripts have no function %q", call.Function))
		return nil
	}
	return m.newFiber(fn)
}

// Waiting returns how many scripts are waiting for answers.
func (m *Machine) Waiting() int { return len(m.waiting) }

// Close stops the scripts that are waiting for answers.
func (m *Machine) Close() {
	for len(m.waiting) > 0 {
		f := m.waiting[0]
		m.waiting = m.waiting[1:]
		m.thread = &f.thread
		f.stop()
	}
	m.thread, m.board.Question = nil, nil
	m.EndConversation()
	m.Rest()
}
