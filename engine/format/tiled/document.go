package tiled

import (
	"errors"
	"math"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// document is a file of either syntax, parsed into one kind of tree so that one
// reader serves both. The standard decoders are not used because that for JSON
// gives no lines.
type document struct {
	*reader
	name  string
	text  string
	json  bool
	crlf  bool              // its lines end as on Windows
	pages []*[pageSize]node // the nodes in the order of the text; number 0 is absent
	count uint32
	lines []uint32 // the line on which each block of the text starts
}

const (
	pageSize  = 512
	blockSize = 256
)

type nodeKind uint8

const (
	absent   nodeKind = iota
	quoted            // a JSON string, or an XML attribute or text, with its escapes
	verbatim          // a JSON number or bool, or CDATA
	numbers           // the inside of a JSON array of cells
	record            // a JSON object or an XML element
	array
)

// node locates a name and its value in the text. The members of a record or an
// array follow it, and its end is the number of the first node after them.
type node struct {
	name, start, end uint32
	nameLength       uint16
	kind             nodeKind
}

// next returns the number of the node that follows this one and its members.
func (n *node) next(own uint32) uint32 {
	if n.kind >= record {
		return n.end
	}
	return own + 1
}

// span is a part of the text.
type span struct{ start, end int }

var errForeign = errors.New("the file is neither XML nor JSON")

// parse returns the root of a file's tree, which is absent on failure.
func (r *reader) parse(name, text string) element {
	d := &document{reader: r, name: name, text: text, crlf: strings.Contains(text, "\r")}
	d.countLines()
	d.add(absent, span{}, span{})
	start := skipSpace(text, 0)
	switch {
	case start == len(text):
		d.failAt(0, "the file is empty")
	case text[start] != '<' && text[start] != '{':
		d.failAt(start, "%w", errForeign)
	case !utf8.ValidString(text):
		d.failAt(firstInvalid(text), "the text is not UTF-8, or is cut short")
	case text[start] == '<':
		d.scanXML(start)
	default:
		d.json = true
		d.scanJSON(start)
	}
	if r.err != nil {
		return element{d, 0}
	}
	return element{d, 1}
}

func firstInvalid(text string) int {
	for i, c := range text {
		if c == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return len(text)
}

func (d *document) countLines() {
	d.lines = make([]uint32, len(d.text)/blockSize+1)
	d.lines[0] = 1
	for i := 1; i < len(d.lines); i++ {
		d.lines[i] = d.lines[i-1] + uint32(strings.Count(d.text[(i-1)*blockSize:i*blockSize], "\n"))
	}
}

func (d *document) sourceAt(offset int) Source {
	block := offset / blockSize
	return Source{d.name, int(d.lines[block]) + strings.Count(d.text[block*blockSize:offset], "\n")}
}

// failAt records an error, unless there is one already.
func (d *document) failAt(offset int, format string, args ...any) {
	if d.err == nil {
		d.err = d.sourceAt(offset).Errorf(format, args...)
	}
}

// expected fails with a syntax error, and returns the end of the text.
func (d *document) expected(offset int, what string) int {
	if offset >= len(d.text) {
		d.failAt(len(d.text), "the file is cut short: expected %s", what)
	} else {
		found, _ := utf8.DecodeRuneInString(d.text[offset:])
		d.failAt(offset, "expected %s, not %q", what, found)
	}
	return len(d.text)
}

func (d *document) node(i uint32) *node { return &d.pages[i/pageSize][i%pageSize] }

func (d *document) nameOf(n *node) string { return d.text[n.name : n.name+uint32(n.nameLength)] }

// slice returns the value of a node as it is written, but for line ends.
func (d *document) slice(n *node) string {
	text := d.text[n.start:n.end]
	if d.crlf && strings.Contains(text, "\r") && d.spendAt(int(n.start), len(text)) {
		return strings.ReplaceAll(text, "\r\n", "\n")
	}
	return text
}

func (d *document) spendAt(offset, bytes int) bool {
	if !d.afford(bytes) {
		d.failAt(offset, "%w", errMemory)
	}
	return d.err == nil
}

func (d *document) add(kind nodeKind, name, value span) *node {
	if d.count%pageSize == 0 {
		d.spendAt(value.start, int(unsafe.Sizeof([pageSize]node{})))
		d.pages = append(d.pages, new([pageSize]node))
	}
	if d.nodes++; d.nodes > maxNodes {
		d.failAt(value.start, "over the limit of %d elements and values", maxNodes)
	}
	if name.end-name.start > math.MaxUint16 {
		d.failAt(name.start, "a name is over the limit of %d bytes", math.MaxUint16)
	}
	n := d.node(d.count)
	*n = node{uint32(name.start), uint32(value.start), uint32(value.end), uint16(name.end - name.start), kind}
	d.count++
	return n
}

// open adds a record or an array, whose end the caller sets.
func (d *document) open(kind nodeKind, name span, offset, depth int) *node {
	if depth >= maxDepth {
		d.failAt(offset, "nested over the limit of %d deep", maxDepth)
	}
	return d.add(kind, name, span{offset, offset})
}
