package script

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

// arguments are those of a call, as it is written.
type arguments struct {
	placed   []syntax.Expr
	keywords []keywordArgument
	spread   bool // there are more, in *args or **kwargs
}

type keywordArgument struct {
	name  string
	value syntax.Expr
}

func argumentsOf(call *syntax.CallExpr) (a arguments) {
	for _, arg := range call.Args {
		if name, value := assigned(arg); value != nil {
			a.keywords = append(a.keywords, keywordArgument{name.Name, value})
		} else if starred(arg) != nil {
			a.spread = true
		} else {
			a.placed = append(a.placed, arg)
		}
	}
	return a
}

// assigned splits an argument or a parameter of the form name = value.
func assigned(e syntax.Expr) (name *syntax.Ident, value syntax.Expr) {
	if pair, is := e.(*syntax.BinaryExpr); is && pair.Op == syntax.EQ {
		return pair.X.(*syntax.Ident), pair.Y
	}
	name, _ = e.(*syntax.Ident)
	return name, nil
}

func starred(e syntax.Expr) *syntax.UnaryExpr {
	if star, is := e.(*syntax.UnaryExpr); is && (star.Op == syntax.STAR || star.Op == syntax.STARSTAR) {
		return star
	}
	return nil
}

// given returns the argument for a parameter, or nil.
func (a arguments) given(d *definition, param int) syntax.Expr {
	if param < len(a.placed) {
		return a.placed[param]
	}
	return a.named(d.params[param])
}

func (a arguments) named(name string) syntax.Expr {
	if i := slices.IndexFunc(a.keywords, func(k keywordArgument) bool { return k.name == name }); i >= 0 {
		return a.keywords[i].value
	}
	return nil
}

// misfit says why a function cannot take some arguments, or else nothing.
func (d *definition) misfit(a arguments) string {
	if len(a.placed) > len(d.params) && !d.variadic {
		return fmt.Sprintf("too many arguments: got %d, want at most %d", len(a.placed), len(d.params))
	}
	for _, k := range a.keywords {
		switch i := slices.Index(d.params, k.name); {
		case i < 0 && !d.anyKeyword:
			return fmt.Sprintf("there is no parameter %s%s", k.name, asset.Suggest(k.name, slices.Values(d.params)))
		case i >= 0 && i < len(a.placed):
			return k.name + " is given twice"
		}
	}
	for i, name := range d.params[:d.required] {
		if a.given(d, i) == nil && !a.spread {
			return "missing argument for " + name
		}
	}
	return ""
}

func (d *definition) heading() string {
	params := d.params
	if d.variadic {
		params = append(slices.Clip(params), "...")
	}
	return d.name + "(" + strings.Join(params, ", ") + ")"
}

// callee returns nil if there is no telling what a call calls.
func (in *Inspector) callee(fn syntax.Expr) *definition {
	switch value := in.valueOf(fn).(type) {
	case *syntax.DefStmt:
		return in.define(value)
	case *syntax.DotExpr:
		return in.method(value)
	default:
		return builtins[builtinNamed(value)]
	}
}

// define gives a function of the game's own a signature like those of the API. It has no keyword-only parameters.
func (in *Inspector) define(def *syntax.DefStmt) *definition {
	if in.own[def] != nil {
		return in.own[def]
	}
	d := &definition{name: def.Name.Name}
	in.own[def] = d
	var params []*syntax.Ident
	afterStar := false
	for _, param := range def.Params {
		name, fallback := assigned(param)
		switch star := starred(param); {
		case star != nil && star.Op == syntax.STAR:
			d.variadic, afterStar = star.X != nil, true
		case star != nil || afterStar:
			d.anyKeyword = true
		default:
			if params, d.params = append(params, name), append(d.params, name.Name); fallback == nil {
				d.required = len(params)
			}
		}
	}
	d.kinds = make([]string, len(params))
	if in.inferring < maxAliases {
		in.inferring++
		in.inferKinds(d, params, def.Body)
		in.inferring--
	}
	return d
}

