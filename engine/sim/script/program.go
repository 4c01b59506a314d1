package script

import (
	"fmt"
	"io/fs"
	"maps"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// rulesModule answers the messages that nothing else does.
const rulesModule = "rules"

// Program is a folder of compiled scripts. It never changes, so machines may share it. The zero Program is empty.
type Program struct {
	modules             sandbox.Modules
	handlers, functions map[string]bool // that a trial load defined
}

// Compile reads every NAME.star in dir, which may be missing, and loads each
// once to try it. The error has a line for each problem in any of them.
func Compile(fsys fs.FS, dir string) (*Program, error) {
	trial := new(Machine)
	modules, err := sandbox.Compile(fsys, dir, trial.predeclared())
	if err == nil {
		err = trial.load(modules)
	}
	if err != nil {
		return nil, err
	}
	p := &Program{modules, map[string]bool{}, map[string]bool{}}
	for name := range trial.exports.handlers {
		p.handlers[name] = true
	}
	for name := range trial.exports.functions {
		p.functions[name] = true
	}
	return p, nil
}

// Parse calls visit with the syntax of each script in dir, but for those that Compile would find unreadable.
func Parse(fsys fs.FS, dir string, visit func(*syntax.File)) { sandbox.Parse(fsys, dir, visit) }

// HasHandlers reports whether MODULE.NAME is a set of handlers.
func (p *Program) HasHandlers(name string) bool { return p.handlers[name] }

// HasFunction reports whether MODULE.NAME is a function.
func (p *Program) HasFunction(name string) bool { return p.functions[name] }

// load gives the machine its own copy of every module. Builtins are thereby
// bound to one world, and two machines share nothing that could change.
func (m *Machine) load(modules sandbox.Modules) error {
	m.exports = exports{handlers: map[string]*handlers{}, functions: map[string]*starlark.Function{}, names: map[*starlark.Function]string{}}
	return m.meter.Load(modules, m.predeclared(), m.exports.add)
}

func (m *Machine) predeclared() starlark.StringDict {
	names := m.meter.Predeclared()
	maps.Copy(names, starlark.StringDict{
		"MINUTE":   starlark.MakeInt(int(world.Minute)),
		"HOUR":     starlark.MakeInt(int(world.Hour)),
		"DAY":      starlark.MakeInt(int(world.Day)),
		"vars":     &store{m: m},
		"handlers": handlersBuiltin(&m.meter),
	})
	for name, d := range builtins {
		names[name] = &boundFunction{m: m, definition: d}
	}
	return names
}

// exports is what the modules define, by MODULE.NAME.
type exports struct {
	handlers  map[string]*handlers
	functions map[string]*starlark.Function
	names     map[*starlark.Function]string
	rules     handlers
}

func (e *exports) add(g sandbox.Global) error {
	name := g.Module + "." + g.Name
	switch v := g.Value.(type) {
	case *handlers:
		e.handlers[name] = v
	case *starlark.Function:
		e.functions[name] = v
		if e.names[v] == "" || v.Name() == g.Name && v.Position().Filename() == g.File {
			e.names[v] = name
		}
		if message, ok := messageNamed(g.Name); ok && g.Module == rulesModule {
			if err := e.rules.set(message, v); err != nil {
				return fmt.Errorf("%s: %w", v.Position(), err)
			}
		}
	}
	return nil
}
