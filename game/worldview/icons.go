package worldview

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	goodsSheet = "art/ui/icons/goods.toml"
	iconSide   = 32 // at most
)

// icons makes the icons of props, and keeps them in the picture cache.
type icons struct {
	goods    *outfit.Stills
	clothes  *outfit.Library
	anyMap   *levelbuild.Map // loads the picture of any prop
	pictures *picture.Cache
	faults   *faults
	known    map[propLook]iconEntry
}

type iconEntry struct {
	key  picture.Key
	tint blitter.Tint
	file bool // it is a picture of its own, which is drawn at that size on the ground too
}

// Icon returns a prop's icon, to be centred by its ink. It is the first there is of its own file, its clip among
// the goods, the icon of the item that it wears, its own picture made small, and a plain parcel.
// It is valid until the next Display.Tick. Nothing is allocated while the cache has it.
func (c *icons) Icon(p *world.Prop) (rleasm.Sprite, blitter.Tint) {
	var look propLook
	if p != nil && p.Object != nil {
		look = propLook{object: p.Object, aspect: aspectOf(p)}
	}
	entry := c.known[look]
	icon, found := c.pictures.Frame(entry.key)
	if !found {
		icon.Sprite = c.fileIcon(look.object)
		if entry.file = !icon.Sprite.Ink().Empty(); !entry.file {
			icon.Sprite, entry.tint = c.find(look)
		}
		entry.key = cmp.Or(entry.key, picture.NewKeys(1))
		icon, c.known[look] = c.pictures.Add(entry.key, icon), entry
	}
	return icon.Sprite, entry.tint
}

// fileIcon returns the picture that has the name of an object's icon, or else of the object, which may be nil.
func (c *icons) fileIcon(object *world.Object) rleasm.Sprite {
	if object == nil {
		return rleasm.Sprite{}
	}
	icon, err := c.goods.File(cmp.Or(object.Look.Icon, object.ID))
	c.faults.add(err)
	return icon
}

func (c *icons) find(look propLook) (rleasm.Sprite, blitter.Tint) {
	usable := func(icon rleasm.Sprite, err error) bool {
		if err != nil {
			c.faults.add(fmt.Errorf("the icon of %q: %w", look.object.ID, err))
		}
		return err == nil && !icon.Ink().Empty()
	}
	if look.object == nil {
		return parcel(), blitter.Tint{}
	}
	if icon, err := c.goodsIcon(asset.Fold(look.object.Look.Icon)); usable(icon, err) {
		return icon, blitter.Tint{}
	}
	if item := c.clothes.Item(look.object.Look.Wears); item != nil {
		icon, tint, err := c.clothes.DyedIcon(item, c.clothes.Tint(cmp.Or(look.object.Look.Dye, item.Dye)))
		if usable(icon, err) {
			return icon, tint
		}
	}
	if icon, err := c.ownIcon(look); usable(icon, err) {
		return icon, blitter.Tint{}
	}
	return parcel(), blitter.Tint{}
}

func (c *icons) goodsIcon(name string) (rleasm.Sprite, error) {
	sheet, err := c.goods.Sheet()
	if sheet == nil || name == "" {
		return rleasm.Sprite{}, err
	}
	if clip := sheet.Clip(name); clip != nil && !clip.Info(0).Rect.Empty() {
		return shrunk(clip.Image(0), iconSide), nil
	}
	return rleasm.Sprite{}, fmt.Errorf("%s has no clip named %q", goodsSheet, name)
}

func (c *icons) ownIcon(look propLook) (rleasm.Sprite, error) {
	pieces, err := c.anyMap.Picture(c.pictures, c.clothes.View(), look.object, look.aspect, world.South)
	for _, piece := range pieces {
		if piece.Traits&scene.Unlit == 0 {
			whole := piece.Art.Frame(0)
			return shrunk(whole.Crop(whole.Ink()).Image(), iconSide), nil
		}
	}
	return rleasm.Sprite{}, err
}

// shrunk fits a picture in a square, averaging the pixels that merge.
func shrunk(img *image.NRGBA, side int) rleasm.Sprite {
	from := img.Rect.Size()
	longest := max(from.X, from.Y, side)
	small := image.NewRGBA(image.Rect(0, 0, (from.X*side+longest-1)/longest, (from.Y*side+longest-1)/longest))
	for i := range small.Rect.Dx() * small.Rect.Dy() {
		to := image.Pt(i%small.Rect.Dx(), i/small.Rect.Dx())
		merged := image.Rectangle{Min: to.Mul(longest).Div(side), Max: to.Add(image.Pt(1, 1)).Mul(longest).Div(side)}.Add(img.Rect.Min)
		var sum [4]uint64
		count := merged.Dx() * merged.Dy()
		for j := range count {
			r, g, b, a := img.NRGBAAt(merged.Min.X+j%merged.Dx(), merged.Min.Y+j/merged.Dx()).RGBA()
			sum = [4]uint64{sum[0] + uint64(r), sum[1] + uint64(g), sum[2] + uint64(b), sum[3] + uint64(a)}
		}
		for channel, total := range sum {
			small.Pix[4*i+channel] = uint8(total / uint64(count) >> 8)
		}
	}
	sprite, _ := rleasm.Encode(small) // it is too small to fail
	return sprite
}

// parcel is the icon of a thing that has no other.
func parcel() rleasm.Sprite {
	img := image.NewNRGBA(image.Rect(0, 0, 20, 16))
	cord := color.NRGBA{0x58, 0x3C, 0x24, 0xFF}
	for _, part := range []struct {
		area   image.Rectangle
		colour color.NRGBA
	}{
		{img.Rect, cord}, {img.Rect.Inset(1), color.NRGBA{0xA8, 0x8C, 0x60, 0xFF}}, {image.Rect(1, 1, 18, 13), color.NRGBA{0xD0, 0xB8, 0x88, 0xFF}},
		{image.Rect(9, 0, 11, 16), cord}, {image.Rect(0, 7, 20, 8), cord},
	} {
		draw.Draw(img, part.area, image.NewUniform(part.colour), image.Point{}, draw.Src)
	}
	return shrunk(img, iconSide)
}
