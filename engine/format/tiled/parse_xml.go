package tiled

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/xml"
)

// parseXML makes attributes and children members of their element. Text becomes
// members with no name, except for the indentation between elements.
func (b *treeBuilder) parseXML() {
	// The lexer makes spaces of these in attributes, which would change values and line numbers.
	defer b.restore('\n', b.doc.newlines)
	defer b.restore('\t', b.offsetsOf('\t'))
	lexer := xml.NewLexer(b.input)
	for previous := xml.ErrorToken; b.doc.err == nil; {
		token, raw := lexer.Next()
		end := b.input.Offset()
		start := end - len(raw) + skipSpace(raw, 0)
		switch token {
		case xml.ErrorToken:
			b.finish(lexer.Err())
			return
		case xml.DOCTYPEToken:
			if bytes.Contains(raw, []byte("[")) {
				b.doc.failAt(start, "a DOCTYPE with definitions is not supported")
			}
		case xml.StartTagPIToken:
			b.skipTo("?>")
		case xml.StartTagToken:
			b.open(record, b.xmlName(start+len("<"), lexer.Text()), start)
		case xml.AttributeToken:
			b.addAttribute(b.xmlName(start, lexer.Text()), lexer.AttrVal())
		case xml.StartTagCloseToken:
			b.skipTo("<") // quicker than the lexer, and cells are most of a map
		case xml.StartTagCloseVoidToken:
			b.close()
		case xml.EndTagToken:
			b.closeElement(lexer.Text(), start)
		case xml.CDATAToken:
			start += len("<![CDATA[")
			b.add(verbatim, span{}, span{start, start + len(lexer.Text())})
		case xml.TextToken:
			if start < end || previous == xml.StartTagCloseToken && bytes.HasPrefix(b.data[end:], []byte("</")) {
				b.add(quoted, span{}, span{end - len(raw), end})
			}
		}
		previous = token
	}
}

func (b *treeBuilder) restore(c byte, offsets []uint32) {
	for _, at := range offsets {
		b.data[at] = c
	}
}

// xmlName refuses stray markup, which the lexer takes for part of a name.
func (b *treeBuilder) xmlName(start int, name []byte) span {
	isMarkup := func(c byte) bool { return c < 'A' && strings.IndexByte(`<>/="'&!?`, c) >= 0 }
	if len(name) == 0 || slices.ContainsFunc(name, isMarkup) {
		b.syntaxError(start, "expected a name, not %.40q", name)
	}
	return span{start, start + len(name)}
}

func (b *treeBuilder) addAttribute(name span, value []byte) {
	end, last := b.input.Offset(), len(value)-1
	if last < 1 || value[0] != '"' && value[0] != '\'' || value[last] != value[0] || bytes.IndexByte(value, '<') >= 0 {
		b.syntaxError(name.start, "%.40q must have a value between quotation marks", b.data[name.start:name.end])
		return
	}
	b.add(quoted, name, span{end - last, end - 1})
}

func (b *treeBuilder) closeElement(tag []byte, offset int) {
	if len(b.unclosed) == 0 {
		b.doc.failAt(offset, "</%.40s> closes nothing", tag)
		return
	}
	n := b.unclosed[len(b.unclosed)-1]
	if opened := b.data[n.name:][:n.nameLength]; !bytes.Equal(tag, opened) || b.data[b.input.Offset()-1] != '>' {
		b.syntaxError(offset, "<%.40s> is closed by </%.40s>", opened, tag)
	}
	b.close()
}

// xmlEscape follows an ampersand. HTML has many more.
var xmlEscape = regexp.MustCompile(`^(amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);`)

func unescapeXML(text string) (string, bool) {
	_, escapes, _ := strings.Cut(text, "&")
	for escape := range strings.SplitSeq(escapes, "&") {
		if !xmlEscape.MatchString(escape) {
			return "", false
		}
	}
	return html.UnescapeString(text), true
}
