package icon

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/game/scenario"
)

var red = color.NRGBA{R: 0xFF, A: 0xFF}

func folderWith(t *testing.T, name string, width, height int) fstest.MapFS {
	picture, data := image.NewNRGBA(image.Rect(0, 0, width, height)), new(bytes.Buffer)
	draw.Draw(picture, picture.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	if err := png.Encode(data, picture); err != nil {
		t.Fatal(err)
	}
	return fstest.MapFS{name: {Data: data.Bytes()}}
}

func TestAWideIconIsFittedAndNotCropped(t *testing.T) {
	squares, err := Squares(&scenario.Scenario{FS: folderWith(t, "Icon.PNG", 32, 16)}, 16, 64)
	if err != nil {
		t.Fatal(err)
	}
	for _, square := range squares {
		side := square.Bounds().Dx()
		if square.At(0, side/2) != red || square.At(side-1, side/2) != red || square.At(side/2, side/4-1) != (color.NRGBA{}) {
			t.Errorf("at %d pixels it is not a band across the middle", side)
		}
	}
}

func TestAGameWithNoIconGetsItsInitial(t *testing.T) {
	var seen []image.Image
	for _, title := range []string{"Mill", "Åsgard", "冒険", "\x01"} {
		squares, err := Squares(&scenario.Scenario{FS: fstest.MapFS{}, Title: title}, 32)
		if err != nil {
			t.Fatal(err)
		}
		for _, other := range seen {
			if reflect.DeepEqual(other, squares[0]) {
				t.Errorf("%q has another's icon", title)
			}
		}
		if len(seen) < 2 { // the font may lack the rest
			seen = append(seen, squares[0])
		}
	}
}

func TestABadIconIsNamed(t *testing.T) {
	for want, folder := range map[string]fstest.MapFS{
		"icon.png: an icon may have": folderWith(t, FileName, maxSide+1, 1),
		"icon.png: ":                 {FileName: {Data: []byte("GIF89a")}},
	} {
		if _, err := Read(folder); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
