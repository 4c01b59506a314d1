package tiledmap

import (
	"bytes"
	"image/png"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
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
			m, err := Open(files, name)
			if err != nil {
				t.Fatal(err)
			}
			want := must(png.Decode(bytes.NewReader(must(fs.ReadFile(files, strings.TrimSuffix(name, "tmx")+"want.png")))))
			compare(t, must(m.Still(false)).Scene, 0, want, 0)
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
	want := photograph(must(open(t, folder(square(plain, objects(`opacity="0.25"`, `gid="2"`+at)))).Still(false)).Scene, 0)
	for name, text := range map[string]string{
		"JSON":            asJSON,
		"in a group":      square(plain, `<group opacity="0.5">`, objects("", `gid="2" opacity="0.5"`+at), "</group>"),
		"from a template": square(objects(`opacity="0.5"`, `template="t.tx"`+at)),
		"over a template": square(objects("", `template="t.tx" opacity="0.25"`+at, `template="t.tx" opacity="0" x="50" y="50"`)),
	} {
		files := folder(text)
		files["t.tx"] = &fstest.MapFile{Data: []byte("<template>" + plain + `<object gid="2" opacity="0.5"/></template>`)}
		t.Run(name, func(t *testing.T) { compare(t, must(open(t, files).Still(false)).Scene, 0, want, 0) })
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
	if got, want := plan(l), "##..... ....... ...@... ......."; !l.TopOnly || got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
