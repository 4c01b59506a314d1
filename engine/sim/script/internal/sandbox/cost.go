package sandbox

import (
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// An operation is charged by the size of all that it reads and makes, before it is done unless its result is no larger
// than its operands. No step stands for much more than 32 bytes or 200 ns, so the limit on steps bounds memory and time.
// Charges use nothing that differs between machines or runs, such as the size of an int or the seed of a hash.

// Charges are in parts of a step, since looking at a value is much quicker than an instruction.
const (
	// Step is the charge for one step.
	Step = 8

	lookCost     = 1        // a look at a small value
	mixedNumbers = 4 * Step // an int and a float are compared as fractions
	tableSteps   = 16       // an empty dict or set takes 512 bytes
	entrySteps   = 4
)

const (
	maxLength  = 1 << 16 // of a string, list, dict or range
	maxIntBits = 256
	maxNesting = 32 // of a value that is printed or is a key
)

var (
	errTooLarge = fmt.Errorf("the value is too large: the limit is %d bytes or elements, nested %d deep", maxLength, maxNesting)
	errLongInt  = fmt.Errorf("an int has %d bits at most", maxIntBits)
)

func tooLargeIf(over bool) {
	if over {
		Must(errTooLarge)
	}
}

// stepsToMake leaves out the elements of v, which are either shared or paid for already.
func stepsToMake(v starlark.Value) int {
	switch v.(type) {
	case starlark.String, starlark.Bytes:
		return starlark.Len(v) / 16
	case starlark.Tuple, *starlark.List:
		return starlark.Len(v)
	case *starlark.Dict, *starlark.Set:
		return tableSteps
	}
	return 0
}

// made pays for a new value, or refuses it.
func (m *Meter) made(v starlark.Value) starlark.Value {
	tooLargeIf(starlark.Len(v) > maxLength)
	m.Charge(Step * int64(stepsToMake(v)))
	return v
}

func bitsOf(n starlark.Int) int {
	if _, small := n.Int64(); small {
		return 64
	}
	return n.BigInt().BitLen()
}

func isTable(v starlark.Value) bool {
	switch v.(type) {
	case *starlark.Dict, *starlark.Set:
		return true
	}
	return false
}

// textOf returns the content of a string or of bytes.
func textOf(v starlark.Value) (string, bool) {
	if data, ok := v.(starlark.Bytes); ok {
		return string(data), true
	}
	return starlark.AsString(v)
}

// count returns how many elements iterating over v gives.
func (m *Meter) count(v starlark.Value) (n int64) {
	iterable, ok := v.(starlark.Iterable)
	if !ok {
		return 0
	}
	if length := starlark.Len(v); length >= 0 {
		return int64(length)
	}
	for range starlark.Elements(iterable) {
		n++
	}
	m.Charge(2 * lookCost * n)
	return n
}

// compare is x op y.
func (m *Meter) compare(op syntax.Token, x, y starlark.Value) bool {
	ordered := op != syntax.EQL && op != syntax.NEQ
	m.payToCompare(x, y, ordered, starlark.CompareLimit)
	holds, err := starlark.Compare(op, x, y)
	Must(err)
	return holds
}

// payToCompare walks two values side by side, as far as comparing them might.
func (m *Meter) payToCompare(x, y starlark.Value, ordered bool, depth int) {
	parts := int64(lookCost)
	switch x := x.(type) {
	case starlark.Int:
		if _, mixed := y.(starlark.Float); mixed {
			parts = mixedNumbers
		}
	case starlark.Float:
		if _, mixed := y.(starlark.Int); mixed {
			parts = mixedNumbers
		}
	case starlark.String, starlark.Bytes:
		a, _ := textOf(x)
		b, _ := textOf(y)
		parts += int64(min(len(a), len(b)) / 64)
	case starlark.Tuple, *starlark.List, *starlark.Dict, *starlark.Set:
		if depth > 0 && x.Type() == y.Type() && (ordered || starlark.Len(x) == starlark.Len(y)) {
			m.payToCompareParts(x, y, ordered, depth)
		}
	default:
		parts = 2 * lookCost
	}
	if ordered { // lists are compared again at each level on the way to their first difference
		parts *= int64(1 + starlark.CompareLimit - depth)
	}
	m.Charge(parts)
}

func (m *Meter) payToCompareParts(x, y starlark.Value, ordered bool, depth int) {
	m.Charge(2 * lookCost)
	switch x := x.(type) {
	case starlark.Indexable:
		other := y.(starlark.Indexable)
		for i := range min(x.Len(), other.Len()) {
			m.Charge(lookCost)
			m.payToCompare(x.Index(i), other.Index(i), ordered, depth-1)
		}
	case *starlark.Dict:
		for key, value := range x.Entries() {
			m.Charge(Step)
			m.payToFind(key)
			if other, found, _ := y.(*starlark.Dict).Get(key); found {
				m.payToCompare(value, other, ordered, depth-1)
			}
		}
	case *starlark.Set:
		if m.payToFindAll(x); ordered {
			m.payToFindAll(y)
			m.payForBuckets(x)
		}
	}
}

// contains is x in container.
func (m *Meter) contains(container, x starlark.Value) bool {
	switch c := container.(type) {
	case starlark.Tuple, *starlark.List:
		return m.search(c.(starlark.Indexable), x, 0)
	case starlark.String, starlark.Bytes:
		text, _ := textOf(c)
		m.payToSearch(text, x)
	case *starlark.Dict, *starlark.Set:
		m.payToFind(x)
	}
	found, err := starlark.Binary(syntax.IN, x, container)
	Must(err)
	return bool(found.Truth())
}

// search reports whether a list has x at or after an index. It pays only as far as it looks.
func (m *Meter) search(list starlark.Indexable, x starlark.Value, from int) bool {
	number, isInt := x.(starlark.Int)
	text, isShort := x.(starlark.String)
	isShort = isShort && len(text) <= shortLiteral
	found, i := false, from
	for length := list.Len(); i < length && !found; i++ {
		element := list.Index(i)
		if _, both := element.(starlark.Int); both && isInt {
			order, _ := number.Cmp(element, 1)
			found = order == 0
		} else if other, both := element.(starlark.String); both && isShort {
			found = other == text
		} else {
			found = m.compare(syntax.EQL, element, x)
		}
	}
	m.Charge(lookCost * int64(i-from))
	return found
}

// payToSearch allows for the worst case, in which most of a pattern matches at every place.
func (m *Meter) payToSearch(text string, pattern starlark.Value) {
	m.Charge(int64(len(text)) * int64(32+min(max(starlark.Len(pattern), 0), len(text))) / 512)
}

// payToPrint returns about how long v is as text, and refuses one that is too long.
func (m *Meter) payToPrint(v starlark.Value, depth int) (length int) {
	switch v := v.(type) {
	case starlark.String, starlark.Bytes:
		length = starlark.Len(v)
	case starlark.Int:
		length = max(bitsOf(v)-64, 0)/3 + 1
	case starlark.Float:
		_, exponent := math.Frexp(float64(v))
		length = max(exponent-64, -exponent-64, 0) + 3 // all its digits are worked out for %f
	case starlark.Tuple, *starlark.List, *starlark.Dict, *starlark.Set:
		m.Charge(Step * int64(starlark.Len(v)))
		for _, part := range partsOf(v) {
			tooLargeIf(depth == maxNesting)
			length += m.payToPrint(part, depth+1) + 1
			tooLargeIf(length > maxLength+1)
		}
		return length
	default:
		length = len(v.String())
		m.Charge(2*Step + int64(length))
	}
	m.Charge(int64(length))
	return length
}

// payToFormat takes the number of fields that name their argument, and so may all print the longest.
func (m *Meter) payToFormat(format string, namingFields int, args starlark.Value) {
	m.Charge(int64(len(format)))
	if m.payToPrint(args, 0); namingFields > 1 {
		longest := 0
		for _, part := range partsOf(args) {
			longest = max(longest, m.payToPrint(part, 0))
		}
		m.Charge(int64(namingFields) * int64(Step+2*longest))
	}
}

// partsOf returns what a container holds, keys included.
func partsOf(v starlark.Value) (parts []starlark.Value) {
	switch v := v.(type) {
	case starlark.Tuple:
		return v
	case *starlark.List, *starlark.Set:
		return slices.AppendSeq(make([]starlark.Value, 0, starlark.Len(v)), starlark.Elements(v.(starlark.Iterable)))
	case *starlark.Dict:
		for key, value := range v.Entries() {
			parts = append(parts, key, value)
		}
	}
	return parts
}
