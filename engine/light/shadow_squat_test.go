package light

import (
	"image"
	"image/draw"
	"testing"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestASquatShadowStaysAtTheFeetInEveryDirection(t *testing.T) {
	var r raster
	for side := 2; side <= 66; side += 4 {
		body := image.NewRGBA(image.Rect(0, 0, side, side*3/2))
		draw.Draw(body, body.Rect, image.White, image.Point{}, draw.Src)
		sprite, err := rleasm.Encode(body)
		if err != nil {
			t.Fatal(err)
		}
		masks := []mask{r.maskOf(picture.Placed{Sprite: sprite, Offset: image.Pt(-side/2, -body.Rect.Dy())})}
		for bearing := range bearings {
			cast := r.cast(masks, projection{bearing, squat, TopDown})
			ink := cast.Sprite.Ink().Add(cast.Offset)
			if !ink.In(image.Rectangle{}.Inset(-side-1)) || !(image.Point{}).In(ink.Inset(-1)) {
				t.Errorf("a body %d wide casts %v at bearing %d", side, ink, bearing)
			}
		}
	}
}
