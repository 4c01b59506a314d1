package tilemap

import (
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// Look is a tile as an object shows it, apart from any map. The zero Look is none.
type Look struct {
	Tile *tiled.Tile
	Size tiled.Point // in the map's pixels; that of the tile if it is zero
	Flip tiled.Flip
	Zoom int
}

// Pieces draws a look with the middle of its bottom edge at the origin.
func (s *Sheets) Pieces(look Look) ([]Piece, error) {
	if look.Size == (tiled.Point{}) {
		look.Size = toFixed(look.Tile.Rect.Size())
	}
	k := variant{tile: look.Tile, size: look.Size, flip: look.Flip, rotation: noRotation, tint: untinted, opacity: tiled.One}
	corner := tiled.Point{X: -look.Size.X / 2, Y: min(-look.Size.Y, 0)}
	k, at := k.positive().placedAt(corner.Add(toCentre(look.Tile, look.Size, look.Flip)))
	pictures := newPictureSet(s, look.Zoom, false)
	p, err := pictures.picture(k, look.Tile.Source)
	if err == nil {
		err = pictures.load()
	}
	if err != nil {
		return nil, err
	}
	pieces, err := p.cut(look.Zoom)
	for i := range pieces {
		pieces[i].Corner = pieces[i].Corner.Add(at.Mul(look.Zoom))
	}
	return pieces, err
}

// Foot returns the pixel of the map at the middle of the bottom edge of a tile object that is not turned.
func (m *Map) Foot(l *tiled.Layer, o *tiled.Object) image.Point {
	anchor := m.Anchor(o)
	down := max(o.Size.Y*tiled.Fixed(2-anchor.Y), -o.Size.Y*tiled.Fixed(anchor.Y))
	return round(m.project(o.At).Add(l.Offset).Add(half(tiled.Point{X: o.Size.X * tiled.Fixed(1-anchor.X), Y: down})))
}
