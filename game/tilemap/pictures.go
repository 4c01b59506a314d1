package tilemap

import (
	"image"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// picture is a variant, and its pixels once they are wanted.
type picture struct {
	variant
	animation
	id     int32
	box    image.Rectangle // the variant's bounds
	pixels []*image.NRGBA  // by phase
	ink    image.Rectangle
}

// pictureSet has one picture of each variant. It decodes no pixels until load is called.
type pictureSet struct {
	zoom       int
	still      bool // animations keep to their first frame
	images     images
	timings    timings
	animations map[*tiled.Tile]animation
	byVariant  map[variant]*picture
	pictures   []*picture // by id
	pixels     int64
}

func newPictureSet(sheets *Sheets, zoom int, still bool) *pictureSet {
	return &pictureSet{
		zoom: zoom, still: still,
		images:     images{sheets: sheets, decoded: map[imageKey]*image.NRGBA{}},
		timings:    timings{known: map[string]*timing{}, joined: map[[2]*timing]*timing{}},
		animations: map[*tiled.Tile]animation{}, byVariant: map[variant]*picture{},
	}
}

// picture returns the one picture of a variant, and counts a new one toward the limits.
func (s *pictureSet) picture(k variant, user tiled.Source) (*picture, error) {
	if p := s.byVariant[k]; p != nil {
		return p, nil
	}
	a, known := s.animations[k.tile]
	if !known {
		a = s.timings.animate(k.tile, s.still)
		s.animations[k.tile] = a
		for _, frame := range a.frames {
			if err := s.images.count(frame.Image); err != nil {
				return nil, err
			}
		}
	}
	const least, limit = 256, maxVariantMegapixels << 20 // even a tiny frame takes memory
	p := &picture{variant: k, animation: a, id: int32(len(s.pictures)), box: k.bounds()}
	s.pixels += min(max(areaOf(p.box), least), limit+1) * int64(len(a.frames)*s.zoom*s.zoom)
	if s.pixels > limit || len(s.pictures) == maxVariants {
		return nil, user.Errorf("the map is too large to draw: with this tile of %dx%d, its different tiles are over the limit of %d, or %d megapixels",
			p.box.Dx(), p.box.Dy(), maxVariants, maxVariantMegapixels)
	}
	s.byVariant[k], s.pictures = p, append(s.pictures, p)
	return p, nil
}

// load paints every picture that has been met.
func (s *pictureSet) load() error {
	for _, p := range s.pictures {
		for _, frame := range p.frames {
			img, err := s.paint(p.variant, frame)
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

func (s *pictureSet) paint(k variant, frame *tiled.Tile) (*image.NRGBA, error) {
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

// trim gives each picture pixels of its own, so that keeping it does not keep its whole sheet.
func (s *pictureSet) trim() {
	for _, p := range s.pictures {
		for phase, shared := range p.pixels {
			own := image.NewNRGBA(p.ink)
			for y := p.ink.Min.Y; y < p.ink.Max.Y; y++ {
				copy(own.Pix[own.PixOffset(p.ink.Min.X, y):][:own.Stride], shared.Pix[shared.PixOffset(p.ink.Min.X, y):])
			}
			p.pixels[phase] = own
		}
	}
}
