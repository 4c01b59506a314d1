package scenario_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/game/scenario"
)

// openDrawn opens a game of two maps, of 16 and 48 pixels a tile, after one replacement in its texts.
func openDrawn(t *testing.T, from, to string) *scenario.Scenario {
	t.Helper()
	var tiles bytes.Buffer
	if err := png.Encode(&tiles, image.NewGray(image.Rect(0, 0, 16, 16))); err != nil {
		t.Fatal(err)
	}
	const small = `<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../art/t.tsx"/>
<layer width="2" height="1"><data encoding="csv">1,1</data></layer><objectgroup><object id="1" name="start" x="8" y="8"/><object id="2" gid="1" type="rock" x="16" y="16" width="16" height="16"/></objectgroup></map>`
	files := fstest.MapFS{"art/t.png": {Data: tiles.Bytes()}, "art/hero.png": {Data: tiles.Bytes()}}
	for name, text := range map[string]string{
		"game.toml":          "version = 1\ntitle = 'Test'\nhero = 'hero'\nlevels = ['small', 'large']",
		"species/all.toml":   "version = 1\nspecies.human.doors = true",
		"people/all.toml":    "version = 1\npeople.hero.at = 'start'",
		"objects/all.toml":   "version = 1\nobjects.rock.fixed = true",
		"scripts/rules.star": "",
		"art/t.tsx":          `<tileset name="t" tilewidth="16" tileheight="16"><image source="t.png"/><tile id="0" type="grass"/></tileset>`,
		"levels/small.tmx":   small,
		"levels/large.tmx":   strings.ReplaceAll(small, `"16"`, `"48"`),
	} {
		files[name] = &fstest.MapFile{Data: []byte(strings.Replace(text, from, to, 1))}
	}
	sc, err := scenario.Open(files)
	if err != nil {
		t.Fatal(err)
	}
	return sc
}

func TestScaleFollowsTheHerosFirstLevel(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     [3]int // of the sheets, and of each level
	}{
		{"", "", [3]int{2, 2, 1}},
		{"at = 'start'", "at = 'large.start'", [3]int{1, 2, 1}},
		{"hero = 'hero'", "hero = 'hero'\nscale = 3", [3]int{3, 3, 3}},
	} {
		if sc := openDrawn(t, c.from, c.to); [3]int{sc.Scale, sc.Levels[0].Scale, sc.Levels[1].Scale} != c.want {
			t.Errorf("with %q the scales are %d, %d and %d, want %v", c.to, sc.Scale, sc.Levels[0].Scale, sc.Levels[1].Scale, c.want)
		}
	}
}

func TestTheDigestCoversATilesetThatIsKeptWithTheArt(t *testing.T) {
	if openDrawn(t, "", "").Digest == openDrawn(t, `type="grass"`, `type="sand"`).Digest {
		t.Error("the digest does not change with a tile's class")
	}
}

func TestLevelsHaveOneCopyOfATileset(t *testing.T) {
	sc := openDrawn(t, "", "")
	rock := sc.Content.Defs.Objects["rock"]
	if a, b := sc.Levels[0].Tile(rock, 2, 0).Tile, sc.Levels[1].Tile(rock, 2, 0).Tile; a == nil || a != b {
		t.Errorf("the rocks have the tiles %p and %p", a, b)
	}
}
