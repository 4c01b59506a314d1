package world

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Colour is red, green and blue, or else NoColour. Files and scripts write it as #rrggbb.
type Colour uint32

// NoColour is the zero Colour, and differs from black.
const NoColour Colour = 0

const black Colour = 1 << 24

// RGB returns the colour with some levels.
func RGB(r, g, b uint8) Colour { return black | Colour(r)<<16 | Colour(g)<<8 | Colour(b) }

// RGB returns the colour's levels.
func (c Colour) RGB() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

// ParseColour reads #rrggbb, in any letter case.
func ParseColour(text string) (Colour, error) {
	c, isColour := asset.ParseColour(text)
	if !isColour {
		return NoColour, fmt.Errorf("%q is not a colour: want #rrggbb", text)
	}
	return RGB(c.R, c.G, c.B), nil
}

func (c Colour) String() string { return fmt.Sprintf("#%06x", uint32(c&^black)) }

// MarshalText writes NoColour as black, so a field that can hold it must be left out when it is zero.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText is ParseColour.
func (c *Colour) UnmarshalText(text []byte) (err error) {
	*c, err = ParseColour(string(text))
	return err
}
