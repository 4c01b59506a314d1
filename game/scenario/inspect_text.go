package scenario

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/ui"
)

// checkText reports the first character of a text that the font lacks. The text
// starts at a line, and written is how the file spells it, with any line breaks.
func (in *inspector) checkText(at tiled.Source, text, written string) {
	i := strings.IndexFunc(text, in.game.fonts.Lacks)
	if i < 0 || in.game.Font != "" && in.game.fonts == (ui.Fonts{}) { // a font that cannot be read has been reported
		return
	}
	c, _ := utf8.DecodeRuneInString(text[i:])
	if before, _, found := strings.Cut(written, string(c)); found {
		at.Line += strings.Count(before, "\n")
	}
	advice := `the built-in one has Latin, Greek and Cyrillic, and game.toml can name another, as font = "fonts/mine.ttf"`
	if in.game.Font != "" {
		advice = "it is in neither " + in.game.Font + " nor the built-in font"
	}
	in.problems.atLine(at.File, at.Line).failf("the font cannot draw %q (%U) in %.40q; %s", c, c, text, advice)
}

// checkKeyNames reports each word in braces that no key or button would take the place of.
func (in *inspector) checkKeyNames(loc location, text string, anyCase bool) {
	for _, after := range strings.Split(text, "{")[1:] {
		name, _, closed := strings.Cut(after, "}")
		word := strings.TrimSpace(name)
		isWord := word != "" && !strings.ContainsFunc(word, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' })
		known := slices.Contains(in.keyNames, name) || anyCase && slices.Contains(in.keyNames, asset.Fold(name))
		if closed && isWord && !known && in.keyNames != nil {
			loc.failf("unknown control {%.40s}, which would be shown as it is written%s", name,
				cmp.Or(asset.Suggest(name, slices.Values(in.keyNames)), "; the choices are "+strings.Join(in.keyNames, ", ")))
		}
	}
}

// checkNames goes through what the definitions show: names, titles and traits, and the ids that stand in for names.
func (in *inspector) checkNames() {
	for i, tip := range in.game.Help {
		in.checkKeyNames(in.game.loc.at("help").item(i).at("text"), tip.Text, true)
	}
	files := []string{in.game.loc.file}
	for _, folder := range []string{objectsFolder, speciesFolder, peopleFolder, outfitsFolder, "templates"} {
		files = append(files, in.documentsIn(folder)...)
	}
	if name, err := asset.Find(in.fsys, ".", "items.toml"); err == nil {
		files = append(files, name)
	}
	for _, name := range files {
		doc, err := asset.OpenDocument(in.fsys, name)
		if err != nil {
			continue // whatever reads it says so
		}
		ids := map[string]asset.Text{}
		for t := range doc.Texts() {
			switch last := t.Path[len(t.Path)-1]; {
			case t.IsKey && len(t.Path) == 2 && ids[last].Line == 0 && t.Path[0] != "dyes":
				ids[last] = t
			case t.IsKey:
			case last == "name" && len(t.Path) == 3:
				ids[t.Path[1]] = asset.Text{Line: t.Line}
				fallthrough
			case last == "name" || last == "title" || t.Path[0] == "help" || slices.Contains(t.Path, "traits"):
				in.checkText(tiled.Source{File: name, Line: t.Line}, t.Value, t.Written)
			}
		}
		for _, id := range sortedKeys(ids) {
			in.checkText(tiled.Source{File: name, Line: ids[id].Line}, ids[id].Value, "")
		}
	}
}

// checkMapText takes a level's title, and the text that its props store for scripts to show.
func (in *inspector) checkMapText(id, file string) {
	m := in.maps.get(file)
	if m == nil {
		return
	}
	if title := m.Properties.Get("title"); title != nil {
		in.checkText(title.Source, title.Value, title.Value)
	} else {
		in.checkText(m.Source, id, "")
	}
	for _, o := range in.maps.objects(file) {
		for _, p := range o.Properties {
			if !slices.Contains([]string{"ref", "to", "script", "inside", "sound", "plan"}, asset.Fold(p.Name)) {
				in.checkText(p.Source, p.Value, p.Value)
			}
		}
	}
}

// visitText takes every string of a script but its docstrings, the modules that it loads and what it prints to the terminal.
func (in *inspector) visitText(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.LoadStmt:
		return false
	case *syntax.ExprStmt:
		_, docstring := n.X.(*syntax.Literal)
		return !docstring
	case *syntax.CallExpr:
		fn, named := n.Fn.(*syntax.Ident)
		return !named || fn.Name != "print"
	case *syntax.Literal:
		if text, is := n.Value.(string); is {
			in.checkText(tiled.Source{File: n.TokenPos.Filename(), Line: int(n.TokenPos.Line)}, text, n.Raw)
		}
	}
	return true
}
