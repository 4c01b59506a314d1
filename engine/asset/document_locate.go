package asset

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// locator looks for the place in a file that shares most of a dotted key.
type locator struct {
	wanted string
	shared int // bytes of wanted that the best place so far has
	offset int
}

// locate parses the file again, so that only errors pay for positions.
func (d *Document) locate(key string) (line int, exact bool) {
	l := locator{wanted: "." + strings.ToLower(key) + "."}
	var parser unstable.Parser
	parser.Reset(d.text)
	table, counts := ".", map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			table = l.visitKey(".", node)
		case unstable.ArrayTable:
			list := l.visitKey(".", node)
			table = list + strconv.Itoa(counts[list]) + "."
			counts[list]++
			l.visit(table, node.Child())
		case unstable.KeyValue:
			l.visitValue(l.visitKey(table, node), node.Value())
		}
	}
	return 1 + bytes.Count(d.text[:l.offset], []byte("\n")), l.shared == len(l.wanted)
}

func (l *locator) visit(path string, node *unstable.Node) {
	if len(path) > l.shared && node.Raw.Length > 0 && strings.HasPrefix(l.wanted, path) {
		l.shared, l.offset = len(path), int(node.Raw.Offset)
	}
}

func (l *locator) visitKey(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next() && len(path) <= len(l.wanted); {
		path += Fold(string(parts.Node().Data)) + "."
		l.visit(path, parts.Node())
	}
	return path
}

func (l *locator) visitValue(path string, value *unstable.Node) {
	if !strings.HasPrefix(l.wanted, path) {
		return
	}
	for i, children := 0, value.Children(); children.Next(); i++ {
		child := children.Node()
		if child.Kind == unstable.KeyValue {
			l.visitValue(l.visitKey(path, child), child.Value())
			continue
		}
		item := path + strconv.Itoa(i) + "."
		l.visit(item, child)
		if child.Kind == unstable.Array && child.Child() != nil { // an array has no position of its own
			l.visit(item, child.Child())
		}
		l.visitValue(item, child)
	}
}
