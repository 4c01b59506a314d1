package worldview

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io/fs"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	goodsSheet = "art/ui/icons/goods.toml"
	// IconSide is the most that an icon measures.
	IconSide = 32
)

type icons struct {
	goods *asset.Compiled // nil until it is read; it has no clips if there is no such sheet
	made  map[likeness]icon
}

type icon struct {
	sprite rleasm.Sprite
	tint   blitter.Tint
}

// Icon returns a prop's icon, to be centred by its ink. It is the first there is
// of its clip among the goods, its item's in the wardrobe, its own picture made
// small, and a plain token. Only the first call for an object allocates.
func (t *Presenter) Icon(p *world.Prop) (rleasm.Sprite, blitter.Tint) {
	var like likeness
	if p != nil && p.Object != nil {
		like = likeness{object: p.Object, aspect: aspectOf(p)}
	}
	if t.icons.made == nil {
		t.icons.made = map[likeness]icon{}
	}
	made, known := t.icons.made[like]
	if !known {
		made = t.findIcon(like)
		t.icons.made[like] = made
	}
	return made.sprite, made.tint
}

func (t *Presenter) findIcon(like likeness) icon {
	if like.object != nil {
		for _, source := range []func(likeness) (icon, error){t.goodsIcon, t.itemIcon, t.ownIcon} {
			found, err := source(like)
			if err != nil {
				t.report(fmt.Errorf("the icon of %q: %w", like.object.ID, err))
			} else if !found.sprite.Ink().Empty() {
				return found
			}
		}
	}
	return icon{sprite: token()}
}

func (t *Presenter) goodsIcon(like likeness) (_ icon, err error) {
	if t.icons.goods == nil {
		if t.icons.goods, err = openOptional(t.scenario.FS, goodsSheet); t.icons.goods == nil {
			t.icons.goods = new(asset.Compiled)
		}
	}
	name := asset.Fold(like.object.Look.Icon)
	if clip := t.icons.goods.Clip(name); clip != nil && !clip.Info(0).Rect.Empty() {
		return icon{sprite: shrunk(clip.Image(0), IconSide)}, nil
	} else if name != "" && len(t.icons.goods.Clips) > 0 {
		err = fmt.Errorf("%s has no clip named %q", goodsSheet, name)
	}
	return icon{}, err
}

// openOptional returns nil if there is no such sheet.
func openOptional(fsys fs.FS, name string) (*asset.Compiled, error) {
	file, err := asset.Find(fsys, ".", name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return asset.OpenCompiled(fsys, file)
}

func (t *Presenter) itemIcon(like likeness) (icon, error) {
	clothes, look := t.wardrobes[view.Iso], like.object.Look
	for _, item := range clothes.Items() {
		if item.ID == asset.Fold(look.Wears) {
			sprite, err := clothes.Icon(item)
			c, _ := clothes.Color(cmp.Or(look.Dye, item.Dye))
			return icon{sprite, blitter.NewTint(c.R-c.R/2, c.G-c.G/2, c.B-c.B/2)}, err
		}
	}
	return icon{}, nil
}

func (t *Presenter) ownIcon(like likeness) (icon, error) {
	if like.object.Look.Sheet == "" {
		return icon{}, nil
	}
	pieces, err := t.scenario.Places[0].Picture(t.pictures, view.Iso, like.object, like.aspect, world.South)
	for _, piece := range pieces {
		if piece.Traits&scene.Unlit == 0 {
			return icon{sprite: shrunk(piece.Art.Frame(0).Crop(piece.Art.Frame(0).Ink()).Image(), IconSide)}, nil
		}
	}
	return icon{}, err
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

// token is a tied parcel.
func token() rleasm.Sprite {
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
	return shrunk(img, IconSide)
}
