package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// jsonReader walks JSON in the order of its text, which a map would lose along with repeated
// keys. It keeps the first error, after which it yields no more members.
type jsonReader struct {
	name, text string
	decoder    *jsontext.Decoder
	err        error
	counted    int // how much of the text is in lines
	lines      int
}

func newJSONReader(name, text string) *jsonReader {
	decoder := jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	return &jsonReader{name: name, text: text, decoder: decoder, lines: 1}
}

// line returns that of the next key or value.
func (r *jsonReader) line() int {
	offset := len(r.text) - len(strings.TrimLeft(r.text[r.decoder.InputOffset():], " \t\r\n,:"))
	r.lines, r.counted = r.lines+strings.Count(r.text[r.counted:offset], "\n"), offset
	return r.lines
}

func (r *jsonReader) fail(line int, format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %w", r.name, line, fmt.Errorf(format, args...))
	}
}

func (r *jsonReader) lineAt(offset int64) int { return 1 + strings.Count(r.text[:offset], "\n") }

// check takes an error of the decoder.
func (r *jsonReader) check(err error) {
	if fault, found := errors.AsType[*jsontext.SyntacticError](err); errors.Is(err, io.ErrUnexpectedEOF) {
		r.fail(r.lineAt(int64(len(r.text))), "the file is cut short")
	} else if found {
		r.fail(r.lineAt(fault.ByteOffset), "%w", fault.Err)
	} else if err != nil {
		r.fail(1, "the file is empty")
	}
}

// mustBe fails with what the last token should have been.
func (r *jsonReader) mustBe(what string) {
	if r.err == nil {
		r.fail(r.lineAt(r.decoder.InputOffset()), "%.200s must be %s", cmp.Or(r.decoder.StackPointer(), "the file"), what)
	}
}

// token reads the next one, which must be null or of one of some kinds. It returns a blank for null.
func (r *jsonReader) token(what string, kinds ...jsontext.Kind) string {
	token, err := r.decoder.ReadToken()
	if r.check(err); slices.Contains(kinds, token.Kind()) {
		return token.String()
	} else if token.Kind() != 'n' {
		r.mustBe(what)
	}
	return ""
}

func (r *jsonReader) string() string { return r.token("text", '"') }

// int also takes digits in quotes, which is how Aseprite writes a tag's repeat.
func (r *jsonReader) int(fallback int) int {
	text := r.token("a whole number", '0', '"')
	if text == "" {
		return fallback
	}
	n, err := strconv.Atoi(text)
	if err != nil {
		r.mustBe("a whole number")
	}
	return n
}

// members yields the key and the line of each member of an object, or a blank and the line
// for each item of a list. A value that the caller does not read is skipped. null has no members.
func (r *jsonReader) members(yield func(key string, line int) bool) {
	opening := r.token("an object or a list", '{', '[')
	if opening == "" {
		return
	}
	for r.err == nil && r.decoder.PeekKind() != '}' && r.decoder.PeekKind() != ']' {
		line, key := r.line(), ""
		if opening == "{" {
			key = r.string()
		}
		before := r.decoder.InputOffset()
		if !yield(key, line) {
			return
		} else if r.decoder.InputOffset() == before {
			r.check(r.decoder.SkipValue())
		}
	}
	r.token("closed", '}', ']')
}

// fields is members for an object alone. It yields the keys in lower case.
func (r *jsonReader) fields(yield func(key string) bool) {
	if kind := r.decoder.PeekKind(); kind != '{' {
		r.token("an object")
		return
	}
	r.members(func(key string, _ int) bool { return yield(strings.ToLower(key)) })
}
