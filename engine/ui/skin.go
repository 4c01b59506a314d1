package ui

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// The colours of text.
var (
	Gold  = framebuf.RGB(0xF0, 0xD5, 0x90)
	Chalk = framebuf.RGB(0xE4, 0xDE, 0xCF)
	Ash   = framebuf.RGB(0xA9, 0xA3, 0x94)
	Ink   = framebuf.RGB(0x2A, 0x1A, 0x0C)
	Brass = framebuf.RGB(0xA8, 0x84, 0x40)
	Sepia = framebuf.RGB(0x6B, 0x52, 0x34)
	Night = framebuf.RGB(0x0C, 0x0E, 0x12)
)

// How far the frames reach into their rectangles.
const (
	WindowBorder = 10
	PlaqueBorder = 5
)

// Skin is the art of the interface. An empty sprite draws nothing.
type Skin struct {
	Panel, Wood, Parchment rleasm.Sprite // opaque, and tiled

	// Frames are cut in thirds each way: corners are drawn once, and the rest is tiled.
	Window, Plaque rleasm.Sprite // hollow
	Slot, Button   rleasm.Sprite // filled
}

// Canvas draws with a skin.
type Canvas struct {
	Blitter *blitter.Blitter
	Skin
}

// Pen returns a pen that draws with the same blitter.
func (c *Canvas) Pen(font *Font, color framebuf.Color) Pen { return Pen{c.Blitter, font, color} }

// Cover tiles r with a texture.
func (c *Canvas) Cover(dst *framebuf.Surface, r image.Rectangle, texture rleasm.Sprite) {
	c.repeat(dst, r, texture, image.Rectangle{Max: texture.Size()})
}

// Frame stretches a frame over r. If r is smaller than the corners, they are cut where they meet.
func (c *Canvas) Frame(dst *framebuf.Surface, r image.Rectangle, frame rleasm.Sprite) {
	size := frame.Size()
	toX, fromX := thirds(r.Min.X, r.Max.X, size.X)
	toY, fromY := thirds(r.Min.Y, r.Max.Y, size.Y)
	for row := range 3 {
		for column := range 3 {
			c.repeat(dst, image.Rect(toX[column], toY[row], toX[column+1], toY[row+1]),
				frame, image.Rect(fromX[column][0], fromY[row][0], fromX[column][1], fromY[row][1]))
		}
	}
}

// thirds divides a span along one axis, and gives the part of the frame that fills each piece.
func thirds(low, high, side int) (to [4]int, from [3][2]int) {
	third := side / 3
	first, last := min(third, (high-low)/2), min(third, (high-low+1)/2)
	return [4]int{low, low + first, high - last, high}, [3][2]int{{0, first}, {third, side - third}, {side - last, side}}
}

// repeat tiles r with a part of a sprite.
func (c *Canvas) repeat(dst *framebuf.Surface, r image.Rectangle, sprite rleasm.Sprite, part image.Rectangle) {
	if part.Empty() {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y += part.Dy() {
		for x := r.Min.X; x < r.Max.X; x += part.Dx() {
			at := image.Pt(x, y).Sub(part.Min)
			clip := dst.Sub(part.Add(at).Intersect(r))
			c.Blitter.Sprite(&clip, sprite, at)
		}
	}
}

// Inlay sinks a texture into r, in the plaque's frame.
func (c *Canvas) Inlay(dst *framebuf.Surface, r image.Rectangle, texture rleasm.Sprite) {
	c.Cover(dst, r, texture)
	c.Frame(dst, r, c.Plaque)
}

// Key draws a button with a label.
func (c *Canvas) Key(dst *framebuf.Surface, r image.Rectangle, label string) {
	c.Frame(dst, r, c.Button)
	c.Pen(Bold(), Ink).Centred(dst, r.Inset(3), r.Min.Y+r.Dy()/2+4, label)
}

// Recess draws an empty slot, lit enough for dark icons to show.
func (c *Canvas) Recess(dst *framebuf.Surface, r image.Rectangle) {
	c.Frame(dst, r, c.Slot)
	c.Blitter.Shade(dst, r.Inset(4), Ash, blitter.Opaque/5)
}

// Centre draws a sprite in the middle of r, and clipped to it.
func (c *Canvas) Centre(dst *framebuf.Surface, r image.Rectangle, sprite rleasm.Sprite, style blitter.Style) {
	clip := dst.Sub(r)
	c.Blitter.Draw(&clip, sprite, r.Min.Add(r.Size().Sub(sprite.Size()).Div(2)), style)
}

// Outline draws a line round the inside of r.
func (c *Canvas) Outline(dst *framebuf.Surface, r image.Rectangle, color framebuf.Color) {
	c.Blitter.Fill(dst, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), color)
	c.Blitter.Fill(dst, image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), color)
	c.Blitter.Fill(dst, image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y), color)
	c.Blitter.Fill(dst, image.Rect(r.Max.X-1, r.Min.Y, r.Max.X, r.Max.Y), color)
}
