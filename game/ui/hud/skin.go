package hud

import (
	"fmt"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/rleasm"
)

const framesSheet = "art/ui/frames/frames.toml"

// ReadSkin returns the frames and textures of a content folder, or the built-in ones if it is nil or has none.
func ReadSkin(folder fs.FS) (skin ui.Skin, err error) {
	sheet, err := asset.OpenCompiled(content.WithArt(folder), framesSheet)
	if err != nil {
		return skin, err
	}
	for name, sprite := range map[string]*rleasm.Sprite{
		"panel": &skin.Panel, "wood": &skin.Wood, "parchment": &skin.Parchment,
		"window": &skin.WindowFrame, "plaque": &skin.PlaqueFrame, "slot": &skin.SlotFrame, "button": &skin.ButtonFrame,
	} {
		clip := sheet.Clip(name)
		if clip == nil || clip.Info(0).Rect.Empty() {
			return skin, fmt.Errorf("%s: there is no clip %q", framesSheet, name)
		}
		*sprite = clip.Sprite(0)
	}
	return skin, nil
}
