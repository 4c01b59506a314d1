package render3d

import "math"

// Color is linear light. Values above 1 are brighter than white.
type Color struct{ R, G, B float64 }

// Hex converts an sRGB colour written as 0xRRGGBB.
func Hex(rgb uint32) Color {
	linear := func(v uint32) float64 { return math.Pow(float64(v&255)/255, gamma) }
	return Color{linear(rgb >> 16), linear(rgb >> 8), linear(rgb)}
}

const gamma = 2.2

// Add sums two lights.
func (c Color) Add(o Color) Color { return Color{c.R + o.R, c.G + o.G, c.B + o.B} }

// Mul filters c through o.
func (c Color) Mul(o Color) Color { return Color{c.R * o.R, c.G * o.G, c.B * o.B} }

// Scale brightens or darkens.
func (c Color) Scale(k float64) Color { return Color{c.R * k, c.G * k, c.B * k} }

// Mix goes from c to o as t goes from 0 to 1, and no further.
func (c Color) Mix(o Color, t float64) Color {
	t = Clamp(t, 0, 1)
	return c.Scale(1 - t).Add(o.Scale(t))
}

// The palette. A surface that faces the sun shows about its own colour.
var (
	White    = Color{1, 1, 1}
	Soot     = Hex(0x242226)
	Ivory    = Hex(0xd6c9a8)
	Linen    = Hex(0xd8cfb8)
	Straw    = Hex(0xb99c56)
	Sand     = Hex(0xb39d73)
	Earth    = Hex(0x7d6244)
	Mud      = Hex(0x52402e)
	Clay     = Hex(0x9c5a3c)
	Granite  = Hex(0x8b877e)
	Slate    = Hex(0x5a616b)
	Pine     = Hex(0xa88253)
	Oak      = Hex(0x7d5a38)
	Walnut   = Hex(0x4f3826)
	Tan      = Hex(0x8f6038)
	Hide     = Hex(0x5b3b26)
	Grass    = Hex(0x6b7d3a)
	Leaf     = Hex(0x4f6e30)
	Moss     = Hex(0x5a6634)
	Water    = Hex(0x36626e)
	Iron     = Hex(0x62656b)
	Steel    = Hex(0xb0b6be)
	Brass    = Hex(0xb98f45)
	Gold     = Hex(0xe2b446)
	Copper   = Hex(0xb06a3e)
	Madder   = Hex(0x9a2f2a)
	Woad     = Hex(0x3a5688)
	Ochre    = Hex(0xc08f35)
	Flame    = Hex(0xffa030)
	Ember    = Hex(0xe8480f)
	Sapphire = Hex(0x58b4ff)
)
