package procgen

import (
	"image/color"

	"github.com/sapper-engine/sapper/framebuf"
)

// Color has channels that are 0 to 255 when shown, and may overshoot until then.
type Color struct{ R, G, B int }

// Hex reads 0xRRGGBB.
func Hex(rgb int) Color { return Color{rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255} }

// Lit scales c by light/256.
func (c Color) Lit(light int) Color {
	return Color{c.R * light >> 8, c.G * light >> 8, c.B * light >> 8}
}

// Mix goes share/256 of the way from c to other. The share is clamped.
func (c Color) Mix(other Color, share int) Color {
	share = min(max(share, 0), 256)
	return Color{lerp(c.R, other.R, share), lerp(c.G, other.G, share), lerp(c.B, other.B, share)}
}

// Alpha returns c with an opacity from 0 to 255.
func (c Color) Alpha(alpha int) color.NRGBA {
	return color.NRGBA{R: clamp(c.R), G: clamp(c.G), B: clamp(c.B), A: clamp(alpha)}
}

// Pixel returns the nearest RGB565 colour.
func (c Color) Pixel() framebuf.Color { return framebuf.RGB(clamp(c.R), clamp(c.G), clamp(c.B)) }

func clamp(v int) uint8 { return uint8(min(max(v, 0), 255)) }
