package hud

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// bodyWidth is about that of a character, in pixels.
const bodyWidth = 28

// body returns about where a character is on the screen.
func (v *viewport) body(id world.PropID, between int) image.Rectangle {
	head, _ := v.display.Above(id, between)
	feet := v.onScreen(v.world.Locate(id).Pos, between)
	return image.Rect(head.X-bodyWidth/2, head.Y, head.X+bodyWidth/2, feet.Y)
}
