package script

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
)

// attributeKinds gives the kind of id that an attribute holds.
var attributeKinds = map[string]string{
	"kind": "kind", "label": "label", "level": "level", "schedule": "schedule", "action": "action",
	"outfit": "outfit", "facing": "facing", "behaviour": "behaviour", "where": "where", "tint": "colour",
}

// use is what can be done with an attribute besides reading it.
type use struct {
	called, set bool
	method      *definition // nil if it has no signature, or more than one
}

// or returns what can be done with an attribute that may be either of two.
func (u use) or(other use) use {
	either := use{called: u.called || other.called, set: u.set || other.set}
	alike := u.method != nil && other.method != nil && slices.Equal(u.method.params, other.method.params)
	if !u.called || !other.called || alike {
		either.method = cmp.Or(u.method, other.method)
	}
	return either
}

// attributesByType has the attributes of a prop, a spot and a store. Under "" it has those of all values.
var attributesByType = sync.OnceValue(func() map[string]map[string]use {
	types := map[string]map[string]use{"": {}, "prop": {}, "spot": {}, "store": {}, "other": {}}
	add := func(owner, name string, u use) {
		types[owner][name] = u
		types[""][name] = types[""][name].or(u)
	}
	add("prop", "exists", use{})
	for name, m := range propMembers {
		add("prop", name, use{m.method != nil, m.set != nil, m.method})
	}
	for name := range spotAttributes {
		add("spot", name, use{})
	}
	for owner, methods := range map[string]map[string]*definition{"spot": spotMembers, "store": storeMembers} {
		for name, d := range methods {
			add(owner, name, use{called: true, method: d})
		}
	}
	for _, v := range []starlark.HasAttrs{starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict), new(starlark.Set)} {
		for _, name := range v.AttrNames() {
			add("other", name, use{called: true})
		}
	}
	for _, m := range messages { // of a set of handlers
		add("other", m.name, use{called: true})
	}
	return types
})

// typeOf returns the type that an expression has unless it is None, or blank if that is not plain.
func (in *Inspector) typeOf(e syntax.Expr) string {
	value := in.valueOf(e)
	if dot, is := value.(*syntax.DotExpr); is {
		return map[string]string{"store": "store", "stats": "store", "at": "spot"}[dot.Name.Name]
	}
	if builtinNamed(value) == "vars" {
		return "store"
	}
	return map[string]string{"hero": "prop", "named": "prop", "create": "prop", "hatch": "prop", "spot": "spot"}[builtinCalled(value)]
}

func (in *Inspector) useOf(dot *syntax.DotExpr) (u use, exists bool) {
	u, exists = attributesByType()[in.typeOf(dot.X)][dot.Name.Name]
	return u, exists
}

func (in *Inspector) method(dot *syntax.DotExpr) *definition {
	u, _ := in.useOf(dot)
	return u.method
}

func (in *Inspector) checkAttribute(dot *syntax.DotExpr) {
	if _, exists := in.useOf(dot); exists {
		return
	}
	owner, name := in.typeOf(dot.X), dot.Name.Name
	advice := asset.Suggest(name, maps.Keys(attributesByType()[owner]))
	switch {
	case builtins[name] != nil:
		advice = "; there is a function " + builtins[name].heading()
	case advice != "":
	case owner == "store":
		advice = `; write its keys as ["` + name + `"]`
	case owner != "spot":
		advice = `; a prop keeps your own values in .store["` + name + `"] or .stats["` + name + `"]`
	}
	if owner == "" {
		owner = "value"
	}
	in.failf(dot.Name, "no %s has the attribute .%s%s", owner, name, advice)
}

func (in *Inspector) checkCallable(fn syntax.Expr) {
	if dot, is := fn.(*syntax.DotExpr); is {
		if u, exists := in.useOf(dot); exists && !u.called {
			in.failf(dot.Name, ".%s is no method: leave out the brackets", dot.Name.Name)
		}
	}
}

func (in *Inspector) checkAssignment(n *syntax.AssignStmt) {
	if dot, is := n.LHS.(*syntax.DotExpr); is {
		if u, exists := in.useOf(dot); exists && !u.set {
			in.failf(dot.Name, ".%s cannot be set", dot.Name.Name)
			return
		}
	}
	targets, values := []syntax.Expr{n.LHS}, []syntax.Expr{n.RHS}
	left, several := n.LHS.(*syntax.TupleExpr)
	if right, paired := n.RHS.(*syntax.TupleExpr); several && paired && len(left.List) == len(right.List) {
		targets, values = left.List, right.List
	}
	for i, target := range targets {
		if kind := kindHeldBy(target); kind != "" && n.Op == syntax.EQ {
			in.checkValue(values[i], kind)
		}
	}
}

func (in *Inspector) checkComparison(n *syntax.BinaryExpr) {
	_, literal := n.Y.(*syntax.Literal)
	substring := literal && (n.Op == syntax.IN || n.Op == syntax.NOT_IN)
	if kind := kindHeldBy(n.X); kind != "" && !substring {
		in.checkLiterals(n.Y, kind)
	}
}

// kindHeldBy returns the kind of id in an attribute, a variable or a result of the engine's, or blank.
func kindHeldBy(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.DotExpr:
		return attributeKinds[e.Name.Name]
	case *syntax.CallExpr:
		if builtinCalled(e) == "difficulty" {
			return "difficulty"
		}
	case *syntax.IndexExpr:
		if key, is := e.Y.(*syntax.Literal); is && builtinNamed(e.X) == "vars" && key.Value == "music" {
			return "music"
		}
	}
	return ""
}
