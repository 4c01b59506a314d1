package tilemap

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

var untinted = color.NRGBA{255, 255, 255, 255}

// variant is all that decides the pixels of a placed tile. In order, the tile is
// stretched to size, flipped and turned about its centre.
type variant struct {
	tile     *tiled.Tile
	size     tiled.Point
	flip     tiled.Flip
	rotation rotation
	centre   tiled.Point // within the pixel at which it is placed
	tint     color.NRGBA
	opacity  tiled.Fixed
	blend    tiled.Blend // with what is beneath
}

// fitted returns the size at which a tile fills, or fits in, some room.
func fitted(t *tiled.Tile, room tiled.Point) tiled.Point {
	if !t.Set.PreserveAspect || t.Deleted() {
		return room
	}
	w, h := tiled.Fixed(t.Rect.Dx()), tiled.Fixed(t.Rect.Dy())
	return tiled.Point{X: min(room.X, room.Y*w/h), Y: min(room.Y, room.X*h/w)}
}

// toCentre leads from the top left of the room in which a tile is drawn to the tile's centre.
func toCentre(t *tiled.Tile, room tiled.Point, flip tiled.Flip) tiled.Point {
	if t.Deleted() {
		return half(room)
	}
	centre := half(room).Add(stretch(toFixed(t.Set.Offset), t.Rect.Size(), fitted(t, room)))
	if flip&tiled.FlipDiagonal != 0 { // the bottom left corner stays where it is
		shift := (room.Y - room.X) / 2
		centre = centre.Add(tiled.Point{X: shift, Y: shift})
	}
	return centre
}

// positive turns a negative width or height into the flip that it stands for.
func (k variant) positive() variant {
	if k.size.X > 0 && k.size.Y > 0 {
		return k
	}
	across, down := tiled.FlipHorizontal, tiled.FlipVertical
	if k.flip&tiled.FlipDiagonal != 0 {
		across, down = down, across
	}
	if k.size = fitted(k.tile, k.size); k.size.X < 0 {
		k.size.X, k.flip = -k.size.X, k.flip^across
	}
	if k.size.Y < 0 {
		k.size.Y, k.flip = -k.size.Y, k.flip^down
	}
	return k
}

// placedAt returns the variant with its centre at a point, and the pixel at which
// that variant is placed. A tile that is neither stretched nor turned keeps to whole pixels.
func (k variant) placedAt(centre tiled.Point) (variant, image.Point) {
	if k.rotation == noRotation && k.size == toFixed(k.tile.Rect.Size()) {
		reach := k.halfExtent()
		centre = toFixed(round(centre.Sub(reach))).Add(reach)
	}
	at := floor(centre)
	k.centre = clamp(centre).Sub(toFixed(at))
	return k, at
}

// halfExtent leads from the centre to the bottom right of the rectangle around the tile.
func (k variant) halfExtent() tiled.Point {
	r := half(k.size)
	if k.flip&tiled.FlipDiagonal != 0 {
		r.X, r.Y = r.Y, r.X
	}
	a, b := k.rotation.apply(r), k.rotation.apply(tiled.Point{X: r.X, Y: -r.Y})
	return tiled.Point{X: max(a.X, -a.X, b.X, -b.X), Y: max(a.Y, -a.Y, b.Y, -b.Y)}
}

// bounds is relative to the pixel at which the variant is placed.
func (k variant) bounds() image.Rectangle {
	return image.Rectangle{floor(k.centre.Sub(k.halfExtent())), ceil(k.centre.Add(k.halfExtent()))}
}

func (k variant) mirror(p tiled.Point) tiled.Point {
	if k.flip&tiled.FlipHorizontal != 0 {
		p.X = -p.X
	}
	if k.flip&tiled.FlipVertical != 0 {
		p.Y = -p.Y
	}
	return p
}

func (k variant) transpose(p tiled.Point) tiled.Point {
	if k.flip&tiled.FlipDiagonal != 0 {
		p.X, p.Y = p.Y, p.X
	}
	return p
}

// place returns where a point of the tile, from its top left, ends up.
func (k variant) place(p tiled.Point) tiled.Point {
	size := fitted(k.tile, k.size)
	p = stretch(p, k.tile.Rect.Size(), size).Sub(half(size))
	return k.centre.Add(k.rotation.apply(k.mirror(k.transpose(p))))
}

// paint draws one frame of the tile's animation, with each pixel from the nearest of the sheet.
func (k variant) paint(frame *tiled.Tile, sheet *image.NRGBA) *image.NRGBA {
	from, bounds := frame.Rect, k.bounds()
	if k.size == toFixed(from.Size()) && bounds.Size() == from.Size() && k.flip == 0 && k.rotation == noRotation && k.tint == untinted && k.opacity == tiled.One {
		shared := sheet.SubImage(from).(*image.NRGBA)
		shared.Rect = bounds
		return shared
	}
	// Qt samples a hair above and left of a pixel's middle, which settles ties.
	const middle = tiled.One/2 - 1
	img, size := image.NewNRGBA(bounds), fitted(frame, k.size)
	toMiddle := tiled.Point{X: middle, Y: middle}.Sub(k.centre)
	for at := range foreign.Points(bounds) {
		p := k.transpose(k.mirror(k.rotation.undo(toFixed(at).Add(toMiddle)))).Add(half(size))
		if p.X >= 0 && p.Y >= 0 && p.X < size.X && p.Y < size.Y {
			x, y := p.X*tiled.Fixed(from.Dx())/size.X, p.Y*tiled.Fixed(from.Dy())/size.Y
			img.SetNRGBA(at.X, at.Y, k.shade(sheet.NRGBAAt(from.Min.X+int(x), from.Min.Y+int(y))))
		}
	}
	return img
}

// shade applies the tint and the opacity. As in Tiled, a translucent pixel is
// laid over white before it is tinted.
func (k variant) shade(c color.NRGBA) color.NRGBA {
	a := int64(c.A)
	if k.tint != untinted {
		tinted := func(v, by uint8) uint8 { return uint8(((int64(v)*a+255*(255-a))*int64(by) + 255*255/2) / (255 * 255)) }
		c.R, c.G, c.B = tinted(c.R, k.tint.R), tinted(c.G, k.tint.G), tinted(c.B, k.tint.B)
	}
	const whole = 255 * int64(tiled.One)
	c.A = uint8((a*int64(k.tint.A)*int64(k.opacity) + whole/2) / whole)
	return c
}
