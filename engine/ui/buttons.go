package ui

import (
	"image"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/rleasm"
)

// fixedButtons have the same job whatever the player has bound, so text can name them.
var fixedButtons = [...]input.PadButton{input.PadA, input.PadB, input.PadX, input.PadY, input.PadLeftShoulder, input.PadRightShoulder, input.PadStart}

// Wording returns the part of a text that is for a device. What follows "{gamepad}" is for a gamepad, and
// what comes before is for any other. A text without that mark is for all.
func Wording(text string, d input.Device) string {
	others, gamepad, split := strings.Cut(text, "{gamepad}")
	if split && d.Gamepad() {
		return strings.TrimLeft(gamepad, " ")
	} else if split {
		return strings.TrimRight(others, " ")
	}
	return text
}

// Labelled is Wording, with the device's own label for each of {A}, {B}, {X}, {Y}, {LB}, {RB} and {Start}.
func Labelled(text string, d input.Device) string {
	if text = Wording(text, d); strings.Contains(text, "{") {
		for _, b := range fixedButtons {
			text = strings.ReplaceAll(text, "{"+input.Xbox.Label(b)+"}", d.Label(b))
		}
	}
	return text
}

// ButtonNames lists what Labelled replaces, without the braces.
func ButtonNames() []string {
	names := []string{"gamepad"}
	for _, b := range fixedButtons {
		names = append(names, input.Xbox.Label(b))
	}
	return names
}

var shapeRunes = []rune(input.PlayStationShapes)

// shapeGlyphs are those of shapeRunes, which the built-in fonts lack. One size suits every font.
var shapeGlyphs = sync.OnceValue(func() (glyphs []glyph) {
	const side, middle, stroke = 11, 5.0, 1.2
	// Each gives how far a point is from the shape's line.
	for _, distance := range [...]func(x, y float64) float64{
		func(x, y float64) float64 {
			return max(math.Abs(math.Abs(x)-math.Abs(y))/math.Sqrt2, math.Abs(x)+math.Abs(y)-8)
		},
		func(x, y float64) float64 { return math.Abs(math.Sqrt(x*x+y*y) - 4.2) },
		func(x, y float64) float64 { return math.Abs(max(math.Abs(x), math.Abs(y)) - 4) },
		func(x, y float64) float64 { return math.Abs(max(y-4, 0.87*math.Abs(x)-0.5*y-2.1)) },
	} {
		row := make([]uint8, 4*side)
		sprite := rleasm.EncodeRows(image.Pt(side, side), func(y int) []uint8 {
			for x := range side {
				row[4*x+3] = uint8(255 * min(max(stroke-distance(float64(x)-middle, float64(y)-middle), 0), 1))
			}
			return row
		}, nil)
		glyphs = append(glyphs, glyph{sprite, image.Pt(0, 1-side), side})
	}
	return glyphs
})

func isShape(r rune) bool { return slices.Contains(shapeRunes, r) }

// Stale reports whether Invalidate has been called since the pane was composed.
func (p *Pane) Stale() bool { return !p.valid }
