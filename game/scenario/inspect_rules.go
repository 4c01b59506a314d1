package scenario

import (
	"fmt"
	"maps"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

// checkRules warns where the scripts and the definitions would run, but not as their maker seems to mean.
func (in *inspector) checkRules(files []*syntax.File) {
	used := newUsage()
	for _, tree := range files {
		used.read(tree)
	}
	defined := in.statsAndTraits()
	for _, tree := range files {
		syntax.Walk(tree, func(n syntax.Node) bool {
			if dot, is := n.(*syntax.DotExpr); is && (dot.Name.Name == "set_ground" || dot.Name.Name == "set_tile") {
				in.changesGround = true
			}
			table, key := keyRead(n)
			if name := literalID(key); defined[table] != nil && name != "" && !defined[table][name] && used.texts[name] == migrate.OnlyRead {
				// Rules may ask for what this game does not use, so only a likely slip counts.
				if advice := asset.Suggest(name, maps.Keys(defined[table])); advice != "" {
					in.warnings = append(in.warnings, Problem{tree.Path, int(syntax.Start(key).Line), fmt.Sprintf("nothing has %q among its %s%s", name, table, advice)})
				}
			}
			return true
		})
	}
	if used.attributes["behaviour"] != migrate.Written {
		in.warnOfIgnoredHero()
	}
}

// statsAndTraits returns the names that the definitions have, under "stats" and "traits".
func (in *inspector) statsAndTraits() map[string]map[string]bool {
	stats, traits := map[string]bool{}, map[string]bool{}
	for _, species := range in.defs.Species {
		for name := range species.Stats {
			stats[name] = true
		}
	}
	for _, person := range in.defs.People {
		for name := range person.Stats {
			stats[name] = true
		}
	}
	for _, object := range in.defs.Objects {
		for name := range object.Traits {
			traits[name] = true
		}
	}
	return map[string]map[string]bool{"stats": stats, "traits": traits}
}

// keyRead splits x.TABLE[key] or x.TABLE.get(key). The table is blank for any other expression.
func keyRead(n syntax.Node) (table string, key syntax.Expr) {
	var from syntax.Expr
	switch n := n.(type) {
	case *syntax.IndexExpr:
		from, key = n.X, n.Y
	case *syntax.CallExpr:
		if method, is := n.Fn.(*syntax.DotExpr); is && method.Name.Name == "get" && len(n.Args) > 0 {
			from, key = method.X, n.Args[0]
		}
	}
	if dot, is := from.(*syntax.DotExpr); is {
		return dot.Name.Name, key
	}
	return "", nil
}

func (in *inspector) warnOfIgnoredHero() {
	if len(in.defs.People) == 0 || in.defs.People[0].Behaviour != world.Neutral {
		return
	}
	for _, id := range sortedKeys(in.defs.Species) {
		if hero := in.defs.People[0].ID; in.defs.Species[id].Behaviour == world.Evil {
			in.warnings = append(in.warnings, Problem{File: in.labels[hero].file, Message: fmt.Sprintf(
				`the evil species %q attacks only those who are good, and so not the hero; give %q behaviour = "good"`, id, hero)})
			return
		}
	}
}
