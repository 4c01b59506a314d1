package main

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	contentFixture = "../../game/outfit/testdata/v1/"
	annFile        = contentFixture + "characters/ann.toml"
	cellsFile      = contentFixture + "art/iso/parts/cells.png"
)

func drawSprite(t *testing.T, args ...string) (*image.NRGBA, string) {
	t.Helper()
	dir := t.TempDir()
	stdout := succeed(t, append([]string{"sprite", "-o", filepath.Join(dir, "out.png")}, args...)...)
	img, err := asset.ReadPNG(os.DirFS(dir), "out.png")
	if err != nil {
		t.Fatal(err)
	}
	return img, stdout
}

func TestSpriteReadsEveryKindOfFile(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		annFile:                                "frames 0 to 47",
		contentFixture + "templates/wolf.toml": "frames 0 to 47",
		contentFixture + "art/iso/parts/shirt.toml": "frames 0 to 9",
		cellsFile:                         "frames 0 to 0",
		mapsDir + "../animations/rat.txt": "frames 0 to 23",
		"Wolf":                            "frames 0 to",
		"frames/frames":                   "frames 0 to",
		writeTemp(t, "pet.toml", []byte("version = 1\ntemplate = 'hen'")): "frames 0 to",
	} {
		if img, stdout := drawSprite(t, file); !strings.Contains(stdout, want) || !img.Opaque() {
			t.Errorf("%s: %s", file, stdout)
		}
	}
	iso, _ := drawSprite(t, "wolf", "--frame", "0")
	if top, _ := drawSprite(t, "wolf", "--frame", "0", "--view", "top"); slices.Equal(iso.Pix, top.Pix) {
		t.Error("the views look the same")
	}
}

func TestSpriteFrameIsTheCharacterOnTransparency(t *testing.T) {
	t.Parallel()
	red, blue, white := color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 0, 255, 255}, color.NRGBA{255, 255, 255, 255}
	for frame, want := range map[string][]color.NRGBA{"0": {red, blue, white}, "4": {red, red, white}} {
		img, stdout := drawSprite(t, annFile, "--frame", frame)
		got := []color.NRGBA{img.NRGBAAt(3, 0), img.NRGBAAt(4, 0), img.NRGBAAt(10, 0)}
		if !slices.Equal(got, want) || !strings.Contains(stdout, "11x4, with the anchor at (0,4)") {
			t.Errorf("frame %s: %v; %s", frame, got, stdout)
		}
	}
	ghost, _ := drawSprite(t, writeTemp(t, "ghost.toml", []byte("version = 1\ntemplate = 'hen'\nopacity = 50")), "--frame", "0")
	var alphas []uint8
	for pixel := range slices.Chunk(ghost.Pix, 4) {
		alphas = append(alphas, pixel[3])
	}
	if least, most := slices.Min(alphas), slices.Max(alphas); least != 0 || most != 127 {
		t.Errorf("a ghost's alpha runs from %d to %d", least, most)
	}
}

func TestSpriteKeepsAnRLEsPixels(t *testing.T) {
	t.Parallel()
	art := image.NewNRGBA(image.Rect(0, 0, 5, 3))
	art.Set(1, 1, color.NRGBA{255, 0, 255, 40})
	sprite, _ := rleasm.Encode(art)
	data, _ := sprite.MarshalBinary()
	if got, _ := drawSprite(t, writeTemp(t, "a.RLE", data), "--frame", "0"); !slices.Equal(got.Pix, art.Pix) {
		t.Errorf("got %v", got.Pix)
	}
}

func TestSpriteFailures(t *testing.T) {
	t.Parallel()
	// It states 8192x8192 and has no pixels, so decoding it would give another error.
	const hugeHeader = "\x89PNG\x0d\x0a\x1a\x0a\x00\x00\x00\x0dIHDR\x00\x00\x20\x00\x00\x00\x20\x00\x08\x06\x00\x00\x00\x72\xaa\xcaY"
	out := filepath.Join(t.TempDir(), "out.png")
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{nil, exitBadUsage, "one file"},
		{[]string{annFile, "--view", "side"}, exitBadUsage, "iso, top"},
		{[]string{annFile, "--frame", "-1"}, exitBadUsage, "counts from 0"},
		{[]string{annFile, "--frame", "48"}, exitBadInput, "the frames are 0 to 47"},
		{[]string{annFile, "--view", "top"}, exitBadInput, "there is no art/top/parts/body.toml"},
		{[]string{"nobody"}, exitBadInput, "the characters are"},
		{[]string{"gone.png"}, exitBadInput, "gone.png"},
		{[]string{"main.go"}, exitBadInput, "must end in .toml"},
		{[]string{writeTemp(t, "a.png", []byte("GIF89a, in fact"))}, exitBadInput, "a.png: not a PNG file"},
		{[]string{writeTemp(t, "a.png", []byte(hugeHeader)), "--cell", "64x64"}, exitBadInput, "over the limit of 64 megapixels; --frame"},
		{[]string{writeTemp(t, "a.rle", nil)}, exitBadInput, "a.rle: "},
		{[]string{writeTemp(t, "a.toml", []byte("version = 1\ntemplate = 'dragon'"))}, exitBadInput, `a.toml:2: unknown template "dragon"`},
	} {
		_, stderr, status := sapper(t, append([]string{"sprite", "-o", out}, c.args...)...)
		if _, err := os.Stat(out); status != c.status || !strings.Contains(stderr, c.want) || err == nil {
			t.Errorf("%v: exit %d: %s", c.args, status, stderr)
		}
	}
}
