package repotest

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the list of the engine's texts")

// textSources are the files that have texts for players, under the headings of the list.
var textSources = [][]string{
	{"Menus", "game/ui/menu/*.go", "engine/ui/*.go", "game/settings/machine.go"},
	{"Making a hero", "game/ui/creator/*.go"},
	{"Play", "game/ui/hud/*.go", "game/play/*.go", "game/screen/*.go", "game/worldview/daylight.go", "engine/sim/*.go", "engine/sim/prompt/*.go"},
	{"Saving and loading", "game/*.go", "game/saves/*.go"},
	{"Controls, and the names of keys and buttons", "game/settings/controls.go", "game/settings/keys.go", "engine/input/device.go"},
}

var (
	// forMakers are the files of what a packed game never shows: timings, plans, reloading, and the map viewer's window.
	forMakers = regexp.MustCompile(`(_test|/overlay|/debug|/reload|/equipment\w*|/face)\.go$`)
	// looksLikeText tells a text from an id, which is one word in lower case.
	looksLikeText = regexp.MustCompile(`^[A-Z][a-z]|[A-Za-z]{2}.* | .*[A-Za-z]{2}`)
	verbs         = regexp.MustCompile(`%[-+0-9]*[a-z]`)
	// wordTexts look like ids, or are made of them.
	wordTexts = map[string][]string{
		"Menus":              {"nothing", "VRAM", "A–Z", "Easy", "Hard", "abcdefghijklm", "nopqrstuvwxyz", "àáâäåæçèéêëíî", "ïñóôöøßúûüý-'"},
		"Play":               {"OK", "Job", "Bye", "Victory", "damage", "armour", "north-west", "north", "north-east", "west", "middle", "east", "south-west", "south", "south-east"},
		"Saving and loading": {"damaged", "missing", "unreadable"},
	}
	// notTexts only look like them.
	notTexts = []string{"rename ", "delete ", "label of ", "to do", " bar", " dye", " skin", " hair", "Key ", "vendor: 0", "abcdefghijklmnopqrstuvwxyz0123456789-' "}
)

// TestEveryEngineTextCanBeTranslated finds the texts in the source. Each must be in the list
// that makers are given, and must reach the widget kit whole or through a translated format.
func TestEveryEngineTextCanBeTranslated(t *testing.T) {
	const listFile = "../../game/scenario/engine_texts.txt"
	var lines []string
	add := func(text string) {
		if !slices.Contains(lines, text) {
			lines = append(lines, text)
		}
	}
	for _, source := range textSources {
		add("# " + source[0])
		for _, pattern := range source[1:] {
			for _, name := range must(filepath.Glob("../../" + pattern)) {
				if !forMakers.MatchString(filepath.ToSlash(name)) {
					findTexts(t, name, add)
				}
			}
		}
		for _, word := range wordTexts[source[0]] {
			add(word)
		}
	}
	if *update {
		if err := os.WriteFile(listFile, []byte(strings.Join(lines, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	listed := strings.FieldsFunc(string(must(os.ReadFile(listFile))), func(c rune) bool { return c == '\n' || c == '\r' })
	for _, text := range slices.Concat(lines, listed) {
		if slices.Contains(lines, text) != slices.Contains(listed, text) {
			t.Errorf("%q is in only one of the source and the list; run go generate ./game/scenario", text)
		}
	}
}

func findTexts(t *testing.T, name string, add func(string)) {
	files := token.NewFileSet()
	ast.PreorderStack(must(parser.ParseFile(files, name, nil, 0)), nil, func(n ast.Node, above []ast.Node) bool {
		if call, is := n.(*ast.CallExpr); is { // the causes of errors stay in English
			return !slices.Contains([]string{"fmt.Errorf", "errors.New", "doc.Errorf", "panic"}, types.ExprString(call.Fun))
		}
		literal, is := n.(*ast.BasicLit)
		if !is || literal.Kind != token.STRING {
			return true
		}
		text, changed, format := must(strconv.Unquote(literal.Value)), false, false
		switch user := above[len(above)-1].(type) {
		case *ast.BinaryExpr:
			changed = user.Op == token.ADD
		case *ast.AssignStmt:
			changed = user.Tok == token.ADD_ASSIGN
		case *ast.CallExpr:
			fn := types.ExprString(user.Fun)
			changed = strings.HasPrefix(fn, "fmt.") || strings.HasPrefix(fn, "ui.") && slices.Contains([]string{"Labelled", "Wording", "NewKeyText"}, fn[3:])
			format = !changed && user.Args[0] == n && strings.HasSuffix(fn, ".Sprintf")
		}
		switch {
		case strings.Count(text, "|") > 2: // the names of keys
			for key := range strings.SplitSeq(text, "|") {
				if looksLikeText.MatchString(key) {
					add(key)
				}
			}
		case !format && !looksLikeText.MatchString(verbs.ReplaceAllString(text, "")) || slices.Contains(notTexts, text):
		case changed || strings.Contains(text, "\n") || text != strings.TrimSpace(text):
			t.Errorf("%v: %q cannot be translated as a part of a text; use the theme's Sprintf or Translate", files.Position(n.Pos()), text)
		default:
			add(text)
		}
		return true
	})
}
