package siege

import (
	"iter"
	"strconv"
	"strings"
)

// lines yields each line that is not blank, trimmed, with its offset.
func lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			length := strings.IndexAny(text[at:], "\r\n")
			if length < 0 {
				length = len(text) - at
			}
			if line := strings.TrimSpace(text[at : at+length]); line != "" && !yield(at, line) {
				return
			}
			at += length + 1
		}
	}
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// ini is the text of a resource, or the attributes of an object, which have no
// section. Names ignore case, and the first of two equal keys wins. A bad
// value that is asked for is a fault of its file.
type ini struct {
	file    *cursor
	start   int // the text's offset in the file
	entries map[[2]string]entry
}

type entry struct {
	value  string
	offset int
}

// parseINI takes the latest field of a file.
func parseINI(c *cursor, text string) *ini {
	n, section := &ini{file: c, start: c.last, entries: map[[2]string]entry{}}, ""
	for at, line := range lines(text) {
		if line[0] == '[' && line[len(line)-1] == ']' {
			section = fold(line[1 : len(line)-1])
		} else if key, value, found := strings.Cut(line, "="); found && line[0] != ';' {
			name := [2]string{section, fold(key)}
			if _, taken := n.entries[name]; !taken {
				n.entries[name] = entry{strings.TrimSpace(value), n.start + at}
			}
		}
	}
	return n
}

func (n *ini) text(section, key string) string {
	return n.entries[[2]string{fold(section), fold(key)}].value
}

// name is text that names a file or an item.
func (n *ini) name(section, key string) string {
	text := n.text(section, key)
	if len(text) > maxNameBytes {
		n.fail(section, key, "has %d bytes, and the limit is %d", len(text), maxNameBytes)
	}
	return text
}

// word is text in lower case.
func (n *ini) word(section, key string) string { return fold(n.text(section, key)) }

func (n *ini) fail(section, key, format string, args ...any) {
	n.file.failAt(max(n.entries[[2]string{fold(section), fold(key)}].offset, n.start), key+" "+format, args...)
}

// number gives usual for a key that is missing or blank.
func (n *ini) number(section, key string, usual, low, high int) int {
	text := n.text(section, key)
	if text == "" {
		return usual
	}
	return n.parse(section, key, text, low, high)
}

func (n *ini) parse(section, key, text string, low, high int) int {
	value, err := strconv.Atoi(text)
	if err != nil || value < low || value > high {
		n.fail(section, key, "has %.40q, where a number from %d to %d belongs", text, low, high)
		return low
	}
	return value
}

// items yields what a list has between its commas. XX stands for no list.
func (n *ini) items(section, key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for item := range strings.SplitSeq(n.text(section, key), ",") {
			if item = strings.TrimSpace(item); item != "" && !strings.EqualFold(item, "XX") && !yield(item) {
				return
			}
		}
	}
}

func (n *ini) numbers(section, key string, low, high int) (list []int) {
	for item := range n.items(section, key) {
		list = append(list, n.parse(section, key, item, low, high))
	}
	return list
}
