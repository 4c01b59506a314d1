package scenario

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

const (
	maxRenames = 10_000 // of one kind
	maxKey     = 128    // bytes of a name that a script chooses

	musicKind migrate.IDKind = "music" // which a save names only in a variable
)

// renamesFile has tables of OLD = "NEW".
type renamesFile struct {
	asset.Versioned
	Objects   map[string]string `toml:"objects"`
	Species   map[string]string `toml:"species"`
	People    map[string]string `toml:"people"`
	Levels    map[string]string `toml:"levels"`
	Schedules map[string]string `toml:"schedules"`
	Outfits   map[string]string `toml:"outfits"`
	Items     map[string]string `toml:"items"`
	Music     map[string]string `toml:"music"`
	Scripts   map[string]any    `toml:"scripts"` // with tables, for keys whose dots are not in quotes
	Stats     map[string]string `toml:"stats"`
	Flags     map[string]string `toml:"flags"`
	Variables map[string]string `toml:"variables"`
	Stores    map[string]string `toml:"stores"`
	Quests    map[string]string `toml:"quests"`
}

// renames gives the next id after each old one. Chains end.
type renames map[migrate.IDKind]map[string]string

// rename is a line of the file.
type rename struct {
	loc      location
	kind     migrate.IDKind
	from, to string
}

// idKinds are those whose ids match in any letter case, and which a script may store as text.
var idKinds = []migrate.IDKind{
	migrate.ObjectKind, migrate.SpeciesKind, migrate.PersonKind, migrate.LevelKind, migrate.ScheduleKind, migrate.OutfitKind, migrate.ItemKind, musicKind,
}

func (r *reader) readRenames() {
	name, err := asset.Find(r.fsys, ".", renamesFileName)
	if errors.Is(err, fs.ErrNotExist) || !r.problems.add(err) {
		return
	}
	var f renamesFile
	top, ok := r.document(name, &f)
	if !ok {
		return
	}
	r.renames = renames{}
	for _, t := range []struct {
		key   string
		kind  migrate.IDKind
		lines map[string]string
	}{
		{"objects", migrate.ObjectKind, f.Objects}, {"species", migrate.SpeciesKind, f.Species}, {"people", migrate.PersonKind, f.People},
		{"levels", migrate.LevelKind, f.Levels}, {"schedules", migrate.ScheduleKind, f.Schedules}, {"outfits", migrate.OutfitKind, f.Outfits},
		{"items", migrate.ItemKind, f.Items}, {"music", musicKind, f.Music}, {"scripts", migrate.ScriptKind, top.at("scripts").dotted(f.Scripts)},
		{"stats", migrate.StatKind, f.Stats}, {"flags", migrate.FlagKind, f.Flags}, {"variables", migrate.VariableKind, f.Variables},
		{"stores", migrate.StoreKeyKind, f.Stores}, {"quests", migrate.QuestKind, f.Quests},
	} {
		r.renamesOf(top.at(t.key), t.kind, t.lines)
	}
}

// dotted reads life.work = "..." as "life.work" = "...".
func (loc location) dotted(table map[string]any) map[string]string {
	lines := map[string]string{}
	for _, module := range sortedKeys(table) {
		names, nested := table[module].(map[string]any)
		if !nested {
			names = map[string]any{"": table[module]}
		}
		for _, name := range sortedKeys(names) {
			from := strings.TrimSuffix(module+"."+name, ".")
			if to, text := names[name].(string); text {
				lines[from] = to
			} else {
				loc.at(asset.Fold(from)).failf(`the new name of %s must be text, such as "MODULE.NAME"`, from)
			}
		}
	}
	return lines
}

func (r *reader) renamesOf(table location, kind migrate.IDKind, written map[string]string) {
	if len(written) > maxRenames {
		table.failf("there are %d renames here, and the limit is %d", len(written), maxRenames)
		return
	}
	next := map[string]string{}
	var lines []rename
	for _, from := range sortedKeys(written) {
		line := rename{table.at(asset.Fold(from)), kind, spelling(kind, from), spelling(kind, written[from])}
		_, twice := next[line.from]
		switch {
		case twice:
			line.loc.failf("%s %q is renamed twice", kind, line.from)
		case line.from == "" || line.to == "" || max(len(line.from), len(line.to)) > maxKey:
			line.loc.failf("a rename needs an old name and a new one, each of at most %d bytes; what is merely removed needs no line", maxKey)
		case kind == migrate.ScriptKind && strings.Contains(line.from, ".") != strings.Contains(line.to, "."):
			line.loc.failf("%q cannot become %q: rename a module to a module, or MODULE.NAME to MODULE.NAME", line.from, line.to)
		case leadsTo(next, line.to, line.from):
			line.loc.failf("the renames of %s %q go round in a circle", kind, line.from)
			lines = slices.DeleteFunc(lines, func(other rename) bool { return leadsTo(next, other.to, line.from) }) // or they would seem to lead nowhere
		default:
			next[line.from], lines = line.to, append(lines, line)
		}
	}
	r.renames[kind], r.renameLines = next, append(r.renameLines, lines...)
}

// spelling returns a name as a save has it.
func spelling(kind migrate.IDKind, name string) string {
	if module, function, dotted := strings.Cut(strings.TrimSpace(name), "."); kind == migrate.ScriptKind && dotted {
		return asset.Fold(module) + "." + function
	} else if kind == migrate.ScriptKind || slices.Contains(idKinds, kind) {
		return asset.Fold(name)
	}
	return name
}

func leadsTo(next map[string]string, from, to string) bool {
	for renamed := true; renamed; from, renamed = next[from] {
		if from == to {
			return true
		}
	}
	return false
}

// last returns the end of a name's chain. A function also follows the renames of its module.
func (n renames) last(kind migrate.IDKind, name string) string {
	for range 2*len(n[kind]) + 1 { // modules and functions together could make a circle
		module, function, dotted := strings.Cut(name, ".")
		if to, renamed := n[kind][name]; renamed {
			name = to
		} else if to, renamed := n[kind][module]; renamed && dotted && kind == migrate.ScriptKind {
			name = to + "." + function
		} else {
			break
		}
	}
	return name
}

// checkRenames takes a scenario whose files were all understood. Only Inspect reads the outfits and the sounds.
func (r *reader) checkRenames(sc *Scenario, kinds ...migrate.IDKind) {
	for _, line := range r.renameLines {
		switch to := r.renames.last(line.kind, line.from); {
		case !slices.Contains(kinds, line.kind):
		case sc.defines(line.kind, line.from):
			line.loc.failf("%s %q is renamed, but is still defined; an old id cannot be used again", line.kind, line.from)
		case to == line.to && !sc.defines(line.kind, to):
			line.loc.failf("%s %q is renamed to %q, which is not defined; if that is gone too, delete this line", line.kind, line.from, to)
		}
	}
}
