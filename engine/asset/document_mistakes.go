package asset

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// maxMistakes is how many of a document's are reported. Going on past one parses the file again.
const maxMistakes = 20

// decodeRest decodes all that it can, and returns the mistakes. It leaves out
// unknown keys and bad lines of the form key = value, and stops at any other mistake.
func (d *Document) decodeRest(into Format) (mistakes []error) {
	for len(mistakes) < maxMistakes {
		err := toml.NewDecoder(bytes.NewReader(d.text)).DisallowUnknownFields().Decode(into)
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			for _, key := range unknown.Errors[:min(len(unknown.Errors), maxMistakes)] {
				line, _ := key.Position()
				d.leaveOut(line)
				mistakes = append(mistakes, fmt.Errorf("%s:%d: unknown key %q", d.Name, line, strings.Join(key.Key(), ".")))
			}
			err = nil
		}
		if d.finished = err == nil; d.finished {
			break
		}
		mistakes = append(mistakes, d.explain(err))
		if fault, ok := errors.AsType[*toml.DecodeError](err); !ok || !d.blank(fault) {
			break
		}
	}
	return mistakes
}

var assignment = regexp.MustCompile(`^\s*[\pL\pN_.-]+\s*=`)

// blank takes a mistake's line out of the text, if that is a key and the whole of its value.
func (d *Document) blank(fault *toml.DecodeError) bool {
	at, _ := fault.Position()
	lines := strings.Split(string(d.text), "\n")
	if at < 1 || at > len(lines) {
		return false
	}
	line := lines[at-1]
	count := func(part string) int { return strings.Count(line, part) }
	if !assignment.MatchString(line) || count("[") != count("]") || count("{") != count("}") || count(`"""`)+count("'''") > 0 {
		return false
	}
	d.leaveOut(at)
	lines[at-1] = ""
	d.text = []byte(strings.Join(lines, "\n"))
	return true
}

// leftOut is a line that Decode has passed over, in whole or in part.
type leftOut struct {
	line, table int // the table starts at that line, which is 1 for the top of the file
	text        string
}

func (d *Document) leaveOut(line int) {
	lines := strings.Split(string(d.text), "\n")
	table := line
	for table > 1 && !strings.HasPrefix(strings.TrimSpace(lines[table-1]), "[") {
		table--
	}
	d.leftOut = append(d.leftOut, leftOut{line, table, lines[line-1]})
}

// Finished reports whether Decode reached the end of the file, even if it passed over mistakes.
func (d *Document) Finished() bool { return d.finished }

// Flawed reports whether Decode passed over a line of a key's table, or of the table that lacks the key.
// What seems to be missing from such a table may have been on that line.
func (d *Document) Flawed(key string) bool {
	if len(d.leftOut) == 0 {
		return false
	}
	line, _ := d.locate(key)
	return slices.ContainsFunc(d.leftOut, func(l leftOut) bool { return l.line == line || l.table == line })
}

// KeysLeftOut returns the first word of each line that Decode passed over, folded.
func (d *Document) KeysLeftOut() (keys []string) {
	for _, l := range d.leftOut {
		key, _, _ := strings.Cut(l.text, "=")
		keys = append(keys, Fold(key))
	}
	return keys
}
