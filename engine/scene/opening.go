package scene

import "image"

// FullOpening is the Size of an Opening that is wide open.
const FullOpening = 256

// Opening is an oval, of 192 by 130 pixels at most, through which a character
// is seen behind tall scenery. The zero Opening is shut.
type Opening struct {
	Centre image.Point // in map pixels
	Behind Key         // the character's: only statics painted after it open
	Size   int         // from 0 to FullOpening
}

// Bounds returns the rectangle around the oval.
func (o Opening) Bounds() image.Rectangle {
	half := image.Pt(96, 65).Mul(min(max(o.Size, 0), FullOpening)).Div(FullOpening)
	return image.Rectangle{Min: o.Centre.Sub(half), Max: o.Centre.Add(half)}
}

// Removes reports whether a static is left out inside the oval. What lies flat never is.
func (o Opening) Removes(static *Static) bool {
	return static.Traits&Opens != 0 && static.Key.Band >= Cast && static.Key.Compare(o.Behind) > 0
}

// Hides reports whether a static that opens, painted after key, has a visible pixel at a point. It goes by first phases.
func (f *Finder) Hides(s *Scene, key Key, point image.Point, switches []uint8) bool {
	for _, static := range f.In(s, image.Rectangle{Min: point, Max: point.Add(image.Pt(1, 1))}) {
		if (Opening{Behind: key}).Removes(static) && static.When.Holds(switches) && s.Art[static.Art].Covers(0, point.Sub(static.Corner)) {
			return true
		}
	}
	return false
}
