package hud

import (
	"fmt"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/rleasm"
)

const framesFolder = "art/ui/frames"

// Skin returns the built-in frames and textures, which are read once.
var Skin = sync.OnceValues(func() (skin ui.Skin, err error) {
	sheet, err := asset.ReadSheet(content.FS(), framesFolder+"/frames")
	if err != nil {
		return skin, err
	}
	for name, sprite := range map[string]*rleasm.Sprite{
		"panel": &skin.Panel, "wood": &skin.Wood, "parchment": &skin.Parchment,
		"window": &skin.Window, "plaque": &skin.Plaque, "slot": &skin.Slot, "button": &skin.Button,
	} {
		clip := sheet.Clip(name)
		if clip == nil || clip.Frames[0].Image == nil {
			return skin, fmt.Errorf("%s: there is no clip %q", framesFolder, name)
		}
		if *sprite, err = rleasm.Encode(clip.Frames[0].Image); err != nil {
			return skin, err
		}
	}
	return skin, nil
})
