package asset

import (
	"image"
	"image/draw"
)

// cut is where a frame lies in the PNG. An empty one is blank.
type cut struct {
	source image.Rectangle
	offset image.Point // from the anchor to its corner
	over   *cut        // the next layer up, if the frame has several

	mirrored, fallen bool // as by the functions of those names
}

// bounds covers every layer, about the anchor.
func (c *cut) bounds() (all image.Rectangle) {
	for ; c != nil; c = c.over {
		all = all.Union(image.Rectangle{Max: c.source.Size()}.Add(c.offset))
	}
	return all
}

// image returns the frame about its anchor. One of a single layer shares the picture's memory.
func (c *cut) image(picture *image.NRGBA) *image.NRGBA {
	if c.over == nil {
		img := picture.SubImage(c.source).(*image.NRGBA)
		img.Rect = img.Rect.Sub(img.Rect.Min).Add(c.offset)
		return img
	}
	img := image.NewNRGBA(c.bounds())
	for ; c != nil; c = c.over {
		draw.Draw(img, image.Rectangle{Max: c.source.Size()}.Add(c.offset), picture, c.source.Min, draw.Over)
	}
	return img
}

// frame returns a cut as it is drawn, or nil if it is blank.
func (l *Layout) frame(c cut, picture *image.NRGBA) *image.NRGBA {
	img := Trim(c.image(picture))
	if img == nil {
		return nil
	}
	if c.mirrored {
		img = mirrored(img)
	}
	if c.fallen {
		img = fallen(img)
	}
	img = Magnify(img, l.scale)
	img.Rect = img.Rect.Add(image.Pt(0, l.drop))
	return img
}

// bounds covers what frame returns.
func (l *Layout) bounds(c cut) image.Rectangle {
	r := c.bounds()
	if c.mirrored {
		r = mirroredRect(r)
	}
	if c.fallen {
		r = fallenRect(r)
	}
	return image.Rectangle{r.Min.Mul(l.scale), r.Max.Mul(l.scale)}.Add(image.Pt(0, l.drop))
}

// PictureSize returns the size that the sheet's PNG states.
func (l *Layout) PictureSize() image.Point { return l.size }

// ClipBounds covers every frame of a clip as it is cut from the PNG, before its blank edges are trimmed.
func (l *Layout) ClipBounds(clip int) (all image.Rectangle) {
	for i := 0; clip < len(l.cuts) && i < len(l.cuts[clip]); i++ {
		all = all.Union(l.bounds(l.cuts[clip][i]))
	}
	return all
}
