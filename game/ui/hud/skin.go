package hud

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	framesSheet   = "art/ui/frames/frames.toml"
	framesFolder  = "art/ui/"
	interfaceFile = "interface.toml"
)

// colourNames are those by which a game replaces the interface's colours.
var colourNames = map[string]framebuf.Color{
	"heading": ui.Gold, "text": ui.Chalk, "faint": ui.Ash, "disabled": ui.Dim, "shade": ui.Night, "trim": ui.Brass, "focus": ui.Amber,
	"ink": ui.Ink, "faint_ink": ui.Sepia, "keyword": keywordInk, "done": doneInk, "binding": leather,
}

// ReadSkin returns the frames, textures and colours of a content folder, and the built-in ones for any that it lacks. It may be nil.
func ReadSkin(folder fs.FS) (skin ui.Skin, err error) {
	art := content.WithArt(folder)
	frames := sync.OnceValues(func() (*asset.Compiled, error) { return asset.OpenCompiled(art, framesSheet) })
	sprites := map[string]*rleasm.Sprite{
		"panel": &skin.Panel, "wood": &skin.Wood, "parchment": &skin.Parchment,
		"window": &skin.WindowFrame, "plaque": &skin.PlaqueFrame, "slot": &skin.SlotFrame, "button": &skin.ButtonFrame,
	}
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(sprites)) {
		*sprites[name], err = readFrame(art, name, frames)
		problems = append(problems, err)
	}
	if folder != nil {
		problems = append(problems, readInterface(folder, &skin))
	}
	return skin, errors.Join(problems...)
}

// readFrame takes the picture of a name, or else that clip of the sheet of frames.
func readFrame(art fs.FS, name string, frames func() (*asset.Compiled, error)) (none rleasm.Sprite, err error) {
	own, err := asset.ReadStill(art, framesFolder+name)
	if err != nil {
		return none, err
	} else if own != nil {
		return rleasm.Encode(own)
	}
	sheet, err := frames()
	if err != nil {
		return none, err
	}
	clip := sheet.Clip(name)
	if clip == nil || clip.Info(0).Rect.Empty() {
		return none, fmt.Errorf("%s: there is no clip %q", framesSheet, name)
	}
	return clip.Sprite(0), nil
}

func readInterface(folder fs.FS, skin *ui.Skin) error {
	name, err := asset.Find(folder, ".", interfaceFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var file struct {
		asset.Versioned
		TitleText *bool             `toml:"title_text"`
		Colours   map[string]string `toml:"colours"`
	}
	doc, err := asset.ReadDocument(folder, name, &file)
	if doc == nil || !doc.Finished() {
		return err
	}
	skin.Untitled, skin.Palette = file.TitleText != nil && !*file.TitleText, ui.Palette{}
	for _, key := range slices.Sorted(maps.Keys(file.Colours)) {
		usual, known := colourNames[asset.Fold(key)]
		own, isColour := asset.ParseColour(file.Colours[key])
		if !known {
			err = errors.Join(err, doc.Errorf("colours."+key, "unknown colour %q: the choices are %s", key, strings.Join(slices.Sorted(maps.Keys(colourNames)), ", ")))
		} else if !isColour {
			err = errors.Join(err, doc.Errorf("colours."+key, "colour %q is %q; write it as #rrggbb", key, file.Colours[key]))
		}
		skin.Palette[usual] = framebuf.RGB(own.R, own.G, own.B)
	}
	return err
}
