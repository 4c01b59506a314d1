package tiledmap

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // likewise
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// source is an image file with a colour key.
type source struct {
	path string
	key  color.NRGBA
}

// images decodes each source once.
type images struct {
	fsys    fs.FS
	sizes   map[source]image.Point
	decoded map[source]*image.NRGBA
	pixels  int64
}

func newImages(fsys fs.FS) *images {
	return &images{fsys: fsys, sizes: map[source]image.Point{}, decoded: map[source]*image.NRGBA{}}
}

func isPNG(name string) bool { return strings.EqualFold(path.Ext(name), ".png") }

// measure counts an image toward the limit, by its header.
func (im *images) measure(img *tiled.Image) (image.Point, error) {
	size, known := im.sizes[source{img.Path, img.Key}]
	if known {
		return size, nil
	}
	if size = img.Size; !isPNG(img.Path) {
		header, err := readOther(im.fsys, img.Path, image.DecodeConfig)
		if size = image.Pt(header.Width, header.Height); err != nil {
			return size, img.Errorf("%w", err)
		} else if areaOf(image.Rectangle{Max: size}) > maxOtherMegapixels<<20 {
			return size, img.Errorf("%s: %dx%d pixels is over the limit of %d megapixels for a JPEG or a GIF", img.Path, size.X, size.Y, maxOtherMegapixels)
		}
	}
	if im.pixels += areaOf(image.Rectangle{Max: size}); im.pixels > maxImageMegapixels<<20 {
		return size, img.Errorf("%s: the map's images are over the limit of %d megapixels in all", img.Path, maxImageMegapixels)
	}
	im.sizes[source{img.Path, img.Key}] = size
	return size, nil
}

// sheetOf returns the image that holds a tile, with its key made transparent.
func (im *images) sheetOf(t *tiled.Tile) (sheet *image.NRGBA, err error) {
	s := source{t.Image.Path, t.Image.Key}
	if sheet = im.decoded[s]; sheet == nil {
		if sheet, err = im.decode(s.path); err != nil {
			return nil, t.Image.Errorf("%w", err)
		}
		for p := sheet.Pix; s.key.A != 0 && len(p) >= 4; p = p[4:] {
			if [4]uint8(p) == [4]uint8{s.key.R, s.key.G, s.key.B, 255} {
				clear(p[:4])
			}
		}
		im.decoded[s] = sheet
	}
	if !t.Rect.In(sheet.Rect) {
		return nil, t.Image.Errorf("tile %d is outside %s, which is %dx%d", t.ID, s.path, sheet.Rect.Dx(), sheet.Rect.Dy())
	}
	return sheet, nil
}

func (im *images) decode(name string) (*image.NRGBA, error) {
	if isPNG(name) {
		return asset.ReadPNG(im.fsys, name)
	}
	img, err := readOther(im.fsys, name, image.Decode)
	if err != nil {
		return nil, err
	}
	sheet := image.NewNRGBA(image.Rectangle{Max: img.Bounds().Max})
	draw.Draw(sheet, sheet.Rect, img, image.Point{}, draw.Src)
	return sheet, nil
}

func readOther[T any](fsys fs.FS, name string, decode func(io.Reader) (T, string, error)) (result T, err error) {
	if info, err := fs.Stat(fsys, name); err != nil || !info.Mode().IsRegular() {
		return result, fmt.Errorf("%s: not a regular file", name)
	}
	file, err := fsys.Open(name)
	if err != nil {
		return result, err
	}
	defer file.Close()
	if result, _, err = decode(bufio.NewReader(file)); errors.Is(err, image.ErrFormat) {
		return result, fmt.Errorf("%s: this kind of image is not supported; save it as a PNG, JPEG or GIF", name)
	} else if err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}

// magnify makes each pixel a square, and the corner the origin.
func magnify(img *image.NRGBA, zoom int) *image.NRGBA {
	if zoom == 1 {
		return &image.NRGBA{Pix: img.Pix, Stride: img.Stride, Rect: image.Rectangle{Max: img.Rect.Size()}}
	}
	large := image.NewNRGBA(image.Rectangle{Max: img.Rect.Size().Mul(zoom)})
	for at := range byRows(large.Rect, tiled.RightDown) {
		large.SetNRGBA(at.X, at.Y, img.NRGBAAt(img.Rect.Min.X+at.X/zoom, img.Rect.Min.Y+at.Y/zoom))
	}
	return large
}
