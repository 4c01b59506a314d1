package script

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// rulesModule answers the messages that nothing else does.
const rulesModule = "rules"

// Program is a folder of compiled scripts. It never changes, so machines may share it. The zero Program is empty.
type Program struct {
	modules sandbox.Modules
	types   map[string]string // of what a trial load exported
	areas   map[string]bool   // the sets of handlers among them that have enter or leave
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
	p := &Program{modules, map[string]string{}, map[string]bool{}}
	for name, v := range trial.exports.values {
		p.types[name] = v.Type()
		if h, is := v.(*handlers); is && cmp.Or(h[Enter], h[Leave], trial.exports.rules[Enter], trial.exports.rules[Leave]) != nil {
			p.areas[name] = true
		}
	}
	return p, nil
}

// Parse calls visit with the syntax of each script in dir, but for those that Compile would find unreadable.
func Parse(fsys fs.FS, dir string, visit func(*syntax.File)) { sandbox.Parse(fsys, dir, visit) }

// HasHandlers reports whether MODULE.NAME is a set of handlers.
func (p *Program) HasHandlers(name string) bool { return p.types[name] == "handlers" }

// HearsOfEntry reports whether enter or leave is answered for a prop with the handlers MODULE.NAME, by them or by the rules.
func (p *Program) HearsOfEntry(name string) bool { return p.areas[name] }

// HasFunction reports whether MODULE.NAME is a function.
func (p *Program) HasFunction(name string) bool { return p.types[name] == "function" }

// Names lists each MODULE.NAME whose value is of a type, such as "function" or "handlers".
func (p *Program) Names(ofType string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(p.types)) {
		if p.types[name] == ofType {
			names = append(names, name)
		}
	}
	return names
}

// load gives the machine its own copy of every module. Builtins are thereby
// bound to one world, and two machines share nothing that could change.
func (m *Machine) load(modules sandbox.Modules) error {
	m.exports = exports{values: starlark.StringDict{}, names: map[*starlark.Function]string{}}
	return m.meter.Load(modules, m.predeclared(), m.exports.add)
}

func (m *Machine) predeclared() starlark.StringDict {
	names := m.meter.Predeclared()
	maps.Copy(names, starlark.StringDict{
		"MINUTE":   starlark.MakeInt(int(world.Minute)),
		"HOUR":     starlark.MakeInt(int(world.Hour)),
		"DAY":      starlark.MakeInt(int(world.Day)),
		"vars":     &store{m: m},
		"handlers": starlark.NewBuiltin("handlers", m.makeHandlers),
	})
	for name, d := range builtins {
		names[name] = &boundFunction{m: m, definition: d}
	}
	return names
}

// exports is what the modules define, by MODULE.NAME.
type exports struct {
	values starlark.StringDict
	names  map[*starlark.Function]string
	rules  handlers
}

func (e *exports) add(g sandbox.Global) error {
	name := g.Module + "." + g.Name
	e.values[name] = g.Value
	fn, isFunction := g.Value.(*starlark.Function)
	if !isFunction {
		return nil
	}
	if e.names[fn] == "" || fn.Name() == g.Name && fn.Position().Filename() == g.File {
		e.names[fn] = name
	}
	if message, ok := messageNamed(g.Name); ok && g.Module == rulesModule {
		if err := e.rules.set(message, fn); err != nil {
			return fmt.Errorf("%s: %w", fn.Position(), err)
		}
	}
	return nil
}
