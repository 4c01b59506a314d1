package tiled

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"unicode/utf8"
	"unsafe"
)

// document is a file of either syntax, parsed into one kind of tree so that one reader serves both.
type document struct {
	*reader
	name     string
	data     []byte
	text     string // the same memory
	json     bool
	pages    []*[pageSize]node // the nodes in the order of the text; number 0 is absent
	count    uint32
	newlines []uint32 // their offsets in the text

	templatesByPath map[string]*template // as it writes them, which spares most objects the work of resolving one
}

const pageSize = 512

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

func (d *document) node(i uint32) *node { return &d.pages[i/pageSize][i%pageSize] }

func (d *document) nameOf(n *node) string { return d.text[n.name : n.name+uint32(n.nameLength)] }

func (d *document) sourceAt(offset int) Source {
	above, _ := slices.BinarySearch(d.newlines, uint32(offset))
	return Source{d.name, above + 1}
}

// failAt records an error, unless there is one already.
func (d *document) failAt(offset int, format string, args ...any) {
	if d.err == nil {
		d.err = d.sourceAt(offset).Errorf(format, args...)
	}
}

func (d *document) spendAt(offset, bytes int) bool {
	if !d.afford(bytes) {
		d.failAt(offset, "%w", errMemory)
	}
	return d.err == nil
}

var errForeign = errors.New("the file is neither XML nor JSON")

// parse returns the root of a file's tree, which is absent on failure. The tree takes over data.
func (r *reader) parse(name string, data []byte) element {
	d := &document{reader: r, name: name, data: data, count: 1, pages: []*[pageSize]node{{}}, templatesByPath: map[string]*template{}}
	start := skipSpace(data, 0)
	if d.json = bytes.HasPrefix(data[start:], []byte("{")); d.json {
		d.mendJSON()
		data = d.data
	}
	d.text, d.newlines = unsafe.String(unsafe.SliceData(data), len(data)), d.offsetsOf('\n')
	b := treeBuilder{document: d}
	switch {
	case start == len(data):
		d.failAt(0, "the file is empty")
	case data[start] != '<' && !d.json:
		d.failAt(start, "%w", errForeign)
	case !utf8.Valid(data):
		d.failAt(firstInvalid(data), "the text is not UTF-8, or is cut short")
	case bytes.IndexByte(data, 0) >= 0:
		d.failAt(bytes.IndexByte(data, 0), "a zero byte, so the file is damaged")
	case d.json:
		b.parseJSON()
	default:
		b.parseXML()
	}
	if !b.complete() {
		d.failAt(len(data), "the file is cut short")
	}
	if r.err != nil {
		return element{d, 0}
	}
	return element{d, 1}
}

func skipSpace[T string | []byte](text T, i int) int {
	for uint(i) < uint(len(text)) && text[i] <= ' ' && (text[i] == ' ' || text[i] == '\n' || text[i] == '\t' || text[i] == '\r') {
		i++
	}
	return i
}

func firstInvalid(data []byte) (offset int) {
	for c, size := utf8.DecodeRune(data); c != utf8.RuneError || size > 1; c, size = utf8.DecodeRune(data[offset:]) {
		offset += size
	}
	return offset
}

// treeBuilder makes a document's nodes from the tokens of either syntax.
type treeBuilder struct {
	*document
	unclosed []*node // outermost first
}

// span is a part of the text.
type span struct{ start, end int }

// offsetsOf returns where a character is in the text.
func (d *document) offsetsOf(c byte) []uint32 {
	count := bytes.Count(d.data, []byte{c})
	if !d.spendAt(0, 4*count) {
		return nil
	}
	offsets := make([]uint32, count)
	for i, at := 0, -1; i < count; i++ {
		at += 1 + bytes.IndexByte(d.data[at+1:], c)
		offsets[i] = uint32(at)
	}
	return offsets
}

func (b *treeBuilder) complete() bool { return b.count > 1 && len(b.unclosed) == 0 }

// checkName keeps a name within what a node can hold, and the tokenizers' errors short.
func (b *treeBuilder) checkName(name span) span {
	if name.end-name.start > math.MaxUint16 {
		b.failAt(name.start, "a name is over the limit of %d bytes", math.MaxUint16)
	}
	return name
}

func (b *treeBuilder) add(kind nodeKind, name, value span) *node {
	if b.count%pageSize == 0 {
		b.spendAt(value.start, int(unsafe.Sizeof([pageSize]node{})))
		b.pages = append(b.pages, new([pageSize]node))
	}
	switch b.nodes++; {
	case b.complete():
		b.failAt(value.start, "expected the end of the file")
	case len(b.unclosed) == 0 && kind != record:
		b.failAt(value.start, "expected an element")
	case b.nodes > maxNodes:
		b.failAt(value.start, "over the limit of %d elements and values", maxNodes)
	}
	n := b.node(b.count)
	*n = node{uint32(name.start), uint32(value.start), uint32(value.end), uint16(name.end - name.start), kind}
	b.count++
	return n
}

// open adds a record or an array, which holds all that is added until close.
func (b *treeBuilder) open(kind nodeKind, name span, offset int) {
	if len(b.unclosed) >= maxDepth {
		b.failAt(offset, "nested over the limit of %d deep", maxDepth)
	}
	b.unclosed = append(b.unclosed, b.add(kind, name, span{offset, offset}))
}

func (b *treeBuilder) close() {
	last := len(b.unclosed) - 1
	b.unclosed[last].end, b.unclosed = b.count, b.unclosed[:last]
}
