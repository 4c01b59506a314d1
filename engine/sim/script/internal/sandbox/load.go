package sandbox

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

// maxLoadSteps is for the top levels of all the modules together. It bounds what their globals hold.
const maxLoadSteps = 2 * MaxSteps

var loadOverrun = fmt.Sprintf("too many steps: all the scripts together may take %d to load", maxLoadSteps)

// errBroken is the result of loading a module whose own error is reported elsewhere.
var errBroken = errors.New("it has errors")

// Predeclared returns the names that a module needs in order to be metered. The host adds its own.
func (m *Meter) Predeclared() starlark.StringDict {
	names := starlark.StringDict{}
	for name, apply := range unaryGuards {
		names[guardPrefix+name] = &unaryGuard{m: m, apply: apply}
	}
	for op := syntax.PLUS; op <= syntax.NOT_IN; op++ {
		names[guardPrefix+op.String()] = &operator{m: m, op: plainOperator(op), inPlace: op != plainOperator(op)}
	}
	for name, cost := range builtinCosts {
		if cost != nil {
			names[name] = &charged{starlark.Universe[name].(*starlark.Builtin), m, cost}
		}
	}
	return names
}

// Global is a name that the top level of a module has bound.
type Global struct {
	File, Module, Name string
	Value              starlark.Value
}

// loader runs the top level of each module once.
type loader struct {
	m           *Meter
	modules     map[string]*module
	predeclared starlark.StringDict
	export      func(Global) error
	globals     map[string]starlark.StringDict // nil for a module that failed
	chain       []string                       // the modules being loaded
	problems    []error
	stepsLeft   int // leaving aside the module that is running
}

// Load runs the top level of every module, freezes its globals and gives each to export.
// The error has a line for each problem in compiling, running or exporting any of them.
func (m *Meter) Load(all Modules, predeclared starlark.StringDict, export func(Global) error) error {
	m.Loading, m.reason, m.keys.latest = true, loadOverrun, map[uint32]int32{}
	l := loader{m: m, modules: all.byName, predeclared: predeclared, export: export, globals: map[string]starlark.StringDict{}, stepsLeft: maxLoadSteps}
	for _, name := range slices.Sorted(maps.Keys(l.modules)) {
		l.module(name)
	}
	m.Loading = false
	m.keys.keep()
	return errors.Join(slices.Concat(all.problems, l.problems)...)
}

func (l *loader) module(name string) starlark.StringDict {
	compiled := l.modules[name]
	if globals, done := l.globals[name]; done || compiled == nil || l.stepsLeft <= 0 && len(l.problems) > 0 {
		return globals
	}
	m, outer, outerSteps := l.m, l.m.Thread, 0
	if outer != nil {
		outerSteps = int(outer.Steps)
	}
	l.chain = append(l.chain, name)
	m.Thread = &starlark.Thread{Load: l.imported, Print: func(*starlark.Thread, string) {}, OnMaxSteps: m.CheckLimits}
	l.allow(-outerSteps)
	Attach(m.Thread, 0)
	globals, err := compiled.Init(m.Thread, l.predeclared)
	if err == nil {
		err = l.freeze(name, compiled, globals)
	}
	l.allow(outerSteps - int(min(m.Thread.Steps, m.limit)))
	l.chain, m.Thread = l.chain[:len(l.chain)-1], outer
	if err != nil {
		globals = nil
		if !errors.Is(err, errBroken) {
			l.problems = append(l.problems, errors.New(Explain(err)))
		}
	}
	l.globals[name] = globals
	return globals
}

// allow changes the steps that are left, and limits the module that is to run to those.
func (l *loader) allow(steps int) {
	l.stepsLeft += steps
	l.m.limit = uint64(min(max(l.stepsLeft, 0), MaxSteps))
}

// imported answers a load statement.
func (l *loader) imported(_ *starlark.Thread, file string) (starlark.StringDict, error) {
	name := strings.TrimSuffix(asset.Fold(file), extension)
	if _, exists := l.modules[name]; !exists {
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

// freeze exports a module's globals and freezes them, unless that would take too long.
func (l *loader) freeze(moduleName string, compiled *module, globals starlark.StringDict) error {
	check := freezeCheck{seen: map[starlark.Value]bool{}}
	defer func() { l.stepsLeft -= check.visits / Step }()
	for _, name := range globals.Keys() {
		if !check.ends(globals[name], 0) || check.visits/Step > max(l.stepsLeft, 0) {
			return fmt.Errorf("%s: %s is too large or too deeply nested, or is an inner function that calls itself", compiled.globals[name], name)
		}
		if err := l.export(Global{compiled.Filename(), moduleName, name, globals[name]}); err != nil {
			l.problems = append(l.problems, err)
		}
	}
	globals.Freeze()
	return nil
}

// Container must be implemented by a value of the host's whose Freeze goes on to other values.
type Container interface {
	Parts() []starlark.Value
}

// freezeCheck walks a value as Freeze would, which never returns from a closure that holds itself.
type freezeCheck struct {
	seen   map[starlark.Value]bool // the containers, which Freeze visits once
	visits int
}

func (f *freezeCheck) ends(v starlark.Value, depth int) bool {
	if f.visits++; f.visits > MaxSteps || depth > maxDepth {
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
	case Container:
		parts = v.Parts()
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
