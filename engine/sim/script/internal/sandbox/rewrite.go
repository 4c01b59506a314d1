package sandbox

import (
	"fmt"
	"slices"

	"go.starlark.net/syntax"
)

// The interpreter counts instructions, but one instruction can take minutes or make a value of a gigabyte.
// So each one whose cost depends on its operands is rewritten to pass through a guard, which charges for it first.
// A guard is applied with an operator, which unlike a call allocates nothing:
//
//	a OP b     a * (guard ^ b)     the guard does the operation; Starlark lets a type define * but not == or in
//	a OP= b    a *= guard ^ b      likewise
//	a[k]       a[guard ^ k]        k itself; also for the keys of {k: v}
//	a[i:j]     (guard ^ a)[i:j]    a stand-in for a; also for a.method
//	f(*a)      f(*(guard ^ a))     a itself; also for **a
//	{...}      guard ^ {...}       the dict itself
//
// A function with many variables or long lists begins with guard ^ N, which pays for its frame.

// guardPrefix starts the names of guards, so that no script can write one.
const guardPrefix = "$"

const (
	freeSlots    = 64 // of a function's frame
	shortLiteral = 64 // bytes
)

type rewriter struct {
	guards     []string // that the file uses
	frame      *frame
	keepsRange bool
}

// frame overestimates the slots that the interpreter allocates for each call of a function.
type frame struct {
	names           map[string]bool
	counters        map[string]bool
	loopVariables   int // of comprehensions, each of which has its own
	stack, maxStack int
}

func addGuards(file *syntax.File) {
	r := rewriter{keepsRange: keepsRange(file), frame: &frame{names: map[string]bool{}}}
	r.statements(file.Stmts)
	// A global is quicker to fetch than a predeclared name.
	var copies []syntax.Stmt
	for _, name := range r.guards {
		at := syntax.Start(file.Stmts[0])
		copies = append(copies, &syntax.AssignStmt{
			LHS: &syntax.Ident{NamePos: at, Name: guardPrefix + guardPrefix + name}, OpPos: at, Op: syntax.EQ,
			RHS: &syntax.Ident{NamePos: at, Name: guardPrefix + name},
		})
	}
	file.Stmts = append(copies, file.Stmts...)
}

func (r *rewriter) guarded(name string, e syntax.Expr, at syntax.Position) syntax.Expr {
	if !slices.Contains(r.guards, name) {
		r.guards = append(r.guards, name)
	}
	return &syntax.BinaryExpr{X: &syntax.Ident{NamePos: at, Name: guardPrefix + guardPrefix + name}, OpPos: at, Op: syntax.CIRCUMFLEX, Y: e}
}

// paying returns e, with a charge of some steps before it.
func (r *rewriter) paying(steps int, e syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.BinaryExpr{X: r.guarded(asSteps, intLiteral(steps, at), at), OpPos: at, Op: syntax.AND, Y: e}
}

func (r *rewriter) statements(list []syntax.Stmt) {
	for _, statement := range list {
		switch s := statement.(type) {
		case *syntax.AssignStmt:
			r.target(s.LHS, false)
			if s.RHS = r.expression(s.RHS); s.Op != syntax.EQ && r.needsGuard(s.LHS, plainOperator(s.Op), s.RHS) {
				s.Op, s.RHS = syntax.STAR_EQ, r.guarded(s.Op.String(), s.RHS, s.OpPos)
			}
		case *syntax.DefStmt:
			r.frame.names[s.Name.Name] = true
			steps := r.function(s.Params, func() {
				if r.keepsRange {
					r.frame.counters = countersOf(s)
				}
				r.statements(s.Body)
			})
			if steps > 0 {
				s.Body = slices.Insert(s.Body, 0, syntax.Stmt(&syntax.ExprStmt{X: r.paying(steps, intLiteral(0, s.Def), s.Def)}))
			}
		case *syntax.ExprStmt:
			s.X = r.expression(s.X)
		case *syntax.ForStmt:
			r.target(s.Vars, false)
			s.X = r.expression(s.X)
			r.statements(s.Body)
		case *syntax.WhileStmt:
			switch s.Cond = r.expression(s.Cond); s.Cond.(type) {
			case *syntax.Ident, *syntax.Literal: // or else a fault in "while True: pass" would have no line
				s.Cond = r.paying(0, s.Cond, s.While)
			}
			r.statements(s.Body)
		case *syntax.IfStmt:
			s.Cond = r.expression(s.Cond)
			r.statements(s.True)
			r.statements(s.False)
		case *syntax.ReturnStmt:
			s.Result = r.expression(s.Result)
		case *syntax.BranchStmt, *syntax.LoadStmt:
		default:
			panic(fmt.Sprintf("script: no rule for %T", s))
		}
	}
}

