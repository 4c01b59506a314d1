package outfit

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

// dyedFrames is a picture.Source of a clip's frames in a dye.
type dyedFrames struct {
	frames *asset.Frames
	undyed asset.Undyed
	dye    blitter.Tint
}

func (d *dyedFrames) Paint(dst *image.NRGBA, frame int) {
	d.frames.PaintDyed(dst, frame, d.undyed, factorsOf(d.dye))
}

func factorsOf(dye blitter.Tint) asset.Factors {
	red, green, blue := dye.Factors()
	return asset.Factors{red, green, blue}
}

// dyedFrame is a Part's Dyed. The dye goes in as the frame is made, so drawing it costs no more than any other.
func (p *partArt) dyedFrame(pose paperdoll.Pose, dye blitter.Tint) picture.Placed {
	frames, index := p.find(pose)
	if frames == nil {
		return picture.Placed{}
	}
	red, green, blue := dye.Factors()
	key := picture.HashKey(picture.Mix(p.Hash(pose), uint64(red)<<16|uint64(green)<<8|uint64(blue))) | picture.Brief
	if placed, found := p.Cache.Frame(key); found {
		return placed
	}
	info := frames.Info(index)
	p.dyeing.frames, p.dyeing.dye = frames, dye
	return p.Cache.Make(key, &p.dyeing, index, info.Rect, info.Behind)
}

// DyedIcon returns an item's icon from Pictures, and the tint to draw it with so that it shows in a dye.
// It is the empty sprite if the item has none.
func (l *Library) DyedIcon(item *Item, dye blitter.Tint) (rleasm.Sprite, blitter.Tint, error) {
	if dye != (blitter.Tint{}) {
		icon, err := l.icons.cached(l.Pictures, stillKey{item.icon, dye}, func() (rleasm.Sprite, error) { return l.icons.dyed(item.icon, dye) })
		if err != nil || icon != (rleasm.Sprite{}) {
			return icon, blitter.Tint{}, err
		}
	}
	icon, err := l.Icon(item)
	return icon, dye, err
}

// dyed returns the empty sprite unless the picture's sheet has undyed colours. Without them, a tint does the same.
func (s *Stills) dyed(name string, dye blitter.Tint) (rleasm.Sprite, error) {
	if s.hasFile(name) {
		layout, err := asset.ReadLayout(s.fsys, s.folder+name)
		if err != nil || layout.Undyed == nil {
			return rleasm.Sprite{}, err
		}
		img, err := asset.ReadStill(s.fsys, s.folder+name)
		if err != nil {
			return rleasm.Sprite{}, err
		}
		layout.Undyed.Dye(img, factorsOf(dye))
		return rleasm.Encode(asset.FitWhole(img, s.room))
	}
	sheet, err := s.sheet()
	if sheet == nil || sheet.Undyed == nil || sheet.Clip(name) == nil || sheet.Clip(name).Info(0).Rect.Empty() {
		return rleasm.Sprite{}, err
	}
	img := sheet.Clip(name).Image(0)
	sheet.Undyed.Dye(img, factorsOf(dye))
	return s.encodeClip(img)
}
