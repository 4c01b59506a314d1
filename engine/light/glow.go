package light

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

// floorKey sorts a shadow or a glow over all that lies on the floor, and under all that stands on it.
func floorKey(at image.Point, layer int16, id uint32) scene.Key {
	return scene.Key{Band: scene.Cast, Base: int32(at.Y), X: int32(at.X), Layer: layer, ID: id}
}

// Glow is the light that a projectile sheds on the floor.
type Glow struct {
	Sprite    rleasm.Sprite // white, fading outward
	Offset    image.Point   // from its centre to its top-left corner
	Color     Color
	Exploding bool
}

// Add puts the glow in a frame, under a projectile that is height pixels above
// the map pixel ground. It fades with height, and is gone at 100 pixels, or at
// 150 when exploding. id tells it from other glows.
func (g Glow) Add(frame *scene.Frame, id uint32, ground image.Point, height int) {
	percent := 100 - max(height, 0)
	if g.Exploding {
		percent += 50
	}
	if percent <= 0 {
		return
	}
	var sum level
	sum.add(g.Color, percent*unit/100)
	frame.Add(floorKey(ground, 1, id), ground, scene.Layer{Sprite: g.Sprite, Offset: g.Offset, Style: blitter.Style{Mode: blitter.Add, Tint: sum.tint()}})
}
