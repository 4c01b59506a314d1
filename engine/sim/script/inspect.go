package script

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
)

const (
	maxMistakes = 200
	// maxAliases is how many names in a row are followed to find a value, and functions to find what a parameter is for.
	maxAliases = 8
)

// Findings hears what an Inspector finds.
type Findings struct {
	// Mistake is told of code that must fail, or can have no effect, if it is run.
	Mistake func(at syntax.Position, cause string)
	// ID is told of each id that a script spells out, for the content to define. Its kind is as in a function's signature.
	ID func(at syntax.Position, kind, id string)
}

// Inspector reads scripts for mistakes without running them. It goes by the tables of the API,
// and is silent wherever it cannot be sure.
type Inspector struct {
	// Shown returns what the button of a default word of conversations says in the game's language. It may be nil.
	Shown func(word string) string

	found    Findings
	files    []*syntax.File
	mistakes int

	// A variable is known by the first place where it is bound.
	globals   map[string]*syntax.Ident      // by MODULE.NAME
	values    map[*syntax.Ident]syntax.Node // the expression or the def that each is first bound to
	loaded    map[*syntax.Ident]string      // the MODULE.NAME that each stands for
	rebound   map[*syntax.Ident]bool        // it is bound again elsewhere
	own       map[*syntax.DefStmt]*definition
	inferring int // how many of those are being worked out
	checked   map[checkedValue]bool
}

// checkedValue is an expression that has been looked up, which a constant need be only once.
type checkedValue struct {
	value syntax.Expr
	kind  string
}

// NewInspector takes all of a game's scripts, as Parse gives them.
func NewInspector(files []*syntax.File, found Findings) *Inspector {
	in := &Inspector{
		found: found, files: files, globals: map[string]*syntax.Ident{}, values: map[*syntax.Ident]syntax.Node{},
		loaded: map[*syntax.Ident]string{}, rebound: map[*syntax.Ident]bool{}, own: map[*syntax.DefStmt]*definition{},
		checked: map[checkedValue]bool{},
	}
	anyName := func(string) bool { return true }
	for _, file := range files {
		_ = resolve.File(file, anyName, anyName) // the compiler reports its errors
		for _, global := range file.Module.(*resolve.Module).Globals {
			in.globals[moduleName(path.Base(file.Path))+"."+global.First.Name] = global.First
		}
		syntax.Walk(file, in.noteBindings)
	}
	return in
}

func moduleName(file string) string { return strings.TrimSuffix(asset.Fold(file), ".star") }

// Run goes through every script.
func (in *Inspector) Run() {
	for _, file := range in.files {
		syntax.Walk(file, in.visit)
	}
	in.checkWords()
}

// CheckCall says why the function MODULE.NAME cannot be called with arguments of some names, or else nothing.
func (in *Inspector) CheckCall(function string, args ...string) (cause string) {
	if name := in.globals[function]; name != nil {
		return in.cannotTake(name, args)
	}
	return ""
}

func (in *Inspector) failf(at syntax.Node, format string, args ...any) {
	in.mistakes++
	in.found.Mistake(syntax.Start(at), fmt.Sprintf(format, args...))
}

func (in *Inspector) visit(n syntax.Node) bool {
	if in.mistakes > maxMistakes {
		return false
	}
	switch n := n.(type) {
	case *syntax.CallExpr:
		in.checkCall(n)
	case *syntax.ExprStmt:
		if name := builtinCalled(n.X); makers[name] != nil {
			in.failf(n, "%s does nothing by itself: it makes a task or a step, to put in the list of a job or a scene", name)
		}
	case *syntax.BinaryExpr:
		switch n.Op {
		case syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN:
			in.checkComparison(n)
		case syntax.AND, syntax.OR:
			in.checkFind(n.X)
			in.checkFind(n.Y)
		}
	case *syntax.AssignStmt:
		in.checkAssignment(n)
	case *syntax.IfStmt:
		in.checkFind(n.Cond)
	case *syntax.UnaryExpr:
		if n.Op == syntax.NOT {
			in.checkFind(n.X)
		}
	case *syntax.DotExpr:
		in.checkFind(n.X)
		in.checkAttribute(n)
	}
	return true
}

func (in *Inspector) noteBindings(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.DefStmt:
		in.bind(n.Name, n)
	case *syntax.AssignStmt:
		if name, plain := n.LHS.(*syntax.Ident); plain && n.Op == syntax.EQ {
			in.bind(name, n.RHS)
		} else {
			in.bind(n.LHS, nil)
		}
	case *syntax.ForStmt:
		in.bind(n.Vars, nil)
	case *syntax.LoadStmt:
		for i, name := range n.To {
			in.loaded[name] = moduleName(n.ModuleName()) + "." + n.From[i].Name
		}
	}
	return true
}

