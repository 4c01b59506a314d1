package flare

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/asset"
)

// position is a line of a file.
type position struct {
	file string
	line int
}

func (p position) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.file, p.line, fmt.Errorf(format, args...))
}

// entry is a key=value line. The key is in lower case, or empty for a line with
// no equals sign, such as a row of a map.
type entry struct {
	position
	key, value string
}

// section is a [name] line, in lower case, with the entries that follow it.
type section struct {
	position
	name    string
	entries []entry
}

// last returns the entry that decides a key's value.
func (s section) last(key string) (entry, bool) {
	for _, e := range slices.Backward(s.entries) {
		if e.key == key {
			return e, true
		}
	}
	return entry{}, false
}

// all yields the entries of a key.
func (s section) all(key string) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for _, e := range s.entries {
			if e.key == key && !yield(e) {
				return
			}
		}
	}
}

// text returns a key's value, or "" if it is absent.
func (s section) text(key string) string {
	e, _ := s.last(key)
	return e.value
}

// parse reads a file, with INCLUDE and APPEND expanded. One that cannot be read has an empty first section, and no other.
func (m *Mods) parse(name string) *parser {
	file, err := m.find(name, len(m.stack))
	if err == nil {
		r := textReader{mods: m, sections: []section{{position: position{m.describe(file), 1}}}}
		if err = r.expand(file); err == nil {
			return &parser{mods: m, sections: r.sections}
		}
	}
	return &parser{mods: m, sections: make([]section, 1), err: err}
}

// textReader counts its limits over a file and all that the file includes.
type textReader struct {
	mods            *Mods
	sections        []section
	open            []modFile
	bytes           int64
	lines, includes int
}

func (r *textReader) expand(file modFile) error {
	label := r.mods.describe(file)
	owner := r.mods.stack[file.level]
	data, err := asset.ReadRegular(owner.files, file.name, func(size int64) error {
		if r.bytes += size; r.bytes > maxTextBytes {
			return fmt.Errorf("over the limit of %d MiB of text", maxTextBytes>>20)
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("%s: %w", label, cmp.Or(errors.Unwrap(err), err))
	}
	r.open = append(r.open, file)
	at, linesBefore := position{file: label}, r.lines
	for line := range strings.Lines(asset.PlainText(data)) {
		at.line++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if r.lines++; r.lines > maxLines {
			return at.errorf("over the limit of %d lines", maxLines)
		}
		switch {
		case !strings.EqualFold(line, "APPEND"):
			err = r.addLine(at, line)
		case r.lines == linesBefore+1:
			err = r.include(at, file.name, file.level)
		default:
			err = at.errorf("APPEND must come first in the file")
		}
		if err != nil {
			return err
		}
	}
	r.open = r.open[:len(r.open)-1]
	return nil
}

func (r *textReader) addLine(at position, line string) error {
	if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
		return at.errorf("not UTF-8 text")
	}
	if line[0] == '[' {
		name, _, closed := strings.Cut(line[1:], "]")
		if name = strings.TrimSpace(name); !closed || name == "" {
			return at.errorf("want [name], found %.40q", line)
		}
		r.sections = append(r.sections, section{position: at, name: strings.ToLower(name)})
		return nil
	}
	if end := strings.IndexFunc(line, unicode.IsSpace); end > 0 && strings.EqualFold(line[:end], "INCLUDE") {
		return r.include(at, strings.TrimSpace(line[end:]), len(r.mods.stack))
	}
	e := entry{position: at, value: line}
	if key, value, found := strings.Cut(line, "="); found && key != "" {
		e.key, e.value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
	}
	current := &r.sections[len(r.sections)-1]
	current.entries = append(current.entries, e)
	return nil
}

// include reads name in place, from the lowest levels of the stack.
func (r *textReader) include(at position, name string, levels int) error {
	file, err := r.mods.find(name, levels)
	switch r.includes++; {
	case err != nil:
	case slices.Contains(r.open, file):
		return at.errorf("%s includes itself", file.name)
	case len(r.open) > maxIncludeDepth:
		return at.errorf("INCLUDE is nested over the limit of %d deep", maxIncludeDepth)
	case r.includes > maxIncludes:
		return at.errorf("over the limit of %d included files", maxIncludes)
	default:
		err = r.expand(file)
	}
	if err != nil {
		return at.errorf("%w", err)
	}
	return nil
}
