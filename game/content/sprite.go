package content

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

// sprite is still art, and the way from its anchor to its corner.
type sprite struct {
	art    *scene.Art
	offset image.Point
}

// newSprite takes a picture whose origin is its anchor.
func newSprite(img *image.NRGBA) sprite {
	return sprite{scene.StillArt(must(rleasm.Encode(img))), img.Rect.Min}
}

func (s sprite) at(anchor image.Point, band scene.Band) scene.Placement {
	return scene.Placement{Art: s.art, Anchor: anchor, Offset: s.offset, Band: band}
}

// prop is a piece of scenery and its shadow.
type prop struct{ upright, shadow sprite }

func (p prop) place(b *scene.Builder, anchor image.Point) {
	b.Static(p.shadow.at(anchor, scene.Flat))
	b.Static(p.upright.at(anchor, scene.Upright))
}

// must is for art that takes no input, where an error is a fault in this package.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("content: %v", err))
	}
	return value
}
