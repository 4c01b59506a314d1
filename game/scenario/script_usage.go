package scenario

import (
	"fmt"
	"io/fs"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

// usage is what the scripts do with each text that they spell out, and which attributes they set.
type usage struct {
	texts, attributes map[string]migrate.Usage
	setFlags          map[string]bool // those that set_flag spells out, and anyFlag if it is given one in another way
}

const anyFlag = ""

func newUsage() usage {
	return usage{map[string]migrate.Usage{}, map[string]migrate.Usage{}, map[string]bool{}}
}

// readUsage leaves it to the compiler to report a file that cannot be read.
func readUsage(fsys fs.FS) usage {
	u := newUsage()
	script.Parse(fsys, scriptsFolder, u.read)
	return u
}

func (u usage) read(tree *syntax.File) {
	settled := map[syntax.Node]migrate.Usage{} // keys, which are met after what they are the keys of
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.AssignStmt:
			for _, target := range script.Leaves(n.LHS) {
				switch target := target.(type) {
				case *syntax.IndexExpr:
					if settled[target.Y] = migrate.Written; n.Op == syntax.PLUS_EQ {
						settled[target.Y] = migrate.OnlyAdded
					}
				case *syntax.DotExpr:
					u.attributes[target.Name.Name] = migrate.Written
				}
			}
		case *syntax.IndexExpr:
			settled[n.Y] = max(settled[n.Y], migrate.OnlyRead)
		case *syntax.CallExpr:
			if method, is := n.Fn.(*syntax.DotExpr); is && len(n.Args) > 0 && (method.Name.Name == "has" || method.Name.Name == "get") {
				settled[n.Args[0]] = migrate.OnlyRead
			} else if is && len(n.Args) > 0 && method.Name.Name == "set_flag" {
				if flag, spelt := n.Args[0].(*syntax.Literal); spelt {
					u.setFlags[asset.Fold(fmt.Sprint(flag.Value))], settled[method] = true, migrate.Written
				}
			}
		case *syntax.DotExpr:
			if n.Name.Name == "set_flag" && settled[n] != migrate.Written {
				u.setFlags[anyFlag] = true
			}
		case *syntax.Literal:
			if text, is := n.Value.(string); is {
				writing, known := settled[n]
				if !known {
					writing = migrate.MaybeWritten
				}
				u.texts[text] = max(u.texts[text], writing)
			}
		}
		return true
	})
}
