package sandbox

import (
	"strings"

	"go.starlark.net/starlark"
)

// scans is for a method that decodes each character of a string.
func scans(c call) starlark.Value {
	c.Charge(int64(len(c.text())))
	return searches(c)
}

func searches(c call) starlark.Value {
	if len(c.args) > 0 {
		c.payToSearch(c.text(), c.args[0])
	}
	return c.run()
}

func matchesEnd(c call) starlark.Value {
	c.Charge(keyWeight(c.arg(0), 0))
	return c.run()
}

func strips(c call) starlark.Value {
	if cutset := int64(max(starlark.Len(c.arg(0)), 0)); cutset > 0 {
		c.Charge(cutset + int64(len(c.text()))*cutset/16)
	}
	stripped := c.run()
	c.Charge(int64(len(c.text()) - starlark.Len(stripped)))
	return stripped
}

func splits(c call) starlark.Value {
	if most := int64(len(c.text())); c.index(c.arg(1), 0) > most {
		c.args[1] = starlark.MakeInt64(most) // rsplit sets aside room for that many
	}
	return scans(c)
}

func replaces(c call) starlark.Value {
	old, _ := starlark.AsString(c.arg(0))
	replacement, _ := starlark.AsString(c.arg(1))
	c.payToSearch(c.text(), c.arg(0))
	times := int64(strings.Count(c.text(), old))
	if most := c.index(c.arg(2), -1); most >= 0 {
		times = min(times, most)
	}
	if times*int64(len(replacement)) > maxLength {
		Must(errTooLarge)
	}
	c.Charge(2 * lookCost * times)
	return scans(c)
}

func joins(c call) starlark.Value {
	if parts, ok := c.arg(0).(starlark.Iterable); ok {
		separator := len(c.text())
		length := -separator
		for part := range starlark.Elements(parts) {
			if length += separator + max(starlark.Len(part), 0); length > maxLength {
				Must(errTooLarge)
			}
			c.Charge(4 * lookCost)
		}
	}
	return c.run()
}

func formats(c call) starlark.Value {
	naming := strings.Count(c.text(), "{") - strings.Count(c.text(), "{}")
	c.Charge(int64(naming) * int64(len(c.kwargs))) // each field looks through them for its name
	c.payToFormat(c.text(), naming, c.all())
	return c.run()
}

func extends(c call) starlark.Value {
	c.Charge(Step * c.count(c.arg(0)))
	return c.run()
}

// movesPerLook is how many elements of a list are moved along for the cost of a look.
const movesPerLook = 32

func seeks(c call) starlark.Value {
	list := c.fn.Receiver().(*starlark.List)
	length, from := int64(list.Len()), c.index(c.arg(1), 0)
	if from < 0 {
		from = max(from+length, 0)
	}
	if len(c.args) > 2 { // what lies beyond the end must not be compared
		for i := min(from, length); i < length; i++ {
			c.payToCompare(list.Index(int(i)), c.args[0], false, starlark.CompareLimit)
		}
	} else if len(c.args) > 0 {
		c.search(list, c.args[0], int(min(from, length)))
	}
	if c.fn.Name() == "remove" {
		c.Charge(length / movesPerLook)
	}
	return c.run()
}

func shifts(c call) starlark.Value {
	length, at := int64(starlark.Len(c.fn.Receiver())), c.index(c.arg(0), -1)
	if at < 0 {
		at += length
	}
	c.Charge((length - min(max(at, 0), length)) / movesPerLook)
	return c.run()
}

func copiesSelf(c call) starlark.Value {
	c.Charge(Step * c.count(c.fn.Receiver()))
	return c.run()
}

// shrinks is for a method that takes keys out of a table.
func shrinks(inner cost) cost {
	return func(c call) starlark.Value {
		c.noteLength(c.fn.Receiver(), starlark.Len(c.fn.Receiver()))
		return inner(c)
	}
}

func visitsBuckets(c call) starlark.Value {
	c.payForBuckets(c.fn.Receiver())
	return c.run()
}

func findsKey(c call) starlark.Value {
	c.payToFind(c.arg(0))
	return c.run()
}

func findsFirst(c call) starlark.Value {
	c.payToFind(firstOf(c.fn.Receiver()))
	return c.run()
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

func findsEach(inner cost) cost {
	return func(c call) starlark.Value {
		c.needOther()
		c.payToFindAll(c.arg(0))
		return inner(c)
	}
}

// needOther stands before those methods of a set that would crash without an argument.
func (c call) needOther() {
	if len(c.args) == 0 {
		Refuse("%s: got 0 arguments, want 1", c.fn.Name())
	}
}

func insertsKey(c call) starlark.Value {
	c.payToInsert(c.arg(0))
	return c.run()
}

func insertsEach(c call) starlark.Value {
	for _, keys := range c.args {
		c.payToInsertAll(keys)
	}
	return c.run()
}

func insertsPairs(c call) starlark.Value {
	switch pairs := c.arg(0).(type) {
	case *starlark.Dict:
		c.payToInsertAll(pairs)
	case starlark.Iterable:
		for pair := range starlark.Elements(pairs) {
			c.Charge(entrySteps * Step)
			c.payToInsert(firstOf(pair))
		}
	}
	for _, pair := range c.kwargs {
		c.payToInsert(pair[0])
	}
	return c.run()
}

func combines(c call) starlark.Value {
	if c.fn.Name() != "union" {
		c.needOther()
	}
	if c.fn.Name() != "intersection" {
		c.payToInsertAll(c.fn.Receiver())
	}
	result := insertsEach(c)
	c.noteLength(result, starlark.Len(c.fn.Receiver())+int(c.count(c.arg(0))))
	return result
}
