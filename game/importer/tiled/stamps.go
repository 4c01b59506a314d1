package tiled

import (
	"cmp"
	"errors"
	"image"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/game/importer/internal/foreign"
)

// picture is a look, and its pixels once they are wanted.
type picture struct {
	look
	animation
	id     int32
	box    image.Rectangle // the look's bounds
	pixels []*image.NRGBA  // by phase
	ink    image.Rectangle
}

// stamp is a picture on the map: a cell, a tile object, or one repeat of an image layer.
type stamp struct {
	*picture
	at   image.Point
	foot image.Point // the point of the ground that it stands on
}

// stamper turns layers into stamps. It decodes no pixels until load is called.
type stamper struct {
	lattice
	canvas     image.Rectangle
	zoom       int
	still      bool // animations keep to their first frame
	images     *images
	rhythms    *rhythms
	animations map[*tiled.Tile]animation
	backdrops  map[*tiled.Layer]*tiled.Tile
	byLook     map[look]*picture
	pictures   []*picture // by id
	pixels     int64
}

func newStamper(fsys fs.FS, g lattice, zoom int, still bool) *stamper {
	return &stamper{
		lattice: g, canvas: g.canvas(), zoom: zoom, still: still, images: newImages(fsys), rhythms: newRhythms(),
		animations: map[*tiled.Tile]animation{}, backdrops: map[*tiled.Layer]*tiled.Tile{}, byLook: map[look]*picture{},
	}
}

// each calls use for the stamps of a layer, in the order of drawing, until there is an error.
func (s *stamper) each(l *tiled.Layer, use func(stamp) error) (err error) {
	defer func() {
		if errors.Is(err, errBlend) {
			err = l.Errorf("layer %q: %w", l.Name, err)
		}
	}()
	switch {
	case !l.Visible || l.Opacity == 0 || l.Tint.A == 0:
		return nil
	case l.Kind == tiled.TileLayer:
		return s.eachCell(l, use)
	case l.Kind == tiled.ObjectLayer:
		return s.eachObject(l, use)
	case l.Image != nil:
		return s.eachRepeat(l, use)
	}
	return nil
}

// cellLook returns the look of a cell, and where it is placed from the corner of the cell's box.
func (g lattice) cellLook(l *tiled.Layer, c tiled.Cell) (look, image.Point) {
	t := g.Tile(c)
	room := t.Rect.Size()
	if t.Set.FitGrid || t.Deleted() {
		room = g.TileSize
	}
	corner := exact(image.Pt(0, g.cell.Y-room.Y)).Add(l.Offset)
	k := look{tile: t, size: exact(room), flip: c.Flip(), turn: unturned, blend: l.Blend, tint: l.Tint, opacity: l.Opacity}
	if t.Deleted() {
		k.flip = 0
	} else if g.Orientation == tiled.Hexagonal {
		flip, degrees := c.HexTurn()
		k.flip, k.turn = flip, turnOf(tiled.Fixed(degrees)*tiled.One)
	}
	return k.placedAt(corner.Add(toCentre(t, k.size, k.flip)))
}

func (s *stamper) eachCell(l *tiled.Layer, use func(stamp) error) (err error) {
	kinds, offset, nudges := map[tiled.Cell]stamp{}, round(l.Offset), s.nudges(l)
	for at := range s.inOrder(l.Bounds) {
		c := l.At(at.X, at.Y)
		if c == 0 {
			continue
		}
		kind, known := kinds[c]
		if !known {
			var k look
			k, kind.at = s.cellLook(l, c)
			if kind.picture, err = s.picture(k, l.Source); err != nil {
				return err
			}
			kinds[c] = kind
		}
		box := s.box(at).Add(nudges[(at.X+at.Y)&1])
		if err := use(stamp{kind.picture, kind.at.Add(box.Min), centreOf(box).Add(offset)}); err != nil {
			return err
		}
	}
	return nil
}

