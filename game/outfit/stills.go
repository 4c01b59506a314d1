package outfit

import (
	"cmp"
	"errors"
	"image"
	"io/fs"
	"path"
	"sync"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

// The folders in which an icon or a portrait is a picture of its own.
const (
	IconsFolder     = "art/icons/"
	PortraitsFolder = "art/portraits/"
)

// The room that the interface has for them.
var (
	iconSize     = image.Pt(32, 32)
	portraitSize = image.Pt(64, 72)
)

// Stills is a set of named pictures, each read when it is first needed. One is a file of a folder, or else a clip of a sheet.
type Stills struct {
	fsys         fs.FS
	file, folder string
	room         image.Point
	layout       func() (*asset.Layout, error) // nil if there is no such file
	sheet        func() (*asset.Compiled, error)
	keys         map[stillKey]picture.Key
}

type stillKey struct {
	name string
	dye  blitter.Tint
}

// NewStills returns the icons of IconsFolder and of a sheet, given its TOML file. Neither need exist.
func NewStills(fsys fs.FS, file string) *Stills { return newStills(fsys, file, IconsFolder, iconSize) }

func newStills(fsys fs.FS, file, folder string, room image.Point) *Stills {
	s := &Stills{fsys: fsys, file: file, folder: folder, room: room, keys: map[stillKey]picture.Key{}}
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

func (s *Stills) hasFile(name string) bool {
	_, err := asset.FindSheet(s.fsys, s.folder+name)
	return name != "" && err == nil
}

// File returns the picture of a name in the folder, fitted to the room, or the empty sprite if there is none.
func (s *Stills) File(name string) (rleasm.Sprite, error) {
	if !s.hasFile(name) {
		return rleasm.Sprite{}, nil
	}
	img, err := asset.ReadStill(s.fsys, s.folder+name)
	if img == nil {
		return rleasm.Sprite{}, err
	}
	return rleasm.Encode(asset.FitWhole(img, s.room))
}

// still returns the folded name of one of some stills. It may be blank.
func (c *checker) still(key, kind, name string, s *Stills) string {
	if asset.Fold(name) == "" || s.hasFile(name) {
		return asset.Fold(name)
	}
	switch layout, err := s.layout(); {
	case err != nil:
		c.err = cmp.Or(c.err, err)
	case layout == nil:
		c.failf(key, "%s %q: there is no %s, nor %s%[2]s.png", kind, name, s.file, s.folder)
	case layout.Clip(name) == nil:
		c.failf(key, "%w, or a PNG in %s", unknown(kind, name, s.names()), s.folder)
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

// cached keeps what find returns under a key, even the empty sprite. So an error is told once for as long as the cache has it.
func (s *Stills) cached(cache *picture.Cache, key stillKey, find func() (rleasm.Sprite, error)) (_ rleasm.Sprite, err error) {
	still, found := cache.Frame(s.keys[key])
	if !found {
		still.Sprite, err = find()
		s.keys[key] = cmp.Or(s.keys[key], picture.NewKeys(1))
		still = cache.Add(s.keys[key], still)
	}
	return still.Sprite, err
}

// sprite returns the empty one if there is no such picture.
func (s *Stills) sprite(cache *picture.Cache, name string) (rleasm.Sprite, error) {
	return s.cached(cache, stillKey{name: name}, func() (rleasm.Sprite, error) {
		if s.hasFile(name) {
			return s.File(name)
		}
		sheet, err := s.sheet()
		if sheet == nil || sheet.Clip(name) == nil {
			return rleasm.Sprite{}, err
		}
		return s.encodeClip(sheet.Clip(name).Image(0))
	})
}

// encodeClip takes a frame of the sheet, which may be nil, and makes it smaller if it is too large for the room.
func (s *Stills) encodeClip(img *image.NRGBA) (rleasm.Sprite, error) {
	const border = 10 // of the frame round the room, which may hide the edges of a clip
	if img == nil {
		return rleasm.Sprite{}, nil
	}
	if size := img.Rect.Size(); size.X > s.room.X+border || size.Y > s.room.Y+border {
		return rleasm.Encode(asset.FitWhole(img, s.room))
	}
	return rleasm.Encode(img)
}

// Icon returns an item's icon from Pictures, undyed. It is the empty sprite if the item has none.
func (l *Library) Icon(item *Item) (rleasm.Sprite, error) {
	return l.icons.sprite(l.Pictures, item.icon)
}

// Portraits returns the names of the portraits, in the order of their sheet.
func (l *Library) Portraits() []string { return l.portraits.names() }

// Portrait returns the portrait that the character's outfit names, from its library's Pictures. If that names
// none, it is the first of some others that is a file in the folder of portraits, or else the empty sprite.
func (c *Character) Portrait(others ...string) (face rleasm.Sprite, err error) {
	s, cache := c.library.portraits, c.library.Pictures
	if c.outfit.Portrait != "" {
		return s.sprite(cache, c.outfit.Portrait)
	}
	for _, other := range others {
		name := path.Base(other)
		if face, err = s.cached(cache, stillKey{name: s.folder + name}, func() (rleasm.Sprite, error) { return s.File(name) }); err != nil || face != (rleasm.Sprite{}) {
			break
		}
	}
	return face, err
}
