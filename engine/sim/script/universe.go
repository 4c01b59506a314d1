package script

import (
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// cost charges for one use of a function or method of Starlark's own, and runs it.
type cost func(use) starlark.Value

// costs holds them by name. One that takes the same small time whatever it is given is nil.
type costs map[string]cost

var functionCosts, stringCosts, listCosts, dictCosts, setCosts costs

// getattr refers to the tables, so they cannot be initializers.
func init() {
	functionCosts = costsOf(map[string]cost{
		"abs bool chr len ord type": nil,
		"all any":                   looksAtEach,
		"bytes list reversed tuple": copiesEach(0),
		"enumerate":                 withIndexes(copiesEach(1)),
		"dir hasattr":               listsNames,
		"getattr":                   getsAttribute,
		"fail print repr str":       prints,
		"float hash int":            readsText,
		"max min":                   picks,
		"sorted":                    sorts,
		"range":                     withIndexes(makesRange),
		"zip":                       zips,
		"dict":                      makes(insertsPairs),
		"set":                       makes(insertsEach),
	})
	stringCosts = costsOf(map[string]cost{
		"codepoint_ords codepoints elem_ords elems":               nil,
		"isalnum isalpha isdigit islower isspace istitle isupper": scans,
		"capitalize lower splitlines title upper":                 makes(scans),
		"endswith removeprefix removesuffix startswith":           matchesEnd,
		"find index partition rfind rindex rpartition":            searches,
		"count":               scans,
		"lstrip rstrip strip": strips,
		"rsplit split":        makes(withIndexes(splits)),
		"replace":             makes(withIndexes(replaces)),
		"join":                makes(joins),
		"format":              makes(formats),
	})
	listCosts = costsOf(map[string]cost{
		"append": nil, "clear": nil, // each element that is cleared was paid for when it came
		"extend": grows(extends), "index remove": seeks, "insert pop": shifts,
	})
	dictCosts = costsOf(map[string]cost{
		"get": findsKey, "pop": shrinks(findsKey), "popitem": shrinks(findsFirst), "setdefault": insertsKey,
		"clear": shrinks(visitsBuckets), "items keys values": makes(copiesSelf), "update": grows(insertsPairs),
	})
	setCosts = costsOf(map[string]cost{
		"add": insertsKey, "discard remove": shrinks(findsKey), "pop": shrinks(findsFirst), "clear": shrinks(visitsBuckets),
		"issubset": findsEach(visitsBuckets), "issuperset": findsEach(use.run), "update": grows(insertsEach),
		"difference intersection symmetric_difference union": makes(combines),
	})
}

func costsOf(groups map[string]cost) costs {
	all := costs{}
	for names, c := range groups {
		for name := range strings.FieldsSeq(names) {
			all[name] = c
		}
	}
	return all
}

// methodCosts returns nil for a value that has no method to charge for.
func methodCosts(v starlark.Value) costs {
	switch v.(type) {
	case starlark.String:
		return stringCosts
	case *starlark.List:
		return listCosts
	case *starlark.Dict:
		return dictCosts
	case *starlark.Set:
		return setCosts
	}
	return nil
}

func isChargedMethod(name string) bool {
	return stringCosts[name] != nil || listCosts[name] != nil || dictCosts[name] != nil || setCosts[name] != nil
}

// shadowUniverse puts charged functions in place of Starlark's own.
func (m *Machine) shadowUniverse(names starlark.StringDict) {
	for name, c := range functionCosts {
		if c != nil {
			names[name] = &charged{starlark.Universe[name].(*starlark.Builtin), m, c}
		}
	}
}

// charged is a function or a bound method with its cost.
type charged struct {
	*starlark.Builtin
	m    *Machine
	cost cost
}

func (c *charged) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (result starlark.Value, err error) {
	defer catch("", &err)
	return c.cost(use{c.m, c.Builtin, args, kwargs}), nil
}

// use is one call of a charged function. Arguments of the wrong type or number are left for the function to report.
type use struct {
	*Machine
	fn     *starlark.Builtin
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

func (u use) run() starlark.Value {
	result, err := u.fn.CallInternal(u.thread, u.args, u.kwargs)
	must(err)
	return result
}

// arg returns a positional argument, or None.
func (u use) arg(i int) starlark.Value {
	if i < len(u.args) {
		return u.args[i]
	}
	return starlark.None
}

// all returns the arguments, named or not.
func (u use) all() starlark.Tuple {
	args := slices.Clip(u.args)
	for _, pair := range u.kwargs {
		args = append(args, pair[1])
	}
	return args
}

// text returns the receiver of a string's method.
func (u use) text() string { return string(u.fn.Receiver().(starlark.String)) }

// makes is for a result that is new.
func makes(c cost) cost { return func(u use) starlark.Value { return u.made(c(u)) } }

// grows is for a method that lengthens its receiver by more than one.
func grows(c cost) cost {
	return func(u use) starlark.Value {
		result := c(u)
		if starlark.Len(u.fn.Receiver()) > maxLength {
			must(errTooLarge)
		}
		return result
	}
}

// withIndexes is for a function that takes ints as Go's int, whose size depends on the CPU.
func withIndexes(c cost) cost {
	return func(u use) starlark.Value {
		for _, arg := range u.args {
			u.index(arg, 0)
		}
		return c(u)
	}
}

// index returns an int of 32 bits, refuses a longer one, and takes anything else as absent.
func (u use) index(v starlark.Value, absent int64) int64 {
	if _, isInt := v.(starlark.Int); !isInt {
		return absent
	}
	n, err := starlark.AsInt32(v)
	if err != nil {
		refuse("%s: %s does not fit in 32 bits", u.fn.Name(), v)
	}
	return int64(n)
}

func looksAtEach(u use) starlark.Value {
	u.charge(2 * glance * u.count(u.arg(0)))
	return u.run()
}

// copiesEach takes the steps that an element costs besides its place in the result.
func copiesEach(steps int64) cost {
	return func(u use) starlark.Value {
		n := u.count(u.arg(0))
		if n > maxLength {
			must(errTooLarge)
		}
		u.index(starlark.MakeInt64(u.index(u.arg(1), 0)+n), 0) // the last number of enumerate
		text, _ := textOf(u.arg(0))
		u.charge(n*(2*glance+steps*step) + int64(len(text)))
		return u.made(u.run())
	}
}

func listsNames(u use) starlark.Value {
	const sorting = 50 * step
	u.charge(sorting + keyWeight(u.arg(1), 0))
	return u.made(u.run())
}

func getsAttribute(u use) starlark.Value {
	u.charge(4*step + keyWeight(u.arg(1), 0))
	result := u.run()
	if method, ok := result.(*starlark.Builtin); ok {
		if c := methodCosts(method.Receiver())[method.Name()]; c != nil {
			return &charged{method, u.Machine, c}
		}
	}
	return result
}

func prints(u use) starlark.Value {
	u.payToPrint(u.args, -1)
	for _, separator := range u.kwargs {
		u.charge(int64(len(u.args)) * int64(max(starlark.Len(separator[1]), 0)))
	}
	return u.made(u.run())
}

func readsText(u use) starlark.Value {
	for _, arg := range u.all() {
		text, isText := textOf(arg)
		switch name := u.fn.Name(); {
		case name == "int" && len(strings.TrimLeft(text, "+-0")) > maxIntBits+len("b"):
			must(errLongInt)
		case name == "float" && isText && (len(text) > 15 || strings.ContainsAny(text, "eE")):
			u.charge(200 * step) // it may be rounded by long division
		}
		u.charge(2 * int64(len(text)))
	}
	result := u.run()
	if n, isInt := result.(starlark.Int); isInt && bitsOf(n) > maxIntBits {
		must(errLongInt)
	}
	return result
}

func makesRange(u use) starlark.Value {
	if span := u.index(u.arg(1), 0) - u.index(u.arg(0), 0); max(span, -span) > math.MaxInt32 {
		must(errTooLarge)
	}
	return u.made(u.run())
}

func zips(u use) starlark.Value {
	rows := int64(maxLength + 1)
	for _, arg := range u.args {
		rows = min(rows, u.count(arg))
	}
	if columns := int64(len(u.args)); columns > 0 {
		u.charge((rows + 1) * (columns + 1) * step)
	}
	return u.made(u.run())
}
