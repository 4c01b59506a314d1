package sandbox

import (
	"math"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The guards that take one value. Those of operators are named after them. See rewrite.go.
const (
	asKey       = "key"
	asNewKey    = "new key"
	asSliced    = "sliced"
	asReceiver  = "receiver"
	asArguments = "arguments"
	asKeywords  = "keywords"
	asTable     = "table"
	asSteps     = "steps"
)

// guardSteps is the two instructions that apply a guard, which are not the script's own.
const guardSteps = 2

var unaryGuards = map[string]func(*Meter, starlark.Value) starlark.Value{
	// The usual keys and indexes are free, unless some keys collide.
	asKey: func(m *Meter, key starlark.Value) starlark.Value {
		_, isInt := key.(starlark.Int)
		if text, isText := key.(starlark.String); m.keys.crowded() || !isInt && (!isText || len(text) > shortLiteral) {
			m.payToFind(key)
		}
		return key
	},
	asNewKey: func(m *Meter, key starlark.Value) starlark.Value {
		if n, isInt := key.(starlark.Int); m.keys.crowded() || !isInt || !isIndex(n) {
			m.payToInsert(key)
		}
		return key
	},
	asTable: func(m *Meter, v starlark.Value) starlark.Value { m.Spend(tableSteps); return v },
	asSteps: func(m *Meter, v starlark.Value) starlark.Value {
		steps, _ := starlark.AsInt32(v)
		m.Charge(int64(steps) * Step)
		return starlark.True
	},
	asArguments: func(m *Meter, v starlark.Value) starlark.Value { m.Charge(2 * Step * m.count(v)); return v },
	asKeywords:  func(m *Meter, v starlark.Value) starlark.Value { m.payToInsertAll(v); return v },
	asSliced: func(m *Meter, v starlark.Value) starlark.Value {
		if sequence, ok := v.(starlark.Sliceable); ok {
			return sliced{sequence, m}
		}
		return v
	},
	asReceiver: func(m *Meter, v starlark.Value) starlark.Value {
		if methodCosts(v) != nil {
			return &receiver{HasAttrs: v.(starlark.HasAttrs), method: charged{m: m}}
		}
		return v
	},
}

type guard struct{ Opaque }

func (guard) String() string { return "guard" }
func (guard) Type() string   { return "guard" }

// unaryGuard is a guard that charges for what is about to be done with a value, and returns it or a stand-in.
type unaryGuard struct {
	guard
	m     *Meter
	apply func(*Meter, starlark.Value) starlark.Value
}

func (f *unaryGuard) Binary(_ syntax.Token, v starlark.Value, _ starlark.Side) (result starlark.Value, err error) {
	defer Catch("", &err)
	f.m.Thread.Steps -= guardSteps
	return f.apply(f.m, v), nil
}

// operator is a guard that takes the right operand and, in the very next instruction, the left.
type operator struct {
	guard
	m       *Meter
	op      syntax.Token
	inPlace bool
	right   starlark.Value
}

func (o *operator) Binary(_ syntax.Token, v starlark.Value, side starlark.Side) (starlark.Value, error) {
	if side == starlark.Left {
		o.m.Thread.Steps -= guardSteps
		o.right = v
		return o, nil
	}
	y := o.right
	o.right = nil
	if a, both := v.(starlark.Int); both {
		if b, both := y.(starlark.Int); both {
			return onInts(a, o.op, b)
		}
	}
	return o.operate(v, y)
}

// onInts charges nothing, since the length of an int is limited.
// It takes the commonest operations itself, which makes up for the time that the guard has taken.
func onInts(x starlark.Int, op syntax.Token, y starlark.Int) (starlark.Value, error) {
	a, fits := x.Int64()
	b, alsoFits := y.Int64()
	if fits && alsoFits && a == int64(int32(a)) && b == int64(int32(b)) {
		switch op {
		case syntax.PLUS:
			return starlark.MakeInt64(a + b), nil
		case syntax.MINUS:
			return starlark.MakeInt64(a - b), nil
		case syntax.STAR:
			return starlark.MakeInt64(a * b), nil
		case syntax.PERCENT:
			if a >= 0 && b > 0 {
				return starlark.MakeInt64(a % b), nil
			}
		case syntax.EQL, syntax.NEQ:
			return starlark.Bool(a == b == (op == syntax.EQL)), nil
		case syntax.LT, syntax.GE:
			return starlark.Bool(a < b == (op == syntax.LT)), nil
		case syntax.GT, syntax.LE:
			return starlark.Bool(a > b == (op == syntax.GT)), nil
		}
	}
	if op >= syntax.LT && op <= syntax.NEQ {
		holds, err := starlark.Compare(op, x, y)
		return starlark.Bool(holds), err
	}
	result, err := starlark.Binary(op, x, y)
	if n, ok := result.(starlark.Int); ok && bitsOf(n) > maxIntBits {
		return nil, errLongInt
	}
	return result, err
}

func (o *operator) operate(x, y starlark.Value) (result starlark.Value, err error) {
	defer Catch("", &err)
	m := o.m
	switch o.op {
	case syntax.EQL, syntax.NEQ, syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return starlark.Bool(m.compare(o.op, x, y)), nil
	case syntax.IN, syntax.NOT_IN:
		return starlark.Bool(m.contains(y, x) == (o.op == syntax.IN)), nil
	case syntax.STAR:
		tooLargeIf(repeatsTooOften(x, y) || repeatsTooOften(y, x))
	case syntax.PERCENT:
		m.payForPercent(x, y)
	case syntax.PLUS:
		_, isList := x.(*starlark.List)
		if _, iterable := y.(starlark.Iterable); o.inPlace && isList && iterable {
			return m.callMethod(x, "extend", y), nil
		}
	default:
		_, isDict := x.(*starlark.Dict)
		if _, both := y.(*starlark.Dict); o.inPlace && o.op == syntax.PIPE && isDict && both {
			return m.callMethod(x, "update", y), nil
		}
		if isTable(x) && isTable(y) {
			m.payToInsertAll(x)
			m.payToInsertAll(y)
		}
	}
	result, err = starlark.Binary(o.op, x, y)
	Must(err)
	if _, isSet := result.(*starlark.Set); isSet { // a difference starts as a copy
		m.noteLength(result, starlark.Len(x)+starlark.Len(y))
	}
	return m.made(result), nil
}

// callMethod returns the receiver.
func (m *Meter) callMethod(self starlark.Value, name string, arg starlark.Value) starlark.Value {
	method, _ := self.(starlark.HasAttrs).Attr(name)
	methodCosts(self)[name](call{m, method.(*starlark.Builtin), starlark.Tuple{arg}, nil})
	return self
}

func repeatsTooOften(sequence, times starlark.Value) bool {
	count, ok := times.(starlark.Int)
	if !ok || count.Sign() <= 0 || starlark.Len(sequence) <= 0 {
		return false
	}
	n, fits := count.Int64()
	return !fits || n > int64(maxLength/starlark.Len(sequence))
}

func (m *Meter) payForPercent(x, y starlark.Value) {
	if format, ok := x.(starlark.String); ok {
		m.payToFormat(string(format), strings.Count(string(format), "%("), y)
		return
	}
	// The remainder of floats is found one bit at a time.
	a, _ := starlark.AsFloat(x)
	b, _ := starlark.AsFloat(y)
	_, high := math.Frexp(a)
	_, low := math.Frexp(b)
	m.Charge(int64(max(high-low, 0)))
}

// sliced is a sequence whose slice is charged for by its own length.
type sliced struct {
	starlark.Sliceable
	m *Meter
}

func (s sliced) Slice(start, end, stride int) starlark.Value {
	if gap := end - start; stride != 1 && max(stride, -stride) >= max(gap, -gap) {
		// There is one element or none. Such a stride could overflow an index, or the step of a range.
		if gap == 0 {
			start = 0
		}
		end, stride = start+min(max(gap, -gap), 1), 1
	}
	part := s.Sliceable.Slice(start, end, stride)
	s.m.Spend(stepsToMake(part))
	return part
}

// receiver is a string or a container, of which one method is about to be fetched.
type receiver struct {
	starlark.HasAttrs
	method charged // is here to save an allocation
}

func (r *receiver) Attr(name string) (starlark.Value, error) {
	v, err := r.HasAttrs.Attr(name)
	if r.method.cost = methodCosts(r.HasAttrs)[name]; r.method.cost == nil {
		return v, err
	}
	r.method.Builtin = v.(*starlark.Builtin)
	return &r.method, nil
}
