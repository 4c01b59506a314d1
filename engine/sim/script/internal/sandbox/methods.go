package sandbox

import (
	"strings"

	"go.starlark.net/starlark"
)

// scans is for a method that decodes each character of a string.
func scans(c call) {
	c.Charge(int64(len(c.text())))
	searches(c)
}

func searches(c call) {
	if len(c.args) > 0 {
		c.payToSearch(c.text(), c.args[0])
	}
}

func matchesEnd(c call) { c.Charge(keyWeight(c.arg(0), 0)) }

func strips(c call) starlark.Value {
	if cutset := int64(max(starlark.Len(c.arg(0)), 0)); cutset > 0 {
		c.Charge(cutset + int64(len(c.text()))*cutset/16)
	}
	stripped := c.run()
	c.Charge(int64(len(c.text()) - starlark.Len(stripped)))
	return stripped
}

func splits(c call) {
	if most := int64(len(c.text())); c.index(c.arg(1), 0) > most {
		c.args[1] = starlark.MakeInt64(most) // rsplit sets aside room for that many
	}
}

func replaces(c call) {
	old, _ := starlark.AsString(c.arg(0))
	replacement, _ := starlark.AsString(c.arg(1))
	c.payToSearch(c.text(), c.arg(0))
	times := int64(strings.Count(c.text(), old))
	if most := c.index(c.arg(2), -1); most >= 0 {
		times = min(times, most)
	}
	tooLargeIf(times*int64(len(replacement)) > maxLength)
	c.Charge(2 * lookCost * times)
}

func joins(c call) {
	if parts, ok := c.arg(0).(starlark.Iterable); ok {
		separator := len(c.text())
		length := -separator
		for part := range starlark.Elements(parts) {
			length += separator + max(starlark.Len(part), 0)
			tooLargeIf(length > maxLength)
			c.Charge(4 * lookCost)
		}
	}
}

func formats(c call) {
	naming := strings.Count(c.text(), "{") - strings.Count(c.text(), "{}")
	c.Charge(int64(naming) * int64(len(c.kwargs))) // each field looks through them for its name
	c.payToFormat(c.text(), naming, c.all())
}

func extends(c call) { c.Charge(Step * c.count(c.arg(0))) }

// movesPerLook is how many elements of a list are moved along for the cost of a look.
const movesPerLook = 32

func seeks(c call) {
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
}

func shifts(c call) {
	length, at := int64(starlark.Len(c.fn.Receiver())), c.index(c.arg(0), -1)
	if at < 0 {
		at += length
	}
	c.Charge((length - min(max(at, 0), length)) / movesPerLook)
}

func copiesSelf(c call) { c.Charge(Step * c.count(c.fn.Receiver())) }

// shrinks is for a method that takes keys out of a table.
func shrinks(c call) { c.noteLength(c.fn.Receiver(), starlark.Len(c.fn.Receiver())) }

func visitsBuckets(c call) { c.payForBuckets(c.fn.Receiver()) }

func findsKey(c call) { c.payToFind(c.arg(0)) }

func findsFirst(c call) { c.payToFind(firstOf(c.fn.Receiver())) }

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

func findsEach(c call) { c.payToFindAll(c.arg(0)) }

// needsOther stands before those methods of a set that would crash without an argument.
func needsOther(c call) {
	if len(c.args) == 0 {
		Refuse("%s: got 0 arguments, want 1", c.fn.Name())
	}
}

func insertsKey(c call) { c.payToInsert(c.arg(0)) }

func insertsEach(c call) {
	for _, keys := range c.args {
		c.payToInsertAll(keys)
	}
}

func insertsPairs(c call) {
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
}

func combines(c call) starlark.Value {
	if c.fn.Name() != "union" {
		needsOther(c)
	}
	if c.fn.Name() != "intersection" {
		c.payToInsertAll(c.fn.Receiver())
	}
	insertsEach(c)
	result := c.run()
	c.noteLength(result, starlark.Len(c.fn.Receiver())+int(c.count(c.arg(0))))
	return result
}
