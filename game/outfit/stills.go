package outfit

import (
	"cmp"
	"errors"
	"io/fs"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

// Stills is an optional sheet of named stills, read when it is first needed.
type Stills struct {
	file   string
	layout func() (*asset.Layout, error) // nil if there is no such file
	sheet  func() (*asset.Compiled, error)
}

// NewStills takes the path of the sheet's TOML file.
func NewStills(fsys fs.FS, file string) *Stills {
	s := &Stills{file: file}
	s.layout = sync.OnceValues(func() (*asset.Layout, error) {
		found, err := asset.Find(fsys, ".", file)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return asset.ReadLayout(fsys, found)
	})
	s.sheet = sync.OnceValues(func() (*asset.Compiled, error) {
		layout, err := s.layout()
		if layout == nil {
			return nil, err
		}
		return layout.Compiled()
	})
	return s
}

// Sheet returns nil if there is no such file.
func (s *Stills) Sheet() (*asset.Compiled, error) { return s.sheet() }

// still returns the folded name of a clip in a sheet. It may be blank.
func (c *checker) still(key, kind, name string, s *Stills) string {
	if asset.Fold(name) == "" {
		return ""
	}
	switch layout, err := s.layout(); {
	case err != nil:
		c.err = cmp.Or(c.err, err)
	case layout == nil:
		c.failf(key, "%s %q: there is no %s", kind, name, s.file)
	case layout.Clip(name) == nil:
		c.failf(key, "%w", unknown(kind, name, s.names()))
	}
	return asset.Fold(name)
}

// names returns nothing for a sheet that cannot be read, which checker.still and sprite report.
func (s *Stills) names() (names []string) {
	if layout, _ := s.layout(); layout != nil {
		for _, clip := range layout.Clips {
			names = append(names, asset.Fold(clip.Name))
		}
	}
	return names
}

// sprite returns the empty one if there is no such clip.
func (s *Stills) sprite(cache *picture.Cache, name string) (rleasm.Sprite, error) {
	sheet, err := s.sheet()
	if sheet == nil || sheet.Clip(name) == nil {
		return rleasm.Sprite{}, err
	}
	return sheet.Clip(name).Cached(cache, 0, 0).Sprite, nil
}

// Icon returns an item's icon from Pictures, undyed. It is the empty sprite if the item has none.
func (l *Library) Icon(item *Item) (rleasm.Sprite, error) {
	return l.icons.sprite(l.Pictures, item.icon)
}

// Portraits returns the names of the portraits, in the order of their sheet.
func (l *Library) Portraits() []string { return l.portraits.names() }

// Portrait returns the character's portrait from its library's Pictures. It is the empty sprite if the character has none.
func (c *Character) Portrait() (rleasm.Sprite, error) {
	return c.library.portraits.sprite(c.library.Pictures, c.outfit.Portrait)
}