// bind takes a nil value for one that is not known.
func (in *Inspector) bind(target syntax.Expr, value syntax.Node) {
	for _, leaf := range Leaves(target) {
		if first := variable(leaf); first == leaf {
			in.values[first] = value
		} else if first != nil {
			in.rebound[first] = true
		}
	}
}

// variable returns where the name that an expression is was first bound. It is nil for a builtin, or any other expression.
func variable(n syntax.Node) *syntax.Ident {
	if name, is := n.(*syntax.Ident); is {
		if binding, resolved := name.Binding.(*resolve.Binding); resolved {
			return binding.First
		}
	}
	return nil
}

// builtinNamed returns the name that an expression is, unless the script has bound it.
func builtinNamed(n syntax.Node) string {
	if name, is := n.(*syntax.Ident); is && variable(name) == nil {
		return name.Name
	}
	return ""
}

func builtinCalled(n syntax.Node) string {
	if call, is := n.(*syntax.CallExpr); is {
		return builtinNamed(call.Fn)
	}
	return ""
}

// valueOf follows names that are bound only once, in any module, to an expression or a def.
func (in *Inspector) valueOf(n syntax.Node) syntax.Node {
	for range maxAliases {
		first := variable(n)
		switch {
		case in.rebound[first]:
			return n
		case in.values[first] != nil:
			n = in.values[first]
		case in.globals[in.loaded[first]] != nil:
			n = in.globals[in.loaded[first]]
		}
	}
	return n
}

// Leaves returns the expressions that one chooses between or lists, at any depth, or else itself.
func Leaves(e syntax.Expr) (all []syntax.Expr) {
	var parts []syntax.Expr
	switch e := e.(type) {
	case *syntax.CondExpr:
		parts = []syntax.Expr{e.True, e.False}
	case *syntax.ParenExpr:
		parts = []syntax.Expr{e.X}
	case *syntax.TupleExpr:
		parts = e.List
	case *syntax.ListExpr:
		parts = e.List
	default:
		return []syntax.Expr{e}
	}
	for _, part := range parts {
		all = append(all, Leaves(part)...)
	}
	return all
}

// wordsOf has the kinds of id that the engine defines, and not the content.
var wordsOf = map[string][]string{
	"facing": facingNames, "behaviour": behaviourNames, "where": whereNames, "message": new(handlers).AttrNames(),
	"shape": prompt.ShapeNames[:], "difficulty": {prompt.Easy.String(), prompt.Normal.String(), prompt.Hard.String()},
}

// checkValue is checkLiterals for an argument or what is assigned, which may also be a constant, or picked from a list.
func (in *Inspector) checkValue(e syntax.Expr, kind string) {
	for _, leaf := range Leaves(e) {
		if call, is := leaf.(*syntax.CallExpr); is && builtinCalled(call) == "pick" && len(call.Args) == 1 {
			leaf = call.Args[0]
		}
		if value, is := in.valueOf(leaf).(syntax.Expr); is && !in.checked[checkedValue{value, kind}] {
			in.checked[checkedValue{value, kind}] = true
			in.checkLiterals(value, kind)
		}
	}
}

// checkLiterals looks up each string that an expression is, chooses between or lists.
func (in *Inspector) checkLiterals(e syntax.Expr, kind string) {
	for _, leaf := range Leaves(e) {
		if joined, is := leaf.(*syntax.BinaryExpr); is && kind == "keys" && (joined.Op == syntax.PLUS || joined.Op == syntax.PERCENT) {
			in.checkValue(joined.X, kind)
			in.checkValue(joined.Y, kind)
		}
		literal, is := leaf.(*syntax.Literal)
		if !is || literal.Token != syntax.STRING || literal.Value == "" || in.mistakes > maxMistakes {
			continue
		}
		switch text, words := literal.Value.(string), wordsOf[kind]; {
		case kind == "colour":
			if _, isColour := asset.ParseColour(text); !isColour {
				in.failf(literal, `%.40q is no colour: want "#rrggbb", such as "#ff8000"`, text)
			}
		case kind == "prop":
			in.failf(literal, "%.40q is a text, where a prop or a spot is needed; named(%.40[1]q) gives the one of that name", text)
		case words == nil:
			in.found.ID(literal.TokenPos, kind, text)
		case !slices.Contains(words, text):
			in.failf(literal, "unknown %s %.40q: the choices are %s%s", kind, text, strings.Join(words, ", "), asset.Suggest(text, slices.Values(words)))
		}
	}
}
