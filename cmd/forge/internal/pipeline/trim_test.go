package pipeline

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
)

func TestTrimNeverSharesAColourWithTheRest(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	picture.SetNRGBA(0, 0, color.NRGBA{255, 0, 0, 254}) // marked as trim
	picture.SetNRGBA(1, 0, color.NRGBA{255, 0, 0, 255})
	undyed := quantiseTrimmed(4, 4, []*image.NRGBA{picture})
	if !slices.Equal(undyed, asset.Undyed{0xff0000}) || !slices.Equal(picture.Pix, []uint8{255, 0, 0, 255, 255, 0, 1, 255}) {
		t.Errorf("undyed is %x, and the pixels are %v", undyed, picture.Pix)
	}
}
