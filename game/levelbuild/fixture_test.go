package levelbuild

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

var testObjects = map[string]*world.Object{
	"coin":  {ID: "coin", Stacks: true},
	"sword": {ID: "sword", Slot: "hand"},
	"sack":  {ID: "sack", Holds: 3},
	"chest": {ID: "chest", Fixed: true, Solid: true, Holds: 2},
	"door":  {ID: "door", Fixed: true, Door: true},
	"mug":   {ID: "mug", Look: world.Look{Sheet: "things", Clips: []string{"mug"}}},
	"lever": {ID: "lever", Fixed: true, Look: world.Look{Sheet: "things", Clips: []string{"bush", "mug"}, Light: "lamp"}},
	"bench": {ID: "bench", Fixed: true, Solid: true, Size: [2]int{2, 1}, Surface: 100, Look: world.Look{Sheet: "things", Clips: []string{"bench"}}},
}

var testSpecies = map[string]*world.Species{"wolf": {ID: "wolf"}, "boar": {ID: "boar"}}

const yardFile = "levels/yard.tmx"

// folder is a content folder whose one level is the yard.
type folder fstest.MapFS

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func box(name string, r image.Rectangle, frames int) asset.Clip {
	clip := asset.Clip{Name: name, Facings: 1, Millis: 100 * (frames - 1)}
	for i := range frames {
		img := image.NewNRGBA(r)
		draw.Draw(img, r, image.NewUniform(color.Gray{Y: uint8(100 + 50*i)}), image.Point{}, draw.Src)
		clip.Frames = append(clip.Frames, asset.SheetFrame{Image: img})
	}
	return clip
}

// widths tells some clips apart.
var widths = map[string]int{"door.ew": 10, "open.ew": 11, "door.ns": 12, "open.ns": 13, "bench.s": 14, "bench.e": 15}

func withoutArt() folder {
	files := folder{}
	for _, name := range []string{kindsFile, yardFile} {
		files[name] = &fstest.MapFile{Data: must(os.ReadFile("testdata/v1/" + name))}
	}
	return files
}

func withArt(t testing.TB) folder {
	things := []asset.Clip{box("table", image.Rect(-64, -70, 64, 20), 1), box("mug", image.Rect(0, 0, 3, 3), 1)}
	for name := range strings.FieldsSeq("table.shadow plank bush wall.es wall.w wall.n wall.e wall.s wall.post") {
		things = append(things, box(name, image.Rect(-8, -8, 8, 8), 1))
	}
	for name, width := range widths {
		things = append(things, box(name, image.Rect(0, 0, width, 8), 1))
	}
	dir, files := t.TempDir(), withoutArt()
	for name, clips := range map[string][]asset.Clip{
		"things":             things,
		"ground/land":        {box("pattern", image.Rect(0, 0, 128, 32), 1)},
		"ground/water":       {box("pattern", image.Rect(0, 0, 128, 32), 2)},
		"ground/edges/plain": {box("edge.1", image.Rect(-4, -4, 4, 4), 1)},
	} {
		if err := asset.WriteSheet(filepath.Join(dir, name), asset.Sheet{Clips: clips}); err != nil {
			t.Fatal(err)
		}
		for _, file := range []string{name + ".png", name + ".toml"} {
			shared := &fstest.MapFile{Data: must(fs.ReadFile(os.DirFS(dir), file))}
			files[artFolder(view.Iso)+file], files[artFolder(view.Top)+file] = shared, shared
		}
	}
	files["levels/tile.png"] = files["art/iso/ground/land.png"]
	return files
}

func (f folder) with(name, text string) folder {
	f = maps.Clone(f)
	f[name] = &fstest.MapFile{Data: []byte(text)}
	return f
}

func (f folder) edited(name, from, to string) folder {
	if !strings.Contains(string(f[name].Data), from) {
		panic(name + " lacks " + from)
	}
	return f.with(name, strings.Replace(string(f[name].Data), from, to, 1))
}

// holding replaces the yard's objects, and numbers the new ones from 1.
func (f folder) holding(objects ...string) folder {
	text, _, _ := strings.Cut(string(f[yardFile].Data), "  <object id")
	for i, o := range objects {
		text += fmt.Sprintf("<object id=\"%d\" %s</object>\n", i+1, o)
	}
	return f.with(yardFile, text+"</objectgroup></map>")
}

// at writes the middle of an object's element. Each extra is NAME=VALUE or NAME:TYPE=VALUE.
func at(class, name string, x, y float64, extras ...string) string {
	text := fmt.Sprintf(`type=%q name=%q x="%g" y="%g"><properties>`, class, name, 10*x, 10*y)
	for _, extra := range extras {
		key, value, _ := strings.Cut(extra, "=")
		key, kind, typed := strings.Cut(key, ":")
		if !typed {
			kind = "string"
		}
		text += fmt.Sprintf("<property name=%q type=%q value=%q/>", key, kind, value)
	}
	return text + "</properties>"
}

func sized(width, height float64, object string) string {
	return fmt.Sprintf(`width="%g" height="%g" %s`, 10*width, 10*height, object)
}

func (f folder) load() (*Map, error) {
	loader, err := Open(fstest.MapFS(f), testObjects, testSpecies)
	if err != nil {
		return nil, err
	}
	return loader.Load("yard")
}

func (f folder) show(in view.Projection) (*Map, *scene.Scene) {
	p := must(f.load())
	return p, must(p.Scene(in, new(picture.Cache)))
}

// drawn returns a letter for each of some cells, a row to a line.
func drawn(cells image.Rectangle, letter func(world.Cell) string) (text string) {
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		text += "\n"
		for x := cells.Min.X; x < cells.Max.X; x++ {
			text += letter(world.Cell{X: x, Y: y})
		}
	}
	return text
}

func hashes(is func(world.Cell) bool) func(world.Cell) string {
	return func(c world.Cell) string { return map[bool]string{false: ".", true: "#"}[is(c)] }
}
