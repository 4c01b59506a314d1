package scenario

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/script"
)

// realm is what an id may be the id of.
type realm uint8

const (
	anObject realm = iota + 1
	aSpecies
	aKind // either of those
	aLabel
	aLevel
	aSchedule
	anEffect
	aPiece
	aWindow
)

// parameter is one that takes an id.
type parameter struct {
	position int
	name     string
	realm    realm
}

// These are the parts of the script API that take or give ids.
var (
	idFunctions = map[string]parameter{
		"named": {0, "label", aLabel}, "create": {0, "kind", anObject}, "hatch": {0, "species", aSpecies},
		"traits": {0, "kind", anObject}, "name_of": {0, "kind", aKind}, "near": {2, "kind", aKind},
		"spot": {0, "level", aLevel}, "sound": {0, "name", anEffect}, "window": {3, "art", aWindow},
	}
	idMethods    = map[string]parameter{"become": {0, "kind", anObject}, "total": {0, "kind", anObject}, "knows": {0, "kind", anObject}}
	idAttributes = map[string]realm{"kind": aKind, "label": aLabel, "level": aLevel, "schedule": aSchedule}
)

// checkScripts looks up the ids that scripts spell out. The compiler reports a file that cannot be read or parsed.
func (in *inspector) checkScripts() {
	dir, err := asset.Find(in.fsys, ".", scriptsFolder)
	if err != nil {
		return
	}
	script.Parse(in.fsys, dir, func(tree *syntax.File) {
		syntax.Walk(tree, module{inspector: in, own: namesBoundIn(tree)}.visit)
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

// module is a script that is being inspected.
type module struct {
	*inspector
	own map[string]bool
}

func (m module) visit(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.CallExpr:
		if fn, is := n.Fn.(*syntax.Ident); is && !m.own[fn.Name] {
			m.argument(n, idFunctions[fn.Name])
		} else if method, is := n.Fn.(*syntax.DotExpr); is {
			m.argument(n, idMethods[method.Name.Name])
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
func (m module) asProp(e syntax.Expr) {
	if call, is := e.(*syntax.CallExpr); is {
		if method, is := call.Fn.(*syntax.DotExpr); is && method.Name.Name == "find" {
			m.argument(call, parameter{0, "kind", anObject})
		}
	}
}

func (m module) argument(call *syntax.CallExpr, p parameter) {
	for i, arg := range call.Args {
		if keyword, is := arg.(*syntax.BinaryExpr); is && keyword.Op == syntax.EQ {
			if name, is := keyword.X.(*syntax.Ident); is && name.Name == p.name {
				m.literals(keyword.Y, p.realm)
			}
		} else if i == p.position {
			m.literals(arg, p.realm)
		}
	}
}

// pair takes the two sides of a comparison or an assignment.
func (m module) pair(left, right syntax.Expr, membership bool) {
	if _, substring := right.(*syntax.Literal); substring && membership {
		return
	}
	switch left := left.(type) {
	case *syntax.DotExpr:
		m.literals(right, idAttributes[left.Name.Name])
	case *syntax.IndexExpr:
		store, _ := left.X.(*syntax.Ident)
		if key, is := left.Y.(*syntax.Literal); is && store != nil && store.Name == "vars" && key.Value == "music" {
			m.literals(right, aPiece)
		}
	}
}

// literals looks up each string that an expression is, chooses between or lists.
func (m module) literals(e syntax.Expr, of realm) {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.Literal:
		if id, is := e.Value.(string); is && id != "" {
			m.lookUp(site{line: tiled.Source{File: e.TokenPos.Filename(), Line: int(e.TokenPos.Line)}}, of, asset.Fold(id))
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
		m.literals(part, of)
	}
}
