package siege

import (
	"image"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// mask has a bit for each of Siege's 16x8 cells. Its methods take the level's own pixels.
type mask struct {
	size image.Point // in cells
	set  []bool
}

func newMask(tiles image.Point) *mask {
	size := tiles.Mul(siege.TileWidth / siege.CellWidth)
	return &mask{size, make([]bool, size.X*size.Y)}
}

func cellAt(p image.Point) image.Point {
	p = snapped(p)
	return image.Pt(p.X/siege.CellWidth, p.Y/siege.CellHeight)
}

func (m *mask) put(cell image.Point, on bool) {
	if cell.In(image.Rectangle{Max: m.size}) {
		m.set[cell.Y*m.size.X+cell.X] = on
	}
}

// has is true beyond the map.
func (m *mask) has(cell image.Point) bool {
	return !cell.In(image.Rectangle{Max: m.size}) || m.set[cell.Y*m.size.X+cell.X]
}

// add adds the mask of a picture whose bottom-left corner is at foot.
func (m *mask) add(bits siege.Mask, picture, foot image.Point) {
	for cell := range bits.Cells(picture) {
		m.put(cellAt(foot).Add(cell), true)
	}
}

// replace sets all the cells of one tile.
func (m *mask) replace(tile image.Point, bits int) {
	for bit := range 16 {
		m.put(tile.Mul(4).Add(image.Pt(bit%4, 3-bit/4)), bits>>bit&1 != 0)
	}
}

// addOval adds the cells whose centres are in a footprint.
func (m *mask) addOval(centre image.Point, radius int) {
	for cell := range foreign.Points(cellsAbout(centre, radius)) {
		if within(cell.X*siege.CellWidth+siege.CellWidth/2-centre.X, cell.Y*siege.CellHeight+siege.CellHeight/2-centre.Y, radius) {
			m.put(cell, true)
		}
	}
}

// touches reports whether any cell that is set overlaps a footprint.
func (m *mask) touches(centre image.Point, radius int) bool {
	for cell := range foreign.Points(cellsAbout(centre, radius)) {
		left, top := cell.X*siege.CellWidth-centre.X, cell.Y*siege.CellHeight-centre.Y
		if m.has(cell) && within(max(left, -left-siege.CellWidth, 0), max(top, -top-siege.CellHeight, 0), radius) {
			return true
		}
	}
	return false
}

func cellsAbout(centre image.Point, radius int) image.Rectangle {
	half := image.Pt(radius, radius/2)
	return image.Rectangle{cellAt(centre.Sub(half)), cellAt(centre.Add(half)).Add(image.Pt(1, 1))}
}

// within reports whether a step on the screen is shorter than radius on the ground.
func within(dx, dy, radius int) bool { return dx*dx+4*dy*dy < radius*radius }
