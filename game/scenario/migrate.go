package scenario

import (
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim"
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
		return outfit.Exists(sc.FS, id)
	case migrate.ItemKind:
		library, err := outfit.Open(sc.FS, sc.Views[0])
		return err == nil && library.Item(id) != nil
	case musicKind:
		bank, err := sounds.Read(sc.FS)
		return err == nil && bank.Music[id] != nil
	case migrate.StatKind, migrate.FlagKind:
		return sc.gives(kind, id) || sc.mentions(id)
	case migrate.VariableKind, migrate.StoreKeyKind, migrate.QuestKind:
		return sc.mentions(id)
	case migrate.TextKind:
		return sc.mentions(id) || slices.ContainsFunc(idKinds[:5], func(kind migrate.IDKind) bool { return sc.Content.Defines(kind, id) })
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

func (sc *Scenario) mentions(text string) bool {
	return sc.usage().texts[text] != migrate.Unused
}

func (sc *Scenario) writes(kind migrate.IDKind, name string) migrate.Usage {
	switch u := sc.usage(); {
	case kind == migrate.AttributeKind:
		return u.attributes[name]
	case kind == migrate.FlagKind && !u.setFlags[name] && !u.setFlags[anyFlag]:
		return min(u.texts[name], migrate.OnlyRead)
	default:
		return u.texts[name]
	}
}

// addedTo returns a new list, with those of the renames that it lacked.
func (n renames) addedTo(past []sim.Rename) []sim.Rename {
	all, listed := slices.Clone(past), map[sim.Rename]bool{}
	for _, r := range past {
		listed[r] = true
	}
	for _, kind := range slices.Sorted(maps.Keys(n)) {
		for _, from := range sortedKeys(n[kind]) {
			if r := (sim.Rename{Kind: kind, From: from, To: n[kind][from]}); !listed[r] {
				all = append(all, r)
			}
		}
	}
	return all
}

type qualifiedID struct {
	kind migrate.IDKind
	id   string
}

// renamer gives the ids of a save as the scenario has them.
type renamer struct {
	sc     *Scenario
	former map[qualifiedID][]string // by the renames that the save has been through
	known  map[qualifiedID]string   // the answers so far
}

func (sc *Scenario) renamer(past []sim.Rename) renamer {
	n := renamer{sc, map[qualifiedID][]string{}, map[qualifiedID]string{}}
	for _, r := range past {
		n.former[qualifiedID{r.Kind, r.To}] = append(n.former[qualifiedID{r.Kind, r.To}], r.From)
		if text := (qualifiedID{migrate.TextKind, r.To}); slices.Contains(idKinds, r.Kind) {
			n.former[text] = append(n.former[text], r.From)
		}
	}
	return n
}

func (n renamer) rename(kind migrate.IDKind, id string) string {
	key := qualifiedID{kind, id}
	if _, asked := n.known[key]; !asked {
		n.known[key] = n.resolve(kind, id)
	}
	return n.known[key]
}

// resolve follows the content's renames, or else undoes those that the save has been through, as older content needs.
func (n renamer) resolve(kind migrate.IDKind, id string) string {
	if to := n.forward(kind, id); to != id {
		return to
	}
	older, seen := n.formerly(kind, id), map[string]bool{id: true}
	if len(older) == 0 || n.sc.defines(kind, id) {
		return id
	}
	for ; len(older) > 0 && len(seen) < maxRenames; older = older[1:] {
		if old := older[0]; !seen[old] {
			if to := n.forward(kind, old); n.sc.defines(kind, to) {
				return to
			}
			seen[old], older = true, append(older, n.formerly(kind, old)...)
		}
	}
	return id
}

// formerly returns a new list.
func (n renamer) formerly(kind migrate.IDKind, id string) []string {
	older := slices.Clone(n.former[qualifiedID{kind, id}])
	if module, function, dotted := strings.Cut(id, "."); dotted && kind == migrate.ScriptKind {
		for _, old := range n.former[qualifiedID{kind, module}] {
			older = append(older, old+"."+function)
		}
	}
	return older
}

// forward takes stored text for an old id only if nothing now has that name, and no script spells it out.
func (n renamer) forward(kind migrate.IDKind, id string) string {
	if kind != migrate.TextKind {
		return n.sc.renames.last(kind, id)
	}
	for _, kind := range idKinds {
		if to := n.sc.renames.last(kind, id); to != id && !n.sc.defines(migrate.TextKind, id) {
			return to
		}
	}
	return id
}
