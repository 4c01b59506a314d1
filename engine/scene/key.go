package scene

import "cmp"

// Band is the coarsest part of the painting order: everything in a lower band
// lies under everything in a higher one. Add up to BandStep-1 to a named band
// to stack map layers within it.
type Band uint8

// Cast is the band for what moves over the floor: shadows, glows and markers. It
// is above flat statics, which lets a renderer cache those with the ground.
const Cast = Flat + BandStep/2

// BandStep is the distance between the named bands.
const BandStep = 64

// The named bands.
const (
	Ground   Band = iota * BandStep // ground art that does not fit the blocks
	Flat                            // rugs, corpses and dropped items: whatever is walked over
	Upright                         // walls, trees and characters
	Overhead                        // roofs and canopies
)

// Key places a static or a mover in the painting order. Fields are compared in
// the order of their declaration, and lower is painted first. A static is
// painted before a mover with the same key.
type Key struct {
	Band   Band
	Base   int32 // the base line: the map y at which the thing stands
	X      int32
	Layer  int16
	Height int16
	// ID must come from what the thing is, never from when it was added. Statics
	// may leave it zero: their ties are settled by position and pixels.
	ID uint32
}

// Compare returns a negative number if k is painted before other, a positive
// one if after, and zero if they are equal.
func (k Key) Compare(other Key) int {
	switch {
	case k.Band != other.Band:
		return cmp.Compare(k.Band, other.Band)
	case k.Base != other.Base:
		return cmp.Compare(k.Base, other.Base)
	case k.X != other.X:
		return cmp.Compare(k.X, other.X)
	case k.Layer != other.Layer:
		return cmp.Compare(k.Layer, other.Layer)
	case k.Height != other.Height:
		return cmp.Compare(k.Height, other.Height)
	default:
		return cmp.Compare(k.ID, other.ID)
	}
}
