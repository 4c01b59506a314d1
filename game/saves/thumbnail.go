package saves

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"

	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

// shrink is how many of the scenery's pixels make one of a thumbnail's, each way.
const shrink = 3

// The sizes of a save's thumbnail, and of the picture that it is made from.
var (
	ThumbnailSize = image.Pt(104, 78)
	ScenerySize   = ThumbnailSize.Mul(shrink)
)

// encodeThumbnail shrinks the middle of a picture, where the hero is, to a PNG.
func encodeThumbnail(scenery *framebuf.Surface) ([]byte, error) {
	const n = shrink * shrink
	small := image.NewRGBA(image.Rectangle{Max: ThumbnailSize})
	corner := ui.Centre(scenery.Rect).Sub(ScenerySize.Div(2))
	for y := range ThumbnailSize.Y {
		for x := range ThumbnailSize.X {
			var sum [3]int
			for i := range n {
				r, g, b := scenery.Pixel(corner.X+x*shrink+i%shrink, corner.Y+y*shrink+i/shrink).RGB()
				sum = [3]int{sum[0] + int(r), sum[1] + int(g), sum[2] + int(b)}
			}
			small.SetRGBA(x, y, color.RGBA{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), 255})
		}
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&out, small) // the save is compressed
	return out.Bytes(), err
}

// decodeThumbnail returns nil for anything but a PNG of about the right size.
func decodeThumbnail(data []byte) *framebuf.Surface {
	if c, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || c.Width > 4*ThumbnailSize.X || c.Height > 4*ThumbnailSize.Y {
		return nil
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	thumbnail := framebuf.New(ThumbnailSize.X, ThumbnailSize.Y)
	draw.Draw(thumbnail, thumbnail.Rect, img, image.Point{}, draw.Src)
	return thumbnail
}
