package tilemap

import (
	"cmp"
	"errors"
	"image"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// placedTile is a picture on the map: a cell, a tile object, or one repeat of an image layer.
type placedTile struct {
	*picture
	at   image.Point
	foot image.Point // the point of the ground that it stands on
}

// placer turns layers into placed tiles.
type placer struct {
	*Map
	*pictureSet
	canvas      image.Rectangle
	within      image.Rectangle // the cells that are placed
	imageLayers map[*tiled.Layer]*tiled.Tile
}

var everywhere = image.Rect(math.MinInt32, math.MinInt32, math.MaxInt32, math.MaxInt32)

func newPlacer(m *Map, zoom int, still bool) *placer {
	return &placer{m, newPictureSet(m.sheets, zoom, still), m.Canvas(), everywhere, map[*tiled.Layer]*tiled.Tile{}}
}

// each calls use for the placed tiles of a layer, in the order of drawing, until there is an error.
func (s *placer) each(l *tiled.Layer, use func(placedTile) error) (err error) {
	switch {
	case !l.Visible || l.Opacity == 0 || l.Tint.A == 0:
	case l.Kind == tiled.TileLayer:
		err = s.eachCell(l, use)
	case l.Kind == tiled.ObjectLayer:
		err = s.eachObject(l, use)
	case l.Image != nil:
		err = s.eachRepeat(l, use)
	}
	if errors.Is(err, errBlend) {
		return l.Errorf("layer %q: %w", l.Name, err)
	}
	return err
}

// cellVariant returns the variant of a cell, and where it is placed from the corner of the cell's box.
func (g geometry) cellVariant(l *tiled.Layer, c tiled.Cell) (variant, image.Point) {
	t := g.Tile(c)
	room := t.Rect.Size()
	if t.Set.FitGrid || t.Deleted() {
		room = g.TileSize
	}
	corner := toFixed(image.Pt(0, g.cell.Y-room.Y)).Add(l.Offset)
	k := variant{tile: t, size: toFixed(room), flip: c.Flip(), rotation: noRotation, blend: l.Blend, tint: l.Tint, opacity: l.Opacity}
	if t.Deleted() {
		k.flip = 0
	} else if g.Orientation == tiled.Hexagonal {
		flip, degrees := c.HexTurn()
		k.flip, k.rotation = flip, rotationOf(tiled.Fixed(degrees)*tiled.One)
	}
	return k.placedAt(corner.Add(toCentre(t, k.size, k.flip)))
}

func (s *placer) eachCell(l *tiled.Layer, use func(placedTile) error) (err error) {
	kinds, offset, shifts := map[tiled.Cell]placedTile{}, round(l.Offset), s.halfPixelShifts(l)
	for at := range s.inOrder(l.Bounds.Intersect(s.within)) {
		c := l.At(at.X, at.Y)
		if c == 0 {
			continue
		}
		kind, known := kinds[c]
		if !known {
			var k variant
			k, kind.at = s.cellVariant(l, c)
			if kind.picture, err = s.picture(k, l.Source); err != nil {
				return err
			}
			kinds[c] = kind
		}
		box := s.Box(at).Add(shifts[(at.X+at.Y)&1])
		if err := use(placedTile{kind.picture, kind.at.Add(box.Min), centreOf(box).Add(offset)}); err != nil {
			return err
		}
	}
	return nil
}

// objectVariant returns the variant of a tile object, and where it is placed.
func (g geometry) objectVariant(l *tiled.Layer, o *tiled.Object) (variant, image.Point) {
	k := variant{tile: o.Tile, size: o.Size, flip: o.Flip, rotation: rotationOf(o.Rotation), blend: l.Blend, tint: l.Tint, opacity: l.Opacity * o.Opacity / tiled.One}
	anchor := g.Anchor(o)
	corner := half(tiled.Point{X: -o.Size.X * tiled.Fixed(anchor.X), Y: -o.Size.Y * tiled.Fixed(anchor.Y)})
	centre := k.rotation.apply(corner.Add(toCentre(o.Tile, o.Size, o.Flip)))
	return k.positive().placedAt(g.project(o.At).Add(l.Offset).Add(centre))
}

func (s *placer) eachObject(l *tiled.Layer, use func(placedTile) error) error {
	var objects []*tiled.Object
	for i := range l.Objects {
		if o := &l.Objects[i]; o.Tile != nil && o.Visible && o.Opacity > 0 && !s.Omit[o] {
			objects = append(objects, o)
		}
	}
	if !l.IndexOrder {
		slices.SortStableFunc(objects, func(a, b *tiled.Object) int { return cmp.Compare(a.At.Y, b.At.Y) })
	}
	for _, o := range objects {
		k, at := s.objectVariant(l, o)
		box := k.bounds().Add(at)
		if !box.Overlaps(s.canvas) {
			continue
		}
		p, err := s.picture(k, o.Source)
		if err == nil {
			err = use(placedTile{p, at, image.Pt(at.X, box.Max.Y-min(box.Dy(), s.cell.Y)/2)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *placer) eachRepeat(l *tiled.Layer, use func(placedTile) error) error {
	size := l.Image.Size
	if err := s.images.count(l.Image); err != nil || size.X*size.Y == 0 {
		return err
	}
	if s.imageLayers[l] == nil {
		s.imageLayers[l] = &tiled.Tile{Set: new(tiled.Tileset), Image: l.Image, Rect: image.Rectangle{Max: size}}
	}
	k := variant{tile: s.imageLayers[l], size: toFixed(size), rotation: noRotation, blend: l.Blend, tint: l.Tint, opacity: l.Opacity}
	k, at := k.placedAt(l.Offset.Add(half(k.size)))
	if s.Orientation == tiled.Isometric { // it is placed from the left of the map, not from its top corner
		at.X -= s.Size.Y * s.cell.X / 2
	}
	p, err := s.picture(k, l.Source)
	if err != nil {
		return err
	}
	repeats := covering(s.canvas.Sub(at.Add(p.box.Min)), size)
	if !l.RepeatX {
		repeats = repeats.Intersect(image.Rect(0, repeats.Min.Y, 1, repeats.Max.Y))
	}
	if !l.RepeatY {
		repeats = repeats.Intersect(image.Rect(repeats.Min.X, 0, repeats.Max.X, 1))
	}
	for n := range foreign.Points(repeats) {
		here := at.Add(image.Pt(n.X*size.X, n.Y*size.Y))
		if err := use(placedTile{p, here, here}); err != nil {
			return err
		}
	}
	return nil
}
