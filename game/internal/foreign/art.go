package foreign

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// WaistHigh is how many pixels scenery may rise above its ground and not open to show the hero.
const WaistHigh = 44

// Art returns scenery that has a frame for each duration.
func Art(durations []time.Duration, frame func(i int) (rleasm.Sprite, error)) (_ *scene.Art, err error) {
	sprites := make([]rleasm.Sprite, len(durations))
	for i := range sprites {
		if sprites[i], err = frame(i); err != nil {
			return nil, err
		}
	}
	return scene.AnimatedArt(sprites, durations)
}

// Surface converts whole rows of RGBA bytes, ignoring alpha, and makes each pixel a square of zoom.
func Surface(rgba []uint8, size image.Point, zoom int) *framebuf.Surface {
	surface := framebuf.New(size.X*zoom, size.Y*zoom)
	for y := range size.Y {
		row := surface.Row(y * zoom)
		for x := range size.X {
			c := rgba[4*(y*size.X+x):]
			for i := range zoom {
				row[x*zoom+i] = uint16(framebuf.RGB(c[0], c[1], c[2]))
			}
		}
		for i := 1; i < zoom; i++ {
			copy(surface.Row(y*zoom+i), row)
		}
	}
	return surface
}
