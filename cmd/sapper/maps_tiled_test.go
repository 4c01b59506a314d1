package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// drawnFolder holds a picture of a red cell and a green one, a map of it and an export of it.
func drawnFolder(t *testing.T) (path func(name string) string) {
	t.Helper()
	dir, img := t.TempDir(), image.NewNRGBA(image.Rect(0, 0, 32, 16))
	for i := range 32 * 16 {
		img.Set(i%32, i/32, [...]color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}}[i%32/16])
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, img); err != nil {
		t.Fatal(err)
	}
	const field = `<map orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="..\Two.png"/></tileset>
		<layer width="3" height="1" offsetx="-4"><data encoding="csv">1,1,1</data></layer>
		<objectgroup><object id="1" gid="2" x="0" y="16"/></objectgroup></map>`
	for name, text := range map[string]string{
		"two.png": picture.String(), "maps/field": field, "maps/bad.tmx": strings.Replace(field, "1,1,1", "1,x,1", 1), "maps/stale.tmx": strings.Replace(field, "1,1,1", "1,9,1", 1),
		"two.json": `{"frames":{"a":{"frame":{"w":16,"h":16},"duration":50},
			"a":{"frame":{"x":16,"w":16,"h":16},"spriteSourceSize":{"w":9,"h":16},"duration":200}},
			"meta":{"frameTags":[{"name":"blink","to":1,"direction":"reverse"}]}}`,
		"two.toml": "version = 1\naseprite = 'two.json'",
	} {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return func(name string) string { return filepath.Join(dir, name) }
}

var pureRed, pureGreen = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}

func TestATiledMapIsKnownByItsText(t *testing.T) {
	t.Parallel()
	in := drawnFolder(t)
	field, out := in("maps/field"), in("out.png")
	for flag, want := range map[string]color.RGBA{"--tiles-only": pureRed, "--view=top": pureGreen} {
		said := succeed(t, "render", field, flag, "-o", out)
		if got := readPNG(t, out).RGBAAt(8, 8); got != want || !strings.Contains(said, "52x16, with the map's origin at (4,0)") {
			t.Errorf("with %s, drew %v and said %q", flag, got, said)
		}
	}
	hash := func(renderer string) string {
		return decode[struct {
			Hash string `json:"frame_hash"`
		}](t, succeed(t, "timedemo", "--map", field, "--frames", "8", "--json", "--renderer", renderer)).Hash
	}
	if cached, reference := hash("cached"), hash("reference"); cached != reference || cached == "" {
		t.Errorf("the frame hashes are %q and %q", cached, reference)
	}
	if _, said, status := sapper(t, "render", field, "--view", "iso", "-o", out); status != 2 || !strings.Contains(said, "top-down only") {
		t.Errorf("in the isometric view, exit %d with %q", status, said)
	}
}

func TestALevelOfAGameIsDrawnInEitherView(t *testing.T) {
	t.Parallel()
	const chapel = "../../game/content/data/levels/chapel.tmx"
	out := filepath.Join(t.TempDir(), "out.png")
	succeed(t, "render", chapel, "-o", out)
	iso := readPNG(t, out).Rect
	succeed(t, "render", chapel, "--view", "top", "--tiles-only", "-o", out)
	if top := readPNG(t, out).Rect; iso.Dx() < 3*iso.Dy()/2 || top.Dx() > 3*top.Dy()/2 {
		t.Errorf("a square room is %v isometric, and %v top-down", iso, top)
	}
}

func TestAGameThatBorrowsItsTerrainHasLevelsToo(t *testing.T) {
	cellar := filepath.Join(newGame(t), "levels", "cellar.tmx")
	// As a plain orthogonal map, it would have no isometric view.
	succeed(t, "render", cellar, "--view", "iso", "-o", filepath.Join(t.TempDir(), "out.png"))
}

func TestCheckOfMapsAndSprites(t *testing.T) {
	t.Parallel()
	in := drawnFolder(t)
	for name, want := range map[string]string{
		"maps/field": "orthogonal, 3x1 cells of 16x16", "two.png": "PNG of 32x16", "two.toml": "clips 1, frames 5", "two.json": "clips 1, frames 2",
		"maps/bad.tmx": in("maps/bad.tmx") + ":3: expected a tile id", "maps/stale.tmx": "warning: " + in("maps/stale.tmx") + `:3: layer "", cell 1,0: tile 9`,
	} {
		stdout, stderr, status := sapper(t, "check", in(name))
		if !strings.Contains(stdout+stderr, want) || (status != 0) != (name == "maps/bad.tmx") {
			t.Errorf("%s: exit %d with %q and %q, want %q", name, status, stdout, stderr, want)
		}
	}
}

func TestSpritesFromAnExportAndFromAGrid(t *testing.T) {
	t.Parallel()
	in := drawnFolder(t)
	out := in("out.png")
	first := func() color.Color {
		file, err := os.ReadFile(out)
		if err != nil {
			t.Fatal(err)
		}
		img, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		return color.RGBAModel.Convert(img.At(0, 0))
	}
	_, warned, status := sapper(t, "sprite", in("two.json"), "--frame", "0", "-o", out)
	if status != 0 || first() != pureGreen || !strings.Contains(warned, `warning: two.json:2: frame 1 "a" is 16x16`) {
		t.Errorf("the export: exit %d with %q", status, warned)
	}
	said := succeed(t, "sprite", in("two.png"), "--cell", "16x16", "--anchor", "3,4", "--frame", "1", "-o", out)
	if first() != pureGreen || !strings.Contains(said, "16x16, with the anchor at (3,4)") {
		t.Errorf("the grid: said %q", said)
	}
	for flags, want := range map[string]int{"--cell 5x16": 1, "--cell 16x16 --facings 8": 1, "--cell 16": 2, "--millis 5": 2, "--cell 8x8 --anchor 3": 2} {
		if _, said, status := sapper(t, append([]string{"sprite", in("two.png"), "-o", out}, strings.Fields(flags)...)...); status != want {
			t.Errorf("%s: exit %d with %q, want %d", flags, status, said, want)
		}
	}
}
