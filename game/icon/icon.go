// Package icon makes the picture that stands for a game on its window and its program.
package icon

import (
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"io/fs"
	"strings"

	"golang.org/x/image/draw"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/scenario"
)

// FileName is that of a content folder's icon.
const FileName = "icon.png"

const (
	maxSide     = 2048
	initialSide = 256
)

// Read returns a content folder's icon, or nil if it has none.
func Read(folder fs.FS) (*image.NRGBA, error) {
	name, err := asset.Find(folder, ".", FileName)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	size, err := asset.PNGSize(folder, name)
	if err != nil {
		return nil, err
	}
	if max(size.X, size.Y) > maxSide {
		return nil, fmt.Errorf("%s: an icon may have %d pixels a side, and 256 are enough; this is %dx%d", name, maxSide, size.X, size.Y)
	}
	return asset.ReadPNG(folder, name)
}

// Squares returns a game's icon at each of some sizes. A game that has none gets the initial of its title.
func Squares(game *scenario.Scenario, sides ...int) ([]image.Image, error) {
	picture, err := Read(game.FS)
	if err != nil {
		return nil, err
	}
	if picture == nil {
		picture = initial(game.Title, game.Fonts)
	}
	var squares []image.Image
	for _, side := range sides {
		squares = append(squares, fit(picture, side))
	}
	return squares, nil
}

// fit centres the whole of a picture in a square. Enlarging keeps its pixels sharp.
func fit(picture *image.NRGBA, side int) *image.NRGBA {
	square, size := image.NewNRGBA(image.Rect(0, 0, side, side)), picture.Rect.Size()
	longer := max(size.X, size.Y)
	size = image.Pt(max(size.X*side/longer, 1), max(size.Y*side/longer, 1))
	var scaler draw.Scaler = draw.NearestNeighbor
	if longer > side {
		scaler = draw.BiLinear
	}
	area := image.Rectangle{Max: size}.Add(square.Rect.Max.Sub(size).Div(2))
	scaler.Scale(square, area, picture, picture.Rect, draw.Src, nil)
	return square
}

// initial draws a title's first letter on a disc, whose colour the title chooses.
func initial(title string, fonts ui.Fonts) *image.NRGBA {
	const radius = initialSide / 2
	grounds := [...]color.NRGBA{{0x8C, 0x2F, 0x2A, 0xFF}, {0x2C, 0x62, 0x3C, 0xFF}, {0x2A, 0x4C, 0x86, 0xFF}, {0x62, 0x38, 0x7C, 0xFF}, {0x1F, 0x62, 0x6A, 0xFF}}
	ground := grounds[crc32.ChecksumIEEE([]byte(title))%uint32(len(grounds))]
	disc := image.NewNRGBA(image.Rect(0, 0, initialSide, initialSide))
	for y := range initialSide {
		for x := range initialSide {
			dx, dy := x-radius, y-radius
			ground.A = uint8(min(max(radius*radius-dx*dx-dy*dy, 0), 0xFF)) // which softens the outermost pixel
			disc.SetNRGBA(x, y, ground)
		}
	}
	first := fmt.Sprintf("%.1s", strings.ToUpper(title))
	if strings.ContainsFunc(first, fonts.Lacks) {
		return disc
	}
	letter := fonts.Lettering(first, initialSide*3/4)
	size := letter.Rect.Size()
	draw.Draw(disc, image.Rectangle{Max: size}.Add(disc.Rect.Max.Sub(size).Div(2)), letter, letter.Rect.Min, draw.Over)
	return disc
}
