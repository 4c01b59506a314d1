package render

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

const maxPicturePixels = 1 << 28

// Picture draws an area of the loaded scene, such as its Bounds, one viewport at
// a time. It ignores the frame's camera; a zero Frame gives the ground and the
// statics at time 0. The result has its corner at the origin.
func Picture(r Renderer, area image.Rectangle, frame scene.Frame) (*framebuf.Surface, error) {
	if area.Empty() || area.Dx() > maxPicturePixels/area.Dy() {
		return nil, fmt.Errorf("picture of %dx%d: it must have from 1 to %d pixels", area.Dx(), area.Dy(), maxPicturePixels)
	}
	picture := framebuf.New(area.Dx(), area.Dy())
	onMap := picture.Moved(area.Min)
	for y := area.Min.Y; y < area.Max.Y; y += r.Viewport().Y {
		for x := area.Min.X; x < area.Max.X; x += r.Viewport().X {
			frame.Camera = image.Pt(x, y)
			rest := onMap.Sub(image.Rectangle{Min: frame.Camera, Max: area.Max})
			r.Draw(&rest, &frame)
		}
	}
	return picture, nil
}
