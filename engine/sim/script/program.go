// Package script runs a world's Starlark scripts. They reach nothing but the
// world, the planner and the board, and keep no state of their own.
package script

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

const (
	extension    = ".star"
	maxModules   = 1024
	maxTotalSize = 4 << 20
	// maxUndefined is how many unknown names a file is told of. For each, all its names are searched for a likeness.
	maxUndefined = 10
)

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, Recursion: true}

// Program is a folder of compiled scripts. It never changes, so machines may share it. The zero Program is empty.
type Program struct {
	modules             map[string]*compiledModule // nil for one that did not compile
	handlers, functions map[string]bool            // that a trial load defined
	checksum            uint32                     // of the sources
}

type compiledModule struct {
	*starlark.Program
	globals map[string]syntax.Position // where each is first bound
}

// Compile reads every NAME.star in dir, which may be missing, and loads each
// once to try it. The error has a line for each problem in any of them.
func Compile(fsys fs.FS, dir string) (*Program, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	p := &Program{modules: map[string]*compiledModule{}, handlers: map[string]bool{}, functions: map[string]bool{}}
	trial := &Machine{}
	predeclared := trial.predeclared()
	var problems []error
	total := 0
	for _, entry := range entries {
		name, isScript := strings.CutSuffix(asset.Fold(entry.Name()), extension)
		if !isScript || entry.IsDir() || strings.HasPrefix(name, ".") {
			continue
		}
		file := path.Join(dir, entry.Name())
		if _, taken := p.modules[name]; taken {
			problems = append(problems, fmt.Errorf("%s: another file is also the module %s", file, name))
			continue
		}
		if len(p.modules) == maxModules {
			return nil, fmt.Errorf("%s: there are more than %d scripts", dir, maxModules)
		}
		p.modules[name] = nil
		text, err := readSource(fsys, file)
		if total += len(text); total > maxTotalSize {
			return nil, fmt.Errorf("%s: with this one, the scripts are over %d MiB in all", file, maxTotalSize>>20)
		}
		if p.checksum = crc32.Update(p.checksum, crc32.IEEETable, []byte(text)); err == nil {
			p.modules[name], err = compileFile(file, text, predeclared)
		}
		if err != nil {
			problems = append(problems, err)
		}
	}
	if err := errors.Join(append(problems, trial.load(p))...); err != nil {
		return nil, err
	}
	for name := range trial.exports.handlers {
		p.handlers[name] = true
	}
	for name := range trial.exports.functions {
		p.functions[name] = true
	}
	return p, nil
}

func compileFile(name, text string, predeclared starlark.StringDict) (*compiledModule, error) {
	tree, err := parse(name, text)
	if err != nil {
		return nil, err
	}
	addGuards(tree)
	undefined := 0
	program, err := starlark.FileProgram(tree, func(name string) bool {
		if predeclared.Has(name) || starlark.Universe.Has(name) {
			return predeclared.Has(name)
		}
		undefined++
		return undefined > maxUndefined
	})
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		each := make([]error, min(len(list), maxUndefined))
		for i := range each {
			each[i] = list[i]
		}
		return nil, errors.Join(each...)
	}
	if err != nil {
		return nil, err
	}
	compiled := &compiledModule{program, map[string]syntax.Position{}}
	for _, global := range tree.Module.(*resolve.Module).Globals {
		compiled.globals[global.First.Name] = global.First.NamePos
	}
	return compiled, nil
}

// HasHandlers reports whether MODULE.NAME is a set of handlers.
func (p *Program) HasHandlers(name string) bool { return p.handlers[name] }

// HasFunction reports whether MODULE.NAME is a function.
func (p *Program) HasFunction(name string) bool { return p.functions[name] }
