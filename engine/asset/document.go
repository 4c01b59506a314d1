package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/unicode/norm"
)

const maxDocumentMiB = 4

// Document is a TOML file that has been read. It gives errors their line.
type Document struct {
	Name string
	text []byte

	finished bool
	leftOut  []leftOut
}

// Versioned is embedded in the struct of every TOML format.
type Versioned struct {
	Version int `toml:"version"`
}

func (v *Versioned) version() int { return v.Version }

// Format is a pointer to a struct that embeds Versioned.
type Format interface{ version() int }

// ReadText reads a file of at most 4 MiB.
func ReadText(fsys fs.FS, name string) (string, error) {
	data, err := readLimited(fsys, name, maxDocumentMiB)
	text := strings.ReplaceAll(PlainText(data), "\u00a0", " ") // a no-break space, pasted from a web page
	return norm.NFC.String(text), err
}

// OpenDocument is ReadText for a TOML file, which it does not parse.
func OpenDocument(fsys fs.FS, name string) (*Document, error) {
	text, err := ReadText(fsys, name)
	if err != nil {
		return nil, err
	}
	return &Document{Name: name, text: []byte(text)}, nil
}

// ReadDocument opens a file and decodes it.
func ReadDocument(fsys fs.FS, name string, into Format) (*Document, error) {
	d, err := OpenDocument(fsys, name)
	if err != nil {
		return nil, err
	}
	return d, d.Decode(into)
}

// Decode fills a struct from a version 1 file. Keys match in any letter case,
// and an unknown one is an error. The error has a line for each mistake.
func (d *Document) Decode(into Format) error {
	mistakes := d.decodeRest(into)
	switch version := into.version(); {
	case version != 0 && version != 1: // comes first, as it explains any other error
		d.finished = false
		return d.Errorf("version", "version %d is not supported; this program reads version 1", version)
	case version == 0 && d.finished && !d.Flawed("version"):
		mistakes = append(mistakes, d.Errorf("version", `the file must start with "version = 1"`))
	}
	return errors.Join(mistakes...)
}

func (d *Document) explain(err error) error {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		if cause = d.explainLetter(line, column, cause); d.quotesBreak(line) {
			cause = `typographic quotes, which a word processor puts in, do not mark text; type straight ones, " or '`
		}
		return fmt.Errorf("%s:%d: %s", d.Name, line, withoutGoTypes(cause))
	}
	return fmt.Errorf("%s: %s", d.Name, cause)
}

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'", "‚", "'")

// bareWord is what someone may take for a key that needs no quotes.
var bareWord = regexp.MustCompile(`[\pL\pM\pN_-]+`)

// explainLetter returns the cause of bad syntax at a character beyond ASCII, of which the parser names only the first byte.
func (d *Document) explainLetter(line, column int, cause string) string {
	lines := strings.Split(string(d.text), "\n")
	if line > len(lines) || column > len(lines[line-1]) {
		return cause
	}
	text, at := lines[line-1], column-1
	letter, size := utf8.DecodeRuneInString(text[at:])
	if size == 1 {
		return cause
	}
	for _, word := range bareWord.FindAllStringIndex(text, -1) {
		// After a backslash, a quote or a whole value, more quotes would not help.
		if word[0] <= at && at < word[1] && strings.TrimRight(text[:word[0]], `\"'`) == text[:word[0]] && !strings.Contains(cause, "newline") {
			return fmt.Sprintf("a key or a text with the letter %q (%U) must be in quotes, as in %q", letter, letter, text[word[0]:word[1]])
		}
	}
	return strings.Replace(cause, fmt.Sprintf("%#U", text[at]), fmt.Sprintf("%#U", letter), 1)
}

// quotesBreak reports whether a line has bad syntax, and would not if its quotes were straight.
func (d *Document) quotesBreak(line int) bool {
	lines := strings.SplitAfter(string(d.text), "\n")
	breaksThere := func() bool {
		fault, found := errors.AsType[*toml.DecodeError](toml.Unmarshal([]byte(strings.Join(lines, "")), new(struct{})))
		if !found {
			return false
		}
		at, _ := fault.Position()
		return at == line
	}
	if line > len(lines) || !breaksThere() {
		return false
	}
	lines[line-1] = straightQuotes.Replace(lines[line-1])
	return !breaksThere()
}

// withoutGoTypes rewords a type mismatch for someone who has not read the source.
func withoutGoTypes(cause string) string {
	rest, mismatch := strings.CutPrefix(cause, "cannot decode TOML ")
	if !mismatch {
		return cause
	}
	found, target, _ := strings.Cut(rest, " into ")
	if _, goType, ok := strings.Cut(target, " of type "); ok {
		target = goType
	}
	wanted := "a table"
	switch {
	case strings.HasPrefix(target, "["):
		wanted = "a list in [brackets]"
	case strings.HasPrefix(target, "int"):
		wanted = "a whole number"
	case strings.HasPrefix(target, "float"):
		wanted = "a number"
	case target == "string":
		wanted = "text in quotes"
	case target == "bool":
		wanted = "true or false"
	}
	return fmt.Sprintf("expected %s, found a TOML %s", wanted, found)
}

// Errorf returns an error at the line of a key. The key is a dotted path that
// counts list items from 0, such as "clip.2.millis". If the file lacks it, the
// line is that of its nearest parent.
func (d *Document) Errorf(key, format string, args ...any) error {
	if d.text == nil { // it stands for a file of another kind
		return fmt.Errorf("%s: %w", d.Name, fmt.Errorf(format, args...))
	}
	line, _ := d.locate(key)
	return fmt.Errorf("%s:%d: %w", d.Name, line, fmt.Errorf(format, args...))
}

// Has reports whether the file sets a key.
func (d *Document) Has(key string) bool {
	_, exact := d.locate(key)
	return exact
}
