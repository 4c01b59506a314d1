package world

// Facing is a compass direction in world axes: North is -y and East is +x.
type Facing uint8

// The facings, clockwise.
const (
	North Facing = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

// FacingNames are the facings as files and scripts name them.
var FacingNames = [...]string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}

var facingSteps = [8]vector{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// diagonalScale/256 is the share of a diagonal's length that lies along an axis.
const diagonalScale = 181

func (f Facing) step() vector { return facingSteps[f%8] }

// alignment is how far v goes in direction f, times 256.
func (f Facing) alignment(v vector) int64 {
	if f.step().diagonal() {
		return f.step().dot(v) * diagonalScale
	}
	return f.step().dot(v) * 256
}

// turnedToward returns the facing nearest to v. It favours f by about five
// degrees, so that a heading between two facings does not flicker.
func (f Facing) turnedToward(v vector) Facing {
	best, most := f, f.alignment(v)*15/14
	for other := North; other <= NorthWest; other++ {
		if alignment := other.alignment(v); alignment > most {
			best, most = other, alignment
		}
	}
	return best
}
