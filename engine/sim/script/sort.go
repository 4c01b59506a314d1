package script

import (
	"math/bits"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// sorted, min and max are done here, since each comparison must be paid for as it is made.

type keyed struct{ key, value starlark.Value }

func (u use) keyOf(key starlark.Callable, v starlark.Value) starlark.Value {
	if u.charge(2 * glance); key == nil {
		return v
	}
	result, err := starlark.Call(u.thread, key, starlark.Tuple{v}, nil)
	must(err)
	return result
}

func sorts(u use) starlark.Value {
	var (
		iterable starlark.Iterable
		key      starlark.Callable
		reverse  bool
	)
	must(starlark.UnpackArgs("sorted", u.args, u.kwargs, "iterable", &iterable, "key?", &key, "reverse?", &reverse))
	n := u.count(iterable)
	if n > maxLength {
		must(errTooLarge)
	}
	u.charge(n * (step + glance*int64(bits.Len64(uint64(n))))) // for moving the elements about
	items := make([]keyed, 0, n)
	for v := range starlark.Elements(iterable) {
		items = append(items, keyed{u.keyOf(key, v), v})
	}
	slices.SortStableFunc(items, func(a, b keyed) int {
		if reverse {
			a, b = b, a
		}
		if u.ordered(syntax.LT, a.key, b.key) {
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

// ordered is compare for LT and GT. It takes the glance at two small ints as paid for.
func (m *Machine) ordered(op syntax.Token, x, y starlark.Value) bool {
	if a, both := x.(starlark.Int); both {
		if b, both := y.(starlark.Int); both {
			order, _ := a.Cmp(b, 1)
			return order != 0 && order < 0 == (op == syntax.LT)
		}
	}
	return m.compare(op, x, y)
}

// picks is min or max.
func picks(u use) starlark.Value {
	var key starlark.Callable
	if len(u.kwargs) > 0 {
		key = u.keyArgument()
	}
	var elements starlark.Value = u.args
	if len(u.args) == 1 {
		elements = u.args[0]
	}
	op := syntax.LT
	if u.fn.Name() == "max" {
		op = syntax.GT
	}
	var best keyed
	consider := func(v starlark.Value) {
		if k := u.keyOf(key, v); best.value == nil || u.ordered(op, k, best.key) {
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
		return u.run() // which says what is wrong
	}
	return best.value
}

func (u use) keyArgument() (key starlark.Callable) {
	must(starlark.UnpackArgs(u.fn.Name(), nil, u.kwargs, "key?", &key))
	return key
}
