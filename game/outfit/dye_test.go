package outfit

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/internal/alloctest"
	"github.com/sapper-engine/sapper/rleasm"
)

var (
	white, yellow       = color.NRGBA{255, 255, 255, 255}, color.NRGBA{255, 255, 0, 255}
	redPixel, bluePixel = color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}
)

// trimmed returns a folder with a sheet whose first pixel is white and whose second is yellow.
// The rest of its row has a colour for each pixel.
func trimmed(t *testing.T, sheet, keys string, width int) fstest.MapFS {
	img := image.NewNRGBA(image.Rect(0, 0, width, 1))
	for x := range width {
		img.SetNRGBA(x, 0, color.NRGBA{uint8(x), uint8(x >> 8), 9, 255})
	}
	img.SetNRGBA(0, 0, white)
	img.SetNRGBA(1, 0, yellow)
	var file bytes.Buffer
	check(t, png.Encode(&file, img))
	files := fixture(t)
	files[sheet+".png"] = &fstest.MapFile{Data: file.Bytes()}
	files[sheet+".toml"] = &fstest.MapFile{Data: []byte("version = 1\n" + keys)}
	return files
}

func dyedAnn(t *testing.T, l *Library, dye string) *paperdoll.Doll {
	doll := must(l.Dress(Outfit{Sheet: "ann", Dyes: map[string]string{"body": dye}})).Doll
	check(t, doll.Prepare(paperdoll.AllActions))
	return doll
}

// clothAndTrim returns the first two pixels of a sprite.
func clothAndTrim(s rleasm.Sprite) [2]color.NRGBA {
	img, at := s.Image(), s.Ink().Min
	return [2]color.NRGBA{img.NRGBAAt(at.X, at.Y), img.NRGBAAt(at.X+1, at.Y)}
}

func TestADyeSparesTheUndyedColours(t *testing.T) {
	for _, width := range []int{2, 300} { // with a palette, and with too many colours for one
		l := must(Open(trimmed(t, "art/ann", `undyed = [" #FFff00 "]`, width), Iso))
		for dye, want := range map[string]color.NRGBA{"#ff0000": redPixel, "#0000ff": bluePixel, "#ffffff": white} {
			layer := dyedAnn(t, l, dye).Layers(paperdoll.Pose{})[0]
			if got := clothAndTrim(layer.Sprite); got != [2]color.NRGBA{want, yellow} || layer.Style != (blitter.Style{}) {
				t.Errorf("%d wide, in %s: the pixels are %v, drawn as %v", width, dye, got, layer.Style)
			}
		}
	}
}

func TestADyeTintsAllOfASheetThatListsNoColours(t *testing.T) {
	l := must(Open(trimmed(t, "art/ann", "", 2), Iso))
	layer := dyedAnn(t, l, "#ff0000").Layers(paperdoll.Pose{})[0]
	if got := clothAndTrim(layer.Sprite); got != [2]color.NRGBA{white, yellow} || layer.Style.Tint != l.Tint("#ff0000") {
		t.Errorf("the pixels are %v, drawn as %v", got, layer.Style)
	}
}

func TestMakingADyedFrameAllocatesNothing(t *testing.T) {
	l := must(Open(trimmed(t, "art/ann", `undyed = ["#ffff00"]`, 2), Iso))
	l.Pictures = new(picture.Cache)
	l.Pictures.Resize(1 << 16)
	doll := dyedAnn(t, l, "#ff0000")
	n := alloctest.Count(func() {
		l.Pictures.Clear()
		doll.Layers(paperdoll.Pose{})
	})
	if n != 0 || l.Pictures.Made() == 0 {
		t.Errorf("%d allocations for %d bytes of frames", n, l.Pictures.Made())
	}
}

func TestAnIconSparesItsUndyedColours(t *testing.T) {
	for sheet, keys := range map[string]string{"art/icons/shirt": "", "art/ui/icons/items": "\n[[clip]]\nname = 'shirt'\nframes = [[0,0,32,1,0,0]]"} {
		l := must(Open(trimmed(t, sheet, `undyed = ["#ffff00"]`+keys, 32), Iso))
		icon, tint, err := l.DyedIcon(l.Item("shirt"), l.Tint("#0000ff"))
		check(t, err)
		if got := clothAndTrim(icon); got != [2]color.NRGBA{bluePixel, yellow} || tint != (blitter.Tint{}) {
			t.Errorf("%s: the pixels are %v, tinted by %v", sheet, got, tint)
		}
	}
}

func TestAnUndyedColourMustBeOne(t *testing.T) {
	_, err := must(Open(trimmed(t, "art/ann", `undyed = ["#ffff00", "gold"]`, 2), Iso)).Dress(Outfit{Sheet: "ann"})
	if want := `art/ann.toml:2: undyed has "gold"`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v", err)
	}
}
