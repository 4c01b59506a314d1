package asset

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif"  // for image.Decode
	_ "image/jpeg" // likewise
	"io"
	"io/fs"
	"path"
	"slices"

	_ "golang.org/x/image/bmp" // likewise
)

// maxOtherMegapixels is lower than a PNG's, since a JPEG takes several times its size to decode.
const maxOtherMegapixels = 8

// IsPicture reports whether a name ends as that of a file which ReadPicture reads.
func IsPicture(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".gif", ".bmp"}, Fold(path.Ext(name)))
}

// PictureSize is PNGSize for a PNG, JPEG, GIF or BMP, whatever its name ends in.
func PictureSize(fsys fs.FS, name string) (image.Point, error) {
	if size, err := PNGSize(fsys, name); !errors.Is(err, errNotPNG) {
		return size, err
	}
	header, err := decodeOther(fsys, name, image.DecodeConfig)
	if err == nil && int64(header.Width)*int64(header.Height) > maxOtherMegapixels<<20 {
		return image.Point{}, fmt.Errorf("%s: %dx%d pixels is over the limit of %d megapixels; save it as a PNG", name, header.Width, header.Height, maxOtherMegapixels)
	}
	return image.Pt(header.Width, header.Height), err
}

// ReadPicture is ReadPNG for the files of PictureSize.
func ReadPicture(fsys fs.FS, name string) (*image.NRGBA, error) {
	if img, err := ReadPNG(fsys, name); !errors.Is(err, errNotPNG) {
		return img, err
	}
	size, err := PictureSize(fsys, name)
	if err != nil {
		return nil, err
	}
	decoded, err := decodeOther(fsys, name, image.Decode)
	if err != nil {
		return nil, err
	}
	img := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img, nil
}

func decodeOther[T any](fsys fs.FS, name string, decode func(io.Reader) (T, string, error)) (result T, err error) {
	file, err := fsys.Open(name)
	if err != nil {
		return result, err
	}
	defer file.Close()
	if result, _, err = decode(bufio.NewReader(file)); errors.Is(err, image.ErrFormat) {
		return result, fmt.Errorf("%s: this kind of image is not supported; save it as a PNG", name)
	} else if err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}