// objectLook returns the look of a tile object, and where it is placed.
func (g lattice) objectLook(l *tiled.Layer, o *tiled.Object) (look, image.Point) {
	k := look{tile: o.Tile, size: o.Size, flip: o.Flip, turn: turnOf(o.Rotation), blend: l.Blend, tint: l.Tint, opacity: l.Opacity * o.Opacity / tiled.One}
	anchor := g.Anchor(o)
	corner := half(tiled.Point{X: -o.Size.X * tiled.Fixed(anchor.X), Y: -o.Size.Y * tiled.Fixed(anchor.Y)})
	centre := k.turn.apply(corner.Add(toCentre(o.Tile, o.Size, o.Flip)))
	return k.positive().placedAt(g.project(o.At).Add(l.Offset).Add(centre))
}

func (s *stamper) eachObject(l *tiled.Layer, use func(stamp) error) error {
	var objects []*tiled.Object
	for i := range l.Objects {
		if o := &l.Objects[i]; o.Tile != nil && o.Visible && o.Opacity > 0 {
			objects = append(objects, o)
		}
	}
	if !l.IndexOrder {
		slices.SortStableFunc(objects, func(a, b *tiled.Object) int { return cmp.Compare(a.At.Y, b.At.Y) })
	}
	for _, o := range objects {
		k, at := s.objectLook(l, o)
		box := k.bounds().Add(at)
		if !box.Overlaps(s.canvas) {
			continue
		}
		p, err := s.picture(k, o.Source)
		if err == nil {
			err = use(stamp{p, at, image.Pt(at.X, box.Max.Y-min(box.Dy(), s.cell.Y)/2)})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *stamper) eachRepeat(l *tiled.Layer, use func(stamp) error) error {
	size := l.Image.Size
	if err := s.images.count(l.Image); err != nil || size.X*size.Y == 0 {
		return err
	}
	if s.backdrops[l] == nil {
		s.backdrops[l] = &tiled.Tile{Set: new(tiled.Tileset), Image: l.Image, Rect: image.Rectangle{Max: size}}
	}
	k := look{tile: s.backdrops[l], size: exact(size), turn: unturned, blend: l.Blend, tint: l.Tint, opacity: l.Opacity}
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
		if err := use(stamp{p, here, here}); err != nil {
			return err
		}
	}
	return nil
}

// picture returns the one picture of a look, and counts a new one toward the limits.
func (s *stamper) picture(k look, user tiled.Source) (*picture, error) {
	if p := s.byLook[k]; p != nil {
		return p, nil
	}
	a, known := s.animations[k.tile]
	if !known {
		a = s.rhythms.animate(k.tile, s.still)
		s.animations[k.tile] = a
		for _, frame := range a.frames {
			if err := s.images.count(frame.Image); err != nil {
				return nil, err
			}
		}
	}
	const least, limit = 256, maxLookMegapixels << 20 // even a tiny frame takes memory
	p := &picture{look: k, animation: a, id: int32(len(s.pictures)), box: k.bounds()}
	s.pixels += min(max(areaOf(p.box), least), limit+1) * int64(len(a.frames)*s.zoom*s.zoom)
	if s.pixels > limit || len(s.pictures) == maxLooks {
		return nil, user.Errorf("the map is too large to draw: with this tile of %dx%d, its different tiles are over the limit of %d, or %d megapixels",
			p.box.Dx(), p.box.Dy(), maxLooks, maxLookMegapixels)
	}
	s.byLook[k], s.pictures = p, append(s.pictures, p)
	return p, nil
}

// load paints every picture that has been met.
func (s *stamper) load() error {
	for _, p := range s.pictures {
		for _, frame := range p.frames {
			img, err := s.paint(p.look, frame)
			if err != nil {
				return err
			}
			if visible := asset.Trim(img); visible != nil {
				p.ink = p.ink.Union(visible.Rect)
			}
			p.pixels = append(p.pixels, img)
		}
	}
	return nil
}

func (s *stamper) paint(k look, frame *tiled.Tile) (*image.NRGBA, error) {
	if frame.Deleted() {
		box := crossedBox(ceil(k.size))
		k.tint = untinted
		return k.paint(&tiled.Tile{Set: new(tiled.Tileset), Rect: box.Rect}, box), nil
	}
	sheet, err := s.images.sheetOf(frame)
	if err != nil {
		return nil, err
	}
	return k.paint(frame, sheet), nil
}
