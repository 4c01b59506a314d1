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

// turnedToward returns the facing nearest to v. It favours f by about five
// degrees, so that a heading between two facings does not flicker.
func (f Facing) turnedToward(v vector) Facing {
	// How far v goes in each direction, times 256.
	east, south, southEast, southWest := v.x*256, v.y*256, (v.x+v.y)*diagonalScale, (v.y-v.x)*diagonalScale
	alignments := [8]int64{-south, -southWest, east, southEast, south, southWest, -east, -southEast}
	best, most := f, alignments[f%8]*15/14
	for other, alignment := range &alignments {
		if alignment > most {
			best, most = Facing(other), alignment
		}
	}
	return best
}
