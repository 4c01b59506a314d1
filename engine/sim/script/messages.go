package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
)

// Message is something that a prop's script can be told.
type Message uint8

// The messages. Start and Hour are for the rules alone, and go to no prop.
const (
	Use Message = iota
	UseOn
	UseAt
	Look
	Take
	Drop
	Put
	Wear
	Remove
	Step
	Enter
	Leave
	Moved
	WalkedInto
	Hail
	talk
	Attack
	Struck
	Turn
	Hatch
	Minute
	Start
	Hour
	messageCount
)

type signature struct{ name, params string }

var messages = [messageCount]signature{
	Use:        {"use", "self, who"},
	UseOn:      {"use_on", "self, who, target"},
	UseAt:      {"use_at", "self, who, at"},
	Look:       {"look", "self, who"},
	Take:       {"take", "self, who"},
	Drop:       {"drop", "self, who, at"},
	Put:        {"put", "self, who, holder"},
	Wear:       {"wear", "self, who"},
	Remove:     {"remove", "self, who"},
	Step:       {"step", "self, who"},
	Enter:      {"enter", "self, who"},
	Leave:      {"leave", "self, who"},
	Moved:      {"moved", "self, who"},
	WalkedInto: {"walked_into", "self, who"},
	Hail:       {"hail", "self, who"},
	talk:       {"talk", "self, who, word"},
	Attack:     {"attack", "self, who"},
	Struck:     {"struck", "self, who, kind"},
	Turn:       {"turn", "self, enemy"},
	Hatch:      {"hatch", "self"},
	Minute:     {"minute", "self"},
	Start:      {"start", ""},
	Hour:       {"hour", ""},
}

func messageNamed(name string) (Message, bool) {
	i := slices.IndexFunc(messages[:], func(s signature) bool { return s.name == name })
	return Message(i), i >= 0
}

// handlers holds a function, or nil, for each message.
type handlers [messageCount]*starlark.Function

// makeHandlers is handlers(*bases, **functions), which is the only function to take any keyword.
func (m *Machine) makeHandlers(_ *starlark.Thread, _ *starlark.Builtin, bases starlark.Tuple, kwargs []starlark.Tuple) (_ starlark.Value, err error) {
	defer sandbox.Catch("handlers", &err)
	m.meter.Charge(sandbox.Step * int64(functionSteps*(1+len(kwargs))))
	h := &handlers{}
	for _, base := range bases {
		inherited := *as[*handlers](argument{m, "a base", base}, "handlers") // Go 1.26 for wasm cannot compile a range over the call
		for message, fn := range inherited {
			h[message] = cmp.Or(fn, h[message])
		}
	}
	for _, pair := range kwargs {
		name, _ := starlark.AsString(pair[0])
		switch message, ok := messageNamed(name); {
		case !ok || message >= Start:
			sandbox.Refuse("no message %q goes to a prop; these do: %s", name, strings.Join(h.AttrNames(), ", "))
		case pair[1] == starlark.None:
			h[message] = nil
		default:
			sandbox.Must(h.set(message, as[*starlark.Function](argument{m, name, pair[1]}, "a function")))
		}
	}
	return h, nil
}

// set refuses a function that could not take the message's arguments.
func (h *handlers) set(message Message, fn *starlark.Function) error {
	s := messages[message]
	given, positional := len(strings.Fields(s.params)), fn.NumParams()-fn.NumKwonlyParams()
	for _, variadic := range []bool{fn.HasVarargs(), fn.HasKwargs()} {
		if variadic {
			positional--
		}
	}
	if given > positional && !fn.HasVarargs() || given < positional && fn.ParamDefault(given) == nil {
		return fmt.Errorf("%s cannot be called as %s(%s)", fn.Name(), s.name, s.params)
	}
	h[message] = fn
	return nil
}

func (h *handlers) String() string        { return "<handlers>" }
func (h *handlers) Type() string          { return "handlers" }
func (h *handlers) Truth() starlark.Bool  { return true }
func (h *handlers) Hash() (uint32, error) { return sandbox.Opaque{}.Hash() }
func (h *handlers) Freeze()               { starlark.Tuple(h.Parts()).Freeze() }

func (h *handlers) Parts() (functions []starlark.Value) {
	for _, fn := range h {
		if fn != nil {
			functions = append(functions, fn)
		}
	}
	return functions
}

func (h *handlers) Attr(name string) (starlark.Value, error) {
	message, ok := messageNamed(name)
	switch {
	case !ok:
		return nil, nil
	case h[message] == nil:
		return starlark.None, nil
	}
	return h[message], nil
}

func (h *handlers) AttrNames() (names []string) {
	for _, s := range messages[:Start] {
		names = append(names, s.name)
	}
	return names
}
