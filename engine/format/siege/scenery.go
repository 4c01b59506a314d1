package siege

import (
	"image"
	"iter"
	"math"
	"strconv"
)

// The sizes of a map's tiles, and of the cells of collision and sight. Scenery
// is sorted in columns that are one such cell wide.
const (
	TileWidth  = 64
	TileHeight = 32
	CellWidth  = 16
	CellHeight = 8
)

// Scenery says how one frame of a static object or a door stands on the map.
type Scenery struct {
	// Depths gives, for each column, the distance from the top of the picture to
	// the ground. Missing columns have 0. Nil means each column's lowest pixel.
	Depths []int
	// LightPoints trace the line that the surface stands on: a y for each edge of a column.
	LightPoints      []int
	Collision, Sight Mask
	XRay             bool // it gives way to show the hero
}

// Mask has 16 bits for each tile-sized block of a picture, in rows from its bottom left.
type Mask []int

// Cells yields those that are set, for a picture of some size. They count from
// its bottom-left corner, so y is negative.
func (m Mask) Cells(size image.Point) iter.Seq[image.Point] {
	across, rows := max((size.X+TileWidth-1)/TileWidth, 1), (size.Y+CellHeight-1)/CellHeight
	return func(yield func(image.Point) bool) {
		for i := 0; i < len(m) && i/across*4 < rows; i++ {
			for bit := range 16 {
				if row := i/across*4 + bit/4; m[i]>>bit&1 != 0 && row < rows && !yield(image.Pt(i%across*4+bit%4, -1-row)) {
					return
				}
			}
		}
	}
}

func readScenery(n *ini, frames int) []Scenery {
	several := frames > 1 || n.word(header, "GameClassType") == "multiimage"
	scenery := make([]Scenery, frames)
	for i := range scenery {
		place := func(key, section string) (string, string) {
			if several {
				return section, "Frame" + strconv.Itoa(i+1)
			}
			return header, key
		}
		list := func(key, section string) []int {
			section, key = place(key, section)
			return n.numbers(section, key, math.MinInt16, math.MaxUint16)
		}
		scenery[i] = Scenery{
			Depths: list("DepthAnchors", "DepthAnchors"), LightPoints: list("LightPoints", "LightPoints"),
			Collision: list("CollisionMask", "CollisionMasks"), Sight: list("LineOfSightMask", "LineOfSightMasks"),
			XRay: isXRayable(n.text(place("XRayable", "XRayable"))),
		}
	}
	return scenery
}

// isXRayable reads XRayable, which is No or the angle of a wall. One seen end on hides nothing.
func isXRayable(text string) bool {
	angle, err := strconv.ParseFloat(text, 64)
	return err == nil && angle != 90
}

// shapeNames is in the order of a level's numbers.
var shapeNames = [...]string{
	"Center", "EECornerOut", "NEEdge", "NNCornerOut", "NWEdge", "WWCornerOut", "SWEdge",
	"SSCornerOut", "SEEdge", "EECornerIn", "NNCornerIn", "WWCornerIn", "SSCornerIn",
}

// Shape is the variants of one piece of a patch of diamond tiles.
type Shape struct {
	Name   string
	Frames []int // counted from 0
}

func readShapes(n *ini) []Shape {
	shapes := make([]Shape, len(shapeNames))
	for i, name := range shapeNames {
		shapes[i] = Shape{name, n.numbers("ImageList", name, 0, maxFrames)}
		for j := range shapes[i].Frames {
			shapes[i].Frames[j]--
		}
	}
	return shapes
}
