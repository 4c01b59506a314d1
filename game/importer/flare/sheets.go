package flare

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/rleasm"
)

// sheets cuts sprites out of Flare's images, each rectangle only once.
type sheets struct {
	mods    *flare.Mods
	sprites map[sheetRect]rleasm.Sprite

	// Sprites come sheet by sheet, and decoded sheets are large, so few are kept.
	decoded map[string]*image.NRGBA
}

const maxDecoded = 4

type sheetRect struct {
	image string
	rect  image.Rectangle
}

func newSheets(mods *flare.Mods) *sheets {
	return &sheets{mods: mods, sprites: map[sheetRect]rleasm.Sprite{}, decoded: map[string]*image.NRGBA{}}
}

func (s *sheets) sprite(name string, rect image.Rectangle) (rleasm.Sprite, error) {
	key := sheetRect{name, rect}
	if sprite, found := s.sprites[key]; found || rect.Empty() {
		return sprite, nil
	}
	if s.decoded[name] == nil {
		sheet, err := s.mods.Image(name)
		if err != nil {
			return rleasm.Sprite{}, err
		} else if len(s.decoded) == maxDecoded {
			s.release()
		}
		s.decoded[name] = sheet
	}
	sprite, err := rleasm.Encode(s.decoded[name].SubImage(rect))
	if err != nil {
		return rleasm.Sprite{}, fmt.Errorf("%s: %v: %w", name, rect, err)
	}
	s.sprites[key] = sprite
	return sprite, nil
}

// release drops the decoded images and keeps the sprites.
func (s *sheets) release() { clear(s.decoded) }
