package siege

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// partField is where a line of Items.db names the item's part.
const partField = 70

// Table is Items.db or xref.db: lines of fields between bars, found by their first.
type Table struct{ lines map[string]string }

// DecodeTable reads a database. The first of two lines with one name wins.
func DecodeTable(name string, data []byte) (*Table, error) {
	text := asset.PlainText(data)
	if strings.Contains(text, "\x00") {
		return nil, faultAt(name, bytes.IndexByte(data, 0), "a zero byte, so this is not a table of text")
	}
	t, count := &Table{map[string]string{}}, 0
	for at, line := range lines(text) {
		if count++; count > maxTableLines {
			return nil, faultAt(name, at, "more than %d lines", maxTableLines)
		}
		if len(line) > maxLineBytes {
			return nil, faultAt(name, at, "a line has %d bytes, and the limit is %d", len(line), maxLineBytes)
		}
		if key, _, found := strings.Cut(line, "|"); found && t.lines[fold(key)] == "" {
			t.lines[fold(key)] = line
		}
	}
	if len(t.lines) == 0 {
		return nil, faultAt(name, 0, "no line has fields between bars")
	}
	return t, nil
}

// Len returns the number of names.
func (t *Table) Len() int { return len(t.lines) }

// field is blank if the line is missing or short.
func (t *Table) field(name string, n int) string {
	for field := range strings.SplitSeq(t.lines[fold(name)], "|") {
		if n--; n < 0 {
			return strings.TrimSpace(field)
		}
	}
	return ""
}

// ItemArt finds the art of an item on a body.
type ItemArt struct {
	items, parts *Table
	bodies       []string // what heads each column of parts
}

// NewItemArt joins Items.db and xref.db.
func NewItemArt(items, parts *Table) (*ItemArt, error) {
	const maxBodies = 256
	base := parts.lines["base"]
	if base == "" || strings.Count(base, "|") > maxBodies {
		return nil, fmt.Errorf("it needs a line named Base that lists up to %d columns of bodies", maxBodies)
	}
	return &ItemArt{items, parts, strings.Split(slashed(fold(base)), "|")[1:]}, nil
}

// Layer returns the path of a layer, or a blank if the item does not show on the body.
func (o *ItemArt) Layer(item, body string) string {
	body = slashed(fold(body))
	column := slices.IndexFunc(o.bodies, func(bodies string) bool { return strings.Contains(bodies, body) })
	part := o.items.field(item, partField)
	if column < 0 || part == "" {
		return ""
	}
	return o.parts.field(part, column+1)
}

func slashed(name string) string { return strings.ReplaceAll(name, `\`, "/") }
