// Package script runs a world's Starlark scripts. They reach nothing but the
// world, the planner and the board, and keep no state of their own.
package script

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

const (
	extension   = ".star"
	maxFileSize = 256 << 10
	maxModules  = 1024
)

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, Recursion: true}

// Program is a folder of compiled scripts. It never changes, so machines may share it. The zero Program is empty.
type Program struct {
	modules map[string]*starlark.Program // nil for one that did not compile
	exports exports                      // of a trial load
}

// Compile reads every NAME.star in dir, which may be missing, and loads each
// once to try it. The error has a line for each problem in any of them.
func Compile(fsys fs.FS, dir string) (*Program, error) {
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	p := &Program{modules: map[string]*starlark.Program{}}
	trial := &Machine{}
	predeclared := trial.predeclared()
	var problems []error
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
		if p.modules[name], err = compileFile(fsys, file, predeclared); err != nil {
			problems = append(problems, err)
		}
	}
	if err := errors.Join(append(problems, trial.load(p))...); err != nil {
		return nil, err
	}
	p.exports = trial.exports
	return p, nil
}

func compileFile(fsys fs.FS, name string, predeclared starlark.StringDict) (*starlark.Program, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("%s: a script is %d bytes at most", name, maxFileSize)
	}
	tree, err := dialect.Parse(name, asset.PlainText(data), 0)
	if err != nil {
		return nil, err
	}
	addGuards(tree)
	compiled, err := starlark.FileProgram(tree, predeclared.Has)
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		each := make([]error, len(list))
		for i := range list {
			each[i] = list[i]
		}
		return nil, errors.Join(each...)
	}
	return compiled, err
}

// HasHandlers reports whether MODULE.NAME is a set of handlers.
func (p *Program) HasHandlers(name string) bool { return p.exports.handlers[name] != nil }

// HasFunction reports whether MODULE.NAME is a function.
func (p *Program) HasFunction(name string) bool { return p.exports.functions[name] != nil }
