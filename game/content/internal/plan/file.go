// Package plan builds a level from a TOML file that says what lies and stands
// where. It uses integers only, so a level is the same on every architecture.
package plan

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/world"
)

// file is a level as written. Sheets are named from art/iso and art/top.
type file struct {
	asset.Versioned
	Title   string
	Side    int    // of the grid, in cells
	Extent  [4]int // left, top, right and bottom of the map pixels that the camera keeps to
	Lights  map[string]lightKind
	Ground  []ground
	Walls   []walls
	Props   map[string]map[string]props // by sheet and clip
	Scatter []scatter
	People  []person
}

func (f *file) extent() image.Rectangle {
	return image.Rect(f.Extent[0], f.Extent[1], f.Extent[2], f.Extent[3])
}

// point is a place, written in cells.
type point [2]length

// pos returns p in the world's units.
func (p point) pos() world.Pos {
	return world.Pos{X: world.Unit(p[0].units), Y: world.Unit(p[1].units)}
}

const (
	cellSize = int(world.CellSize)
	maxSide  = 1024
)

// length is written as a decimal number of cells.
type length struct{ units int }

func (l *length) UnmarshalText(text []byte) error {
	cells, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(math.Abs(cells) <= maxSide) {
		return fmt.Errorf("%q is not a number of cells within %d", text, maxSide)
	}
	l.units = int(math.Round(cells * float64(cellSize))) // exact, since cellSize is a power of two
	return nil
}
