package tiled

import (
	"encoding/json"
	"image"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"
)

func FuzzXML(f *testing.F) {
	for _, method := range []string{"", "gzip", "zlib", "zstd"} {
		f.Add(withData(2, 1, packedAs(method), pack(method, []Cell{1, 2}, 1)))
	}
	f.Add(infinite(withData(1, 1, "", `<chunk x="-1" y="0" width="1" height="1"><tile gid="1"/></chunk><![CDATA[]]><!-- -->`)))
	fuzzRead(f, "maps/all.tmx", "sets/land.tsx", "sets/things.tsx", "templates/deep/chest.tx")
}

func FuzzJSON(f *testing.F) {
	f.Add(infinite(tmj(1, 1, `{"type":"tilelayer","chunks":[{"data":[1,2],"x":-2,"y":-2,"width":2,"height":1}]}`)))
	f.Add(`{"tilewidth":9,"tileheight":9,"image":"../art/land.png","tiles":{"3":{}},"tileproperties":{"3":{"a":1}},"tilepropertytypes":{"3":{"a":"int"}}}`)
	f.Add(`{"object":{"gid":8},"tileset":{"firstgid":1,"source":"../sets/things.tsj"}}`)
	fuzzRead(f, "maps/all.tmj", "sets/land.tsj", "sets/things.tsj")
}

var located = regexp.MustCompile(`^[^:]+:[1-9]\d*: `)

// fuzzRead reads each text as a map, a tileset and a template.
func fuzzRead(f *testing.F, seeds ...string) {
	files := folder(f,
		"maps/tileset", tmx(1, 1, `<tileset firstgid="9" source="m"/>`),
		"maps/template", withObjects(`<object template="m"/>`))
	for _, name := range seeds {
		f.Add(strings.ReplaceAll(string(files[name].Data), "../../", "../"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		files["maps/m"] = &fstest.MapFile{Data: []byte(text)}
		for _, name := range []string{"maps/m", "maps/tileset", "maps/template"} {
			if m, err := Read(files, name); err == nil {
				checkPromises(t, m)
			} else if !located.MatchString(err.Error()) {
				t.Fatalf("no file and line in %q", err)
			}
		}
	})
}

// checkPromises checks what callers rely on without looking.
func checkPromises(t *testing.T, m *Map) {
	for _, set := range m.Tilesets {
		for i := range set.Tiles {
			tile := &set.Tiles[i]
			if set.Tile(tile.ID) != tile || tile.Rect.Empty() || tile.Image.Err == nil && !tile.Rect.In(image.Rectangle{Max: tile.Image.Size}) || tile.Line == 0 {
				t.Fatalf("bad tile %+v", tile)
			}
		}
	}
	for _, l := range m.Layers {
		if len(l.Cells) != area(l.Bounds) || m.Infinite && !l.Bounds.In(m.Bounds) {
			t.Fatalf("%d cells in %v of %v", len(l.Cells), l.Bounds, m.Bounds)
		}
		for _, c := range l.Cells {
			if (c == 0) != (m.Tile(c) == nil) {
				t.Fatalf("cell %#x has tile %v", c, m.Tile(c))
			}
		}
		for _, o := range l.Objects {
			if (o.Shape == TileShape) != (o.Tile != nil) {
				t.Fatalf("bad object %+v", o)
			}
		}
	}
}

func FuzzJSONStringsAgreeWithTheStandardLibrary(f *testing.F) {
	for _, seed := range []string{`a\/b`, `\\/`, `\\\/`, `\u00e9\ud83d\ude00\n\"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, inside string) {
		var want string
		if !utf8.ValidString(inside) || json.Unmarshal([]byte(`"`+inside+`"`), &want) != nil {
			return
		}
		r := newReader(nil, "")
		if got := r.parse("f", []byte(`{"a":"`+inside+`"}`)).get("a").text(); got != want || r.err != nil {
			t.Fatalf("got %q, %v; want %q", got, r.err, want)
		}
	})
}
