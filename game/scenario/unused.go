package scenario

import (
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Unused finds the levels that nothing leads to, and the schedules that nothing uses. Own is the
// folder without what it borrows. A script is taken to use whatever it spells out, or the start of.
func (sc *Scenario) Unused(own fs.FS) (unused []Problem) {
	named := readMentions(sc)
	if game, err := asset.Find(own, ".", gameFileName); err == nil {
		reached := reachedLevels(sc.Content.Defs, named)
		for t := range textsOf(own, game) {
			if id := asset.Fold(t.Value); !t.IsKey && asset.Fold(t.Path[0]) == "levels" && !reached[id] {
				unused = append(unused, Problem{game, t.Line, fmt.Sprintf(
					"nothing leads to the level %q: no way from a level that can be reached, and no script that names it or a mark on it", id)})
			}
		}
	}
	followed := map[string]bool{}
	for _, p := range sc.Content.Defs.People {
		followed[p.Schedule] = true
	}
	files, _ := asset.List(own, schedulesFolder, ".toml") // the scenario has read them
	for _, file := range files {
		for t := range textsOf(own, file.Path) {
			if id := asset.Fold(t.Value); t.IsKey && len(t.Path) == 2 && !followed[id] && !named.anywhere.has(id) {
				followed[id] = true
				unused = append(unused, Problem{file.Path, t.Line, fmt.Sprintf("nothing uses the schedule %q: no person has it, and no script names it", id)})
			}
		}
	}
	return unused
}

func textsOf(fsys fs.FS, name string) iter.Seq[asset.Text] {
	doc, err := asset.OpenDocument(fsys, name)
	if err != nil {
		return func(func(asset.Text) bool) {}
	}
	return doc.Texts()
}

// spelt is the ids that some code may give: those in its strings, and those that begin as a string that it adds to or formats.
type spelt struct {
	whole, stems map[string]bool
}

func newSpelt() spelt { return spelt{map[string]bool{}, map[string]bool{}} }

func (s *spelt) has(id string) bool {
	for i := range len(id) {
		if s.stems[id[:i+1]] {
			return true
		}
	}
	return id != "" && s.whole[id]
}

func (s *spelt) visit(n syntax.Node) bool {
	var pattern syntax.Expr
	switch n := n.(type) {
	case *syntax.Literal:
		s.whole[literalID(n)] = true
	case *syntax.DotExpr:
		pattern = n.X
	case *syntax.BinaryExpr:
		if n.Op == syntax.EQL || n.Op == syntax.NEQ { // which only ask
			return false
		}
		pattern = n.X
	}
	if stem, _, _ := strings.Cut(strings.ReplaceAll(literalID(pattern), "{", "%"), "%"); stem != "" {
		s.stems[stem] = true
	}
	return true
}

func literalID(e syntax.Expr) string {
	if literal, is := e.(*syntax.Literal); is && literal.Token == syntax.STRING {
		return asset.Fold(literal.Value.(string))
	}
	return ""
}

// mentions are the ids that scripts may get hold of.
type mentions struct {
	anywhere spelt
	moving   spelt // in a call that moves someone or the camera, or by a prop's ref
}

func readMentions(sc *Scenario) *mentions {
	m := &mentions{newSpelt(), newSpelt()}
	script.Parse(sc.FS, scriptsFolder, func(tree *syntax.File) {
		syntax.Walk(tree, m.anywhere.visit)
		syntax.Walk(tree, func(n syntax.Node) bool {
			call, is := n.(*syntax.CallExpr)
			if is && moves(call.Fn) {
				syntax.Walk(call, m.moving.visit)
				return false
			}
			return true
		})
	})
	addStored := func(store world.Store) {
		for _, v := range store {
			v.Translated(func(at world.Spot) world.Spot { return at }, func(text string) string {
				m.anywhere.whole[asset.Fold(text)] = true
				return text
			})
		}
	}
	for _, object := range sc.Content.Defs.Objects {
		addStored(object.Traits)
	}
	for _, level := range sc.Content.Defs.Maps {
		for _, p := range level.Props {
			m.moving.whole[p.Ref] = true
			addStored(p.Storage)
		}
	}
	return m
}

func moves(fn syntax.Expr) bool {
	if method, is := fn.(*syntax.DotExpr); is {
		return method.Name.Name == "move_to"
	}
	name, is := fn.(*syntax.Ident)
	return is && (name.Name == "go" || name.Name == "camera")
}

// reachedLevels follows the ways from the hero's level, and from those that scripts may lead to.
// A person or a thing is often named for other ends than going there, so it counts only in a move.
func reachedLevels(defs *world.Defs, named *mentions) map[string]bool {
	levelOf, reached := map[string]*world.Map{}, map[string]bool{}
	for _, m := range defs.Maps {
		for _, p := range m.Props {
			if p.Name != "" {
				levelOf[p.Name] = m
			}
		}
	}
	var reach func(m *world.Map)
	reach = func(m *world.Map) {
		if m == nil || reached[m.ID] {
			return
		}
		reached[m.ID] = true
		for _, p := range m.Props {
			if p.Egg != nil {
				reach(levelOf[p.Egg.To])
			}
		}
	}
	for i, person := range defs.People {
		if hero := i == 0; hero || named.moving.has(person.ID) {
			reach(levelOf[person.At])
		}
	}
	for _, m := range defs.Maps {
		leads := func(p world.Placement) bool {
			return named.moving.has(p.Name) || p.Egg != nil && named.anywhere.has(p.Name)
		}
		if !reached[m.ID] && (named.anywhere.has(m.ID) || slices.ContainsFunc(m.Props, leads)) {
			reach(m)
		}
	}
	return reached
}
