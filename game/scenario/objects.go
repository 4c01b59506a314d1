package scenario

import (
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	objectsFolder = "objects"
	maxSide       = 16 // cells
	maxSurface    = 8  // cells
	maxHolds      = 1000
)

var (
	layers = []string{"floor", "rug", "low", "large", "flying", "high"}
	// mapWords are the classes of a map's objects that are not props.
	mapWords = []string{"ground", "walls", "scatter", "mark", "monsters", "sound", "trigger", "room", "way"}
)

type objectsFile struct {
	asset.Versioned
	Objects map[string]objectEntry `toml:"objects"`
}

type objectEntry struct {
	Name    string         `toml:"name"`
	Script  string         `toml:"script"`
	Fixed   bool           `toml:"fixed"`
	Solid   bool           `toml:"solid"`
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
	table := func(f *objectsFile) map[string]objectEntry { return f.Objects }
	eachDefinition(r, objectsFolder, "object", table, func(s site, id string, e objectEntry) {
		o := &world.Object{
			ID: id, Name: nameOr(e.Name, id), Script: refer(&r.handlers, s.at("script"), e.Script),
			Fixed: e.Fixed, Solid: e.Solid, Stacks: e.Stacks, Door: e.Door, Key: e.Key, Skill: e.Skill,
			Size:    r.size(s, e.Size),
			Surface: r.length(s, "surface", e.Surface, maxSurface, float64(world.CellSize)),
			Holds:   r.whole(s, "holds", e.Holds, 0, 0, maxHolds),
			Slot:    asset.Fold(e.Slot),
			Traits:  r.traits(s, e.Traits),
			Look: world.Look{
				Sheet: strings.TrimSpace(e.Sheet), Clips: foldAll(e.Clips), Layer: asset.Fold(e.Layer), Light: asset.Fold(e.Light),
				Icon: asset.Fold(e.Icon), Wears: asset.Fold(e.Wears), Dye: asset.Fold(e.Dye),
			},
		}
		// What is wrong here should not be reported again wherever the object is used.
		if r.oneOf(s, "layer", e.Layer, layers, -1) < 0 {
			o.Look.Layer = ""
		}
		if e.Holds != nil && *e.Holds != int64(o.Holds) {
			o.Holds = maxHolds
		}
		r.checkRoles(s, o)
		r.defs.Objects[id], r.objects[id] = o, s
	})
}

func (r *reader) size(s site, sides []int64) [2]int {
	if len(sides) == 2 {
		return [2]int{r.whole(s, "size", &sides[0], 1, 1, maxSide), r.whole(s, "size", &sides[1], 1, 1, maxSide)}
	}
	if sides != nil {
		r.failf(s.at("size"), "size must be two numbers: cells east, and cells south")
	}
	return [2]int{1, 1}
}

// checkRoles refuses keys that contradict each other.
func (r *reader) checkRoles(s site, o *world.Object) {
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
			r.failf(s.at(clash.key), "%s", clash.why)
		}
	}
}
