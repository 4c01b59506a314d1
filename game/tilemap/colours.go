package tilemap

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// Colours returns about that of each cell of a grid, row by row, for a minimap.
func (m *Map) Colours(f Grid) ([]color.RGBA, error) {
	p := newPlacer(m, f.Zoom, true)
	for _, l := range m.Layers {
		if err := p.each(l, func(placedTile) error { return nil }); err != nil {
			return nil, err
		}
	}
	if err := p.load(); err != nil {
		return nil, err
	}
	colours := make([]color.RGBA, areaOf(f.Cells))
	for i := range colours {
		colours[i] = color.RGBA{m.Background.R, m.Background.G, m.Background.B, 255}
	}
	for _, l := range m.Layers {
		_ = p.each(l, func(t placedTile) error { // the first pass has met any error
			seen := magnified(t.ink.Add(t.at).Sub(f.origin), f.Zoom).Inset(1)
			for cell := range foreign.Points(f.Mapping.Cells(seen).Intersect(f.Cells)) {
				f.mix(&colours[foreign.Index(f.Cells, cell)], t, world.Cell(cell))
			}
			return nil
		})
	}
	return colours, nil
}

// mix lays over a colour the mean of a few points of a placed tile that are in a cell.
func (f Grid) mix(under *color.RGBA, t placedTile, cell world.Cell) {
	const step, whole = world.CellSize / 4, 4 * 255
	var r, g, b, a int
	for _, way := range [...][2]world.Unit{{-step, -step}, {step, -step}, {-step, step}, {step, step}} {
		centre := cell.Centre()
		at := f.Mapping.Project(world.Pos{X: centre.X + way[0], Y: centre.Y + way[1]})
		at = image.Pt(floorDiv(at.X, f.Zoom), floorDiv(at.Y, f.Zoom)).Add(f.origin).Sub(t.at)
		c := t.pixels[0].NRGBAAt(at.X, at.Y)
		r, g, b, a = r+int(c.R)*int(c.A), g+int(c.G)*int(c.A), b+int(c.B)*int(c.A), a+int(c.A)
	}
	over := func(sum int, below uint8) uint8 { return uint8((sum + int(below)*(whole-a)) / whole) }
	under.R, under.G, under.B = over(r, under.R), over(g, under.G), over(b, under.B)
}
