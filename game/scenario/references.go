package scenario

import (
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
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
	object, species, partial := r.defs.Objects[id] != nil, r.defs.Species[id] != nil, r.problems.partial
	label, labelled := r.labels[id]
	_, timetable := r.timetables[id]
	_, action := r.defs.ActionNamed(id)
	_, missile := r.defs.MissileNamed(id)
	loc = loc.suggesting(id, func() []string { return r.idsOf(kind) })
	switch {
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
	case kind == "kind" && !object && !species && id != "egg" && !partial[objectsFolder] && !partial[speciesFolder]:
		loc.failf("unknown kind %q: it is no object or species", id)
	case kind == "label" && !labelled && !partial[levelsFolder] && !partial[peopleFolder]:
		loc.failf("unknown name %q: it is no prop, mark or person", id)
	case kind == "place" && !labelled:
		loc.unknown("prop or mark", id, levelsFolder)
	case kind == "place" && label.person:
		loc.failf("%q is a person, where a prop or a mark is needed", id)
	case kind == "level" && r.game.Levels != nil && !slices.Contains(r.game.Levels, id):
		loc.failf("unknown level %q: %s does not list it", id, gameFileName)
	case kind == "script" && r.scripts != nil && !r.scripts.HasHandlers(id):
		loc.failf("unknown script %q: want MODULE.NAME, where scripts/MODULE.star has NAME = handlers(...)", id)
	case kind == "function" && r.scripts != nil && !r.scripts.HasFunction(id):
		loc.failf("unknown function %q: want MODULE.NAME, where scripts/MODULE.star has def NAME", id)
	}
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
		return r.scripts.Names("handlers")
	case "function":
		return r.scripts.Names("function")
	}
	return ids
}
