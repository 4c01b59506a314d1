package scenario

import (
	"io/fs"
	"slices"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/sounds"
)

// Restore goes on from a snapshot that was taken under the content with a digest. If that is another, see sim.Migrate.
func (sc *Scenario) Restore(from sim.Snapshot, digest string) (*sim.Sim, error) {
	if digest == sc.Digest {
		return sim.Restore(sc.Content, from)
	}
	n := sc.renamer(from.History.Renamed)
	from.History.Renamed = sc.renames.addedTo(from.History.Renamed)
	if from.Baseline == nil {
		from.History.Inferred = digest
	}
	return sim.Migrate(sc.Content, from, migrate.Changes{Rename: n.rename, Usage: sc.writes, NoNewGoods: from.History.Inferred == sc.Digest})
}

// Rename returns what an id that the interface has saved is called now.
func (sc *Scenario) Rename(kind migrate.IDKind, id string) string { return sc.renames.last(kind, id) }

// defines reports whether the content has a name. Those that scripts choose count if a script spells them out.
func (sc *Scenario) defines(kind migrate.IDKind, id string) bool {
	switch kind {
	case migrate.ScriptKind:
		_, noModule := asset.Find(sc.FS, scriptsFolder, id+".star")
		return sc.Content.Defines(kind, id) || noModule == nil
	case migrate.OutfitKind:
		_, err := asset.Find(sc.FS, outfitsFolder, id+".toml")
		return err == nil
	case migrate.ItemKind:
		w, err := outfit.Open(sc.FS, outfit.Iso)
		return err == nil && slices.ContainsFunc(w.Items(), func(item *outfit.Item) bool { return item.ID == id })
	case musicKind:
		bank, err := sounds.Read(sc.FS)
		return err == nil && bank.Music[id] != nil
	case migrate.StatKind, migrate.FlagKind:
		return sc.gives(kind, id) || sc.spells(id)
	case migrate.VariableKind, migrate.StoreKeyKind, migrate.QuestKind:
		return sc.spells(id)
	case migrate.TextKind:
		return sc.spells(id) || slices.ContainsFunc(idKinds[:5], func(kind migrate.IDKind) bool { return sc.Content.Defines(kind, id) })
	}
	return sc.Content.Defines(kind, id)
}

// gives reports whether a species or a person has a stat or a flag.
func (sc *Scenario) gives(kind migrate.IDKind, name string) bool {
	has := func(stats map[string]int, flags []string) bool {
		_, stat := stats[name]
		return kind == migrate.StatKind && stat || kind == migrate.FlagKind && slices.Contains(flags, name)
	}
	for _, s := range sc.Content.Defs.Species {
		if has(s.Stats, s.Flags) {
			return true
		}
	}
	return slices.ContainsFunc(sc.Content.Defs.People, func(p *world.Person) bool { return has(p.Stats, p.Flags) })
}

func (sc *Scenario) spells(text string) bool {
	return sc.usage().texts[text] != migrate.Unused
}

func (sc *Scenario) writes(kind migrate.IDKind, name string) migrate.Usage {
	if kind == migrate.AttributeKind {
		return sc.usage().attributes[name]
	}
	return sc.usage().texts[name]
}

// usage is what the scripts do with each text that they spell out, and which attributes they set.
type usage struct{ texts, attributes map[string]migrate.Usage }

// readUsage leaves it to the compiler to report a file that cannot be read.
func readUsage(fsys fs.FS) usage {
	u := usage{map[string]migrate.Usage{}, map[string]migrate.Usage{}}
	dir, _ := asset.Find(fsys, ".", scriptsFolder)
	script.Parse(fsys, dir, u.read)
	return u
}

func (u usage) read(tree *syntax.File) {
	settled := map[syntax.Node]migrate.Usage{} // keys, which are met after what they are the keys of
	var assign func(target syntax.Expr)
	assign = func(target syntax.Expr) {
		switch target := target.(type) {
		case *syntax.IndexExpr:
			settled[target.Y] = migrate.Written
		case *syntax.DotExpr:
			u.attributes[target.Name.Name] = migrate.Written
		case *syntax.ParenExpr:
			assign(target.X)
		case *syntax.TupleExpr:
			for _, each := range target.List {
				assign(each)
			}
		}
	}
	syntax.Walk(tree, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.AssignStmt:
			if target, indexed := n.LHS.(*syntax.IndexExpr); indexed && n.Op == syntax.PLUS_EQ {
				settled[target.Y] = migrate.OnlyAdded
			} else {
				assign(n.LHS)
			}
		case *syntax.IndexExpr:
			settled[n.Y] = max(settled[n.Y], migrate.OnlyRead)
		case *syntax.CallExpr:
			if method, is := n.Fn.(*syntax.DotExpr); is && len(n.Args) > 0 && (method.Name.Name == "has" || method.Name.Name == "get") {
				settled[n.Args[0]] = migrate.OnlyRead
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
