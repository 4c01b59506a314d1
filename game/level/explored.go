package level

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Explored is the cells of a level that the player has seen. Saves hold it as JSON.
type Explored struct {
	Width int    `json:"width"`
	Cells []byte `json:"cells"` // a bit for each, in reading order, the lowest first
}

// NewExplored returns none of a grid's cells, or those that an earlier record has, which may be nil or of another size.
func NewExplored(grid *world.Grid, earlier *Explored) *Explored {
	width, height := grid.Size()
	e := &Explored{Width: width, Cells: make([]byte, (width*height+7)/8)}
	if earlier != nil && earlier.Width > 0 && earlier.Width <= 8*len(earlier.Cells) {
		for c := range world.CellsOf(image.Rect(0, 0, width, height)) {
			if earlier.Has(c) {
				e.Add(c)
			}
		}
	}
	return e
}

// bit returns a mask of 0 for a cell that is off the map.
func (e *Explored) bit(c world.Cell) (index int, mask byte) {
	n := c.Y*e.Width + c.X
	if c.X < 0 || c.X >= e.Width || n < 0 || n >= 8*len(e.Cells) {
		return 0, 0
	}
	return n / 8, 1 << (n % 8)
}

// Has reports whether a cell has been seen.
func (e *Explored) Has(c world.Cell) bool {
	index, mask := e.bit(c)
	return mask != 0 && e.Cells[index]&mask != 0
}

// Add notes that a cell has been seen, and reports whether that is new.
func (e *Explored) Add(c world.Cell) bool {
	index, mask := e.bit(c)
	if mask == 0 || e.Cells[index]&mask != 0 {
		return false
	}
	e.Cells[index] |= mask
	return true
}

// AddAll notes that every cell has been seen.
func (e *Explored) AddAll() {
	for i := range e.Cells {
		e.Cells[i] = 0xFF
	}
}