func intLiteral(n int, at syntax.Position) syntax.Expr {
	return &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(n)}
}

// function returns the steps that a call must pay for its frame.
func (r *rewriter) function(params []syntax.Expr, body func()) (steps int) {
	for _, param := range params {
		switch p := param.(type) {
		case *syntax.BinaryExpr:
			p.Y = r.above(len(params), p.Y)
		case *syntax.UnaryExpr:
			if p.Op == syntax.STARSTAR {
				steps += tableSteps
			}
		}
	}
	outer, own := r.frame, &frame{names: map[string]bool{}}
	r.frame = own
	body()
	r.frame = outer
	return steps + max(len(params)+len(own.names)+own.loopVariables+own.maxStack-freeSlots, 0)/2
}

// target rewrites what is assigned to.
func (r *rewriter) target(e syntax.Expr, ofComprehension bool) {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.Ident:
		if ofComprehension {
			r.frame.loopVariables++
		} else {
			r.frame.names[e.Name] = true
		}
	case *syntax.IndexExpr:
		r.index(e, asNewKey)
	case *syntax.DotExpr:
		e.X = r.expression(e.X)
	case *syntax.ParenExpr:
		parts = []syntax.Expr{e.X}
	case *syntax.TupleExpr:
		parts = e.List
	case *syntax.ListExpr:
		parts = e.List
	}
	r.push(len(parts))
	for _, part := range parts {
		r.target(part, ofComprehension)
	}
	r.push(-len(parts))
}

func (r *rewriter) push(slots int) {
	r.frame.stack += slots
	r.frame.maxStack = max(r.frame.maxStack, r.frame.stack)
}

// above rewrites an expression that is evaluated while some slots of the stack are taken.
func (r *rewriter) above(slots int, e syntax.Expr) syntax.Expr {
	r.push(slots)
	defer r.push(-slots)
	return r.expression(e)
}

func (r *rewriter) list(list []syntax.Expr) {
	for i := range list {
		list[i] = r.above(i+1, list[i])
	}
}

func (r *rewriter) index(e *syntax.IndexExpr, as string) {
	_, ofAttribute := e.X.(*syntax.DotExpr) // a store, a list or traits, none of which a script can fill with colliding keys
	if e.X, e.Y = r.expression(e.X), r.above(1, e.Y); !ofAttribute || !isShortLiteral(e.Y) {
		e.Y = r.guarded(as, e.Y, e.Lbrack)
	}
}

func (r *rewriter) expression(expression syntax.Expr) syntax.Expr {
	switch e := expression.(type) {
	case nil, *syntax.Ident, *syntax.Literal:
	case *syntax.ParenExpr:
		e.X = r.expression(e.X)
	case *syntax.ListExpr:
		r.list(e.List)
	case *syntax.TupleExpr:
		r.list(e.List)
	case *syntax.CondExpr:
		e.Cond, e.True, e.False = r.expression(e.Cond), r.expression(e.True), r.expression(e.False)
	case *syntax.UnaryExpr:
		switch e.X = r.expression(e.X); e.Op {
		case syntax.STAR:
			e.X = r.guarded(asArguments, e.X, e.OpPos)
		case syntax.STARSTAR:
			e.X = r.guarded(asKeywords, e.X, e.OpPos)
		}
	case *syntax.BinaryExpr:
		if e.X, e.Y = r.expression(e.X), r.above(1, e.Y); r.needsGuard(e.X, e.Op, e.Y) {
			e.Op, e.Y = syntax.STAR, r.guarded(e.Op.String(), e.Y, e.OpPos)
		}
	case *syntax.CallExpr:
		r.call(e)
	case *syntax.DotExpr:
		if e.X = r.expression(e.X); isChargedMethod(e.Name.Name) {
			e.X = r.guarded(asReceiver, e.X, e.Dot)
		}
	case *syntax.IndexExpr:
		r.index(e, asKey)
	case *syntax.SliceExpr:
		e.X = r.guarded(asSliced, r.expression(e.X), e.Lbrack)
		e.Lo, e.Hi, e.Step = r.above(1, e.Lo), r.above(2, e.Hi), r.above(3, e.Step)
	case *syntax.DictEntry:
		e.Key, e.Value = r.guarded(asNewKey, r.above(2, e.Key), e.Colon), r.above(3, e.Value)
	case *syntax.DictExpr:
		for _, entry := range e.List {
			r.expression(entry)
		}
		return r.guarded(asTable, e, e.Lbrace)
	case *syntax.Comprehension:
		if r.comprehension(e); e.Curly {
			return r.guarded(asTable, e, e.Lbrack)
		}
	case *syntax.LambdaExpr:
		if steps := r.function(e.Params, func() { e.Body = r.expression(e.Body) }); steps > 0 {
			e.Body = r.paying(steps, e.Body, e.Lambda)
		}
	default:
		panic(fmt.Sprintf("script: no rule for %T", e))
	}
	return expression
}

