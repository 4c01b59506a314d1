package tiled

import "strings"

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
