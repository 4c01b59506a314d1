package framebuf

import "image/color"

// Color is an opaque RGB565 pixel: red in the top five bits, blue in the bottom five.
type Color uint16

// Model converts any colour to a Color. A translucent colour is taken over black.
var Model = color.ModelFunc(func(c color.Color) color.Color {
	r, g, b, _ := c.RGBA()
	return RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8))
})

// RGB returns the Color nearest to an 8-bit triple.
func RGB(r, g, b uint8) Color {
	return Color(narrow(r, 31)<<11 | narrow(g, 63)<<5 | narrow(b, 31))
}

func narrow(v uint8, top uint32) uint32 { return (uint32(v)*top + 127) / 255 }

// RGB widens c to 8 bits a channel by repeating its top bits, so that white
// stays white and the function RGB gives c back.
func (c Color) RGB() (r, g, b uint8) {
	r, g, b = uint8(c>>11), uint8(c>>5&63), uint8(c&31)
	return r<<3 | r>>2, g<<2 | g>>4, b<<3 | b>>2
}

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) {
	r8, g8, b8 := c.RGB()
	return uint32(r8) * 0x101, uint32(g8) * 0x101, uint32(b8) * 0x101, 0xffff
}