// keyedMethods cost only the key that they take first. Guarding that is quicker than standing in for the receiver.
var keyedMethods = map[string]string{"get": asKey, "add": asNewKey, "setdefault": asNewKey}

func (r *rewriter) call(e *syntax.CallExpr) {
	r.list(e.Args)
	if method, ok := e.Fn.(*syntax.DotExpr); ok && keyedMethods[method.Name.Name] != "" && len(e.Args) > 0 && isPositional(e.Args[0]) {
		method.X, e.Args[0] = r.expression(method.X), r.guarded(keyedMethods[method.Name.Name], e.Args[0], e.Lparen)
	} else {
		e.Fn = r.expression(e.Fn)
	}
}

func isPositional(arg syntax.Expr) bool {
	switch arg := arg.(type) {
	case *syntax.UnaryExpr:
		return arg.Op != syntax.STAR && arg.Op != syntax.STARSTAR
	case *syntax.BinaryExpr:
		return arg.Op != syntax.EQ
	}
	return true
}

func (r *rewriter) comprehension(e *syntax.Comprehension) {
	e.Body = r.above(2, e.Body)
	for _, clause := range e.Clauses {
		switch c := clause.(type) {
		case *syntax.ForClause:
			r.target(c.Vars, true)
			c.X = r.above(1, c.X)
		case *syntax.IfClause:
			c.Cond = r.above(1, c.Cond)
		}
	}
}

// plainOperator returns + for +=, and so on.
func plainOperator(op syntax.Token) syntax.Token {
	if op >= syntax.PLUS_EQ && op <= syntax.GTGT_EQ {
		return op - syntax.PLUS_EQ + syntax.PLUS
	}
	return op
}

// needsGuard is false if the operation is cheap whatever the values turn out to be.
func (r *rewriter) needsGuard(x syntax.Expr, op syntax.Token, y syntax.Expr) bool {
	switch op {
	case syntax.AND, syntax.OR, syntax.EQ, syntax.SLASH, syntax.SLASHSLASH, syntax.GTGT:
		return false
	case syntax.PLUS, syntax.MINUS, syntax.AMP, syntax.PIPE, syntax.CIRCUMFLEX:
		return !r.isNumber(x) && !r.isNumber(y)
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return !isShortLiteral(x) && !isShortLiteral(y) && !r.isSmallInt(x) && !r.isSmallInt(y)
	case syntax.STAR, syntax.PERCENT:
		return !r.isSmallInt(x) || !r.isSmallInt(y)
	}
	return true
}

func (r *rewriter) isNumber(e syntax.Expr) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && (literal.Token == syntax.INT || literal.Token == syntax.FLOAT) || r.isSmallInt(e)
}

// isSmallInt is true of an expression that is sure to be an int of at most 128 bits.
func (r *rewriter) isSmallInt(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Literal:
		_, is := e.Value.(int64)
		return is
	case *syntax.Ident:
		return r.frame.counters[e.Name]
	case *syntax.BinaryExpr:
		_, ofName := e.X.(*syntax.Ident)
		_, nested := e.Y.(*syntax.BinaryExpr)
		return ofName && !nested && e.Op >= syntax.PLUS && e.Op <= syntax.PERCENT && e.Op != syntax.SLASH && r.isSmallInt(e.X) && r.isSmallInt(e.Y)
	}
	return false
}

func isShortLiteral(e syntax.Expr) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && len(literal.Raw) <= shortLiteral
}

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
