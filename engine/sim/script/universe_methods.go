package script

import (
	"strings"

	"go.starlark.net/starlark"
)

// scans is for a method that decodes each character of a string.
func scans(u use) starlark.Value {
	u.charge(int64(len(u.text())))
	return searches(u)
}

func searches(u use) starlark.Value {
	if len(u.args) > 0 {
		u.payToSearch(u.text(), u.args[0])
	}
	return u.run()
}

func matchesEnd(u use) starlark.Value {
	u.charge(keyWeight(u.arg(0), 0))
	return u.run()
}

func strips(u use) starlark.Value {
	if cutset := int64(max(starlark.Len(u.arg(0)), 0)); cutset > 0 {
		u.charge(cutset + int64(len(u.text()))*cutset/16)
	}
	stripped := u.run()
	u.charge(int64(len(u.text()) - starlark.Len(stripped)))
	return stripped
}

func splits(u use) starlark.Value {
	if most := int64(len(u.text())); u.index(u.arg(1), 0) > most {
		u.args[1] = starlark.MakeInt64(most) // rsplit sets aside room for that many
	}
	return scans(u)
}

func replaces(u use) starlark.Value {
	old, _ := starlark.AsString(u.arg(0))
	replacement, _ := starlark.AsString(u.arg(1))
	u.payToSearch(u.text(), u.arg(0))
	times := int64(strings.Count(u.text(), old))
	if most := u.index(u.arg(2), -1); most >= 0 {
		times = min(times, most)
	}
	if times*int64(len(replacement)) > maxLength {
		must(errTooLarge)
	}
	u.charge(2 * glance * times)
	return scans(u)
}

func joins(u use) starlark.Value {
	if parts, ok := u.arg(0).(starlark.Iterable); ok {
		separator := len(u.text())
		length := -separator
		for part := range starlark.Elements(parts) {
			if length += separator + max(starlark.Len(part), 0); length > maxLength {
				must(errTooLarge)
			}
			u.charge(4 * glance)
		}
	}
	return u.run()
}

func formats(u use) starlark.Value {
	naming := strings.Count(u.text(), "{") - strings.Count(u.text(), "{}")
	u.charge(int64(naming) * int64(len(u.kwargs))) // each field looks through them for its name
	u.payToFormat(u.text(), naming, u.all())
	return u.run()
}

func extends(u use) starlark.Value {
	u.charge(step * u.count(u.arg(0)))
	return u.run()
}

// moved is how many elements of a list are moved along for a glance.
const moved = 32

func seeks(u use) starlark.Value {
	list := u.fn.Receiver().(*starlark.List)
	length, from := int64(list.Len()), u.index(u.arg(1), 0)
	if from < 0 {
		from = max(from+length, 0)
	}
	if len(u.args) > 2 { // what lies beyond the end must not be compared
		for i := min(from, length); i < length; i++ {
			u.payToCompare(list.Index(int(i)), u.args[0], false, starlark.CompareLimit)
		}
	} else if len(u.args) > 0 {
		u.search(list, u.args[0], int(min(from, length)))
	}
	if u.fn.Name() == "remove" {
		u.charge(length / moved)
	}
	return u.run()
}

func shifts(u use) starlark.Value {
	length, at := int64(starlark.Len(u.fn.Receiver())), u.index(u.arg(0), -1)
	if at < 0 {
		at += length
	}
	u.charge((length - min(max(at, 0), length)) / moved)
	return u.run()
}

func copiesSelf(u use) starlark.Value {
	u.charge(step * u.count(u.fn.Receiver()))
	return u.run()
}

// shrinks is for a method that takes keys out of a table.
func shrinks(c cost) cost {
	return func(u use) starlark.Value {
		u.noteLength(u.fn.Receiver(), starlark.Len(u.fn.Receiver()))
		return c(u)
	}
}

func visitsBuckets(u use) starlark.Value {
	u.payForBuckets(u.fn.Receiver())
	return u.run()
}

func findsKey(u use) starlark.Value {
	u.payToFind(u.arg(0))
	return u.run()
}

func findsFirst(u use) starlark.Value {
	u.payToFind(firstOf(u.fn.Receiver()))
	return u.run()
}

// firstOf returns the first element of an iterable, or None.
func firstOf(v starlark.Value) starlark.Value {
	if sequence, ok := v.(starlark.Indexable); ok && sequence.Len() > 0 {
		return sequence.Index(0)
	}
	if iterable, ok := v.(starlark.Iterable); ok {
		for element := range starlark.Elements(iterable) {
			return element
		}
	}
	return starlark.None
}

func findsEach(c cost) cost {
	return func(u use) starlark.Value {
		u.needOther()
		u.payToFindAll(u.arg(0))
		return c(u)
	}
}

// needOther stands before those methods of a set that would crash without an argument.
func (u use) needOther() {
	if len(u.args) == 0 {
		refuse("%s: got 0 arguments, want 1", u.fn.Name())
	}
}

func insertsKey(u use) starlark.Value {
	u.payToInsert(u.arg(0))
	return u.run()
}

func insertsEach(u use) starlark.Value {
	for _, keys := range u.args {
		u.payToInsertAll(keys)
	}
	return u.run()
}

func insertsPairs(u use) starlark.Value {
	switch pairs := u.arg(0).(type) {
	case *starlark.Dict:
		u.payToInsertAll(pairs)
	case starlark.Iterable:
		for pair := range starlark.Elements(pairs) {
			u.charge(entrySteps * step)
			u.payToInsert(firstOf(pair))
		}
	}
	for _, pair := range u.kwargs {
		u.payToInsert(pair[0])
	}
	return u.run()
}

func combines(u use) starlark.Value {
	if u.fn.Name() != "union" {
		u.needOther()
	}
	if u.fn.Name() != "intersection" {
		u.payToInsertAll(u.fn.Receiver())
	}
	result := insertsEach(u)
	u.noteLength(result, starlark.Len(u.fn.Receiver())+int(u.count(u.arg(0))))
	return result
}
