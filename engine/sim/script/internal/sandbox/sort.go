package sandbox

import (
	"math/bits"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// sorted, min and max are done here, since each comparison must be paid for as it is made.

type keyed struct{ key, value starlark.Value }

func (c call) keyOf(key starlark.Callable, v starlark.Value) starlark.Value {
	if c.Charge(2 * lookCost); key == nil {
		return v
	}
	result, err := starlark.Call(c.Thread, key, starlark.Tuple{v}, nil)
	Must(err)
	return result
}

func sorts(c call) starlark.Value {
	var (
		iterable starlark.Iterable
		key      starlark.Callable
		reverse  bool
	)
	Must(starlark.UnpackArgs("sorted", c.args, c.kwargs, "iterable", &iterable, "key?", &key, "reverse?", &reverse))
	n := c.count(iterable)
	tooLargeIf(n > maxLength)
	c.Charge(n * (Step + lookCost*int64(bits.Len64(uint64(n))))) // for moving the elements about
	items := make([]keyed, 0, n)
	for v := range starlark.Elements(iterable) {
		items = append(items, keyed{c.keyOf(key, v), v})
	}
	slices.SortStableFunc(items, func(a, b keyed) int {
		if reverse {
			a, b = b, a
		}
		if c.ordered(syntax.LT, a.key, b.key) {
			return -1
		}
		return 0
	})
	values := make([]starlark.Value, len(items))
	for i := range items {
		values[i] = items[i].value
	}
	return starlark.NewList(values)
}

// ordered is compare for LT and GT. It takes the look at two small ints as paid for.
func (m *Meter) ordered(op syntax.Token, x, y starlark.Value) bool {
	if a, both := x.(starlark.Int); both {
		if b, both := y.(starlark.Int); both {
			order, _ := a.Cmp(b, 1)
			return order != 0 && order < 0 == (op == syntax.LT)
		}
	}
	return m.compare(op, x, y)
}

func minOrMax(c call) starlark.Value {
	var key starlark.Callable
	if len(c.kwargs) > 0 {
		key = c.keyArgument()
	}
	var elements starlark.Value = c.args
	if len(c.args) == 1 {
		elements = c.args[0]
	}
	op := syntax.LT
	if c.fn.Name() == "max" {
		op = syntax.GT
	}
	var best keyed
	consider := func(v starlark.Value) {
		if k := c.keyOf(key, v); best.value == nil || c.ordered(op, k, best.key) {
			best = keyed{k, v}
		}
	}
	if tuple, ok := elements.(starlark.Tuple); ok {
		for _, v := range tuple {
			consider(v)
		}
	} else if each := starlark.Iterate(elements); each != nil {
		defer each.Done()
		for v := new(starlark.Value); each.Next(v); {
			consider(*v)
		}
	}
	if best.value == nil {
		return c.run() // which says what is wrong
	}
	return best.value
}

func (c call) keyArgument() (key starlark.Callable) {
	Must(starlark.UnpackArgs(c.fn.Name(), nil, c.kwargs, "key?", &key))
	return key
}