// inferKinds marks the parameters that a function always passes on as ids: before its first branch, and unchanged.
func (in *Inspector) inferKinds(d *definition, params []*syntax.Ident, body []syntax.Stmt) {
	branched := false
	visit := func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.IfStmt, *syntax.ForStmt, *syntax.WhileStmt, *syntax.DefStmt:
			branched = true
		case *syntax.CondExpr, *syntax.LambdaExpr, *syntax.Comprehension:
			return false
		case *syntax.BinaryExpr:
			return !branched && n.Op != syntax.AND && n.Op != syntax.OR
		case *syntax.CallExpr:
			callee, args := cmp.Or(in.callee(n.Fn), new(definition)), argumentsOf(n)
			for i, kind := range callee.kinds {
				passed := variable(args.given(callee, i))
				if own := slices.Index(params, passed); own >= 0 && !in.rebound[passed] && !strings.HasPrefix(kind, callKind) {
					d.kinds[own] = cmp.Or(d.kinds[own], kind)
				}
			}
		}
		return !branched
	}
	for i := 0; i < len(body) && !branched; i++ {
		syntax.Walk(body[i], visit)
	}
}

func (in *Inspector) checkCall(call *syntax.CallExpr) {
	d, args := in.callee(call.Fn), argumentsOf(call)
	if d == nil {
		in.checkCallable(call.Fn)
		return
	}
	if cause := d.misfit(args); cause != "" {
		in.failf(call, "%s: %s", d.heading(), cause)
		return
	}
	for i, kind := range d.kinds {
		switch arg := args.given(d, i); {
		case arg == nil || kind == "":
		case strings.HasPrefix(kind, callKind):
			in.checkCallback(d, args, arg, strings.Split(kind, ".")[1:])
		case kind == "steps":
			in.checkSteps(arg)
		default:
			in.checkValue(arg, kind)
		}
	}
}

// checkCallback takes a function that d keeps for later, and the arguments that it will be given before those of *args.
func (in *Inspector) checkCallback(d *definition, args arguments, fn syntax.Expr, first []string) {
	for range len(args.placed) - len(d.params) {
		first = append(first, "_")
	}
	if list, is := in.valueOf(fn).(*syntax.ListExpr); is {
		fn = list
	}
	for _, choice := range Leaves(fn) {
		value := in.valueOf(choice)
		if _, lambda := value.(*syntax.LambdaExpr); lambda && value == choice || builtins[builtinNamed(value)] != nil {
			in.failf(choice, "%s needs a function of your own, defined at the top level, so that it can be saved", d.name)
		} else if cause := in.cannotTake(choice, first); cause != "" && !args.spread {
			in.failf(choice, "through %s, %s", d.name, cause)
		}
	}
}

func (in *Inspector) cannotTake(fn syntax.Expr, args []string) string {
	def, is := in.valueOf(fn).(*syntax.DefStmt)
	if !is {
		return ""
	}
	d := in.define(def)
	cause := d.misfit(arguments{placed: slices.Repeat([]syntax.Expr{fn}, len(args))})
	if cause == "" {
		return ""
	}
	return fmt.Sprintf("%s will be called as %s(%s): %s", d.heading(), d.name, strings.Join(args, ", "), cause)
}

// checkSteps finds functions that act at once in the list of a job or a scene.
func (in *Inspector) checkSteps(list syntax.Expr) {
	for _, element := range Leaves(list) {
		if name := builtinCalled(element); builtins[name] != nil && makers[name] == nil && name != "pick" {
			advice := "call it in a function, and list a signal of that"
			if makers["cue_"+name] != nil {
				advice += ", or in a scene use cue_" + name
			}
			in.failf(element, "%s acts at once, and makes no task or step; %s", name, advice)
		}
	}
}

// checkFind takes an expression that is tested or has an attribute taken. Strings have
// a find too, but its result is a position, which is no use for either.
func (in *Inspector) checkFind(e syntax.Expr) {
	if call, is := e.(*syntax.CallExpr); is && len(call.Args) == 1 {
		if method, is := call.Fn.(*syntax.DotExpr); is && method.Name.Name == "find" {
			in.checkValue(call.Args[0], "object")
		}
	}
}
