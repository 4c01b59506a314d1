package scenario

import (
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxSide    = 16 // cells
	maxSurface = 8  // cells
	maxHolds   = 1000
)

var (
	layers = []string{"floor", "rug", "low", "large", "flying", "high"}
	// mapWords are the classes of a map's objects that are not props.
	mapWords = []string{"ground", "walls", "scatter", "mark", "monsters", "sound", "trigger", "room", "way"}
)

type objectEntry struct {
	Name    string         `toml:"name"`
	Script  string         `toml:"script"`
	Fixed   bool           `toml:"fixed"`
	Solid   bool           `toml:"solid"`
	Hazard  bool           `toml:"hazard"`
	Size    []int64        `toml:"size"`
	Surface float64        `toml:"surface"`
	Holds   *int64         `toml:"holds"`
	Stacks  bool           `toml:"stacks"`
	Door    bool           `toml:"door"`
	Key     bool           `toml:"key"`
	Skill   bool           `toml:"skill"`
	Slot    string         `toml:"slot"`
	Traits  map[string]any `toml:"traits"`

	Sheet string   `toml:"sheet"`
	Clips []string `toml:"clips"`
	Layer string   `toml:"layer"`
	Light string   `toml:"light"`
	Icon  string   `toml:"icon"`
	Wears string   `toml:"wears"`
	Dye   string   `toml:"dye"`
}

func (r *reader) readObjects() {
	var file struct {
		asset.Versioned
		Objects map[string]objectEntry `toml:"objects"`
	}
	eachDefinition(r, objectsFolder, "object", &file, &file.Objects, func(loc location, id string, e objectEntry) {
		o := &world.Object{
			ID: id, Name: nameOr(e.Name, id), Script: r.refer(loc.at("script"), "script", e.Script),
			Fixed: e.Fixed, Solid: e.Solid, Hazard: e.Hazard, Stacks: e.Stacks, Door: e.Door, Key: e.Key, Skill: e.Skill,
			Size:    loc.size(e.Size),
			Surface: loc.length("surface", e.Surface, maxSurface, float64(world.CellSize)),
			Holds:   loc.whole("holds", e.Holds, 0, 0, maxHolds),
			Slot:    asset.Fold(e.Slot),
			Traits:  loc.traits(e.Traits),
			Look: world.Look{
				Sheet: strings.TrimSpace(e.Sheet), Clips: foldAll(e.Clips), Layer: asset.Fold(e.Layer), Light: asset.Fold(e.Light),
				Icon: asset.Fold(e.Icon), Wears: asset.Fold(e.Wears), Dye: asset.Fold(e.Dye),
			},
		}
		if o.Look.Sheet != "" && len(o.Look.Clips) == 0 {
			o.Look.Clips = r.soleClip(o.Look.Sheet)
		}
		// What is wrong here should not be reported again wherever the object is used.
		if loc.oneOf("layer", e.Layer, layers, -1) < 0 {
			o.Look.Layer = ""
		}
		if e.Holds != nil && *e.Holds != int64(o.Holds) {
			o.Holds = maxHolds
		}
		loc.checkRoles(o)
		r.defs.Objects[id], r.objects[id] = o, loc
	})
}

func (loc location) size(sides []int64) [2]int {
	if len(sides) == 2 {
		return [2]int{loc.whole("size", &sides[0], 1, 1, maxSide), loc.whole("size", &sides[1], 1, 1, maxSide)}
	}
	if sides != nil {
		loc.at("size").failf("size must be two numbers: cells east, and cells south")
	}
	return [2]int{1, 1}
}

// checkRoles refuses keys that contradict each other.
func (loc location) checkRoles(o *world.Object) {
	for _, clash := range []struct {
		found    bool
		key, why string
	}{
		{slices.Contains(mapWords, o.ID), "", "maps use this word for something else, so it needs another id"},
		{len(o.Look.Clips) > 0 && o.Look.Sheet == "", "clips", "clips and sheet go together, and there is no sheet"},
		{o.Stacks && (o.Door || o.Key), "stacks", "a door or a key cannot stack, as a count would overwrite the number of its lock"},
		{o.Stacks && o.Holds > 0, "stacks", "a container cannot stack"},
		{o.Fixed && (o.Slot != "" || o.Skill), "fixed", "what is fixed cannot be worn or known"},
	} {
		if clash.found {
			loc.at(clash.key).failf("%s", clash.why)
		}
	}
}
