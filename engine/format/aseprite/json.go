package aseprite

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// jsonReader walks JSON in the order of its text, which a map would lose along with repeated keys.
type jsonReader struct {
	name, text string
	decoder    *json.Decoder
	counted    int // how much of the text is in lines
	lines      int
}

func newJSONReader(name, text string) *jsonReader {
	return &jsonReader{name: name, text: text, decoder: json.NewDecoder(strings.NewReader(text)), lines: 1}
}

// line returns that of the next key or value.
func (s *jsonReader) line() int {
	rest := strings.TrimLeft(s.text[s.decoder.InputOffset():], " \t\r\n,:")
	if offset := len(s.text) - len(rest); offset > s.counted {
		s.lines, s.counted = s.lines+strings.Count(s.text[s.counted:offset], "\n"), offset
	}
	return s.lines
}

func (s *jsonReader) errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", s.name, line, fmt.Errorf(format, args...))
}

// checkSyntax finds the place of any such error, which the decoder cannot.
func (s *jsonReader) checkSyntax() error {
	err := json.Unmarshal([]byte(s.text), new(skipped))
	fault, found := errors.AsType[*json.SyntaxError](err)
	switch {
	case !found:
		return err
	case strings.TrimSpace(s.text) == "":
		return s.errorf(1, "the file is empty")
	case strings.Contains(fault.Error(), "unexpected end"):
		err = fmt.Errorf("the file is cut short: %w", io.ErrUnexpectedEOF)
	}
	return s.errorf(1+strings.Count(s.text[:max(0, fault.Offset-1)], "\n"), "%w", err)
}

type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

func (s *jsonReader) skip() error { return s.decoder.Decode(new(skipped)) }

// members calls read for each member of an object, or with no key for each
// item of a list. read must consume the value. null has no members.
func (s *jsonReader) members(what string, read func(key string, line int) error) error {
	line := s.line()
	opening, err := s.decoder.Token()
	if err == nil && opening == nil {
		return nil
	} else if opening != json.Delim('{') && opening != json.Delim('[') {
		return s.errorf(line, "%s must be an object or a list", what)
	}
	for s.decoder.More() {
		line, key := s.line(), ""
		if opening == json.Delim('{') {
			token, _ := s.decoder.Token() // the syntax has been checked
			key, _ = token.(string)
		}
		if err := read(key, line); err != nil {
			return err
		}
	}
	_, err = s.decoder.Token()
	return err
}

// value decodes the next value.
func value[T any](s *jsonReader, what string, into *T) error {
	line := s.line()
	err := s.decoder.Decode(into)
	if fault, found := errors.AsType[*json.UnmarshalTypeError](err); found {
		return s.errorf(line, "%s: %s has the wrong type (%.40s)", what, cmp.Or(strings.ToLower(fault.Field), "it"), fault.Value)
	} else if err != nil {
		return s.errorf(line, "%s: %.200s", what, err)
	}
	return nil
}
