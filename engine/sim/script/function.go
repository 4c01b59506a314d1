package script

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
)

// function is the body of a builtin or a method. It gets its arguments from the call, checked by the
// methods of argument, and fails by sandbox.Refuse. It costs functionSteps and the work that the world does
// for it, and must spend steps on any loop of its own. A result of nil stands for None.
type function func(call) starlark.Value

// functionSteps is about what a function costs, in the interpreter's steps.
const functionSteps = 10

// functions holds them by signature, such as "near(place, cells, kind?:kind)".
//
//	name?       the parameter is optional
//	*name       takes any more arguments
//	name:KIND   says what it takes, for an Inspector; some names imply one, as in impliedKinds
//	... at load the function needs no world, and so may be called at the top level of a module
//
// A KIND is an id (object, species, kind for either of those, label, level, schedule, action, missile, outfit, effect,
// music, picture, or window for a clip of the windows' art), one of wordsOf, a colour, keys for a text that may name
// controls in braces, prop for a prop or a spot, or a list of steps or tasks. A function, or a list with some, is call,
// and then the arguments that it will be given before those of *args, as in call.owner.who.
type functions map[string]function

func noResult(run func(call)) function {
	return func(c call) starlark.Value { run(c); return nil }
}

func boolResult(test func(call) bool) function {
	return func(c call) starlark.Value { return starlark.Bool(test(c)) }
}

// The tables of the api_*.go files, by name.
var (
	builtins, storeMembers, spotMembers map[string]*definition
	makers                              map[string]*definition // the builtins that only make a task or a step
	propMembers                         = map[string]member{}
)

// The tables refer to the code that reads them, so they cannot be joined by initializers.
func init() {
	builtins = define(worldFunctions, taskFunctions, conversationFunctions, noticeFunctions, combatFunctions, windowFunctions, tradeFunctions, sceneFunctions, stepFunctions)
	makers = define(taskFunctions, stepFunctions)
	delete(makers, "together")
	storeMembers, spotMembers = define(storeMethods), define(spotMethods, groundMethods)
	addPropMembers(propAttributes, propMethods, false)
	addPropMembers(characterAttributes, characterMethods, true)
	addPropMembers(nil, combatMethods, true)
}

// definition is a function with its signature.
type definition struct {
	name             string
	params           []string
	required         int
	variadic, atLoad bool
	anyKeyword       bool     // as only a script's own function can be
	kinds            []string // by parameter; blank for none
	run              function
}

// callKind begins the kind of a parameter that takes a function for later.
const callKind = "call"

// impliedKinds are those of the parameters that have these names and no mark.
var impliedKinds = map[string]string{
	"action": "action", "outfit": "outfit", "message": "message", "colour": "colour", "tint": "colour",
	"tasks": "steps", "steps": "steps", "failed": "call.who.reason",
	"about": "prop", "at": "prop", "away_from": "prop", "door": "prop", "goal": "prop", "holder": "prop", "into": "prop", "keeper": "prop", "npc": "prop",
	"other": "prop", "owner": "prop", "place": "prop", "prop": "prop", "seat": "prop", "speaker": "prop", "thing": "prop", "toward": "prop", "who": "prop",
}

func define(tables ...functions) map[string]*definition {
	all := map[string]*definition{}
	for _, table := range tables {
		for signature, run := range table {
			signature, atLoad := strings.CutSuffix(signature, " at load")
			words := strings.FieldsFunc(signature, func(r rune) bool { return strings.ContainsRune("(, )", r) })
			d := &definition{name: words[0], atLoad: atLoad, run: run}
			for _, word := range words[1:] {
				if d.variadic = word[0] == '*'; d.variadic {
					break
				}
				word, kind, _ := strings.Cut(word, ":")
				name, optional := strings.CutSuffix(word, "?")
				if d.params = append(d.params, name); !optional {
					d.required = len(d.params)
				}
				d.kinds = append(d.kinds, cmp.Or(kind, impliedKinds[name]))
			}
			all[d.name] = d
		}
	}
	return all
}

// arrange puts arguments in the order of the parameters. Those left out are nil or beyond the end.
func (d *definition) arrange(args starlark.Tuple, kwargs []starlark.Tuple) starlark.Tuple {
	if len(args) > len(d.params) && !d.variadic {
		sandbox.Refuse("got %d arguments, want at most %d", len(args), len(d.params))
	}
	if len(kwargs) > 0 {
		given := args
		args = make(starlark.Tuple, max(len(given), len(d.params)))
		copy(args, given)
	}
	for _, pair := range kwargs {
		name, _ := starlark.AsString(pair[0])
		i := slices.Index(d.params, name)
		if i < 0 {
			sandbox.Refuse("there is no parameter %s; there are: %s", name, strings.Join(d.params, ", "))
		}
		if args[i] != nil {
			sandbox.Refuse("got %s twice", name)
		}
		args[i] = pair[1]
	}
	for i, name := range d.params[:d.required] {
		if i >= len(args) || args[i] == nil {
			sandbox.Refuse("missing argument for %s", name)
		}
	}
	return args
}

var errLoading = errors.New("there is no world while scripts load; use it inside a function")

// boundFunction is a builtin, or a method with its receiver, as a script holds it.
type boundFunction struct {
	sandbox.Opaque
	*definition
	m    *Machine
	self starlark.Value
}

// bind returns nil for a method that does not exist.
func (m *Machine) bind(method *definition, self starlark.Value) starlark.Value {
	if method == nil {
		return nil
	}
	return &boundFunction{m: m, definition: method, self: self}
}

func (f *boundFunction) Name() string   { return f.name }
func (f *boundFunction) String() string { return "<built-in function " + f.name + ">" }
func (f *boundFunction) Type() string   { return "builtin_function_or_method" }

func (f *boundFunction) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (result starlark.Value, err error) {
	defer sandbox.Catch(f.name, &err)
	if f.m.meter.Loading && !f.atLoad {
		sandbox.Must(errLoading)
	}
	f.m.spend(functionSteps)
	if result = f.run(call{f.m, f, f.arrange(args, kwargs)}); result == nil {
		result = starlark.None
	}
	if !f.m.meter.Loading {
		f.m.Runner.payForWork()
	}
	return result, nil
}

// call is one use of a function.
type call struct {
	*Machine
	fn   *boundFunction
	args starlark.Tuple
}

// spend counts work that has been done. If that was too much, the script stops at its next instruction.
func (m *Machine) spend(steps int) { m.meter.Spend(steps) }

// arg returns the argument for a parameter. One that was left out is None.
func (c call) arg(i int) argument {
	a := argument{c.Machine, c.fn.params[i], starlark.None}
	if i < len(c.args) && c.args[i] != nil {
		a.Value = c.args[i]
	}
	return a
}

// onByDefault reads a flag that is true if it is left out, but false if it is None.
func (c call) onByDefault(i int) bool { return i >= len(c.args) || c.args[i] == nil || c.arg(i).flag() }

// rest returns the arguments that *args takes.
func (c call) rest() starlark.Tuple { return c.args[min(len(c.fn.params), len(c.args)):] }

// self returns the receiver of a method.
func (c call) self() argument { return argument{c.Machine, "self", c.fn.self} }
