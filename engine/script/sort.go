package script

import (
	"math/bits"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// orders makes sorted, min and max pay for each comparison, by giving them keys that do.
func orders(u use) starlark.Value {
	sorts := u.fn.Name() == "sorted"
	elements := u.arg(0)
	if !sorts && len(u.args) > 1 {
		if len(u.kwargs) == 0 && allInts(u.args) {
			return u.run() // they were paid for as arguments
		}
		elements = u.args
	}
	n := u.count(elements)
	if sequence, ok := elements.(starlark.Indexable); ok && len(u.args)+len(u.kwargs) == 1 && allInts(sequence) {
		if u.charge(4 * glance * n); !sorts {
			return u.run()
		}
		u.charge(2 * glance * n * int64(bits.Len64(uint64(n))))
		return u.made(u.run())
	}
	key := &sortKeys{m: u.Machine}
	named := slices.IndexFunc(u.kwargs, func(pair starlark.Tuple) bool { return pair[0] == starlark.String("key") })
	switch {
	case sorts && len(u.args) > 1:
		key.of = u.args[1]
		u.args = slices.Concat(u.args[:1], starlark.Tuple{key}, u.args[2:])
	case named >= 0:
		key.of = u.kwargs[named][1]
		u.kwargs = slices.Replace(slices.Clone(u.kwargs), named, named+1, starlark.Tuple{starlark.String("key"), key})
	default:
		u.kwargs = append(slices.Clip(u.kwargs), starlark.Tuple{starlark.String("key"), key})
	}
	if _, callable := key.of.(starlark.Callable); key.of != nil && !callable {
		refuse("%s: for parameter key: got %s, want callable", u.fn.Name(), key.of.Type())
	}
	if sorts {
		return u.made(u.run())
	}
	return u.run()
}

func allInts[S starlark.Indexable](sequence S) bool {
	for i := range sequence.Len() {
		if _, isInt := sequence.Index(i).(starlark.Int); !isInt {
			return false
		}
	}
	return true
}

// sortKeys is a key function that wraps what another returns, or else the element itself.
type sortKeys struct {
	guard
	m   *Machine
	of  starlark.Value
	err error // of the first comparison that failed; a sort goes on regardless
}

func (k *sortKeys) Name() string { return "key" }

func (k *sortKeys) CallInternal(thread *starlark.Thread, args starlark.Tuple, _ []starlark.Tuple) (key starlark.Value, err error) {
	defer catch("", &err)
	k.m.charge(step)
	if key = args[0]; k.of != nil {
		key, err = starlark.Call(thread, k.of, args, nil)
	}
	return &sortKey{keys: k, value: key}, err
}

type sortKey struct {
	guard
	keys  *sortKeys
	value starlark.Value
}

func (k *sortKey) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	holds := k.keys.err == nil && k.compare(op, other.(*sortKey).value)
	return holds, k.keys.err
}

func (k *sortKey) compare(op syntax.Token, other starlark.Value) bool {
	defer catch("", &k.keys.err)
	k.keys.m.charge(2 * glance)
	return k.keys.m.compare(op, k.value, other)
}
