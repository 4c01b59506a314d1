package sandbox

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math/big"
	"strings"
	"unicode/utf8"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

// These keep the work of compiling in proportion to the length of the files.
const (
	maxModules       = 1024
	maxTotalSize     = 4 << 20
	maxFileSize      = 256 << 10
	maxSyntaxDepth   = 4096 // each operator of a sum, and each elif, is one level
	maxFunctionDepth = 16
	maxParams        = 255
	maxIdentifier    = 128 // bytes
	// maxUndefined is how many unknown names a file is told of. For each, all its names are searched for a likeness.
	maxUndefined = 10
)

const extension = ".star"

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, Recursion: true}

// Modules is a folder of compiled scripts. It never changes.
type Modules struct {
	Checksum uint32 // of the sources

	byName   map[string]*module // nil for one that did not compile
	problems []error            // of those, for Load to report
}

type module struct {
	*starlark.Program
	globals map[string]syntax.Position // where each is first bound
}

// Compile reads every NAME.star in dir, which may be missing. It fails only for the
// folder as a whole, and leaves the problems of single files for Load to report.
func Compile(fsys fs.FS, dir string, predeclared starlark.StringDict) (all Modules, err error) {
	files, err := asset.List(fsys, dir, extension)
	if err != nil {
		return all, err
	}
	all.byName = map[string]*module{}
	total := 0
	for _, listed := range files {
		name, file := listed.ID, listed.Path
		if _, taken := all.byName[name]; taken {
			all.problems = append(all.problems, fmt.Errorf("%s: another file is also the module %s", file, name))
			continue
		}
		if len(all.byName) == maxModules {
			return all, fmt.Errorf("%s: there are more than %d scripts", dir, maxModules)
		}
		all.byName[name] = nil
		text, err := readSource(fsys, file)
		if total += len(text); total > maxTotalSize {
			return all, fmt.Errorf("%s: with this one, the scripts are over %d MiB in all", file, maxTotalSize>>20)
		}
		if all.Checksum = crc32.Update(all.Checksum, crc32.IEEETable, []byte(text)); err == nil {
			all.byName[name], err = compileFile(file, text, predeclared)
		}
		if err != nil {
			all.problems = append(all.problems, err)
		}
	}
	return all, nil
}

// Parse calls visit with each script of a folder as it is written. It passes over those that Compile would find unreadable.
func Parse(fsys fs.FS, dir string, visit func(*syntax.File)) {
	files, _ := asset.List(fsys, dir, extension)
	for _, file := range files {
		if text, err := readSource(fsys, file.Path); err == nil {
			if tree, err := parse(file.Path, text); err == nil {
				visit(tree)
			}
		}
	}
}

func compileFile(name, text string, predeclared starlark.StringDict) (*module, error) {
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
	compiled := &module{program, map[string]syntax.Position{}}
	for _, global := range tree.Module.(*resolve.Module).Globals {
		compiled.globals[global.First.Name] = global.First.NamePos
	}
	return compiled, nil
}

func readSource(fsys fs.FS, name string) (string, error) {
	data, err := asset.ReadRegular(fsys, name, func(size int64) error {
		if size > maxFileSize {
			return fmt.Errorf("a script is %d bytes at most", maxFileSize)
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	text, number := asset.PlainText(data), 0
	for line := range strings.Lines(text) {
		switch number++; {
		case strings.Contains(line, "\x00"): // which the parser would take for the end of the file
			return "", fmt.Errorf("%s:%d: the line has a NUL byte; save the script as plain text in UTF-8", name, number)
		case !utf8.ValidString(line):
			return "", fmt.Errorf("%s:%d: the line is not UTF-8; save the script in that encoding", name, number)
		}
	}
	return text, nil
}

func parse(name, text string) (*syntax.File, error) {
	tree, err := dialect.Parse(name, text, 0)
	if err != nil {
		return nil, explainSyntax(err, text)
	}
	functions := []int{0} // how many are around each node on the way down
	syntax.Walk(tree, func(node syntax.Node) bool {
		switch {
		case err != nil:
			return false
		case node == nil:
			functions = functions[:len(functions)-1]
			return true
		}
		around := functions[len(functions)-1]
		switch node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr, *syntax.Comprehension:
			around++
		}
		functions = append(functions, around)
		if cause := checkNode(node, len(functions)-1, around); cause != nil {
			err = fmt.Errorf("%s: %w", syntax.Start(node), cause)
		}
		return true
	})
	return tree, err
}

func checkNode(node syntax.Node, depth, functions int) error {
	var params []syntax.Expr
	switch n := node.(type) {
	case *syntax.DefStmt:
		params = n.Params
	case *syntax.LambdaExpr:
		params = n.Params
	case *syntax.Ident:
		if len(n.Name) > maxIdentifier {
			return fmt.Errorf("a name is %d bytes at most", maxIdentifier)
		}
	case *syntax.Literal:
		if n, isBig := n.Value.(*big.Int); isBig && n.BitLen() > maxIntBits {
			return errLongInt
		}
	}
	switch {
	case len(params) > maxParams:
		return fmt.Errorf("a function has %d parameters at most", maxParams)
	case functions > maxFunctionDepth:
		return fmt.Errorf("functions and comprehensions nest %d deep at most", maxFunctionDepth)
	case depth > maxSyntaxDepth:
		return errors.New("the code is nested too deeply, or has too long a chain of operators")
	}
	return nil
}
