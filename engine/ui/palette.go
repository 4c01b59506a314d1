package ui

import "github.com/sapper-engine/sapper/framebuf"

// Dim is the colour of a menu's entry that cannot be chosen.
var Dim = framebuf.RGB(0x84, 0x74, 0x60)

// Palette gives a game's own colour for any of the interface's. Nil changes none.
type Palette map[framebuf.Color]framebuf.Color

// Of returns the colour that is drawn when one is asked for.
func (p Palette) Of(color framebuf.Color) framebuf.Color {
	if own, replaced := p[color]; replaced {
		return own
	}
	return color
}
