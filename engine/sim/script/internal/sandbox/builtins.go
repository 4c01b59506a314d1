package sandbox

import (
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// cost charges for one use of a function or method of Starlark's own, and runs it.
type cost func(call) starlark.Value

// costs holds them by name. One that takes the same small time whatever it is given is nil.
type costs map[string]cost

var builtinCosts, stringCosts, listCosts, dictCosts, setCosts costs

// getattr refers to the tables, so they cannot be initializers.
func init() {
	builtinCosts = costsOf(map[string]cost{
		"abs bool chr len ord type": nil,
		"all any":                   pays(looksAtEach),
		"bytes list reversed tuple": makes(pays(copiesEach(0))),
		"enumerate":                 makes(pays(takesIndexes, copiesEach(1))),
		"dir hasattr":               makes(pays(listsNames)),
		"getattr":                   getsAttribute,
		"fail print repr str":       makes(pays(prints)),
		"float hash int":            readsText,
		"max min":                   minOrMax,
		"sorted":                    sorts,
		"range":                     makes(pays(takesIndexes, makesRange)),
		"zip":                       makes(pays(zips)),
		"dict":                      makes(pays(insertsPairs)),
		"set":                       makes(pays(insertsEach)),
	})
	stringCosts = costsOf(map[string]cost{
		"codepoint_ords codepoints elem_ords elems":                     nil,
		"count isalnum isalpha isdigit islower isspace istitle isupper": pays(scans),
		"capitalize lower splitlines title upper":                       makes(pays(scans)),
		"endswith removeprefix removesuffix startswith":                 pays(matchesEnd),
		"find index partition rfind rindex rpartition":                  pays(searches),
		"lstrip rstrip strip":                                           strips,
		"rsplit split":                                                  makes(pays(takesIndexes, splits, scans)),
		"replace":                                                       makes(pays(takesIndexes, replaces, scans)),
		"join":                                                          makes(pays(joins)),
		"format":                                                        makes(pays(formats)),
	})
	listCosts = costsOf(map[string]cost{
		"append clear": nil, // each element that is cleared was paid for when it came
		"extend":       grows(pays(extends)), "index remove": pays(seeks), "insert pop": pays(shifts),
	})
	dictCosts = costsOf(map[string]cost{
		"get": pays(findsKey), "pop": pays(shrinks, findsKey), "popitem": pays(shrinks, findsFirst), "setdefault": pays(insertsKey),
		"clear": pays(shrinks, visitsBuckets), "items keys values": makes(pays(copiesSelf)), "update": grows(pays(insertsPairs)),
	})
	setCosts = costsOf(map[string]cost{
		"add": pays(insertsKey), "discard remove": pays(shrinks, findsKey), "pop": pays(shrinks, findsFirst), "clear": pays(shrinks, visitsBuckets),
		"issubset": pays(needsOther, findsEach, visitsBuckets), "issuperset": pays(needsOther, findsEach), "update": grows(pays(insertsEach)),
		"difference intersection symmetric_difference union": makes(combines),
	})
}

func costsOf(groups map[string]cost) costs {
	all := costs{}
	for names, cost := range groups {
		for name := range strings.FieldsSeq(names) {
			all[name] = cost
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

// charged is a function or a bound method with its cost.
type charged struct {
	*starlark.Builtin
	m    *Meter
	cost cost
}

func (c *charged) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (result starlark.Value, err error) {
	defer Catch("", &err)
	return c.cost(call{c.m, c.Builtin, args, kwargs}), nil
}

// call is one use of a charged function. Arguments of the wrong type or number are left for the function to report.
type call struct {
	*Meter
	fn     *starlark.Builtin
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

func (c call) run() starlark.Value {
	result, err := c.fn.CallInternal(c.Thread, c.args, c.kwargs)
	Must(err)
	return result
}

// arg returns a positional argument, or None.
func (c call) arg(i int) starlark.Value {
	if i < len(c.args) {
		return c.args[i]
	}
	return starlark.None
}

// all returns the arguments, named or not.
func (c call) all() starlark.Tuple {
	args := slices.Clip(c.args)
	for _, pair := range c.kwargs {
		args = append(args, pair[1])
	}
	return args
}

// text returns the receiver of a string's method.
func (c call) text() string { return string(c.fn.Receiver().(starlark.String)) }

// pays returns the cost of a function that is charged for in full before it runs.
func pays(charges ...func(call)) cost {
	return func(c call) starlark.Value {
		for _, charge := range charges {
			charge(c)
		}
		return c.run()
	}
}

// makes is for a result that is new.
func makes(inner cost) cost { return func(c call) starlark.Value { return c.made(inner(c)) } }

// grows is for a method that lengthens its receiver by more than one.
func grows(inner cost) cost {
	return func(c call) starlark.Value {
		result := inner(c)
		tooLargeIf(starlark.Len(c.fn.Receiver()) > maxLength)
		return result
	}
}

// takesIndexes is for a function that takes ints as Go's int, whose size depends on the CPU.
func takesIndexes(c call) {
	for _, arg := range c.args {
		c.index(arg, 0)
	}
}

// index returns an int of 32 bits, refuses a longer one, and takes anything else as absent.
func (c call) index(v starlark.Value, absent int64) int64 {
	if _, isInt := v.(starlark.Int); !isInt {
		return absent
	}
	n, err := starlark.AsInt32(v)
	if err != nil {
		Refuse("%s: %s does not fit in 32 bits", c.fn.Name(), v)
	}
	return int64(n)
}

func looksAtEach(c call) { c.Charge(2 * lookCost * c.count(c.arg(0))) }

// copiesEach takes the steps that an element costs besides its place in the result.
func copiesEach(steps int64) func(call) {
	return func(c call) {
		n := c.count(c.arg(0))
		tooLargeIf(n > maxLength)
		c.index(starlark.MakeInt64(c.index(c.arg(1), 0)+n), 0) // the last number of enumerate
		text, _ := textOf(c.arg(0))
		c.Charge(n*(2*lookCost+steps*Step) + int64(len(text)))
	}
}

func listsNames(c call) {
	const sorting = 50 * Step
	c.Charge(sorting + keyWeight(c.arg(1), 0))
}

func getsAttribute(c call) starlark.Value {
	c.Charge(4*Step + keyWeight(c.arg(1), 0))
	result := c.run()
	if method, ok := result.(*starlark.Builtin); ok {
		if cost := methodCosts(method.Receiver())[method.Name()]; cost != nil {
			return &charged{method, c.Meter, cost}
		}
	}
	return result
}

func prints(c call) {
	c.payToPrint(c.args, -1)
	for _, separator := range c.kwargs {
		c.Charge(int64(len(c.args)) * int64(max(starlark.Len(separator[1]), 0)))
	}
}

func readsText(c call) starlark.Value {
	for _, arg := range c.all() {
		text, isText := textOf(arg)
		switch name := c.fn.Name(); {
		case name == "int" && len(strings.TrimLeft(text, "+-0")) > maxIntBits+len("b"):
			Must(errLongInt)
		case name == "float" && isText && (len(text) > 15 || strings.ContainsAny(text, "eE")):
			c.Charge(200 * Step) // it may be rounded by long division
		}
		c.Charge(2 * int64(len(text)))
	}
	result := c.run()
	if n, isInt := result.(starlark.Int); isInt && bitsOf(n) > maxIntBits {
		Must(errLongInt)
	}
	return result
}

func makesRange(c call) {
	span := c.index(c.arg(1), 0) - c.index(c.arg(0), 0)
	tooLargeIf(max(span, -span) > math.MaxInt32)
}

func zips(c call) {
	rows := int64(maxLength + 1)
	for _, arg := range c.args {
		rows = min(rows, c.count(arg))
	}
	if columns := int64(len(c.args)); columns > 0 {
		c.Charge((rows + 1) * (columns + 1) * Step)
	}
}
