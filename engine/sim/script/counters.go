package script

import "go.starlark.net/syntax"

// A counter is a variable that only ever takes the values of a range. Arithmetic on one needs no guard.

// keepsRange reports whether range is sure to be the builtin throughout a file: it is only ever called.
func keepsRange(file *syntax.File) bool {
	others := 0
	syntax.Walk(file, func(node syntax.Node) bool {
		if isRange(node) {
			others--
		} else if name, ok := node.(*syntax.Ident); ok && name.Name == "range" {
			others++
		}
		return true
	})
	return others == 0
}

func isRange(node syntax.Node) bool {
	call, ok := node.(*syntax.CallExpr)
	if !ok {
		return false
	}
	name, ok := call.Fn.(*syntax.Ident)
	return ok && name.Name == "range"
}

// countersOf returns the counters of a function, and false for the other names that it might bind.
func countersOf(def *syntax.DefStmt) map[string]bool {
	counters := map[string]bool{}
	exclude := func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Ident:
			counters[n.Name] = false
		case *syntax.IndexExpr, *syntax.DotExpr, *syntax.LambdaExpr, *syntax.Comprehension:
			return false
		}
		return true
	}
	for _, param := range def.Params {
		syntax.Walk(param, exclude)
	}
	syntax.Walk(def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.DefStmt:
			exclude(n.Name)
			return n == def
		case *syntax.AssignStmt:
			syntax.Walk(n.LHS, exclude)
		case *syntax.ForClause:
			syntax.Walk(n.Vars, exclude)
		case *syntax.ForStmt:
			if name, ok := n.Vars.(*syntax.Ident); !ok || !isRange(n.X) {
				syntax.Walk(n.Vars, exclude)
			} else if _, known := counters[name.Name]; !known {
				counters[name.Name] = true
			}
		}
		return true
	})
	return counters
}
