package tiled

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/xml"
)

// parseXML makes attributes and children members of their element. Text becomes
// members with no name, except for the indentation between elements.
func (b *treeBuilder) parseXML() {
	// The lexer makes spaces of these in attributes, which would change values and line numbers.
	defer b.restore('\n', b.newlines)
	defer b.restore('\t', b.offsetsOf('\t'))
	input := parse.NewInputBytes(b.data)
	lexer := xml.NewLexer(input)
	skipTo := func(mark string) { // or else to the end
		skipped, _, _ := bytes.Cut(b.data[input.Offset():], []byte(mark))
		input.Move(len(skipped))
	}
	for previous := xml.ErrorToken; b.err == nil; {
		token, raw := lexer.Next()
		end := input.Offset()
		start := end - len(raw) + skipSpace(raw, 0)
		switch token {
		case xml.ErrorToken: // the end, since its only other error is a zero byte
			return
		case xml.DOCTYPEToken:
			if bytes.Contains(raw, []byte("[")) {
				b.failAt(start, "a DOCTYPE with definitions is not supported")
			}
		case xml.StartTagPIToken:
			skipTo("?>")
		case xml.StartTagToken:
			b.open(record, b.xmlName(start+len("<"), lexer.Text()), start)
		case xml.AttributeToken:
			b.addAttribute(b.xmlName(start, lexer.Text()), lexer.AttrVal(), end)
		case xml.StartTagCloseToken:
			skipTo("<") // quicker than the lexer, and cells are most of a map
		case xml.StartTagCloseVoidToken:
			b.close()
		case xml.EndTagToken:
			b.closeElement(lexer.Text(), start, end)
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

// syntaxError gives a cause, unless the true one is that the file ends too soon.
func (b *treeBuilder) syntaxError(offset int, format string, args ...any) {
	if !b.complete() && bytes.IndexByte(b.data[offset:], '>') < 0 {
		b.failAt(len(b.data), "the file is cut short")
	}
	b.failAt(offset, format, args...)
}

// xmlName refuses stray markup, which the lexer takes for part of a name.
func (b *treeBuilder) xmlName(start int, name []byte) span {
	isMarkup := func(c byte) bool { return c < 'A' && strings.IndexByte(`<>/="'&!?`, c) >= 0 }
	if len(name) == 0 || slices.ContainsFunc(name, isMarkup) {
		b.syntaxError(start, "expected a name, not %.40q", name)
	}
	return b.checkName(span{start, start + len(name)})
}

func (b *treeBuilder) addAttribute(name span, value []byte, end int) {
	last := len(value) - 1
	if last < 1 || value[0] != '"' && value[0] != '\'' || value[last] != value[0] || bytes.IndexByte(value, '<') >= 0 {
		b.syntaxError(name.start, "%.40q must have a value between quotation marks", b.data[name.start:name.end])
		return
	}
	b.add(quoted, name, span{end - last, end - 1})
}

func (b *treeBuilder) closeElement(tag []byte, offset, end int) {
	if len(b.unclosed) == 0 {
		b.failAt(offset, "</%.40s> closes nothing", tag)
		return
	}
	n := b.unclosed[len(b.unclosed)-1]
	if opened := b.data[n.name:][:n.nameLength]; !bytes.Equal(tag, opened) || b.data[end-1] != '>' {
		b.syntaxError(offset, "<%.40s> is closed by </%.40s>", opened, tag)
	}
	b.close()
}

// xmlEscape follows an ampersand. HTML has many more.
var xmlEscape = regexp.MustCompile(`^(amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);`)

func (e element) unescapeXML(text string) string {
	_, escapes, found := strings.Cut(text, "&")
	if !found {
		return text
	} else if !e.spend(2 * len(text)) {
		return ""
	}
	for escape := range strings.SplitSeq(escapes, "&") {
		if !xmlEscape.MatchString(escape) {
			e.failf("%.40q has a bad escape after &", text)
			return ""
		}
	}
	return html.UnescapeString(text)
}
