package tiled

import "strings"

// raw returns a value as it is written.
func (e element) raw() string { return e.doc.text[e.node().start:e.node().end] }

// text returns a value, or the text inside an XML element. It may share the
// memory of the whole file: use str for what is kept.
func (e element) text() string {
	switch n := e.node(); {
	case n.kind == absent:
		return ""
	case n.kind == quoted && e.doc.json:
		return e.unescapeJSON(n.start, n.end)
	case n.kind == quoted:
		return e.unescapeXML(e.raw())
	case n.kind == verbatim:
		return e.raw()
	case e.doc.json:
		e.mustBe("a single value")
		return ""
	}
	first, rest := "", strings.Builder{} // comments and CDATA divide a text
	for member := range e.members {
		if member.name() != "" {
			continue
		}
		if part := member.text(); first == "" {
			first = part
		} else if e.spend((appended + 2) * len(part)) {
			rest.WriteString(part)
		}
	}
	if rest.Len() == 0 || !e.spend(len(first)) {
		return first
	}
	return first + rest.String()
}

// str returns a copy of the text.
func (e element) str() string {
	if text := e.text(); e.spend(2 * len(text)) { // the allocator rounds it up
		return strings.Clone(text)
	}
	return ""
}
