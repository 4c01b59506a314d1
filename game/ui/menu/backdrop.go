package menu

import (
	"errors"
	"image"
	"image/color"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// The pictures of the menus. Each is a file of that name in ownFolder, or else a sheet in sheetFolder.
const (
	titleArt, victoryArt   = "title", "victory"
	ownFolder, sheetFolder = "art/", "art/ui/title/"
)

// paintArt shows the first of some pictures that the content has, or else stone. A file is fitted, and a sheet fills the canvas.
// It returns the height of the black bar above it.
func (m *Menus) paintArt(c ui.Canvas, names ...string) (bar int) {
	for _, name := range names {
		own, err := asset.ReadStill(m.Scenario().FS, ownFolder+name)
		if own != nil {
			return fit(c, own)
		} else if err != nil {
			m.Warn(err)
		}
	}
	for _, name := range names {
		sheet, err := asset.ReadSheet(m.Scenario().FS, sheetFolder+name)
		if err == nil && len(sheet.Clips) > 0 && sheet.Clips[0].Frames[0].Image != nil {
			cover(c.Dst, sheet.Clips[0].Frames[0].Image)
			return 0
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			m.Warn(err)
		}
	}
	c.Cover(c.Dst.Rect, c.Panel)
	return 0
}

// fit shows all of a picture, as large as it can be, on black. It returns where its top is.
func fit(c ui.Canvas, src *image.NRGBA) (top int) {
	img := asset.Fit(src, c.Dst.Rect.Size())
	corner := c.Dst.Rect.Min.Add(c.Dst.Rect.Size().Sub(img.Rect.Size()).Div(2))
	c.Fill(c.Dst.Rect, 0)
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			r, g, b, _ := img.NRGBAAt(x, y).RGBA()
			c.Dst.Pix[c.Dst.Offset(corner.X+x, corner.Y+y)] = uint16(framebuf.RGB(uint8(r>>8), uint8(g>>8), uint8(b>>8)))
		}
	}
	return corner.Y
}

// drawTitle writes the game's name over its picture, unless that has it. A sheet's picture has room for it left of the middle.
func (m *Menus) drawTitle(c ui.Canvas, l *logo) {
	size := c.Dst.Rect.Size()
	at := size.Div(2)
	_, noFile := asset.FindSheet(m.Scenario().FS, ownFolder+titleArt)
	if _, noSheet := asset.FindSheet(m.Scenario().FS, sheetFolder+titleArt); noFile != nil && noSheet == nil {
		at.X = size.X * 3 / 8
	}
	if !c.Untitled {
		m.drawLogo(c, l, m.Scenario().Title, image.Pt(at.X, size.Y/6))
	}
}

// cover scales a picture, bilinearly, until it fills dst. What is left over is cut from both sides.
func cover(dst *framebuf.Surface, src *image.NRGBA) {
	const one = 256
	to, from := dst.Rect.Size(), src.Rect.Size()
	shown := image.Pt(min(from.X*one, from.Y*one*to.X/to.Y), min(from.Y*one, from.X*one*to.Y/to.X))
	// tap gives the two pixels that a position falls between, and the share of the second.
	tap := func(at, to, shown, from int) (first, second, share int) {
		position := min(max((from*one-shown)/2+int(int64(2*at+1)*int64(shown)/int64(2*to))-one/2, 0), (from-1)*one)
		return position / one, min(position/one+1, from-1), position % one
	}
	columns := make([][3]int, to.X)
	for x := range columns {
		first, second, share := tap(x, to.X, shown.X, from.X)
		columns[x] = [3]int{4 * first, 4 * second, share}
	}
	for y := range to.Y {
		first, second, down := tap(y, to.Y, shown.Y, from.Y)
		above, below, row := src.Pix[first*src.Stride:], src.Pix[second*src.Stride:], dst.Row(y)
		for x, c := range columns {
			var rgb [3]uint8
			for i := range rgb {
				top, bottom := int(above[c[0]+i])*(one-c[2])+int(above[c[1]+i])*c[2], int(below[c[0]+i])*(one-c[2])+int(below[c[1]+i])*c[2]
				rgb[i] = uint8((top*(one-down) + bottom*down) / (one * one))
			}
			row[x] = uint16(framebuf.RGB(rgb[0], rgb[1], rgb[2]))
		}
	}
}

// logo is a heading in gold, made for one size of screen.
type logo struct {
	screen image.Point
	sprite rleasm.Sprite
	bar    int // the height of the black bar above the picture behind it
}

// drawLogo centres one on a point, at a size that suits the screen.
func (m *Menus) drawLogo(c ui.Canvas, l *logo, text string, at image.Point) {
	if screen := c.Dst.Rect.Size(); l.screen != screen {
		const headingSize = 19
		size := max(min(min(screen.Y, 1080)/6, screen.X*3/5*headingSize/max(c.Fonts.Heading().Width(text), 1)), 12)
		letters := c.Fonts.Lettering(text, size)
		if room := screen.X * 3 / 4; letters.Rect.Dx() > room { // a game's own font may have any size and width
			size = max(size*room/letters.Rect.Dx(), 4)
			letters = c.Fonts.Lettering(text, size)
		}
		sprite, err := rleasm.Encode(gilded(letters, size))
		if l.screen, l.sprite = screen, sprite; err != nil {
			m.Warn(err)
		}
	}
	corner, height := at.Sub(l.sprite.Size().Div(2)), l.sprite.Size().Y
	if corner.Y < l.bar && l.bar < corner.Y+height { // it would lie across the picture's edge
		if corner.Y = l.bar; height <= l.bar {
			corner.Y = (l.bar - height) / 2
		}
	}
	c.Blitter.Sprite(c.Dst, l.sprite, corner)
}

// gilded returns letters in beaten gold, lit from above, with a dark rim and a shadow.
func gilded(letters *image.NRGBA, size int) *image.NRGBA {
	rim, bevel := max(size/36, 1), max(size/48, 1)
	out := image.NewNRGBA(letters.Rect.Inset(-4 * rim))
	ink := func(x, y int) int { return int(letters.NRGBAAt(x, y).A) }
	for y := out.Rect.Min.Y; y < out.Rect.Max.Y; y++ {
		depth := min(max(256+y*256*10/(size*7), 0), 256) // from the capitals' top to the base line
		for x := out.Rect.Min.X; x < out.Rect.Max.X; x++ {
			edge := ink(x-2*rim, y-3*rim) * 2 / 3
			for _, d := range [...]image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}} {
				edge = max(edge, ink(x+d.X*rim, y+d.Y*rim))
			}
			light := (ink(x+bevel, y+bevel) - ink(x-bevel, y-bevel)) / 4
			channel := func(top, foot, dark int) uint8 {
				gold := min(max(top+(foot-top)*depth/256+light, 0), 255)
				return uint8(dark + (gold-dark)*ink(x, y)/255)
			}
			out.SetNRGBA(x, y, color.NRGBA{channel(0xFF, 0xC8, 0x20), channel(0xEC, 0x80, 0x0C), channel(0xA8, 0x28, 0x08), uint8(edge)})
		}
	}
	return out
}
