package outfit

import (
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/rleasm"
)

// Likeness returns the picture that stands for a character in the interface, from its library's Pictures: the portrait
// that its outfit names, or the person's, or that of the outfit's path or name, or else the figure of a plain sheet.
// It is the empty sprite for a layered character with no portrait.
func (c *Character) Likeness(person, outfit string) (rleasm.Sprite, error) {
	face, err := c.Portrait(person)
	if err != nil || face != (rleasm.Sprite{}) {
		return face, err
	}
	front, _ := c.library.View().Heading(image.Pt(0, 1))
	pose := paperdoll.Pose{Facing: uint8(front)}
	hash := c.Doll.Hash(pose)
	for _, letter := range outfit {
		hash = picture.Mix(hash, uint64(letter))
	}
	key := picture.HashKey(hash)
	kept, found := c.library.Pictures.Frame(key)
	if !found {
		kept.Sprite, err = c.outfitLikeness(outfit, pose)
		kept = c.library.Pictures.Add(key, kept)
	}
	return kept.Sprite, err
}

func (c *Character) outfitLikeness(outfit string, pose paperdoll.Pose) (rleasm.Sprite, error) {
	for _, name := range []string{outfit, outfit[strings.LastIndex(outfit, "/")+1:]} {
		if c.library.portraits.hasFile(name) {
			return c.library.portraits.File(name)
		}
	}
	if c.outfit.Sheet == "" {
		return rleasm.Sprite{}, nil
	}
	err := c.Doll.Prepare(paperdoll.Only(paperdoll.Action(world.Stand)))
	layers := c.Doll.AppendLayers(nil, pose)
	if err != nil || len(layers) == 0 || layers[0].Sprite.Ink().Empty() {
		return rleasm.Sprite{}, err
	}
	figure := layers[0].Sprite
	return rleasm.Encode(asset.FitWhole(figure.Image().SubImage(figure.Ink()).(*image.NRGBA), portraitSize))
}
