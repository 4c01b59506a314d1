package wardrobe

import (
	"fmt"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/rleasm"
)

var playbacks = [...]doll.Playback{asset.Loop: doll.Loop, asset.Once: doll.Once, asset.Bounce: doll.Bounce}

// partKey lets templates share a part if their bodies have as many frames.
type partKey struct {
	file   string
	frames [len(world.ActionNames)]int
}

type partCache map[partKey]*doll.Part

// findPart returns the TOML file of a part that another file names at key.
func (w *Wardrobe) findPart(key, written string) (string, error) {
	name := strings.TrimSpace(written)
	if name == "" {
		return "", faultf(key, "the part's path is blank")
	}
	if isTOML(name) || strings.EqualFold(path.Ext(name), ".png") {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	file, err := asset.Find(w.fsys, path.Join("art", string(w.view)), name+".toml")
	if err != nil {
		return "", faultf(key, "part %q: %w", written, err)
	}
	return file, nil
}

func (w *Wardrobe) part(file string, t *Template) *doll.Part {
	key := partKey{file: file}
	for action, timing := range t.doll.Timings {
		key.frames[action] = timing.Frames
	}
	w.partsLock.Lock()
	defer w.partsLock.Unlock()
	if w.parts[key] == nil {
		w.parts[key] = &doll.Part{
			Clips: make([]doll.Clip, len(world.ActionNames)),
			Load:  func(want doll.Actions, clips []doll.Clip) error { return w.loadPart(key, want, clips) },
		}
	}
	return w.parts[key]
}

func (w *Wardrobe) loadPart(key partKey, want doll.Actions, clips []doll.Clip) error {
	layout, err := asset.ReadLayout(w.fsys, key.file)
	if err != nil {
		return err
	}
	var names []string
	for _, clip := range layout.Clips {
		action := slices.Index(world.ActionNames[:], asset.Fold(clip.Name))
		if action < 0 {
			return layout.Errorf(clip.Name, "the clips of a part are %s", strings.Join(world.ActionNames[:], ", "))
		}
		if frames := key.frames[action]; frames != 0 && clip.Len() != frames {
			return layout.Errorf(clip.Name, "it has %d frames, but the body that wears it has %d", clip.Len(), frames)
		}
		if want.Has(doll.Action(action)) {
			names = append(names, clip.Name)
		}
	}
	sheet, err := layout.Only(names...).Borrow()
	if err != nil {
		return err
	}
	defer sheet.Release()
	sprites := spriteCache{}
	for action, name := range world.ActionNames {
		if clip := sheet.Clip(name); clip != nil {
			if clips[action], err = sprites.encode(clip); err != nil {
				return layout.Errorf(name, "%w", err)
			}
		}
	}
	return nil
}

// spriteCache encodes each picture of a sheet once.
type spriteCache map[*image.NRGBA]rleasm.Sprite

func (sprites spriteCache) encode(clip *asset.Clip) (doll.Clip, error) {
	encoded := make(doll.Clip, clip.Len())
	for i := range encoded {
		for facing := range doll.Facings {
			frame := clip.At(i, facing)
			if frame.Image == nil {
				continue
			}
			if r := frame.Image.Rect; !r.In(view.Reach) {
				return nil, fmt.Errorf("frame %d covers %v about the anchor, but a part must keep within %v", i, r, view.Reach)
			}
			sprite, known := sprites[frame.Image]
			if !known {
				sprite, _ = rleasm.Encode(frame.Image) // what is within reach is too small to fail
				sprites[frame.Image] = sprite
			}
			encoded[i][facing] = doll.Frame{Sprite: sprite, Offset: frame.Image.Rect.Min, Behind: frame.Behind}
		}
	}
	return encoded, nil
}

// KeepOnly lets go of the art of every part that none of some dolls wears. Other
// dolls still draw, but no longer share their parts with new ones.
func (w *Wardrobe) KeepOnly(dolls ...*doll.Doll) {
	worn := map[*doll.Part]bool{}
	for _, d := range dolls {
		for slot := range doll.Slot(maxSlots) {
			worn[d.Part(slot)] = true
		}
	}
	w.partsLock.Lock()
	defer w.partsLock.Unlock()
	maps.DeleteFunc(w.parts, func(_ partKey, part *doll.Part) bool { return !worn[part] })
}
