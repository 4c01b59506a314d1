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
	case n.kind == quoted:
		return e.unescape(e.raw())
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

func (e element) unescape(text string) string {
	mark, decode, copies := byte('&'), unescapeXML, 2
	if e.doc.json {
		mark, decode, copies = '\\', unescapeJSON, 1
	}
	if strings.IndexByte(text, mark) < 0 {
		return text
	}
	if e.doc.json && !escapesOnlySlashes(text) {
		copies = 4
	}
	if !e.spend(copies * len(text)) {
		return ""
	}
	plain, ok := decode(text)
	if !ok {
		e.failf("%.40q has a bad escape after %c", text, mark)
	}
	return plain
}

// str returns a copy of the text.
func (e element) str() string {
	if text := e.text(); text != "" && e.spend(2*len(text)) { // the end of a block may go unused
		return e.doc.keep(text)
	}
	return ""
}

// class returns what Tiled 1.9 calls class, and other versions type.
func (e element) class() string {
	if class := e.get("class").str(); class != "" {
		return class
	}
	return e.get("type").str()
}
