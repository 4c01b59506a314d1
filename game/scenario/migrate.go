package scenario

import (
	"io/fs"
	"slices"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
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
	if from.Basis == nil {
		from.History.Inferred = digest
	}
	return sim.Migrate(sc.Content, from, world.Changes{Rename: n.rename, Writes: sc.writes, NoNewGoods: from.History.Inferred == sc.Digest})
}

// Rename returns what an id that the interface has saved is called now.
func (sc *Scenario) Rename(kind world.IDKind, id string) string { return sc.renames.last(kind, id) }

// defines reports whether the content has a name. Those that scripts choose count if a script spells them out.
func (sc *Scenario) defines(kind world.IDKind, id string) bool {
	switch kind {
	case world.ScriptKind:
		_, noModule := asset.Find(sc.FS, scriptsFolder, id+".star")
		return sc.Content.Defines(kind, id) || noModule == nil
	case world.OutfitKind:
		_, err := asset.Find(sc.FS, outfitsFolder, id+".toml")
		return err == nil
	case world.ItemKind:
		w, err := outfit.Open(sc.FS, outfit.Iso)
		return err == nil && slices.ContainsFunc(w.Items(), func(item *outfit.Item) bool { return item.ID == id })
	case musicKind:
		bank, err := sounds.Read(sc.FS)
		return err == nil && bank.Music[id] != nil
	case world.StatKind, world.FlagKind:
		return sc.gives(kind, id) || sc.spells(id)
	case world.VariableKind, world.StoreKeyKind, world.QuestKind:
		return sc.spells(id)
	case world.TextKind:
		return sc.spells(id) || slices.ContainsFunc(idKinds[:5], func(kind world.IDKind) bool { return sc.Content.Defines(kind, id) })
	}
	return sc.Content.Defines(kind, id)
}

// gives reports whether a species or a person has a stat or a flag.
func (sc *Scenario) gives(kind world.IDKind, name string) bool {
	has := func(stats map[string]int, flags []string) bool {
		_, stat := stats[name]
		return kind == world.StatKind && stat || kind == world.FlagKind && slices.Contains(flags, name)
	}
	for _, s := range sc.Content.Defs.Species {
		if has(s.Stats, s.Flags) {
			return true
		}
	}
	return slices.ContainsFunc(sc.Content.Defs.People, func(p *world.Person) bool { return has(p.Stats, p.Flags) })
}

func (sc *Scenario) spells(text string) bool {
	return sc.usage().texts[text] != world.Unnamed
}

func (sc *Scenario) writes(kind world.IDKind, name string) world.Writing {
	if kind == world.AttributeKind {
		return sc.usage().attributes[name]
	}
	return sc.usage().texts[name]
}

// usage is what the scripts do with each text that they spell out, and which attributes they set.
type usage struct{ texts, attributes map[string]world.Writing }

// readUsage leaves it to the compiler to report a file that cannot be read.
func readUsage(fsys fs.FS) usage {
	u := usage{map[string]world.Writing{}, map[string]world.Writing{}}
	dir, _ := asset.Find(fsys, ".", scriptsFolder)
	script.Parse(fsys, dir, u.read)
	return u
}

func (u usage) read(tree *syntax.File) {
	settled := map[syntax.Node]world.Writing{} // keys, which are met after what they are the keys of
	var assign func(target syntax.Expr)
	assign = func(target syntax.Expr) {
		switch target := target.(type) {
		case *syntax.IndexExpr:
			settled[target.Y] = world.Written
		case *syntax.DotExpr:
			u.attributes[target.Name.Name] = world.Written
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
				settled[target.Y] = world.OnlyAdded
			} else {
				assign(n.LHS)
			}
		case *syntax.IndexExpr:
			settled[n.Y] = max(settled[n.Y], world.OnlyRead)
		case *syntax.CallExpr:
			if method, is := n.Fn.(*syntax.DotExpr); is && len(n.Args) > 0 && (method.Name.Name == "has" || method.Name.Name == "get") {
				settled[n.Args[0]] = world.OnlyRead
			}
		case *syntax.Literal:
			if text, is := n.Value.(string); is {
				writing, known := settled[n]
				if !known {
					writing = world.MaybeWritten
				}
				u.texts[text] = max(u.texts[text], writing)
			}
		}
		return true
	})
}
