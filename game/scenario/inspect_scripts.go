package scenario

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
)

// idAttributes are the attributes that hold an id. Each has the name of its kind.
var idAttributes = []string{"kind", "label", "level", "schedule"}

// checkScripts looks up the ids that scripts spell out. The compiler reports a file that cannot be read or parsed.
func (in *inspector) checkScripts() {
	script.Parse(in.fsys, scriptsDir(in.fsys), func(tree *syntax.File) {
		syntax.Walk(tree, scriptInspector{inspector: in, own: namesBoundIn(tree)}.visit)
		syntax.Walk(tree, in.visitText)
	})
}

// namesBoundIn returns the names that may hide a builtin anywhere in a file.
func namesBoundIn(tree *syntax.File) map[string]bool {
	bound := map[string]bool{}
	bind := func(n syntax.Node) bool {
		if id, is := n.(*syntax.Ident); is {
			bound[id.Name] = true
		}
		switch n.(type) {
		case *syntax.DotExpr, *syntax.IndexExpr:
			return false
		}
		return true
	}
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.DefStmt:
			bind(n.Name)
			for _, param := range n.Params {
				syntax.Walk(param, bind)
			}
		case *syntax.LoadStmt:
			for _, id := range n.To {
				bind(id)
			}
		case *syntax.AssignStmt:
			syntax.Walk(n.LHS, bind)
		}
		return true
	})
	return bound
}

// scriptInspector is a script that is being inspected.
type scriptInspector struct {
	*inspector
	own map[string]bool
}

func (m scriptInspector) visit(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.CallExpr:
		if fn, is := n.Fn.(*syntax.Ident); is && !m.own[fn.Name] {
			m.argument(n, script.FunctionID(fn.Name))
		} else if method, is := n.Fn.(*syntax.DotExpr); is {
			m.argument(n, script.MethodID(method.Name.Name))
		}
	case *syntax.BinaryExpr:
		if slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN}, n.Op) {
			m.pair(n.X, n.Y, n.Op == syntax.IN || n.Op == syntax.NOT_IN)
		} else if n.Op == syntax.AND || n.Op == syntax.OR {
			m.asProp(n.X)
			m.asProp(n.Y)
		}
	case *syntax.AssignStmt:
		if n.Op == syntax.EQ {
			m.pair(n.LHS, n.RHS, false)
		}
	case *syntax.IfStmt:
		m.asProp(n.Cond)
	case *syntax.UnaryExpr:
		if n.Op == syntax.NOT {
			m.asProp(n.X)
		}
	case *syntax.DotExpr:
		m.asProp(n.X)
	}
	return true
}

// asProp takes an expression that is tested or has an attribute taken. Strings have
// a find too, but its result is a position, which is no use for either.
func (m scriptInspector) asProp(e syntax.Expr) {
	if call, is := e.(*syntax.CallExpr); is {
		if method, is := call.Fn.(*syntax.DotExpr); is && method.Name.Name == "find" {
			m.argument(call, script.IDParameter{Name: "kind", Kind: "object"})
		}
	}
}

func (m scriptInspector) argument(call *syntax.CallExpr, p script.IDParameter) {
	for i, arg := range call.Args {
		if keyword, is := arg.(*syntax.BinaryExpr); is && keyword.Op == syntax.EQ {
			if name, is := keyword.X.(*syntax.Ident); is && name.Name == p.Name {
				m.literals(keyword.Y, p.Kind)
			}
		} else if i == p.Position {
			m.literals(arg, p.Kind)
		}
	}
}

// pair takes the two sides of a comparison or an assignment.
func (m scriptInspector) pair(left, right syntax.Expr, membership bool) {
	if _, substring := right.(*syntax.Literal); substring && membership {
		return
	}
	switch left := left.(type) {
	case *syntax.DotExpr:
		if slices.Contains(idAttributes, left.Name.Name) {
			m.literals(right, left.Name.Name)
		}
	case *syntax.IndexExpr:
		store, _ := left.X.(*syntax.Ident)
		if key, is := left.Y.(*syntax.Literal); is && store != nil && store.Name == "vars" && key.Value == "music" {
			m.literals(right, "music")
		}
	}
}

// literals looks up each string that an expression is, chooses between or lists.
func (m scriptInspector) literals(e syntax.Expr, kind string) {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.Literal:
		if id, is := e.Value.(string); is && id != "" {
			m.lookUp(m.problems.atLine(e.TokenPos.Filename(), int(e.TokenPos.Line)), kind, asset.Fold(id))
		}
	case *syntax.CondExpr:
		parts = []syntax.Expr{e.True, e.False}
	case *syntax.ParenExpr:
		parts = []syntax.Expr{e.X}
	case *syntax.TupleExpr:
		parts = e.List
	case *syntax.ListExpr:
		parts = e.List
	}
	for _, part := range parts {
		m.literals(part, kind)
	}
}
