package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
)

// folder returns testdata with its images, and more files as names and texts.
// The JSON files in testdata are the XML ones as exported by Tiled 1.8.2.
func folder(t testing.TB, more ...string) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{"art/land.png": blankPNG(54, 36), "art/thing.png": blankPNG(20, 30)}
	disk := os.DirFS("testdata")
	err := fs.WalkDir(disk, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = new(fstest.MapFile)
			files[name].Data, err = fs.ReadFile(disk, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(more); i += 2 {
		files[more[i]] = &fstest.MapFile{Data: []byte(more[i+1])}
	}
	return files
}

func blankPNG(width, height int) *fstest.MapFile {
	var data bytes.Buffer
	must(0, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return &fstest.MapFile{Data: data.Bytes()}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(t testing.TB, files fs.FS, name string) *Map {
	t.Helper()
	m, err := Read(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func readTileset(t testing.TB, files fs.FS, name string) *Tileset {
	t.Helper()
	r := newReader(files, "")
	set := r.readTileset(must(r.open(name, "tileset")))
	if r.err != nil {
		t.Fatal(r.err)
	}
	return set
}

// readMap reads a text as maps/m, beside the files of folder.
func readMap(t testing.TB, text string, more ...string) *Map {
	t.Helper()
	return read(t, folder(t, append(more, "maps/m", text)...), "maps/m")
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func pt(x, y float64) Point { return Point{toFixed(x), toFixed(y)} }

// tmx returns a map of six tiles whose body starts on line 2.
func tmx(width, height int, body string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">`+
		`<tileset firstgid="1" source="../sets/land.tsx"/>`+"\n%s</map>", width, height, body)
}

// tmj is tmx in JSON.
func tmj(width, height int, layers string) string {
	return fmt.Sprintf(`{"orientation":"orthogonal","width":%d,"height":%d,"tilewidth":16,"tileheight":16,`+
		`"tilesets":[{"firstgid":1,"source":"..\/sets\/land.tsx"}],"layers":[`+"\n%s]}", width, height, layers)
}

func infinite(text string) string {
	return strings.NewReplacer("<map ", `<map infinite="1" `, `{"orientation"`, `{"infinite":true,"orientation"`).Replace(text)
}

func withObjects(objects string) string {
	return tmx(1, 1, "<objectgroup>"+objects+"</objectgroup>")
}

func withData(width, height int, attributes, data string) string {
	return tmx(width, height, tmxLayer(width, height, attributes, data))
}

func tmxLayer(width, height int, attributes, data string) string {
	return fmt.Sprintf(`<layer name="L" width="%d" height="%d"><data %s>%s</data></layer>`, width, height, attributes, data)
}

func packedAs(method string) string { return `encoding="base64" compression="` + method + `"` }

func csv(cells []Cell, separator string) string {
	var text []byte
	for _, c := range cells {
		text = append(strconv.AppendUint(text, uint64(c), 10), separator...)
	}
	return strings.TrimSuffix(string(text), separator)
}

// pack returns cells in base64, repeated some times.
func pack(method string, cells []Cell, times int) string {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &text)
	w := encoder
	switch method {
	case "gzip":
		w = gzip.NewWriter(encoder)
	case "zlib":
		w = zlib.NewWriter(encoder)
	case "zstd":
		w = must(zstd.NewWriter(encoder))
	}
	var data []byte
	for _, c := range cells {
		data = binary.LittleEndian.AppendUint32(data, uint32(c))
	}
	for range times {
		must(w.Write(data))
	}
	must(0, w.Close())
	must(0, encoder.Close())
	return text.String()
}

// outline lists all that was read, except for where it came from.
func outline(v any) string {
	var text strings.Builder
	seen := map[any]int{}
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Pointer:
			if v.IsNil() {
				return
			}
			if n, ok := seen[v.Interface()]; ok {
				fmt.Fprintf(&text, "%s = #%d\n", path, n)
				return
			}
			seen[v.Interface()] = len(seen)
			walk(path, v.Elem())
		case reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() && field.Name != "Source" {
					walk(path+"."+field.Name, value)
				}
			}
		case reflect.Slice:
			for i := range v.Len() {
				walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
			}
		default:
			fmt.Fprintf(&text, "%s = %#v\n", path, v)
		}
	}
	walk("", reflect.ValueOf(v))
	return text.String()
}

func sameOutline(t *testing.T, what string, got, want any) {
	t.Helper()
	a, b := strings.Split(outline(got), "\n"), strings.Split(outline(want), "\n")
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			t.Errorf("%s: got %q, want %q", what, a[i], b[i])
			return
		}
	}
}
