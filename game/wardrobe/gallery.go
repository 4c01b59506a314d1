package wardrobe

import (
	"errors"
	"image"
	"io/fs"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/rleasm"
)

// gallery is an optional sheet of named stills, read when it is first needed.
type gallery struct {
	file    string
	layout  func() (*asset.Layout, error) // nil if there is no such file
	sprites func() (map[string]rleasm.Sprite, error)
}

func newGallery(fsys fs.FS, file string) *gallery {
	g := &gallery{file: file}
	g.layout = sync.OnceValues(func() (*asset.Layout, error) {
		found, err := asset.Find(fsys, ".", file)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return asset.ReadLayout(fsys, found)
	})
	g.sprites = sync.OnceValues(g.encode)
	return g
}

// check returns a fault at key unless the sheet has a clip of that name.
func (g *gallery) check(key, kind, name string) error {
	layout, err := g.layout()
	switch {
	case err != nil:
		return err
	case layout == nil:
		return faultf(key, "%s %q: there is no %s", kind, name, g.file)
	case layout.Clip(name) != nil:
		return nil
	}
	return unknown(key, kind, name, g.names())
}

// names returns nothing for a sheet that cannot be read, which check and sprites report.
func (g *gallery) names() (names []string) {
	if layout, _ := g.layout(); layout != nil {
		for _, clip := range layout.Clips {
			names = append(names, asset.Fold(clip.Name))
		}
	}
	return names
}

func (g *gallery) encode() (map[string]rleasm.Sprite, error) {
	layout, err := g.layout()
	if layout == nil {
		return nil, err
	}
	sheet, err := layout.Load()
	if err != nil {
		return nil, err
	}
	sprites, encoded := map[string]rleasm.Sprite{}, map[*image.NRGBA]rleasm.Sprite{}
	for _, clip := range sheet.Clips {
		img := clip.Frames[0].Image
		if _, known := encoded[img]; img != nil && !known {
			if encoded[img], err = rleasm.Encode(img); err != nil {
				return nil, layout.Errorf(clip.Name, "%w", err)
			}
		}
		sprites[asset.Fold(clip.Name)] = encoded[img]
	}
	return sprites, nil
}

// Icon returns an item's icon, undyed, or the empty sprite if it has none.
func (w *Wardrobe) Icon(item *Item) (rleasm.Sprite, error) {
	sprites, err := w.icons.sprites()
	return sprites[item.icon], err
}

// Portraits returns the names of the portraits, in the order of their sheet.
func (w *Wardrobe) Portraits() []string { return w.portraits.names() }

// Portrait returns the character's portrait, or the empty sprite if it has none.
func (c *Character) Portrait() (rleasm.Sprite, error) {
	sprites, err := c.wardrobe.portraits.sprites()
	return sprites[c.outfit.Portrait], err
}
