package script

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/big"
	"strings"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

// These keep the work of compiling in proportion to the length of a file.
const (
	maxFileSize      = 256 << 10
	maxSyntaxDepth   = 4096 // each operator of a sum, and each elif, is one level
	maxFunctionDepth = 16
	maxParams        = 255
)

// Parse reads one script, and refuses it if it is beyond the limits of a file.
func Parse(fsys fs.FS, name string) (*syntax.File, error) {
	text, err := readSource(fsys, name)
	if err != nil {
		return nil, err
	}
	return parse(name, text)
}

func readSource(fsys fs.FS, name string) (string, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if len(data) > maxFileSize {
		return "", fmt.Errorf("%s: a script is %d bytes at most", name, maxFileSize)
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
		return nil, err
	}
	var functions []int // how many are around each node on the way down
	syntax.Walk(tree, func(node syntax.Node) bool {
		switch {
		case err != nil:
			return false
		case node == nil:
			functions = functions[:len(functions)-1]
			return true
		}
		around := 0
		if len(functions) > 0 {
			around = functions[len(functions)-1]
		}
		switch node.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr, *syntax.Comprehension:
			around++
		}
		functions = append(functions, around)
		if cause := checkNode(node, len(functions), around); cause != nil {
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
		if len(n.Name) > maxName {
			return fmt.Errorf("a name is %d bytes at most", maxName)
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
