package tilemap

import (
	"image"
	"image/color"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// imageKey is an image file with a colour key.
type imageKey struct {
	path string
	key  color.NRGBA
}

// images decodes each source once.
type images struct {
	sheets  *Sheets
	decoded map[imageKey]*image.NRGBA // nil for those that have only been counted
	pixels  int64
}

// count adds an image that is shown toward the limit, by its header. A deleted tile's is nil.
func (im *images) count(img *tiled.Image) error {
	if img == nil {
		return nil
	} else if _, counted := im.decoded[imageKey{img.Path, img.Key}]; counted || img.Err != nil {
		return img.Err
	}
	im.decoded[imageKey{img.Path, img.Key}] = nil
	if im.pixels += areaOf(image.Rectangle{Max: img.Size}); im.pixels > maxImageMegapixels<<20 {
		return img.Errorf("%s: the map's images are over the limit of %d megapixels in all", img.Path, maxImageMegapixels)
	}
	return nil
}

// sheetOf returns the image that holds a tile, with its key made transparent.
func (im *images) sheetOf(t *tiled.Tile) (sheet *image.NRGBA, err error) {
	s := imageKey{t.Image.Path, t.Image.Key}
	if sheet = im.decoded[s]; sheet == nil {
		if sheet, err = im.sheets.decode(t.Image); err != nil {
			return nil, err
		}
		im.decoded[s] = sheet
	}
	if !t.Rect.In(sheet.Rect) {
		return nil, t.Image.Errorf("tile %d is outside %s, which is %dx%d", t.ID, s.path, sheet.Rect.Dx(), sheet.Rect.Dy())
	}
	return sheet, nil
}

// crossedBox is what Tiled shows for a deleted tile: a dark box with red edges and diagonals.
func crossedBox(size image.Point) *image.NRGBA {
	img, last := image.NewNRGBA(image.Rectangle{Max: size}), size.Sub(image.Pt(1, 1))
	long := int64(max(last.X, last.Y, 1))
	for at := range foreign.Points(img.Rect) {
		through := int64(255) // how much the red lets through
		for _, x := range [...]int{at.X, last.X - at.X} {
			off := int64(x)*int64(last.Y) - int64(at.Y)*int64(last.X)
			through = through * min(max(off, -off), long) / long
		}
		if !at.In(img.Rect.Inset(1)) {
			through = 0
		}
		alpha := 255 - through/2
		img.SetNRGBA(at.X, at.Y, color.NRGBA{R: uint8((255 - through) * 255 / alpha), A: uint8(alpha)})
	}
	for _, at := range foreign.Corners(image.Rectangle{Max: last}) { // the lines end in the middle of these
		img.SetNRGBA(at.X, at.Y, color.NRGBA{R: 255, A: 223})
	}
	img.SetNRGBA(last.X, last.Y, color.NRGBA{R: 238, A: 239}) // the dark box lies under this one
	return img
}

// magnify makes each pixel a square, and the corner the origin.
func magnify(img *image.NRGBA, zoom int) *image.NRGBA {
	moved := *img
	moved.Rect = image.Rectangle{Max: img.Rect.Size()}
	return asset.Magnify(&moved, zoom)
}
