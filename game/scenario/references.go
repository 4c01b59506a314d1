package scenario

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// label is where a person, or a prop with a name, is defined.
type label struct {
	file   string
	person bool
}

// reference is the use of an id that can be looked up only once the levels and scripts are read.
type reference struct {
	loc      location
	kind, id string
}

// refer adds an id, unless it is blank, to those that must be defined, and returns it without spaces around.
func (r *reader) refer(loc location, kind, id string) string {
	if id = strings.TrimSpace(id); id != "" {
		r.references = append(r.references, reference{loc, kind, id})
	}
	return id
}

// lookUp reports an id that nothing defines, unless it may be in a file that could not be read.
func (r *reader) lookUp(loc location, kind, id string) {
	object, species, before := r.defs.Objects[id] != nil, r.defs.Species[id] != nil, len(r.problems.list)
	label, labelled := r.labels[id]
	_, timetable := r.timetables[id]
	_, action := r.defs.ActionNamed(id)
	_, missile := r.defs.MissileNamed(id)
	loc = loc.suggesting(id, func() []string { return r.idsOf(kind) })
	switch {
	case (kind == "label" || kind == "place") && !labelled && r.explainName(loc, id):
	case kind == "action" && !action:
		loc.unknown(kind, id, actionsFolder)
	case kind == "missile" && !missile:
		loc.unknown(kind, id, missilesFolder)
	case kind == "outfit":
		r.outfitName(loc, id)
	case kind == "object" && !object:
		loc.unknown(kind, id, objectsFolder)
	case kind == "species" && !species:
		loc.unknown(kind, id, speciesFolder)
	case kind == "schedule" && !timetable:
		loc.unknown(kind, id, schedulesFolder)
	case kind == "kind" && !object && !species && id != "egg" && !r.problems.mayHide(id, objectsFolder, speciesFolder):
		loc.failf("unknown kind %q: it is no object or species", id)
	case kind == "label" && !labelled && !r.problems.mayHide(id, levelsFolder, peopleFolder):
		loc.failf("unknown name %q: it is no prop, mark or person", id)
	case kind == "place" && !labelled:
		loc.unknown("prop or mark", id, levelsFolder)
	case kind == "place" && label.person:
		loc.failf("%q is a person, where a prop or a mark is needed", id)
	case kind == "level" && r.game.Levels != nil && !slices.Contains(r.game.Levels, id):
		loc.failf("unknown level %q: %s does not list it", id, gameFileName)
	case kind == "script" && r.scriptsLack(id, (*script.Program).HasHandlers):
		loc.failf("unknown script %q: want MODULE.NAME, where scripts/MODULE.star has NAME = handlers(...)", id)
	case kind == "function" && r.scriptsLack(id, (*script.Program).HasFunction):
		loc.failf("unknown function %q: want MODULE.NAME, where scripts/MODULE.star has def NAME", id)
	}
	if len(r.problems.list) > before && slices.Contains([]string{"place", "label", "level", "schedule"}, kind) {
		r.problems.unlinked = true
	}
}

// scriptsLack looks for MODULE.NAME. While any script has mistakes, it can only look for the name in the module's text.
func (r *reader) scriptsLack(id string, has func(*script.Program, string) bool) bool {
	if r.scripts != nil {
		return !has(r.scripts, id)
	}
	module, name, _ := strings.Cut(id, ".")
	file, err := asset.Find(r.fsys, scriptsFolder, module+".star")
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	text, err := asset.ReadText(r.fsys, file)
	return err == nil && !strings.Contains(text, name)
}

// inDoubt reports whether a word may be an object or a species whose definition was not read in full.
func (r *reader) inDoubt(word string) bool {
	known := r.defs.Objects[word] != nil || r.defs.Species[word] != nil || slices.Contains(mapWords, word)
	return r.flawed[word] || !known && r.problems.mayHide(word, objectsFolder, speciesFolder)
}

// idsOf lists those of a kind that are defined, as far as it is worth suggesting them.
func (r *reader) idsOf(kind string) (ids []string) {
	switch kind {
	case "action":
		ids = slices.Clone(world.ActionNames[:])
		for _, action := range r.defs.Actions {
			ids = append(ids, action.ID)
		}
	case "missile":
		for _, missile := range r.defs.MissileKinds() {
			ids = append(ids, missile.ID)
		}
	case "outfit":
		files, _ := asset.List(r.fsys, outfitsFolder, ".toml") // without them there is only less to suggest
		for _, file := range files {
			ids = append(ids, file.ID)
		}
	case "object":
		return sortedKeys(r.defs.Objects)
	case "species":
		return sortedKeys(r.defs.Species)
	case "kind":
		return append(r.idsOf("object"), r.idsOf("species")...)
	case "schedule":
		return sortedKeys(r.timetables)
	case "label", "place":
		return sortedKeys(r.labels)
	case "level":
		return r.game.Levels
	case "script":
		return cmp.Or(r.scripts, new(script.Program)).Names("handlers")
	case "function":
		return cmp.Or(r.scripts, new(script.Program)).Names("function")
	}
	return ids
}
