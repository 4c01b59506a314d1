package scenario

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
)

// idAttributes are the attributes that hold an id. Each has the name of its kind.
var idAttributes = []string{"kind", "label", "level", "schedule"}

// checkScripts looks up the ids that scripts spell out. The compiler reports a file that cannot be read or parsed.
func (in *inspector) checkScripts() {
	script.Parse(in.fsys, scriptsFolder, func(tree *syntax.File) {
		anyName := func(string) bool { return true }
		_ = resolve.File(tree, anyName, anyName) // to tell builtins from the script's own names; the compiler reports its errors
		syntax.Walk(tree, in.visitIDs)
		syntax.Walk(tree, in.visitText)
	})
}

func (in *inspector) visitIDs(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.CallExpr:
		if fn, is := n.Fn.(*syntax.Ident); is && isBuiltin(fn) {
			in.checkArgument(n, script.FunctionID(fn.Name))
		} else if method, is := n.Fn.(*syntax.DotExpr); is {
			in.checkArgument(n, script.MethodID(method.Name.Name))
		}
	case *syntax.BinaryExpr:
		if slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN}, n.Op) {
			in.checkSides(n.X, n.Y, n.Op == syntax.IN || n.Op == syntax.NOT_IN)
		} else if n.Op == syntax.AND || n.Op == syntax.OR {
			in.checkFindCall(n.X)
			in.checkFindCall(n.Y)
		}
	case *syntax.AssignStmt:
		if n.Op == syntax.EQ {
			in.checkSides(n.LHS, n.RHS, false)
		}
	case *syntax.IfStmt:
		in.checkFindCall(n.Cond)
	case *syntax.UnaryExpr:
		if n.Op == syntax.NOT {
			in.checkFindCall(n.X)
		}
	case *syntax.DotExpr:
		in.checkFindCall(n.X)
	}
	return true
}

func isBuiltin(name *syntax.Ident) bool {
	binding, resolved := name.Binding.(*resolve.Binding)
	return resolved && binding.Scope == resolve.Predeclared
}

// checkFindCall takes an expression that is tested or has an attribute taken. Strings have
// a find too, but its result is a position, which is no use for either.
func (in *inspector) checkFindCall(e syntax.Expr) {
	if call, is := e.(*syntax.CallExpr); is {
		if method, is := call.Fn.(*syntax.DotExpr); is && method.Name.Name == "find" {
			in.checkArgument(call, script.IDParameter{Name: "kind", Kind: "object"})
		}
	}
}

func (in *inspector) checkArgument(call *syntax.CallExpr, p script.IDParameter) {
	for i, arg := range call.Args {
		if keyword, is := arg.(*syntax.BinaryExpr); is && keyword.Op == syntax.EQ {
			if name, is := keyword.X.(*syntax.Ident); is && name.Name == p.Name {
				in.checkLiterals(keyword.Y, p.Kind)
			}
		} else if i == p.Position {
			in.checkLiterals(arg, p.Kind)
		}
	}
}

// checkSides takes the two sides of a comparison or an assignment.
func (in *inspector) checkSides(left, right syntax.Expr, membership bool) {
	if _, substring := right.(*syntax.Literal); substring && membership {
		return
	}
	switch left := left.(type) {
	case *syntax.DotExpr:
		if slices.Contains(idAttributes, left.Name.Name) {
			in.checkLiterals(right, left.Name.Name)
		}
	case *syntax.IndexExpr:
		store, _ := left.X.(*syntax.Ident)
		if key, is := left.Y.(*syntax.Literal); is && store != nil && store.Name == "vars" && key.Value == "music" {
			in.checkLiterals(right, "music")
		}
	}
}

// checkLiterals looks up each string that an expression is, chooses between or lists.
func (in *inspector) checkLiterals(e syntax.Expr, kind string) {
	for _, leaf := range leaves(e) {
		if literal, is := leaf.(*syntax.Literal); is && literal.Token == syntax.STRING && literal.Value != "" {
			in.checkReference(in.problems.atLine(literal.TokenPos.Filename(), int(literal.TokenPos.Line)), kind, asset.Fold(literal.Value.(string)))
		}
	}
}

// leaves returns the expressions that one chooses between or lists, at any depth, or else itself.
func leaves(e syntax.Expr) (all []syntax.Expr) {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.CondExpr:
		parts = []syntax.Expr{e.True, e.False}
	case *syntax.ParenExpr:
		parts = []syntax.Expr{e.X}
	case *syntax.TupleExpr:
		parts = e.List
	case *syntax.ListExpr:
		parts = e.List
	default:
		return []syntax.Expr{e}
	}
	for _, part := range parts {
		all = append(all, leaves(part)...)
	}
	return all
}
