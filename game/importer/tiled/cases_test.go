package tiled

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// Each NAME.want.png was drawn by tmxrasterizer 1.8, from an equivalent map where only a later Tiled reads the map itself.
func TestMapsMatchTheirPictures(t *testing.T) {
	files := os.DirFS("testdata/cases")
	names := must(fs.Glob(files, "*.tmx"))
	if len(names) == 0 {
		t.Fatal("there are no maps")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			m, err := openFS(files, name)
			if err != nil {
				t.Fatal(err)
			}
			want := must(png.Decode(bytes.NewReader(must(fs.ReadFile(files, strings.TrimSuffix(name, "tmx")+"want.png")))))
			compare(t, sceneOf(must(m.Still(false))), 0, want, 0)
			if _, err := m.Level(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestObjectOpacityInEveryForm(t *testing.T) {
	const at, asJSON = ` x="8" y="24"`, `{"orientation":"orthogonal","width":6,"height":5,"tilewidth":16,"tileheight":16,
		"tilesets":[{"firstgid":1,"tilewidth":16,"tileheight":16,"image":"plain.png"}],
		"layers":[{"type":"objectgroup","objects":[{"gid":2,"x":8,"y":24,"opacity":0.25}]}]}`
	want := photograph(sceneOf(must(open(t, folder(square(plain, objects(`opacity="0.25"`, `gid="2"`+at)))).Still(false))), 0)
	for name, text := range map[string]string{
		"JSON":            asJSON,
		"in a group":      square(plain, `<group opacity="0.5">`, objects("", `gid="2" opacity="0.5"`+at), "</group>"),
		"from a template": square(objects(`opacity="0.5"`, `template="t.tx"`+at)),
		"over a template": square(objects("", `template="t.tx" opacity="0.25"`+at, `template="t.tx" opacity="0" x="50" y="50"`)),
	} {
		files := folder(text)
		files["t.tx"] = &fstest.MapFile{Data: []byte("<template>" + plain + `<object gid="2" opacity="0.5"/></template>`)}
		t.Run(name, func(t *testing.T) { compare(t, sceneOf(must(open(t, files).Still(false))), 0, want, 0) })
	}
}

func TestWhatIsNotShownIsSaid(t *testing.T) {
	got := open(t, folder(square(plain, layer(`name="sky" parallaxx="0.5"`, 1), objects(`name="signs"`, `><text>Inn</text>`), objects(`visible="0"`, `><text>note</text>`)))).Warnings()
	if len(got) != 2 || !strings.HasPrefix(got[0], `map.tmx:2: layer "sky": parallax`) || !strings.HasPrefix(got[1], `map.tmx:3: layer "signs": text objects`) {
		t.Errorf("got %q", got)
	}
}

func TestAHexagonalMapIsWalkedFromAbove(t *testing.T) {
	l := walk(t, tmx("hexagonal", 32, 32, `hexsidelength="16" staggeraxis="y"`, plain, layer(`name="solid"`, only(1)...)))
	if got, want := plan(l), "##..... ....... ...@... ......."; l.Has(view.Iso) || got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnObliqueMapIsItsCellsMoved(t *testing.T) {
	var moved []string
	for c := range foreign.Points(image.Rect(0, 0, columns, rows)) { // each by its bottom left corner, from the left of the last row
		moved = append(moved, fmt.Sprintf(`gid="1" x="%d" y="%d"`, 16*c.X-4*(c.Y+1)+4*rows, 16*(c.Y+1)+8*c.X))
	}
	oblique := open(t, folder(tmx("oblique", 16, 16, `skewx="-4" skewy="8"`, tall, layer("", 1), objects("", `gid="2" x="32" y="48"`))))
	equivalent := fmt.Sprintf(`<map orientation="orthogonal" width="1" height="1" tilewidth="116" tileheight="128">%s%s</map>`,
		tall, objects(`draworder="index"`, append(moved, `gid="2" x="40" y="64"`)...))
	compare(t, sceneOf(must(oblique.Still(false))), 0, photograph(sceneOf(must(open(t, folder(equivalent)).Still(false))), 0), 0)
	if l := must(oblique.Level()); l.Has(view.Iso) || !l.World.Grid().Blocked(world.Cell{}) {
		t.Errorf("the corner outside the map is open: %s", plan(l))
	}
}

func TestBlendModes(t *testing.T) {
	// The colour 200,100,40 over 60,160,220, by the formulas of SVG 1.2. At half opacity it is midway, but for add.
	under, over := color.NRGBA{60, 160, 220, 255}, color.NRGBA{200, 100, 40, 255}
	for mode, want := range map[string][3]int{
		"add": {255, 255, 255}, "multiply": {47, 63, 35}, "screen": {213, 197, 225}, "overlay": {94, 140, 196},
		"darken": {60, 100, 40}, "lighten": {200, 160, 220}, "color-dodge": {255, 255, 255}, "color-burn": {6, 13, 32},
		"hard-light": {171, 125, 69}, "soft-light": {96, 147, 199}, "difference": {140, 60, 180}, "exclusion": {166, 135, 191},
	} {
		files := folder(square(sheet("pair.png", 1, 1, `tilerendersize="grid"`, ""), layer("", only(1, 1)...),
			layer(`mode="`+mode+`"`, only(2, 0, 2)...), layer(`opacity="0.5" mode="`+mode+`"`, only(0, 2)...)))
		var pair bytes.Buffer
		must(0, png.Encode(&pair, &image.NRGBA{Pix: []byte{under.R, under.G, under.B, 255, over.R, over.G, over.B, 255}, Stride: 8, Rect: image.Rect(0, 0, 2, 1)}))
		files["pair.png"] = &fstest.MapFile{Data: pair.Bytes()}
		half := [3]int{(want[0] + 60) / 2, (want[1] + 160) / 2, (want[2] + 220) / 2}
		if mode == "add" {
			half = [3]int{160, 210, 240}
		}
		got := photograph(sceneOf(must(open(t, files).Still(false))), 0)
		for cell, want := range [][3]int{want, half, {200, 100, 40}} { // over nothing, the colour is its own
			r, g, b := got.Pixel(16*cell+8, 8).RGB()
			for i, level := range [...]uint8{r, g, b} {
				if gap := int(level) - want[i]; max(gap, -gap) > tolerance {
					t.Errorf("%s, cell %d: got %d,%d,%d, want %v", mode, cell, r, g, b, want)
				}
			}
		}
	}
}
