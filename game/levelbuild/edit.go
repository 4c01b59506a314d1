package levelbuild

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
)

// Edited returns the level as it looks under some edits that its Terrain has checked.
// The result is only for showing: what can be walked on is the world's to know, so its Grid is the original's.
func (m *Map) Edited(edits world.GroundEdits) *Map {
	if len(edits) == 0 {
		return m
	}
	e := *m
	if m.drawing != nil {
		e.editTiles(edits)
	} else {
		e.editGround(edits)
	}
	return &e
}

// planTerrain is the world.Terrain of a plan, where an edit is a kind of ground.
type planTerrain struct{ *Map }

var errNoLayers = errors.New("this level is a plan, which has no layers of tiles; use ground and set_ground")

func (t planTerrain) at(edits world.GroundEdits, c world.Cell) *ground {
	if name, edited := edits[world.TileKey{Cell: c}]; edited {
		return &t.loader.kinds.Ground[t.loader.kinds.groundIndex(name)]
	}
	return t.ground.at(c)
}

func (t planTerrain) Ground(edits world.GroundEdits, at world.Cell) string {
	return t.at(edits, at).Name
}

func (planTerrain) Tile(world.GroundEdits, world.TileKey) (string, error) { return "", errNoLayers }

func (t planTerrain) Check(edits world.GroundEdits, at world.TileKey, tile string) (key world.TileKey, usual bool, work int64, err error) {
	if at.Layer != "" {
		return at, false, 0, errNoLayers
	}
	if err := t.loader.kinds.checkGrounds([]string{tile}); err != nil {
		return at, false, 0, err
	}
	if t.ground.kindOf(tile) >= 0 || len(t.loader.kinds.Ground) <= terrain.MaxKinds {
		return at, t.ground.at(at.Cell).Name == tile, 0, nil
	}
	used := t.kindsUnder(edits)
	if used[tile] = true; len(used) > terrain.MaxKinds {
		err = fmt.Errorf("a plan has at most %d kinds of ground, and %s would be one more", terrain.MaxKinds, tile)
	}
	return at, false, int64(len(edits)), err
}

// kindsUnder returns the names of the map's own kinds of ground, and of those in some edits.
func (m *Map) kindsUnder(edits world.GroundEdits) map[string]bool {
	used := map[string]bool{}
	for _, g := range m.ground.kinds {
		used[g.Name] = true
	}
	for name := range maps.Values(edits) {
		used[name] = true
	}
	return used
}

func (t planTerrain) Around(edits world.GroundEdits, at world.Cell, each func(world.Cell, world.Footing)) (work int64) {
	g := t.at(edits, at)
	each(at, world.Footing{Blocked: t.blocked(at, g), Opaque: t.cells.opaqueOver(at, g)})
	return int64(len(t.loader.kinds.Ground))
}

// editGround lays each edit as a tile would be laid.
func (m *Map) editGround(edits world.GroundEdits) {
	k, old, used := m.loader.kinds, m.ground, m.kindsUnder(edits)
	var liquid []bool
	m.ground.kinds, liquid = k.groundsNamed(used)
	numbers := make([]int, len(old.kinds))
	for i, g := range old.kinds {
		numbers[i] = m.ground.kindOf(g.Name)
	}
	m.ground.Map = old.Renumbered(numbers, liquid)
	keys := edits.Sorted()
	slices.SortStableFunc(keys, func(a, b world.TileKey) int { return m.ground.kindOf(edits[a]) - m.ground.kindOf(edits[b]) })
	for _, key := range keys {
		m.ground.SetTile(m.ground.kindOf(edits[key]), key.Cell)
	}
	var lights lightList
	lights.addGround(k, m.ground, m.cells.bounds)
	m.lights, m.groundLights = append(lights, m.lights[m.groundLights:]...), len(lights)
	m.ground.edits = maps.Clone(edits)
	m.Sight = sight.NewMap(m.cells.bounds.Dx(), m.cells.bounds.Dy(), m.ground.flags(m.cells.bounds), m.sightProps)
}
