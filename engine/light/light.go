// Package light has two ways to light a scene. Siege's bakes static lights into
// the scenery, tints movers by the lights near them, and casts shadows. Delver's
// is a Grid of light levels, by which one pass darkens the finished picture.
//
// It works in map pixels, in either view, and with integers only. Start with Field,
// the lights of a level, and then Baker, Shadows and Grid. The kinds of flicker are
// the table flickers in flicker.go.
package light

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/internal/procgen"
)

// Limits on a Light.
const (
	MaxRadius    = 1024
	MaxIntensity = 400
)

// Color is the colour of a light, or the ambient one.
type Color struct{ R, G, B uint8 }

// White is the ambient colour that leaves art as it was drawn.
var White = Color{255, 255, 255}

// Light is a source that never moves.
type Light struct {
	At        image.Point // the map pixel of the ground beneath it
	Height    int         // above that, in pixels
	Color     Color
	Intensity int // in percent; 100 adds the whole colour at the source
	Radius    int // in pixels across the screen
	Flicker   Flicker
}

// Check returns an error if a field is out of range.
func (l Light) Check() error {
	switch {
	case l.Radius < 1 || l.Radius > MaxRadius:
		return fmt.Errorf("radius %d is not from 1 to %d pixels", l.Radius, MaxRadius)
	case l.Height < 0 || l.Height > MaxRadius:
		return fmt.Errorf("height %d is not from 0 to %d pixels", l.Height, MaxRadius)
	case l.Intensity < 0 || l.Intensity > MaxIntensity:
		return fmt.Errorf("intensity %d is not from 0 to %d percent", l.Intensity, MaxIntensity)
	case int(l.Flicker) >= len(flickers):
		return fmt.Errorf("flicker %d is unknown", l.Flicker)
	}
	return nil
}

// unit is full strength, and the level that leaves a channel as it is.
const unit = 256

// strength is Siege's falloff, from 0 to unit times the intensity, at a height
// above a point of the ground.
func (l *Light) strength(ground image.Point, height, squash int) int {
	dx, dy, dz := abs(ground.X-l.At.X), abs(ground.Y-l.At.Y)*squash, abs(height-l.Height)
	if max(dx, dy, dz) >= l.Radius {
		return 0
	}
	const fine = 4 // steps to a pixel
	left := l.Radius*fine - procgen.Sqrt((dx*dx+dy*dy+dz*dz)*fine*fine)
	return max(left, 0) * unit * l.Intensity / (l.Radius * fine * 100)
}

// level is what red, green and blue are multiplied by, in parts of unit.
type level [3]int

func (c Color) level() level {
	widen := func(v uint8) int { return int(v) + int(v>>7) }
	return level{widen(c.R), widen(c.G), widen(c.B)}
}

func (v *level) add(c Color, strength int) {
	for i, channel := range c.level() {
		v[i] += channel * strength / unit
	}
}
