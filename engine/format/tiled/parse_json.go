package tiled

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unsafe"

	"github.com/go-json-experiment/json/jsontext"
)

func (b *treeBuilder) parseJSON() {
	// The text is known to be UTF-8, so the second option only lets an escape be half of a surrogate pair.
	decoder := jsontext.NewDecoder(bytes.NewBuffer(b.data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for name, named := (span{}), false; b.err == nil; {
		kind := decoder.PeekKind()
		// Cells are most of a map, so they get no nodes: decodeCSV checks them.
		cells := kind == '[' && string(b.data[name.start:name.end]) == "data" && startsCells(decoder.UnreadBuffer())
		var raw jsontext.Value
		var err error
		if cells || kind != '{' && kind != '}' && kind != '[' && kind != ']' {
			raw, err = decoder.ReadValue()
		} else {
			_, err = decoder.ReadToken()
		}
		end := int(decoder.InputOffset())
		value, inside := span{end - len(raw), end}, span{end - len(raw) + 1, end - 1}
		switch {
		case err != nil:
			if fault, found := errors.AsType[*jsontext.SyntacticError](err); found && !errors.Is(err, io.ErrUnexpectedEOF) {
				b.failAt(int(fault.ByteOffset), "%w", fault.Err)
			}
			return
		case kind == '}' || kind == ']':
			b.close()
		case !named && len(b.unclosed) > 0 && b.unclosed[len(b.unclosed)-1].kind == record:
			name, named = b.checkName(inside), true
			continue
		case cells:
			b.add(numbers, name, inside)
		case kind == '{':
			b.open(record, name, end-1)
		case kind == '[':
			b.open(array, name, end-1)
		case kind == '"':
			b.add(quoted, name, inside)
		case kind == 'n':
			b.add(absent, name, value)
		default:
			b.add(verbatim, name, value)
		}
		name, named = span{}, false
	}
}

// startsCells reports whether the first list in a text starts and ends with a digit, and holds no string or list.
func startsCells(text []byte) bool {
	_, list, _ := bytes.Cut(text, []byte("["))
	list, _, _ = bytes.Cut(list, []byte("]"))
	list = bytes.TrimSpace(list)
	return len(list) > 0 && isDigit(list[0]) && isDigit(list[len(list)-1]) && bytes.IndexByte(list, '"') < 0 && bytes.IndexByte(list, '[') < 0
}

// unescapeJSON returns the string that is between quotation marks at some offsets.
func (e element) unescapeJSON(start, end uint32) string {
	text := e.doc.text[start:end]
	if !strings.Contains(text, `\`) {
		return text
	} else if !e.spend(len(text)) {
		return ""
	}
	plain, _ := jsontext.AppendUnquote(nil, e.doc.data[start-1:end+1]) // it has been checked, and half a surrogate pair is replaced
	return unsafe.String(unsafe.SliceData(plain), len(plain))
}
