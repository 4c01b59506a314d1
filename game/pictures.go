package game

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/framebuf"
)

var thumbnailSize = image.Pt(104, 78)

// shrink is how many of the scenery's pixels make one of a thumbnail's, each way.
const shrink = 3

// encodeThumbnail shrinks the middle of a picture, where the hero is, to a PNG.
func encodeThumbnail(scenery *framebuf.Surface) ([]byte, error) {
	small := image.NewRGBA(image.Rectangle{Max: thumbnailSize})
	corner := centre(scenery.Rect).Sub(thumbnailSize.Mul(shrink).Div(2))
	for y := range thumbnailSize.Y {
		for x := range thumbnailSize.X {
			var sum [3]int
			for i := range shrink * shrink {
				r, g, b := scenery.Pixel(corner.X+x*shrink+i%shrink, corner.Y+y*shrink+i/shrink).RGB()
				sum = [3]int{sum[0] + int(r), sum[1] + int(g), sum[2] + int(b)}
			}
			const n = shrink * shrink
			copy(small.Pix[small.PixOffset(x, y):], []uint8{uint8(sum[0] / n), uint8(sum[1] / n), uint8(sum[2] / n), 255})
		}
	}
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&out, small) // the save is compressed
	return out.Bytes(), err
}

// decodeThumbnail returns nil for anything but a PNG of about the right size.
func decodeThumbnail(data []byte) *framebuf.Surface {
	if c, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || c.Width > 4*thumbnailSize.X || c.Height > 4*thumbnailSize.Y {
		return nil
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	thumbnail := framebuf.New(thumbnailSize.X, thumbnailSize.Y)
	draw.Draw(thumbnail, thumbnail.Rect, img, image.Point{}, draw.Src)
	return thumbnail
}

// screenshot writes what is shown, in the background.
func (s *Game) screenshot() {
	folder := s.config.Screenshots
	if folder == "" {
		s.say("There is no folder for screenshots.")
		return
	}
	picture := framebuf.New(s.settings.Size.X, s.settings.Size.Y)
	if len(s.screens) == 0 {
		s.play.game.Interrupt()
		defer s.play.game.Interrupt()
	}
	s.Draw(picture, engine.Frame{Between: 255})
	s.send(func() func() {
		path, err := writeScreenshot(folder, picture)
		return func() {
			if err != nil {
				s.config.Warn(err)
				s.say("The screenshot failed: " + err.Error())
			} else {
				s.say("Screenshot saved as " + path)
			}
		}
	})
}

// writeScreenshot never replaces a file.
func writeScreenshot(folder string, picture *framebuf.Surface) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	stamp := time.Now().Format(stampLayout)
	for n := 1; ; n++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%d.png", stamp, n))
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := errors.Join(picture.WritePNG(file), file.Close()); err != nil {
			os.Remove(path)
			return "", fmt.Errorf("%s: %w", path, err)
		}
		return path, nil
	}
}
