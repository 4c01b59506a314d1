package sandbox

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/syntax"
)

const (
	noFStrings   = `Starlark has no f-strings; write "Hello, %s" % name, or "%s has %d" % (name, count)`
	noImport     = `Starlark has no import; write load("other.star", "name") to use another script`
	noExceptions = "Starlark has no exceptions; test with if beforehand, or stop with fail(text)"
	noGlobal     = `a function cannot set a variable outside it; keep the value in vars["name"]`
)

// pythonisms has what to do about the words of Python that Starlark reserves, and about the starts of an f-string.
var pythonisms = map[string]string{
	`f"`: noFStrings, `fr"`: noFStrings, `rf"`: noFStrings,
	"import": noImport, "try": noExceptions, "raise": noExceptions, "global": noGlobal, "nonlocal": noGlobal,
	"is":    "Starlark has no is; write == or !=",
	"del":   "Starlark has no del; write items.pop(key)",
	"class": "Starlark has no classes; use functions, and a dict or a prop's store",
}

// explainSyntax replaces the parser's error if its line has a habit of Python's, which is then the likely cause.
func explainSyntax(err error, text string) error {
	fault, is := errors.AsType[syntax.Error](err)
	if !is {
		return err
	}
	// A comment, a string with its prefix, or a word.
	tokens := regexp.MustCompile(`#.*|(\w*)(?s:"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*')|[\pL\pN_]+`)
	line, from := int32(1), 0
	for _, at := range tokens.FindAllStringSubmatchIndex(text, -1) {
		token := text[at[0]:at[1]]
		if at[2] >= 0 {
			token = strings.ToLower(text[at[2]:at[3]]) + `"`
		}
		line, from = line+int32(strings.Count(text[from:at[1]], "\n")), at[1]
		if advice := pythonisms[token]; advice != "" && line == fault.Pos.Line {
			return syntax.Error{Pos: fault.Pos, Msg: advice}
		}
	}
	return err
}
