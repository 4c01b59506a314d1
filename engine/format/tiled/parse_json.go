package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	tokens "github.com/tdewolff/parse/v2/json"
)

// largeJSON is the size from which encoding/json checks a file first. The tokenizer
// takes up to eleven times the text to describe an error, and the standard one nothing.
const largeJSON = 2 << 20

func (b *treeBuilder) parseJSON() {
	if len(b.data) > largeJSON && !json.Valid(b.data) {
		fault, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(b.data, new(struct{})))
		b.syntaxError(int(fault.Offset)-1, "%w", fault)
	}
	parser := tokens.NewParser(b.input)
	for name := (span{}); b.doc.err == nil; {
		wantsKey := parser.State() == tokens.ObjectKeyState
		token, raw := parser.Next()
		value := span{b.input.Offset() - len(raw), b.input.Offset()}
		switch {
		case token == tokens.ErrorGrammar:
			b.finish(parser.Err())
			return
		case token == tokens.EndObjectGrammar || token == tokens.EndArrayGrammar:
			b.close()
		case token == tokens.StringGrammar && bytes.IndexByte(raw, '\n') >= 0:
			b.syntaxError(value.start, "expected a closing quotation mark")
		case wantsKey && token == tokens.StringGrammar:
			end := bytes.LastIndexByte(b.data[:value.end], '"') // the input is past the colon
			name = span{end - len(raw) + 2, end}
			continue
		case wantsKey:
			b.syntaxError(value.start, "expected a quotation mark")
		case token == tokens.StringGrammar:
			b.add(quoted, name, span{value.start + 1, value.end - 1})
		case token == tokens.StartObjectGrammar:
			b.open(record, name, value.start)
		case token == tokens.StartArrayGrammar && b.startsCells(name):
			// Cells are most of a map, so they get no nodes: decodeCSV checks them.
			b.skipTo("]")
			b.add(numbers, name, span{value.end, b.input.Offset()})
			parser.Next()
		case token == tokens.StartArrayGrammar:
			b.open(array, name, value.start)
		case string(raw) == "null":
			b.add(absent, name, value)
		default:
			for isDigit(b.input.Peek(0)) { // a number with leading zeros
				b.input.Move(1)
				value.end++
			}
			b.add(verbatim, name, value)
		}
		name = span{}
	}
}

func (b *treeBuilder) startsCells(name span) bool {
	first := skipSpace(b.data, b.input.Offset())
	return string(b.data[name.start:name.end]) == "data" && first < len(b.data) && isDigit(b.data[first])
}

// Tiled escapes the slashes in paths and base64, and seldom anything else.
func escapesOnlySlashes(text string) bool {
	return strings.Count(text, `\`) == strings.Count(text, `\/`)
}

func unescapeJSON(text string) (plain string, ok bool) {
	if escapesOnlySlashes(text) {
		return strings.ReplaceAll(text, `\`, ""), true
	}
	err := json.Unmarshal([]byte(`"`+text+`"`), &plain)
	return plain, err == nil
}
