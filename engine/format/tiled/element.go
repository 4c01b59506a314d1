package tiled

import "iter"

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

func (e element) name() string { return e.doc.nameOf(e.node()) }

// mustBe fails with what the element should have been.
func (e element) mustBe(what string) {
	name := e.name()
	if name == "" {
		name = "an item"
	}
	if k := e.kind(); k == quoted || k == verbatim {
		e.failf("%.40s must be %s, not %.40q", name, what, e.raw())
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
		i = d.node(i).next(i)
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

// get returns an XML attribute, or any member of a JSON object.
func (e element) get(name string) element { return e.find(name, !e.doc.json) }

// child is get for what XML writes as an element. It may pass all the others.
func (e element) child(name string) element { return e.find(name, false) }

func (e element) find(name string, attributesOnly bool) element {
	d, owner := e.doc, e.node()
	if owner.kind != record {
		e.expect(record)
		return element{d, 0}
	}
	for i := e.index + 1; i < owner.end; {
		n := d.node(i)
		if attributesOnly && n.kind == record {
			break
		}
		if int(n.nameLength) == len(name) && d.nameOf(n) == name {
			return element{d, i}
		}
		i = n.next(i)
	}
	return element{d, 0}
}

func (e element) need(name string) element { return e.present(name, e.get(name)) }

func (e element) present(name string, member element) element {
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
