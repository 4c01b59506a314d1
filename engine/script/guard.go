package script

import (
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The interpreter counts steps but not memory, and one step can make a value of a gigabyte.
// So each operation that can make a large value is rewritten to pass through a guard. The
// guard is applied with an operator, which unlike a call allocates nothing:
//
//	a + b    a + (guard ^ b)       the result does the sum, having checked its size
//	a += b   a += guard | b        likewise, but a list grows in place
//	a << b   a * (guard >> b)      likewise, by way of an operator that Starlark lets a type define
//	a % b    a % (guard & b)       b itself, once it is known to be small enough to print
//	a[i:j]   (guard - a)[i:j]      a itself, once paid for
//	a.join   (guard // a).join     a method that checks its result
const (
	guardName = "$guard" // which no script can write

	asOperand  = syntax.CIRCUMFLEX
	asAddition = syntax.PIPE
	asShift    = syntax.GTGT
	asText     = syntax.AMP
	asCopied   = syntax.MINUS
	asReceiver = syntax.SLASHSLASH
)

func addGuards(file *syntax.File) {
	syntax.Walk(file, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.BinaryExpr:
			if n.Op == syntax.LTLT {
				n.Op, n.Y = syntax.STAR, guarded(asShift, n.Y, n.OpPos)
			} else if name, ok := n.X.(*syntax.Ident); !ok || name.Name != guardName {
				n.Y = guardedOperand(n.X, n.Op, n.Y, n.OpPos)
			}
		case *syntax.AssignStmt:
			if n.Op == syntax.LTLT_EQ {
				n.Op, n.RHS = syntax.STAR_EQ, guarded(asShift, n.RHS, n.OpPos)
			} else {
				n.RHS = guardedOperand(n.LHS, n.Op, n.RHS, n.OpPos)
			}
		case *syntax.SliceExpr:
			n.X = guarded(asCopied, n.X, n.Lbrack)
		case *syntax.DotExpr:
			if copyingMethods[n.Name.Name] {
				n.X = guarded(asReceiver, n.X, n.Dot)
			}
		}
		return true
	})
}

func guardedOperand(x syntax.Expr, op syntax.Token, y syntax.Expr, at syntax.Position) syntax.Expr {
	switch {
	case op == syntax.STAR, op == syntax.STAR_EQ:
		return guarded(asOperand, y, at)
	case isNumber(x) || isNumber(y):
		return y
	}
	switch op {
	case syntax.PLUS, syntax.MINUS, syntax.PIPE, syntax.AMP, syntax.CIRCUMFLEX,
		syntax.MINUS_EQ, syntax.AMP_EQ, syntax.CIRCUMFLEX_EQ:
		return guarded(asOperand, y, at)
	case syntax.PLUS_EQ:
		return guarded(asAddition, y, at)
	case syntax.PERCENT, syntax.PERCENT_EQ:
		return guarded(asText, y, at)
	case syntax.PIPE_EQ:
		return guarded(asCopied, y, at)
	}
	return y
}

func isNumber(e syntax.Expr) bool {
	literal, ok := e.(*syntax.Literal)
	return ok && (literal.Token == syntax.INT || literal.Token == syntax.FLOAT)
}

func guarded(as syntax.Token, e syntax.Expr, at syntax.Position) syntax.Expr {
	return &syntax.BinaryExpr{X: &syntax.Ident{NamePos: at, Name: guardName}, OpPos: at, Op: as, Y: e}
}

// guard is both the left operand in the rewritten code and, for the one instruction that follows, the right.
type guard struct {
	opaque
	m       *Machine
	operand starlark.Value
	as      syntax.Token
}

func (g *guard) String() string { return guardName }
func (g *guard) Type() string   { return "guard" }

func (g *guard) Binary(op syntax.Token, v starlark.Value, side starlark.Side) (starlark.Value, error) {
	if side == starlark.Right {
		return g.operate(v, op, g.operand)
	}
	switch op {
	case asText:
		return v, g.m.payToPrint(v)
	case asCopied:
		g.m.payFor(v)
	case asReceiver:
		switch v.(type) {
		case starlark.String, *starlark.List, *starlark.Dict, *starlark.Set:
			return receiver{v.(starlark.HasAttrs), g.m}, nil
		}
	default:
		g.operand, g.as = v, op
		return g, nil
	}
	return v, nil
}

func (g *guard) operate(x starlark.Value, op syntax.Token, y starlark.Value) (starlark.Value, error) {
	if list, ok := x.(*starlark.List); ok && g.as == asAddition {
		if _, ok := y.(starlark.Iterable); ok {
			extend, _ := receiver{list, g.m}.Attr("extend")
			_, err := starlark.Call(g.m.thread, extend, starlark.Tuple{y}, nil)
			return list, err
		}
	}
	if g.as == asShift {
		op = syntax.LTLT
	}
	if op == syntax.STAR && (repeatsTooOften(x, y) || repeatsTooOften(y, x)) {
		return nil, errTooLarge
	}
	result, err := starlark.Binary(op, x, y)
	if err != nil {
		return nil, err
	}
	if n, ok := result.(starlark.Int); ok {
		if _, small := n.Int64(); !small && n.BigInt().BitLen() > maxIntBits {
			return nil, fmt.Errorf("an int has %d bits at most", maxIntBits)
		}
		return result, nil
	}
	return result, g.m.admit(result)
}

func repeatsTooOften(sequence, times starlark.Value) bool {
	count, ok := times.(starlark.Int)
	length := starlark.Len(sequence)
	if !ok || length <= 0 || count.Sign() <= 0 {
		return false
	}
	n, fits := count.Int64()
	return !fits || n > int64(maxLength/length)
}
