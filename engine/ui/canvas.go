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

// PlaqueBorder is how far the plaque's frame reaches into its rectangle.
const PlaqueBorder = 5

// Skin is the art of the interface. An empty sprite draws nothing.
type Skin struct {
	Panel, Wood, Parchment rleasm.Sprite // opaque, and tiled

	// Frames are cut in thirds each way: corners are drawn once, and the rest is tiled.
	WindowFrame, PlaqueFrame rleasm.Sprite // hollow
	SlotFrame, ButtonFrame   rleasm.Sprite // filled

	Palette  Palette
	Untitled bool // the title screen's picture has the game's name in it
}

// Theme is what the interface is drawn with.
type Theme struct {
	Blitter *blitter.Blitter
	Skin
	Fonts Fonts
}

// On returns a canvas that draws on dst.
func (t *Theme) On(dst *framebuf.Surface) Canvas { return Canvas{t, dst} }

// Canvas draws on a surface with a theme.
type Canvas struct {
	*Theme
	Dst *framebuf.Surface
}

// Clipped returns a canvas that draws only within r.
func (c Canvas) Clipped(r image.Rectangle) Canvas { return c.On(new(c.Dst.Sub(r))) }

// Pen returns a pen that writes on the canvas.
func (c Canvas) Pen(font *Font, color framebuf.Color) Pen {
	return Pen{c.Blitter, c.Dst, font, color, c.Palette}
}

// Fill is Blitter.Fill.
func (c Canvas) Fill(r image.Rectangle, color framebuf.Color) {
	c.Blitter.Fill(c.Dst, r, c.Palette.Of(color))
}

// Shade is Blitter.Shade.
func (c Canvas) Shade(r image.Rectangle, color framebuf.Color, alpha uint8) {
	c.Blitter.Shade(c.Dst, r, c.Palette.Of(color), alpha)
}

// Copy is Blitter.Tile.
func (c Canvas) Copy(src *framebuf.Surface, at image.Point) { c.Blitter.Tile(c.Dst, src, at) }

// Outline draws a line round the inside of r.
func (c Canvas) Outline(r image.Rectangle, color framebuf.Color) {
	c.Fill(Box(r.Min.X, r.Min.Y, r.Dx(), 1), color)
	c.Fill(Box(r.Min.X, r.Max.Y-1, r.Dx(), 1), color)
	c.Fill(Box(r.Min.X, r.Min.Y, 1, r.Dy()), color)
	c.Fill(Box(r.Max.X-1, r.Min.Y, 1, r.Dy()), color)
}

// Diamond fills one about a point.
func (c Canvas) Diamond(at image.Point, radius int, color framebuf.Color) {
	for y := -radius; y <= radius; y++ {
		half := radius - max(y, -y)
		c.Fill(image.Rect(-half, y, half+1, y+1).Add(at), color)
	}
}

// Cover tiles r with a texture.
func (c Canvas) Cover(r image.Rectangle, texture rleasm.Sprite) {
	c.repeat(r, texture, image.Rectangle{Max: texture.Size()})
}

// Frame stretches a frame over r. If r is smaller than the corners, they are cut where they meet.
func (c Canvas) Frame(r image.Rectangle, frame rleasm.Sprite) {
	size := frame.Size()
	toX, fromX := thirds(r.Min.X, r.Max.X, size.X)
	toY, fromY := thirds(r.Min.Y, r.Max.Y, size.Y)
	for row := range 3 {
		for column := range 3 {
			c.repeat(image.Rect(toX[column], toY[row], toX[column+1], toY[row+1]),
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
func (c Canvas) repeat(r image.Rectangle, sprite rleasm.Sprite, part image.Rectangle) {
	if part.Empty() {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y += part.Dy() {
		for x := r.Min.X; x < r.Max.X; x += part.Dx() {
			at := image.Pt(x, y).Sub(part.Min)
			clip := c.Dst.Sub(part.Add(at).Intersect(r))
			c.Blitter.Sprite(&clip, sprite, at)
		}
	}
}

// Board draws wood in a window's frame.
func (c Canvas) Board(r image.Rectangle) {
	c.Cover(r, c.Wood)
	c.Frame(r, c.WindowFrame)
}

// Inlay sinks a texture into r, in the plaque's frame.
func (c Canvas) Inlay(r image.Rectangle, texture rleasm.Sprite) {
	c.Cover(r, texture)
	c.Frame(r, c.PlaqueFrame)
}

// Key draws a button with a label.
func (c Canvas) Key(r image.Rectangle, label string) {
	c.Frame(r, c.ButtonFrame)
	c.Pen(c.Fonts.Bold(), Ink).Centred(r.Inset(3), Baseline(r).Y, label)
}

// Slot draws an empty one, lit enough for dark icons to show.
func (c Canvas) Slot(r image.Rectangle) {
	c.Frame(r, c.SlotFrame)
	c.Shade(r.Inset(4), Ash, blitter.Opaque/5)
}

// Well draws a dark box for a value.
func (c Canvas) Well(r image.Rectangle) {
	c.Shade(r, Night, blitter.Opaque*3/5)
	c.Outline(r, Sepia)
}

// Icon draws a sprite in the middle of r, and clipped to it.
func (c Canvas) Icon(r image.Rectangle, sprite rleasm.Sprite, style blitter.Style) {
	c.Blitter.Draw(c.Clipped(r).Dst, sprite, r.Min.Add(r.Size().Sub(sprite.Size()).Div(2)), style)
}

// Portrait draws a face in the plaque's frame.
func (c Canvas) Portrait(r image.Rectangle, face rleasm.Sprite) {
	c.Cover(r, c.Panel)
	c.Icon(r, face, blitter.Style{})
	c.Frame(r, c.PlaqueFrame)
}
