// Package tilemap draws any Tiled map from the map's own pictures, as Tiled does, and finds
// what it blocks. The viewer and a game's drawn levels both use it. docs/tiled.md has the rules.
//
// Start with Map. placer.go turns its layers into placed tiles; ground.go flattens
// those that lie flat, and scenery.go sorts those that stand. walk_grid.go lays the world's cells over
// the map, and collision.go finds those that are blocked. To add a blend mode, give it a row in blends (blend.go).
package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// Map is a map that has been read, with none of its pixels. It is read-only.
type Map struct {
	geometry
	sheets *Sheets
	// Omit has the objects that are neither drawn nor in the way, because the caller makes something else of them.
	Omit map[*tiled.Object]bool
	// Closed says that nothing opens to show the hero behind it.
	Closed bool
}

// New takes a map whose images are among some sheets. Its errors do not name the map.
func New(file *tiled.Map, sheets *Sheets) (*Map, error) {
	m := &Map{geometry: newGeometry(file), sheets: sheets}
	if side := max(m.cell.X, m.cell.Y); side > maxCellSide {
		return nil, fmt.Errorf("%w: cells of %dx%d are over the limit of %d pixels a side", errTooLarge, m.cell.X, m.cell.Y, maxCellSide)
	}
	if reach := image.Rect(-maxReach, -maxReach, maxReach, maxReach); !m.cells.In(covering(reach, m.cell).Inset(-1)) || !m.Canvas().In(reach) {
		return nil, fmt.Errorf("%w: its cells or layers reach over the limit of %d pixels from the origin", errTooLarge, maxReach)
	}
	return m, nil
}

// Replacing returns a copy of the map, with other layers in place of some. It has the same cells and canvas.
func (m *Map) Replacing(layers map[*tiled.Layer]*tiled.Layer) *Map {
	other := *m
	other.Map = new(*m.Map)
	other.Layers = slices.Clone(m.Layers)
	for i, l := range m.Layers {
		other.Layers[i] = cmp.Or(layers[l], l)
	}
	return &other
}

// Cells returns those that are drawn.
func (m *Map) Cells() image.Rectangle { return m.cells }

// Faults returns each thing that is missing from the map, or that Tiled shows and Sapper does not.
func (m *Map) Faults() []error {
	faults := slices.Clone(m.Warnings)
	for _, l := range m.Layers {
		if i := slices.IndexFunc(l.Objects, func(o tiled.Object) bool { return o.Shape == tiled.TextShape && o.Visible }); i >= 0 && l.Visible {
			faults = append(faults, l.Objects[i].Errorf("layer %q: text objects are not drawn; make the text an image, or hide it", l.Name))
		}
		if l.Parallax != toFixed(image.Pt(1, 1)) && l.Visible && l.Kind != tiled.GroupLayer {
			faults = append(faults, l.Errorf("layer %q: parallax is not supported, so the layer moves with the map; set its factors to 1", l.Name))
		}
	}
	return faults
}
