package worldview

import (
	"image"
	"image/color"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestAShortCharactersMissileStartsAtItsChest(t *testing.T) {
	const tall, launch = 20, 2 * world.CellSize
	img := image.NewNRGBA(image.Rect(0, 0, 1, tall))
	img.SetNRGBA(0, 0, color.NRGBA{A: 255})
	frame := picture.Placed{Sprite: must(rleasm.Encode(img)), Offset: image.Pt(0, -tall)}
	doll := paperdoll.Whole(nil, &paperdoll.Part{Frames: func(paperdoll.Pose) picture.Placed { return frame }}, blitter.Style{})
	camera := &view.View{Projection: view.Top, Dolls: []*paperdoll.Doll{doll}}
	if got := lowered(launch, launch, camera, 0); got != launch {
		t.Errorf("a layered character's is lowered to %d", got)
	}
	doll.Template.Plain = true
	if got := view.Top.Lift(lowered(launch, launch, camera, 0)).Y; got != -tall/2 {
		t.Errorf("it starts at %d pixels", got)
	}
}
