package levelbuild

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// editReach is how many cells away an edit can change the picture of a plan's ground.
const editReach = 4

// Patch returns what Scene would, from the scene of the same level under other edits. It makes only the pictures near those
// that differ. relit is set if the lights differ too, or the walls in their way. The scene is nil if it must be made whole.
func (m *Map) Patch(other *Map, shown *scene.Scene, p view.Projection, cache *picture.Cache) (patched *scene.Scene, relit bool) {
	var cells image.Rectangle
	switch {
	case m.Map != other.Map:
		return nil, false
	case m.drawing != nil:
		patched, cells = m.patchDrawn(other, shown, cache)
	default:
		patched, cells = m.patchPlan(other, shown, p, cache)
	}
	moved := anyCell(cells, func(c world.Cell) bool { return m.Sight.BlocksLight(c) != other.Sight.BlocksLight(c) })
	return patched, moved || !slices.Equal(m.Lights(p), other.Lights(p))
}

// patchPlan also returns the cells that may have changed.
func (m *Map) patchPlan(other *Map, shown *scene.Scene, p view.Projection, cache *picture.Cache) (_ *scene.Scene, cells image.Rectangle) {
	for _, edits := range [...]world.GroundEdits{m.ground.edits, other.ground.edits} {
		for key := range edits {
			if m.ground.edits[key] != other.ground.edits[key] {
				cells = cells.Union(key.Cell.Around(editReach).Intersect(m.cells.bounds))
			}
		}
	}
	area := wholeBlocks(shown, pixelsOf(cells, p))
	patch, lacking, err := m.planPart(p, cache, m.Mapping(p).Cells(area).Inset(-1), m.fauxProps(p, cells))
	if lacking != nil || err != nil {
		return nil, cells
	}
	faux := map[int32]bool{}
	for c := range world.CellsOf(cells) {
		faux[m.Sight.FauxSwitch(c)] = true
	}
	replaced := func(s *scene.Static) bool { return isGroundIn(s, area) || s.When.States != 0 && faux[s.When.Switch] }
	return shown.Patched(patch, shown.BlocksIn(area), replaced), cells
}

// patchDrawn is patchPlan for a drawn map. It gives up where a tile stands, since the order of one can depend on others far away.
func (m *Map) patchDrawn(other *Map, shown *scene.Scene, cache *picture.Cache) (_ *scene.Scene, cells image.Rectangle) {
	d := m.drawing
	cells, area := d.tiles.Differences(other.drawing.tiles, d.grid)
	area = wholeBlocks(shown, area)
	if hasStandingTile(shown, area) {
		return nil, cells
	}
	patch, err := d.tiles.Part(d.grid, area, cache)
	if err != nil || hasStandingTile(patch, area) {
		return nil, cells
	}
	replaced := func(s *scene.Static) bool { return isGroundIn(s, area) }
	return shown.Patched(patch, shown.BlocksIn(area), replaced), cells.Inset(-d.opaque.Reach)
}

func isGroundIn(s *scene.Static, area image.Rectangle) bool {
	return s.Key.Band == scene.Ground && image.Pt(int(s.Key.X), int(s.Key.Base)).In(area)
}

// hasStandingTile reports whether an area of a drawn map has any static but those of its ground and its fixtures.
func hasStandingTile(s *scene.Scene, area image.Rectangle) bool {
	return slices.ContainsFunc(s.AppendStatics(nil, area), func(i int32) bool {
		return s.Statics[i].Key.Band != scene.Ground && s.Statics[i].When.States == 0
	})
}

// wholeBlocks returns the pixels of those that an area touches.
func wholeBlocks(s *scene.Scene, area image.Rectangle) image.Rectangle {
	blocks := s.BlocksIn(area)
	return image.Rectangle{Min: s.BlockCorner(blocks.Min), Max: s.BlockCorner(blocks.Max)}
}

// pixelsOf covers the ground of some cells of a plan.
func pixelsOf(cells image.Rectangle, p view.Projection) image.Rectangle {
	corner := func(x, y int) image.Point { return p.Project(cornerOf(world.Cell{X: x, Y: y})) }
	left, right := corner(cells.Min.X, cells.Max.Y).X, corner(cells.Max.X, cells.Min.Y).X
	return image.Rect(left, corner(cells.Min.X, cells.Min.Y).Y, right, corner(cells.Max.X, cells.Max.Y).Y)
}
