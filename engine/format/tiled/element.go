package tiled

import (
	"iter"
	"strings"
)

// element is a node of a document. Its methods record the first error in the
// reader and return harmless values, so callers check only before costly work.
// An absent element has no members, and gives the default of any type.
type element struct {
	doc   *document
	index uint32
}

func (e element) node() *node    { return e.doc.node(e.index) }
func (e element) kind() nodeKind { return e.node().kind }
func (e element) exists() bool   { return e.kind() != absent }
func (e element) failed() bool   { return e.doc.err != nil }
func (e element) source() Source { return e.doc.sourceAt(int(e.node().start)) }

func (e element) failf(format string, args ...any) {
	e.doc.failAt(int(e.node().start), format, args...)
}

func (e element) name() string {
	n := e.node()
	return e.doc.text[n.name : n.name+uint32(n.nameLength)]
}

// mustBe fails with what the element should have been.
func (e element) mustBe(what string) {
	name := e.name()
	if name == "" {
		name = "an item"
	}
	if n := e.node(); n.kind == quoted || n.kind == verbatim {
		e.failf("%.40s must be %s, not %.40q", name, what, e.doc.text[n.start:n.end])
	}
	e.failf("%.40s must be %s", name, what)
}

// members yields the attributes, text and children of a record, or the items of
// an array, until there is an error.
func (e element) members(yield func(element) bool) {
	d, n := e.doc, e.node()
	if n.kind < record {
		return
	}
	for i := e.index + 1; i < n.end && d.err == nil && yield(element{d, i}); {
		if member := d.node(i); member.kind >= record {
			i = member.end
		} else {
			i++
		}
	}
}

// expect fails if e exists but is not the given one of record and array.
func (e element) expect(kind nodeKind) element {
	switch k := e.kind(); {
	case k == kind || k == absent:
	case !e.doc.json:
		e.mustBe("an element")
	case kind == array:
		e.mustBe("a list")
	default:
		e.mustBe("an object")
	}
	return e
}

// get returns the first member of a name.
func (e element) get(name string) element {
	for member := range e.expect(record).members {
		if member.name() == name {
			return member
		}
	}
	return element{e.doc, 0}
}

// need is get for a member that must be there.
func (e element) need(name string) element {
	member := e.get(name)
	if !member.exists() {
		e.failf("%s is missing", name)
	}
	return member
}

// list yields the records that XML writes as children with a tag, and JSON as
// an array under a key.
func (e element) list(tag, key string) iter.Seq[element] {
	if e.doc.json {
		e, tag = e.get(key).expect(array), ""
	}
	return e.named(tag)
}

func (e element) named(name string) iter.Seq[element] {
	return func(yield func(element) bool) {
		for member := range e.members {
			if member.name() == name && member.exists() && !yield(member.expect(record)) {
				return
			}
		}
	}
}

func count(elements iter.Seq[element]) (n int) {
	for range elements {
		n++
	}
	return n
}

// text returns a value, or the text inside an XML element. It may share the
// memory of the whole file: use str for what is kept.
func (e element) text() string {
	switch n := e.node(); {
	case n.kind == absent:
		return ""
	case n.kind == quoted:
		return e.unescape(e.doc.slice(n))
	case n.kind == verbatim:
		return e.doc.slice(n)
	case e.doc.json:
		e.mustBe("a single value")
		return ""
	}
	first, rest := "", strings.Builder{} // comments and CDATA divide a text
	for member := range e.members {
		if member.name() == "" && first == "" {
			first = member.text()
		} else if member.name() == "" {
			rest.WriteString(member.text())
		}
	}
	return first + rest.String()
}

func (e element) unescape(text string) string {
	mark, decode := byte('&'), unescapeXML
	if e.doc.json {
		mark, decode = '\\', unescapeJSON
	}
	if strings.IndexByte(text, mark) < 0 {
		return text
	}
	plain, ok := decode(text)
	if !ok {
		e.failf("%.40q has a bad escape after %c", text, mark)
	}
	return plain
}

// str returns a copy of the text.
func (e element) str() string { return e.doc.keep(e.text()) }

// class returns what Tiled 1.9 calls class, and other versions type.
func (e element) class() string {
	if class := e.get("class").str(); class != "" {
		return class
	}
	return e.get("type").str()
}
