package asset

import (
	"bytes"
	"iter"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Text is a string of a document, or a part of a key.
type Text struct {
	Path           []string // the folded keys that lead to it, or end in it; items of lists are not counted
	IsKey          bool
	Value, Written string
	Line           int // where it starts
}

// Texts yields them in the order of the file, up to any error in its syntax.
func (d *Document) Texts() iter.Seq[Text] {
	return func(yield func(Text) bool) {
		w := textWalker{text: d.text, line: 1, yield: yield}
		var parser unstable.Parser
		var table []string
		for parser.Reset(d.text); !w.done && parser.NextExpression(); {
			if node := parser.Expression(); node.Kind == unstable.KeyValue {
				w.value(table, node)
			} else {
				table = w.key(nil, node)
			}
		}
	}
}

type textWalker struct {
	text         []byte
	offset, line int
	yield        func(Text) bool
	done         bool
}

func (w *textWalker) emit(path []string, node *unstable.Node) {
	start := max(w.offset, int(node.Raw.Offset))
	w.offset, w.line = start, w.line+bytes.Count(w.text[w.offset:start], []byte("\n"))
	written := w.text[node.Raw.Offset:][:node.Raw.Length]
	w.done = w.done || !w.yield(Text{path, node.Kind == unstable.Key, string(node.Data), string(written), w.line})
}

func (w *textWalker) key(path []string, node *unstable.Node) []string {
	const deepest = 16 // far below any key that is read
	for parts := node.Key(); parts.Next() && len(path) < deepest; {
		path = append(slices.Clip(path), Fold(string(parts.Node().Data)))
		w.emit(path, parts.Node())
	}
	return path
}

func (w *textWalker) value(path []string, node *unstable.Node) {
	switch node.Kind {
	case unstable.KeyValue:
		w.value(w.key(path, node), node.Value())
	case unstable.String:
		w.emit(path, node)
	default:
		for children := node.Children(); children.Next(); {
			w.value(path, children.Node())
		}
	}
}
