package scene

import (
	"image"
	"math"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/rleasm"
)

// Frame is what changes from one picture of a Scene to the next. Reuse one:
// once its slices have grown, filling it allocates nothing.
type Frame struct {
	Camera   image.Point   // the map pixel at the viewport's top-left corner
	Time     time.Duration // selects the phase of animated art
	Movers   []Mover       // in any order, if their keys differ
	Switches []uint8       // for the conditions of statics; Reset leaves it alone
	Opening  Opening       // likewise

	layers []Layer
}

// Mover is a character, an effect or anything else that is placed anew each frame.
type Mover struct {
	Key    Key
	Anchor image.Point // in map pixels
	Layers []Layer     // back to front
	// Fade runs from 0, solid, to blitter.Opaque, invisible. A faded mover is
	// assembled first and blended once, so no layer shows through another.
	Fade uint8
}

// Layer is one sprite of a mover.
type Layer struct {
	Sprite rleasm.Sprite
	Offset image.Point // from the mover's anchor to the sprite's top-left corner
	Style  blitter.Style
}

// Reset removes the movers and keeps their memory. It makes room for a crowd,
// so that one coming into view allocates nothing.
func (f *Frame) Reset() {
	const crowd, layers = 256, 1024
	f.Movers, f.layers = slices.Grow(f.Movers[:0], crowd), slices.Grow(f.layers[:0], layers)
}

// Add appends a mover. It copies layers, so the caller may reuse the slice.
// The result is valid until the next Add.
func (f *Frame) Add(key Key, anchor image.Point, layers ...Layer) *Mover {
	start := len(f.layers)
	f.layers = append(f.layers, layers...)
	f.Movers = append(f.Movers, Mover{Key: key, Anchor: anchor, Layers: f.layers[start:len(f.layers):len(f.layers)]})
	return &f.Movers[len(f.Movers)-1]
}

// Bounds covers the mover's visible pixels.
func (m *Mover) Bounds() image.Rectangle {
	// The order in which the layers stretch it is unpredictable, so this avoids the branches of Union.
	low, high := image.Pt(math.MaxInt, math.MaxInt), image.Pt(math.MinInt, math.MinInt)
	for i := range m.Layers {
		if ink := m.Layers[i].Sprite.Ink(); ink.Max.X > 0 {
			ink = ink.Add(m.Layers[i].Offset)
			low, high = image.Pt(min(low.X, ink.Min.X), min(low.Y, ink.Min.Y)), image.Pt(max(high.X, ink.Max.X), max(high.Y, ink.Max.Y))
		}
	}
	if low.X > high.X {
		return image.Rectangle{Min: m.Anchor, Max: m.Anchor}
	}
	return image.Rectangle{Min: low, Max: high}.Add(m.Anchor)
}
