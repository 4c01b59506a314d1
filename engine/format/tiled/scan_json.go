package tiled

import (
	"encoding/json"
	"strings"
)

func (d *document) scanJSON(i int) {
	if i = skipSpace(d.text, d.scanValue(i, span{}, 0)); i < len(d.text) {
		d.expected(i, "the end of the file")
	}
}

func (d *document) scanValue(i int, name span, depth int) int {
	switch byteAt(d.text, i) {
	case '{':
		return d.scanMembers(i, record, '}', name, depth)
	case '[':
		// Cells are most of a map, so they get no nodes: decodeCSV checks them.
		if d.text[name.start:name.end] == "data" && isDigit(byteAt(d.text, skipSpace(d.text, i+1))) {
			end := d.skipPast(i, "]")
			d.add(numbers, name, span{i + 1, end - 1})
			return end
		}
		return d.scanMembers(i, array, ']', name, depth)
	case '"':
		value, end := d.scanString(i)
		d.add(quoted, name, value)
		return end
	}
	end := i
	for end < len(d.text) && inLiteral[d.text[end]] {
		end++
	}
	switch word := d.text[i:end]; {
	case word == "" || end == len(d.text):
		return d.expected(end, "a value")
	case word == "null":
		d.add(absent, name, span{i, i})
	case word == "true" || word == "false" || isPlainNumber(word) || len(word) <= maxNumber && json.Valid([]byte(word)):
		d.add(verbatim, name, span{i, end})
	default:
		d.failAt(i, "%.40q is not a JSON value", word)
	}
	return end
}

var inLiteral = byteSet("0123456789+-.Eabcdefghijklmnopqrstuvwxyz")

// isPlainNumber recognises digits with at most one point among them.
func isPlainNumber(word string) bool {
	point := false
	for i := range len(word) {
		if word[i] == '.' && !point && i > 0 && i < len(word)-1 {
			point = true
		} else if !isDigit(word[i]) {
			return false
		}
	}
	return true
}

func (d *document) scanMembers(i int, kind nodeKind, closer byte, name span, depth int) int {
	text, n := d.text, d.open(kind, name, i, depth)
	i = skipSpace(text, i+1)
	for more := byteAt(text, i) != closer; more && d.err == nil; {
		var key span
		if kind == record {
			key, i = d.scanString(i)
			if i = skipSpace(text, i); byteAt(text, i) != ':' {
				return d.expected(i, "a colon")
			}
			i = skipSpace(text, i+1)
		}
		i = skipSpace(text, d.scanValue(i, key, depth+1))
		if more = byteAt(text, i) == ','; more {
			i = skipSpace(text, i+1)
		}
	}
	if byteAt(text, i) != closer {
		return d.expected(i, "a comma or "+string(closer))
	}
	n.end = d.count
	return i + 1
}

var interruptsString = byteSet("\"\\\n")

func (d *document) scanString(start int) (inside span, end int) {
	text := d.text
	if byteAt(text, start) != '"' {
		return span{}, d.expected(start, "a quotation mark")
	}
	for i := start + 1; ; i += len(`\n`) {
		for uint(i) < uint(len(text)) && !interruptsString[text[i]] {
			i++
		}
		if c := byteAt(text, i); c == '"' {
			return span{start + 1, i}, i + 1
		} else if c != '\\' {
			return span{}, d.expected(i, "a closing quotation mark")
		}
	}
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
