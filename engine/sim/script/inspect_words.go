package script

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
)

// spokenWords follows the word that a talk handler is given, to find the strings that it can never match.
type spokenWords struct {
	*Inspector
	passed  map[*syntax.Ident][]syntax.Expr // by parameter, in every call; nil stands for an argument that is not known
	heard   map[*syntax.Ident]bool          // the parameters in which handlers get the word
	holds   map[*syntax.Ident]bool          // what isWord has worked out
	indexed map[string]bool                 // the keys that are looked up by name, and so need not be words
	offered map[string]bool                 // the words that scripts put on offer; blank stands for any that is not spelt out
}

func (in *Inspector) checkWords() {
	w := spokenWords{in, map[*syntax.Ident][]syntax.Expr{}, map[*syntax.Ident]bool{}, map[*syntax.Ident]bool{}, map[string]bool{}, map[string]bool{}}
	if rule := in.globals[rulesModule+"."+messages[talk].name]; rule != nil {
		w.noteHandler(rule)
	}
	for _, visit := range []func(syntax.Node) bool{w.note, w.check} {
		for _, file := range in.files {
			syntax.Walk(file, visit)
		}
	}
}

// paramsOf returns those of a script's function that can be given by position.
func (w spokenWords) paramsOf(fn syntax.Expr) (names []*syntax.Ident) {
	var params []syntax.Expr
	switch fn := w.valueOf(fn).(type) {
	case *syntax.DefStmt:
		params = fn.Params
	case *syntax.LambdaExpr:
		params = fn.Params
	}
	for _, param := range params {
		name, _ := assigned(param)
		if name == nil {
			break
		}
		names = append(names, name)
	}
	return names
}

func (w spokenWords) noteHandler(fn syntax.Expr) {
	const word = 2 // after self and who
	if params := w.paramsOf(fn); len(params) > word {
		w.heard[params[word]] = true
	}
}

func (w spokenWords) note(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.IndexExpr:
		w.indexed[stringOf(w.valueOf(n.Y))] = true
	case *syntax.Literal:
		for _, part := range strings.Split(stringOf(n), "[")[1:] {
			bracketed, _, closed := strings.Cut(part, "]")
			_, word := prompt.Keyword(bracketed)
			if !closed || strings.ContainsAny(word, "%{") {
				word = ""
			}
			w.offered[keyword(word)] = true
		}
	case *syntax.CallExpr:
		args := argumentsOf(n)
		switch builtinCalled(n) {
		case "handlers":
			w.noteHandler(args.named(messages[talk].name))
		case "offer":
			w.noteOffers(n.Args...)
		case "offer_anew":
			w.noteOffers(n.Args[min(1, len(n.Args)):]...)
		}
		for i, param := range w.paramsOf(n.Fn) {
			arg := args.named(param.Name)
			if i < len(args.placed) {
				arg = args.placed[i]
			}
			w.passed[param] = append(w.passed[param], arg)
		}
	}
	return true
}

func (w spokenWords) noteOffers(words ...syntax.Expr) {
	for _, word := range words {
		w.offered[keyword(stringOf(w.valueOf(word)))] = true
	}
}

// translates returns the default word whose button shows a text, or else blank.
// Typing that text gives the default word too, unless a script has offered it as its own.
func (w spokenWords) translates(text string) string {
	if text = keyword(text); text == "" || w.Shown == nil || w.offered[text] || w.offered[""] || indexOfWord(defaultWords, text) >= 0 {
		return ""
	}
	for _, word := range defaultWords {
		if keyword(w.Shown(word.Text)) == text {
			return word.Text
		}
	}
	return ""
}

// isWord reports whether an expression is the player's word, and never anything that is spelt otherwise.
func (w spokenWords) isWord(e syntax.Expr) bool {
	param := variable(w.valueOf(e))
	if is, known := w.holds[param]; known || param == nil || w.rebound[param] {
		return is
	}
	w.holds[param] = false // for a function that calls itself
	is := w.heard[param]
	for _, arg := range w.passed[param] {
		if literal, spelt := arg.(*syntax.Literal); spelt && stringOf(literal) == keyword(stringOf(literal)) {
			continue
		}
		if is = w.isWord(arg); !is {
			break
		}
	}
	w.holds[param] = is
	return is
}

func (w spokenWords) check(n syntax.Node) bool {
	switch n := n.(type) {
	case *syntax.BinaryExpr:
		switch n.Op {
		case syntax.EQL, syntax.NEQ:
			w.compare(n.X, n.Y, keyword)
			w.compare(n.Y, n.X, keyword)
		case syntax.IN, syntax.NOT_IN:
			if stringOf(w.valueOf(n.Y)) == "" { // or it is a search for a part of that text
				w.compare(n.X, n.Y, keyword)
			}
			w.compare(n.Y, n.X, strings.ToLower)
		}
	case *syntax.IndexExpr:
		w.compare(n.Y, n.X, keyword)
	case *syntax.CallExpr:
		if method, is := n.Fn.(*syntax.DotExpr); is && len(n.Args) > 0 {
			switch method.Name.Name {
			case "get":
				w.compare(n.Args[0], method.X, keyword)
			case "startswith", "endswith":
				w.compare(method.X, n.Args[0], strings.ToLower)
			}
		}
	}
	return w.mistakes <= maxMistakes
}

// compare reports each string that other is, lists or has as a key, if word is one and the string is not in its form, or is a translation.
func (w spokenWords) compare(word, other syntax.Expr, form func(string) string) {
	if !w.isWord(word) {
		return
	}
	var choices []syntax.Expr
	for _, source := range append(slices.Clip(w.passed[variable(other)]), other) {
		value, _ := w.valueOf(source).(syntax.Expr)
		if w.checked[checkedValue{value, "word"}] {
			continue
		}
		w.checked[checkedValue{value, "word"}] = true
		choices = append(choices, Leaves(value)...)
		if dict, is := value.(*syntax.DictExpr); is {
			for _, entry := range dict.List {
				if key := entry.(*syntax.DictEntry).Key; !w.indexed[stringOf(w.valueOf(key))] {
					choices = append(choices, key)
				}
			}
		}
	}
	for _, choice := range choices {
		switch text := stringOf(w.valueOf(choice)); {
		case w.mistakes > maxMistakes:
		case w.translates(text) != "":
			w.failf(choice, "%q never matches, since a talk handler gets the word of that button in English; write %q", text, w.translates(text))
		case form(text) != text && form(text) != "":
			w.failf(choice, "%q never matches, since a talk handler gets its word in lower case and with no extra spaces; write %q", text, form(text))
		}
	}
}

// stringOf returns the string that a literal is, or else blank.
func stringOf(n syntax.Node) (text string) {
	if literal, is := n.(*syntax.Literal); is && literal.Token == syntax.STRING {
		return literal.Value.(string)
	}
	return ""
}
