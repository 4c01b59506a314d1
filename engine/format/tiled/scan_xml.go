package tiled

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// The scanning methods take an offset in the text and return the one after what
// they have read.

func (d *document) scanXML(i int) {
	i = d.skipProlog(i)
	if byteAt(d.text, i) != '<' {
		d.expected(i, "an element")
		return
	}
	if i = d.skipProlog(d.scanElement(i, 0)); i < len(d.text) {
		d.expected(i, "the end of the file")
	}
}

// skipProlog skips what may stand around the root element.
func (d *document) skipProlog(i int) int {
	for {
		i = skipSpace(d.text, i)
		next := d.skipRemark(i)
		if strings.HasPrefix(d.text[i:], "<!DOCTYPE") {
			next = d.skipPast(i, ">")
			if strings.Contains(d.text[i:next], "[") {
				d.failAt(i, "a DOCTYPE with definitions is not supported")
			}
		}
		if next == i {
			return i
		}
		i = next
	}
}

// skipRemark skips a comment or a processing instruction, if one starts at i.
func (d *document) skipRemark(i int) int {
	switch rest := d.text[i:]; {
	case strings.HasPrefix(rest, "<!--"):
		return d.skipPast(i+len("<!--"), "-->")
	case strings.HasPrefix(rest, "<?"):
		return d.skipPast(i+len("<?"), "?>")
	}
	return i
}

func (d *document) skipPast(i int, end string) int {
	length := strings.Index(d.text[i:], end)
	if length < 0 {
		return d.expected(len(d.text), end)
	}
	return i + length + len(end)
}

var endsName = byteSet(" \n\t\r<>/=\"'&!?")

func (d *document) scanName(start int) span {
	text, i := d.text, start
	for uint(i) < uint(len(text)) && !endsName[text[i]] {
		i++
	}
	if i == start {
		d.expected(i, "a name")
	}
	return span{start, i}
}

func (d *document) scanElement(i, depth int) int {
	name := d.scanName(i + 1)
	n := d.open(record, name, i, depth)
	for i = name.end; d.err == nil; {
		i = skipSpace(d.text, i)
		switch byteAt(d.text, i) {
		case '/':
			if byteAt(d.text, i+1) != '>' {
				return d.expected(i+1, ">")
			}
			n.end = d.count
			return i + len("/>")
		case '>':
			i = d.scanContent(i+1, d.text[name.start:name.end], depth)
			n.end = d.count
			return i
		default:
			i = d.scanAttribute(i)
		}
	}
	return len(d.text)
}

func (d *document) scanAttribute(i int) int {
	text, name := d.text, d.scanName(i)
	if i = skipSpace(text, name.end); byteAt(text, i) != '=' {
		return d.expected(i, "=")
	}
	i = skipSpace(text, i+1)
	quote := byteAt(text, i)
	if quote != '"' && quote != '\'' {
		return d.expected(i, "a quotation mark")
	}
	end := i + 1
	for end < len(text) && text[end] != quote && text[end] != '<' {
		end++
	}
	if byteAt(text, end) != quote {
		return d.expected(end, "a closing quotation mark")
	}
	d.add(quoted, name, span{i + 1, end})
	return end + 1
}

// scanContent reads up to and including an end tag. Text becomes members with
// no name, except for the indentation between elements.
func (d *document) scanContent(i int, tag string, depth int) int {
	text, start := d.text, i
	for d.err == nil {
		next := skipSpace(text, i)
		blank := byteAt(text, next) == '<'
		if !blank {
			length := strings.IndexByte(text[next:], '<')
			if length < 0 {
				return d.expected(len(text), "</"+tag[:min(len(tag), 40)]+">")
			}
			next += length
		}
		mark := byteAt(text, next+1)
		if !blank || i == start && next > i && mark == '/' {
			d.add(quoted, span{}, span{i, next})
		}
		switch {
		case mark == '/':
			return d.scanEndTag(next, tag)
		case mark == '!' && strings.HasPrefix(text[next:], "<![CDATA["):
			next += len("<![CDATA[")
			i = d.skipPast(next, "]]>")
			d.add(verbatim, span{}, span{next, i - len("]]>")})
		case mark == '!' || mark == '?':
			if i = d.skipRemark(next); i == next {
				return d.expected(next+1, "a name")
			}
		default:
			i = d.scanElement(next, depth+1)
		}
	}
	return len(text)
}

func (d *document) scanEndTag(i int, tag string) int {
	name := d.scanName(i + len("</"))
	end := skipSpace(d.text, name.end)
	if byteAt(d.text, end) != '>' {
		return d.expected(end, ">")
	}
	if found := d.text[name.start:name.end]; found != tag {
		d.failAt(i, "<%.40s> is closed by </%.40s>", tag, found)
	}
	return end + 1
}

var entities = map[string]rune{"amp": '&', "lt": '<', "gt": '>', "quot": '"', "apos": '\''}

func unescapeXML(text string) (string, bool) {
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		before, after, found := strings.Cut(text, "&")
		plain.WriteString(before)
		if !found {
			return plain.String(), true
		}
		name, rest, closed := strings.Cut(after, ";")
		c, known := entities[name]
		if digits, numeric := strings.CutPrefix(name, "#"); numeric && len(digits) <= maxNumber {
			base := 10
			if hex, ok := strings.CutPrefix(digits, "x"); ok {
				digits, base = hex, 16
			}
			code, err := strconv.ParseUint(digits, base, 31)
			c = rune(code)
			known = err == nil && utf8.ValidRune(c)
		}
		if !closed || !known {
			return "", false
		}
		plain.WriteRune(c)
		text = rest
	}
}
