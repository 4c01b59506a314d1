package scene

import "image"

// IsometricBlock is the block size of the isometric view.
var IsometricBlock = image.Pt(64, 32)

// Block is one screen-aligned rectangle of ground: a base tile, or black, with
// four quadrants over it.
type Block struct {
	Base      TileID
	Quadrants [4]ArtID // indexed by Quadrant
}

// Quadrant is the half, inside a block, of the diamond centred on the midpoint
// of one of the block's edges.
type Quadrant int

// The quadrants, in painting order.
const (
	North Quadrant = iota
	West
	East
	South
)

// Offset returns where the quadrant's sprite lies in a block of the given size.
func (q Quadrant) Offset(blockSize image.Point) image.Point {
	switch q {
	case East:
		return image.Pt(blockSize.X/2, 0)
	case South:
		return image.Pt(0, blockSize.Y/2)
	default:
		return image.Point{}
	}
}

func blockAt(pixel, blockSize image.Point) image.Point {
	return image.Pt(floorDiv(pixel.X, blockSize.X), floorDiv(pixel.Y, blockSize.Y))
}

func floorDiv(a, b int) int {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}
