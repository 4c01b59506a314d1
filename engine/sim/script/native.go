package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// function is the body of a builtin or a method. It may panic with a refusal, and nil stands for None.
type function func(call) starlark.Value

// functions holds them by signature, such as "near(about, cells, kind?)". A question
// mark makes a parameter optional, and *args takes any more arguments.
type functions map[string]function

type definition struct {
	name      string
	params    []string
	required  int
	variadic  bool
	character bool // only characters have the method
	run       function
}

type definitions map[string]*definition

func define(tables ...functions) definitions {
	all := definitions{}
	for _, table := range tables {
		for signature, run := range table {
			words := strings.FieldsFunc(signature, func(r rune) bool { return strings.ContainsRune("(, )", r) })
			d := &definition{name: words[0], run: run}
			for _, word := range words[1:] {
				if d.variadic = word[0] == '*'; d.variadic {
					break
				}
				name, optional := strings.CutSuffix(word, "?")
				if d.params = append(d.params, name); !optional {
					d.required = len(d.params)
				}
			}
			all[d.name] = d
		}
	}
	return all
}

func (all definitions) forCharacters() definitions {
	for _, d := range all {
		d.character = true
	}
	return all
}

// arrange puts arguments in the order of the parameters. Those left out are nil or beyond the end.
func (d *definition) arrange(args starlark.Tuple, kwargs []starlark.Tuple) starlark.Tuple {
	if len(args) > len(d.params) && !d.variadic {
		refuse("got %d arguments, want at most %d", len(args), len(d.params))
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
			refuse("there is no parameter %s; there are: %s", name, strings.Join(d.params, ", "))
		}
		if args[i] != nil {
			refuse("got %s twice", name)
		}
		args[i] = pair[1]
	}
	for i, name := range d.params[:d.required] {
		if i >= len(args) || args[i] == nil {
			refuse("missing argument for %s", name)
		}
	}
	return args
}

// refusal is the panic by which a builtin gives up. It never leaves this package.
type refusal struct{ error }

func refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

func must(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// catch, when deferred, turns a refusal into an error about name, which may be blank.
func catch(name string, err *error) {
	switch r := recover().(type) {
	case nil:
	case refusal:
		if _, traced := errors.AsType[*starlark.EvalError](r.error); traced || name == "" {
			*err = r.error
		} else {
			*err = fmt.Errorf("%s: %w", name, r.error)
		}
	default:
		panic(r)
	}
}

var errLoading = errors.New("there is no world while scripts load; use it inside a function")

// worldless are the builtins that may run while scripts load.
var worldless = map[string]bool{"act": true, "wait": true, "label": true}

// opaque supplies the methods of a value that has nothing to freeze and cannot be a key.
type opaque struct{}

func (opaque) Freeze()               {}
func (opaque) Truth() starlark.Bool  { return true }
func (opaque) Hash() (uint32, error) { return 0, errors.New("unhashable value") }

// native is a builtin, or a method with its receiver.
type native struct {
	opaque
	*definition
	m    *Machine
	self starlark.Value
}

func (n *native) Name() string   { return n.name }
func (n *native) String() string { return "<built-in function " + n.name + ">" }
func (n *native) Type() string   { return "builtin_function_or_method" }

func (n *native) CallInternal(_ *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (result starlark.Value, err error) {
	defer catch(n.name, &err)
	if n.m.loading && !worldless[n.name] {
		must(errLoading)
	}
	n.m.spend(nativeSteps)
	if result = n.run(call{n.m, n, n.arrange(args, kwargs)}); result == nil {
		result = starlark.None
	}
	n.m.payForWork()
	return result, nil
}

// nativeSteps is about what a builtin costs, in the interpreter's steps.
const nativeSteps = 10

// call is one use of a native.
type call struct {
	*Machine
	native *native
	args   starlark.Tuple
}

// arg returns the argument for a parameter. One that was left out is None.
func (c call) arg(i int) argument {
	a := argument{c.Machine, c.native.params[i], starlark.None}
	if i < len(c.args) && c.args[i] != nil {
		a.Value = c.args[i]
	}
	return a
}

// rest returns the arguments that *args takes.
func (c call) rest() starlark.Tuple { return c.args[min(len(c.native.params), len(c.args)):] }

// self returns the receiver of a method.
func (c call) self() argument { return argument{c.Machine, "self", c.native.self} }
