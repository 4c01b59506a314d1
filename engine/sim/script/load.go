package script

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/asset"
)

// rulesModule answers the messages that nothing else does.
const rulesModule = "rules"

// maxLoadSteps is for the top levels of all the modules together. It bounds what their globals hold.
const maxLoadSteps = 2 * maxSteps

// exports is what the modules define, by MODULE.NAME.
type exports struct {
	handlers  map[string]*handlers
	functions map[string]*starlark.Function
	names     map[*starlark.Function]string
	rules     handlers
}

// errBroken is the result of loading a module whose own error is reported elsewhere.
var errBroken = errors.New("it has errors")

// loader runs the top level of each module once.
type loader struct {
	m           *Machine
	program     *Program
	predeclared starlark.StringDict
	globals     map[string]starlark.StringDict // nil for a module that failed
	chain       []string                       // the modules being loaded
	problems    []error
	stepsLeft   int // leaving aside the module that is running
}

// load gives the machine its own copy of every module. Builtins are thereby
// bound to one world, and two machines share nothing that could change.
func (m *Machine) load(p *Program) error {
	m.loading = true
	defer func() { m.loading, m.thread = false, nil }()
	m.exports = exports{
		handlers:  map[string]*handlers{},
		functions: map[string]*starlark.Function{},
		names:     map[*starlark.Function]string{},
	}
	l := loader{m: m, program: p, predeclared: m.predeclared(), globals: map[string]starlark.StringDict{}, stepsLeft: maxLoadSteps}
	for _, name := range slices.Sorted(maps.Keys(p.modules)) {
		l.module(name)
	}
	m.keys.keep()
	return errors.Join(l.problems...)
}

func (l *loader) module(name string) starlark.StringDict {
	compiled := l.program.modules[name]
	if globals, done := l.globals[name]; done || compiled == nil || l.stepsLeft <= 0 && len(l.problems) > 0 {
		return globals
	}
	m, outer, outerSteps := l.m, l.m.thread, 0
	if outer != nil {
		outerSteps = int(outer.Steps)
	}
	l.chain = append(l.chain, name)
	m.thread = &starlark.Thread{Load: l.imported, Print: func(*starlark.Thread, string) {}, OnMaxSteps: m.checkLimits}
	l.allow(-outerSteps)
	limit(m.thread, 0)
	globals, err := compiled.Init(m.thread, l.predeclared)
	if err == nil {
		err = l.export(name, compiled, globals)
	}
	l.allow(outerSteps - int(min(m.thread.Steps, m.stepLimit)))
	l.chain, m.thread = l.chain[:len(l.chain)-1], outer
	if err != nil {
		globals = nil
		if !errors.Is(err, errBroken) {
			l.problems = append(l.problems, errors.New(explain(err)))
		}
	}
	l.globals[name] = globals
	return globals
}

// allow changes the steps that are left, and limits the module that is to run to those.
func (l *loader) allow(steps int) {
	l.stepsLeft += steps
	l.m.stepLimit = uint64(min(max(l.stepsLeft, 0), maxSteps))
}

// imported answers a load statement.
func (l *loader) imported(_ *starlark.Thread, file string) (starlark.StringDict, error) {
	name := strings.TrimSuffix(asset.Fold(file), extension)
	if _, exists := l.program.modules[name]; !exists {
		return nil, errors.New("the folder has no such script")
	}
	if at := slices.Index(l.chain, name); at >= 0 {
		return nil, fmt.Errorf("the loads form a cycle: %s, %s", strings.Join(l.chain[at:], ", "), name)
	}
	if globals := l.module(name); globals != nil {
		return globals, nil
	}
	return nil, errBroken
}

// export freezes a module's globals and records its functions and handlers.
func (l *loader) export(module string, compiled *compiledModule, globals starlark.StringDict) error {
	e, file := &l.m.exports, compiled.Filename()
	check := freezeCheck{seen: map[starlark.Value]bool{}}
	defer func() { l.stepsLeft -= check.visits / step }()
	for _, name := range globals.Keys() {
		if !check.ends(globals[name], 0) || check.visits/step > max(l.stepsLeft, 0) {
			return fmt.Errorf("%s: %s is too large or too deeply nested, or is an inner function that calls itself", compiled.globals[name], name)
		}
		full := module + "." + name
		switch v := globals[name].(type) {
		case *handlers:
			e.handlers[full] = v
		case *starlark.Function:
			e.functions[full] = v
			if e.names[v] == "" || v.Name() == name && v.Position().Filename() == file {
				e.names[v] = full
			}
			if message, ok := messageNamed(name); ok && module == rulesModule {
				if err := e.rules.set(message, v); err != nil {
					l.problems = append(l.problems, fmt.Errorf("%s: %w", v.Position(), err))
				}
			}
		}
	}
	globals.Freeze()
	return nil
}

// freezeCheck walks a value as Freeze would, which never returns from a closure that holds itself.
type freezeCheck struct {
	seen   map[starlark.Value]bool // the containers, which Freeze visits once
	visits int
}

func (f *freezeCheck) ends(v starlark.Value, depth int) bool {
	if f.visits++; f.visits > maxSteps || depth > maxDepth {
		return false
	}
	var parts []starlark.Value
	switch v := v.(type) {
	case *starlark.List, *starlark.Dict, *starlark.Set:
		if !f.seen[v] {
			f.seen[v] = true
			parts = partsOf(v)
		}
	case starlark.Tuple:
		parts = v
	case *handlers:
		for _, fn := range v {
			if fn != nil {
				parts = append(parts, fn)
			}
		}
	case *starlark.Builtin:
		parts = append(parts, v.Receiver())
	case *charged:
		parts = append(parts, v.Builtin)
	case *starlark.Function:
		for i := range v.NumParams() {
			parts = append(parts, v.ParamDefault(i))
		}
		for i := range v.NumFreeVars() {
			_, free := v.FreeVar(i)
			parts = append(parts, free)
		}
	}
	return !slices.ContainsFunc(parts, func(part starlark.Value) bool { return !f.ends(part, depth+1) })
}
