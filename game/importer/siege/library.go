package siege

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

// What one level or contact sheet may use.
const (
	maxFileBytes = 96 << 20
	maxPixels    = 32 << 20 // in the boxes round the frames that it draws
	// frameCost is the least that a frame counts for, as pixels when drawn and as bytes when read.
	frameCost = 256
)

// library holds the resources of one level or contact sheet, each read once.
type library struct {
	game          *siege.Game
	resources     map[string]*resource
	bytes, pixels int
	missing       map[string]bool // layers that are named, but are not in the game's folder
	// err is the first failure to make a picture. All that are asked for after it are blank.
	err error
}

func newLibrary(game *siege.Game) *library {
	return &library{game: game, resources: map[string]*resource{}, missing: map[string]bool{}}
}

// resource is a resource, and what has been made of its frames.
type resource struct {
	*siege.Resource
	library *library
	sprites map[int]rleasm.Sprite
	sliced  map[int]*slicedFrame
	loops   map[restPose]*scene.Art
}

// find reads a resource by the name that another file gives it.
func (lib *library) find(folder, written string) (*resource, error) {
	name, err := lib.game.FindResource(folder, written)
	if err != nil {
		return nil, err
	}
	return lib.open(name)
}

func (lib *library) open(name string) (*resource, error) {
	if lib.resources[name] == nil {
		r, err := lib.game.Resource(name)
		if err != nil {
			return nil, err
		}
		if lib.bytes += r.Bytes + frameCost*len(r.Frames); lib.bytes > maxFileBytes {
			return nil, fmt.Errorf("%s: with this, the art comes to more than %d MiB", name, maxFileBytes>>20)
		}
		lib.resources[name] = &resource{r, lib, map[int]rleasm.Sprite{}, map[int]*slicedFrame{}, map[restPose]*scene.Art{}}
	}
	return lib.resources[name], nil
}

// spend counts pixels that are about to be made from a file. It reports whether they may be.
func (lib *library) spend(name string, size image.Point) bool {
	if lib.err != nil {
		return false
	} else if lib.pixels += max(size.X*size.Y, frameCost); lib.pixels > maxPixels {
		lib.err = fmt.Errorf("%s: with this, the art comes to more than %d megapixels", name, maxPixels>>20)
	}
	return lib.err == nil
}

func (lib *library) encode(name string, img *image.NRGBA) rleasm.Sprite {
	sprite, err := rleasm.Encode(img)
	if err != nil && lib.err == nil {
		lib.err = fmt.Errorf("%s: %w", name, err)
	}
	return sprite
}

func (r *resource) has(frame int) bool { return frame >= 0 && frame < len(r.Frames) }

// layer returns a frame, placed from the cell's corner. One that the resource lacks is blank.
func (r *resource) layer(frame int) scene.Layer {
	if !r.has(frame) || r.Frames[frame].Ink.Empty() {
		return scene.Layer{}
	}
	f := &r.Frames[frame]
	if _, known := r.sprites[frame]; !known && r.library.spend(r.Name, f.Ink.Size()) {
		r.sprites[frame] = r.library.encode(r.Name, f.Image())
	}
	return scene.Layer{Sprite: r.sprites[frame], Offset: f.Ink.Min, Style: styleOf(r.Resource)}
}

func styleOf(r *siege.Resource) blitter.Style {
	switch {
	case r.Blend == siege.Translucent:
		return blitter.Style{Mode: blitter.Alpha, Alpha: uint8((r.Percent*blitter.Opaque + 50) / 100)}
	case r.Blend == siege.Added && r.Percent < 100:
		share := uint8(r.Percent * 128 / 100)
		return blitter.Style{Mode: blitter.Add, Tint: blitter.NewTint(share, share, share)}
	case r.Blend == siege.Added:
		return blitter.Style{Mode: blitter.Add}
	}
	return blitter.Style{}
}
