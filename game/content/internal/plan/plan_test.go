package plan

import (
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

const yard = `version = 1
side = 24
extent = [-768, 0, 768, 768]
people = [{ who = "hero", at = [8.5, 9.25], facing = "east", does = "sit" }]
[[ground]]
kind = "land"
[[ground]]
kind = "water"
edge = "plain"
in = [{ box = [[14, 8], [17, 10]] }]
[[walls]]
sheet = "things"
at = [8, 8]
plan = """
#d#
#..
"""
[props.things]
table = { size = [3, 1], at = [[10, 11]] }
mug = { lift = 1, at = [[10, 11]] }
plank = { deck = true, at = [[14, 9]] }
[[scatter]]
sheet = "things"
clips = "bush"
on = "land"
chance = 1000
in = [{ polygon = [[8, 11], [12, 11], [8, 14]] }, { line = [[13.5, 12.5], [15.5, 12.5], [15.5, 9]], radius = 0.2 }]
`

// folder returns art for the yard, and a way to load a level beside it.
func folder(t testing.TB) func(level string) (*Place, *scene.Scene, error) {
	box := func(name string, r image.Rectangle, frames int) asset.Clip {
		clip := asset.Clip{Name: name, Facings: 1, Millis: 100 * (frames - 1)}
		for i := range frames {
			img := image.NewNRGBA(r)
			draw.Draw(img, r, image.NewUniform(color.Gray{Y: uint8(100 + 50*i)}), image.Point{}, draw.Src)
			clip.Frames = append(clip.Frames, asset.Frame{Image: img})
		}
		return clip
	}
	things := []asset.Clip{box("table", image.Rect(-64, -70, 64, 20), 1), box("mug", image.Rect(0, 0, 3, 3), 1)}
	for _, name := range strings.Fields("table.shadow plank bush wall.es wall.w wall.n open.ew") {
		things = append(things, box(name, image.Rect(-8, -8, 8, 8), 1))
	}
	dir, files := t.TempDir(), fstest.MapFS{}
	for name, clips := range map[string][]asset.Clip{
		"things":             things,
		"ground/land":        {box("pattern", image.Rect(0, 0, 128, 32), 1)},
		"ground/water":       {box("pattern", image.Rect(0, 0, 128, 32), 2)},
		"ground/edges/plain": {box("edge.1", image.Rect(-4, -4, 4, 4), 1)},
	} {
		err := asset.WriteSheet(filepath.Join(dir, name), asset.Sheet{Clips: clips})
		for _, file := range []string{name + ".png", name + ".toml"} {
			shared := &fstest.MapFile{}
			files[artFolder(view.Iso)+file], files[artFolder(view.Top)+file] = shared, shared
			if err == nil {
				shared.Data, err = fs.ReadFile(os.DirFS(dir), file)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return func(level string) (*Place, *scene.Scene, error) {
		files["yard.toml"] = &fstest.MapFile{Data: []byte(level)}
		p, err := Load(files, "yard.toml")
		if err != nil {
			return nil, nil, err
		}
		s, err := p.Scene(view.Iso)
		return p, s, err
	}
}

func loadYard(t *testing.T) (*Place, *scene.Scene) {
	p, s, err := folder(t)(yard)
	if err != nil {
		t.Fatal(err)
	}
	return p, s
}

func TestWhatBlocksTheWay(t *testing.T) {
	const want = `
#.#..#####
#....#.###
......###.
#####..#..
##...###..
#.........`
	p, _ := loadYard(t)
	grid, got := p.Grid, ""
	for y := 8; y < 14; y++ {
		got += "\n"
		for x := 8; x < 18; x++ {
			got += map[bool]string{false: ".", true: "#"}[grid.Blocked(world.Cell{X: x, Y: y})]
		}
	}
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func TestAMugIsDrawnAboveAndAfterItsTable(t *testing.T) {
	_, s := loadYard(t)
	top := view.Project(world.Cell{X: 10, Y: 11}.Centre()).Sub(image.Pt(0, 39))
	over := s.AppendStatics(nil, image.Rectangle{Min: top, Max: top.Add(image.Pt(1, 1))})
	if len(over) < 2 || s.Statics[over[len(over)-1]].Bounds != image.Rect(0, 0, 3, 3).Add(top) {
		t.Errorf("statics %v are at %v, and the mug is not the last", over, top)
	}
}

func TestShadowsFallOnFlatThings(t *testing.T) {
	_, yard := loadYard(t)
	s := yard.Statics
	if s[0].Key.Band != rug.band(view.Iso) || s[1].Key.Band != shadowBand || s[2].Key.Band != scene.Upright {
		t.Errorf("the first statics are %+v", s[:3])
	}
}

func TestPeople(t *testing.T) {
	p, _ := loadYard(t)
	hero := p.People[0]
	if hero.Pos != (world.Pos{X: 34 * world.CellSize / 4, Y: 37 * world.CellSize / 4}) || hero.Facing != world.East || hero.Action != world.Sit || hero.Speed != 0 {
		t.Errorf("%+v", hero)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	load := folder(t)
	for _, c := range []struct{ from, to, want string }{
		{"side = 24", "side = 0", "yard.toml:2"},
		{"768, 768]", "768, 9999]", "yard.toml:3"},
		{`"east"`, `"up"`, `facing "up"`},
		{`"sit"`, `"fly"`, `action "fly"`},
		{"8.5", "1e9", "not a number of cells"},
		{`kind = "water"`, `kind = "wine"`, "yard.toml:8"},
		{`edge = "plain"`, `edge = "fancy"`, "yard.toml:9"},
		{"[[14, 8], [17, 10]]", "[[14, 8]]", "two corners"},
		{"#d#", "#?#", "row 1"},
		{"mug =", "jug =", `things.toml: no clip named "jug"`},
		{`clips = "bush"`, `clips = " "`, "no clips"},
		{`on = "land"`, `on = "lawn"`, `"lawn"`},
	} {
		if _, _, err := load(strings.Replace(yard, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.to, err, c.want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	load := folder(f)
	f.Add(yard)
	f.Fuzz(func(t *testing.T, level string) {
		if p, s, err := load(level); err == nil && (s == nil || p.Limit(view.Iso).Empty()) {
			t.Error("an empty place and no error")
		}
	})
}
