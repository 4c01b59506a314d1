package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

const (
	maxLength  = 1 << 16 // of a string, list, dict or range
	maxIntBits = 256
	maxNesting = 32 // of a value that is printed
)

var errTooLarge = fmt.Errorf("the value is too large: the limit is %d bytes or elements", maxLength)

// copyingMethods are those of Starlark's own types whose results can be as large as their receivers, or larger.
var copyingMethods = map[string]bool{
	"capitalize": true, "difference": true, "extend": true, "format": true, "intersection": true, "items": true,
	"join": true, "keys": true, "lower": true, "replace": true, "rsplit": true, "split": true, "splitlines": true,
	"symmetric_difference": true, "title": true, "union": true, "update": true, "upper": true, "values": true,
}

// spend counts work that the interpreter does not see against the running script's steps.
func (m *Machine) spend(steps int) { m.thread.Steps += uint64(steps) }

// payFor spends a step for each 16 to 32 bytes that v takes, so that the step limit bounds memory too.
func (m *Machine) payFor(v starlark.Value) {
	switch length := max(starlark.Len(v), 0); v.(type) {
	case starlark.String, starlark.Bytes:
		m.spend(length / 16)
	case *starlark.Dict, *starlark.Set:
		m.spend(length * 2)
	default:
		m.spend(length)
	}
}

// admit pays for a new value, or refuses it.
func (m *Machine) admit(v starlark.Value) error {
	if starlark.Len(v) > maxLength {
		return errTooLarge
	}
	m.payFor(v)
	return nil
}

func (m *Machine) payToPrint(v starlark.Value) error {
	length := printedLength(v, 0)
	if length > maxLength {
		return errTooLarge
	}
	m.spend(length / 8)
	return nil
}

// printedLength estimates the length of v as text. It stops counting once past maxLength.
func printedLength(v starlark.Value, depth int) int {
	if text, ok := v.(starlark.String); ok {
		return len(text) + 1
	}
	if data, ok := v.(starlark.Bytes); ok {
		return len(data) + 1
	}
	if depth > maxNesting {
		return maxLength + 1
	}
	length := 2
	for _, part := range partsOf(v) {
		if length += printedLength(part, depth+1); length > maxLength {
			break
		}
	}
	return length
}

// partsOf returns what a container holds, keys included.
func partsOf(v starlark.Value) (parts []starlark.Value) {
	switch v := v.(type) {
	case starlark.Tuple:
		return v
	case *starlark.List, *starlark.Set:
		return slices.Collect(starlark.Elements(v.(starlark.Iterable)))
	case *starlark.Dict:
		for key, value := range v.Entries() {
			parts = append(parts, key, value)
		}
	}
	return parts
}

func allArguments(args starlark.Tuple, kwargs []starlark.Tuple) starlark.Tuple {
	for _, pair := range kwargs {
		args = append(slices.Clip(args), pair[1])
	}
	return args
}

// guardUniverse shadows those of Starlark's own functions that can make large values.
func (m *Machine) guardUniverse(names starlark.StringDict) {
	shadow := func(name string, prints bool) {
		inner := starlark.Universe[name].(*starlark.Builtin)
		names[name] = starlark.NewBuiltin(name, func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			if prints {
				if err := m.payToPrint(allArguments(args, kwargs)); err != nil {
					return nil, err
				}
			}
			result, err := inner.CallInternal(thread, args, kwargs)
			if err != nil {
				return nil, err
			}
			if method, ok := result.(*starlark.Builtin); ok && method.Receiver() != nil && copyingMethods[method.Name()] {
				return guardedMethod{method, m}, nil
			}
			if name == "range" && starlark.Len(result) <= maxLength {
				return result, nil // it takes no memory
			}
			return result, m.admit(result)
		})
	}
	for _, name := range []string{"fail", "print", "repr", "str"} {
		shadow(name, true)
	}
	for _, name := range []string{"bytes", "dict", "enumerate", "getattr", "list", "range", "reversed", "set", "sorted", "tuple", "zip"} {
		shadow(name, false)
	}
}

// receiver is a string or a container whose methods are guarded.
type receiver struct {
	starlark.HasAttrs
	m *Machine
}

func (r receiver) Attr(name string) (starlark.Value, error) {
	v, err := r.HasAttrs.Attr(name)
	if method, ok := v.(*starlark.Builtin); ok {
		return guardedMethod{method, r.m}, nil
	}
	return v, err
}

type guardedMethod struct {
	*starlark.Builtin
	m *Machine
}

func (g guardedMethod) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if text, ok := g.Receiver().(starlark.String); ok && growth(string(text), g.Name(), allArguments(args, kwargs)) > 16*maxLength {
		return nil, errTooLarge
	}
	before := starlark.Len(g.Receiver())
	result, err := g.Builtin.CallInternal(thread, args, kwargs)
	if err != nil {
		return nil, err
	}
	after := starlark.Len(g.Receiver())
	if after > maxLength {
		return nil, errTooLarge
	}
	g.m.spend(after - before)
	return result, g.m.admit(result)
}

// growth overestimates the length of the result of a string's method that can multiply its input.
func growth(text, method string, args starlark.Tuple) int64 {
	switch {
	case method == "format":
		length := printedLength(args, 0)
		if length > maxLength {
			return maxLength * maxLength
		}
		return int64(strings.Count(text, "{")) * int64(length)
	case method == "replace" && len(args) >= 2:
		old, _ := starlark.AsString(args[0])
		return int64(strings.Count(text, old)) * int64(starlark.Len(args[1]))
	case method == "join" && len(args) == 1:
		var length int64
		if parts, ok := args[0].(starlark.Iterable); ok {
			for part := range starlark.Elements(parts) {
				length += int64(len(text) + starlark.Len(part))
			}
		}
		return length
	}
	return 0
}
