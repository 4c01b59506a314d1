package worldview

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// editedMaps has the levels of a world as its scripts have changed their ground.
type editedMaps struct {
	world     *world.World
	original  []*levelbuild.Map // by world.LevelID, as are the others
	latest    []*levelbuild.Map
	revisions []int
}

func newEditedMaps(w *world.World, maps []*levelbuild.Map) *editedMaps {
	return &editedMaps{w, maps, slices.Clone(maps), make([]int, len(maps))}
}

// at returns the same pointer until the level's ground changes.
func (e *editedMaps) at(id world.LevelID) *levelbuild.Map {
	if edits, revision := e.world.GroundEdits(id); revision != e.revisions[id] {
		e.latest[id], e.revisions[id] = e.original[id].Edited(edits), revision
	}
	return e.latest[id]
}
