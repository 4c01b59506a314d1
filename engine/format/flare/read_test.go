package flare

import (
	"fmt"
	"image"
	"image/color"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"
)

func wantEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestMap(t *testing.T) {
	wantEqual(t, must(readAll(fixture(t)))(t).Map, &Map{
		Name: "maps/yard.txt", Title: "Café Yard", Width: 3, Height: 2, Grid: Grid{Tile: image.Pt(64, 32)}, Tileset: "tilesetdefs/yard.txt",
		Hero:        image.Pt(1, 0),
		Layers:      []Layer{{"background", []uint16{16, 16, 16, 16, 0, 16}}, {"object", []uint16{0, 0, 17, 0, 0, 0}}},
		ObjectLayer: 1,
		Blocked:     []bool{false, false, true, true, false, true},
		NPCs:        []NPCPlacement{{image.Pt(0, 0), "npcs/cook.txt"}},
		Enemies:     []EnemyGroup{{image.Rect(1, 0, 3, 1), "pest", 2, 4}},
		Exits:       []Exit{{image.Rect(1, 1, 2, 2), "maps/lane.txt", image.Pt(7, 8), "To the lane"}},
	})
}

func TestOnlyMapsAreListed(t *testing.T) {
	m := must(OpenMods(fixture(t)))(t)
	wantEqual(t, must(m.Maps())(t), []string{"maps/yard.txt"})
	for _, name := range []string{"maps/spawn.txt", "maps/parallax/mist.txt"} {
		_, err := m.Map(name)
		wantError(t, err, name+": not a Flare map")
	}
}

func TestTileset(t *testing.T) {
	wantEqual(t, must(readAll(fixture(t)))(t).Tileset, Tileset{
		16: {"images/sheet.png", image.Rect(0, 0, 8, 4), image.Pt(4, 2),
			[]TileFrame{{image.Rect(0, 0, 8, 4), 50 * time.Millisecond}, {image.Rect(8, 0, 16, 4), time.Second}}},
		17: {"images/other.png", image.Rect(2, 2, 6, 8), image.Pt(-1, 9), nil},
	})
}

func TestAnimations(t *testing.T) {
	const sheet = "images/sheet.png"
	c := must(readAll(fixture(t)))(t)
	lone := AnimFrame{sheet, image.Rect(1, 1, 3, 3), image.Point{}}
	wantEqual(t, c.Cat, &AnimationSet{color.NRGBA{10, 20, 30, 40}, true, []Animation{
		{"stance", time.Second, BackForth, [][8]AnimFrame{
			{0: {sheet, image.Rect(0, 0, 4, 4), image.Pt(2, 3)}},
			{3: {sheet, image.Rect(4, 0, 8, 4), image.Pt(2, 3)}},
		}},
		{"die", 66 * time.Millisecond, PlayOnce, [][8]AnimFrame{{lone, lone, lone, lone, lone, lone, lone, lone}}},
	}})
	wantEqual(t, []string{c.Cat.Find("die").Name, c.Cat.Find("fly").Name}, []string{"die", "stance"})
	wantEqual(t, c.Grid.Find("run").Frames[1][7], AnimFrame{sheet, image.Rect(8, 14, 12, 16), image.Pt(1, 2)})
	wantEqual(t, c.Grid.Tint, color.NRGBA{255, 255, 255, 255})
}

func TestCharacters(t *testing.T) {
	c := must(readAll(fixture(t)))(t)
	wantEqual(t, c.Hero.Timing.Find("stance").Frames, make([][8]AnimFrame, 4))
	wantEqual(t, c.Hero.Order[2], []string{"b", "a"})
	wantEqual(t, c.Hero.Options, []HeroOption{{"female", "braids", "Ida"}})
	wantEqual(t, c.Parts, map[string][]string{"head": {"cap", "hat"}})
	wantEqual(t, c.NPC, &NPC{"Cook", "animations/cat.txt"})
	wantEqual(t, c.Enemies, []Enemy{{"Cat", []string{"pest", "furry"}, "animations/cat.txt", 2.5}})
}

func TestUntidyFilesReadLikeCleanOnes(t *testing.T) {
	want := must(readAll(fixture(t)))(t)
	keys := regexp.MustCompile(`(?m)^\[?\w+[=\]]`)
	for name, change := range map[string]func(string) string{
		"BOM":         func(s string) string { return "\ufeff" + s },
		"CRLF":        strings.NewReplacer("\n", "\r\n").Replace,
		"CR":          strings.NewReplacer("\n", "\r").Replace,
		"spaces":      strings.NewReplacer("\n", " \n\n\t", "=", " = ", ",", " , ", "[", "[ ").Replace,
		"comments":    strings.NewReplacer("\n", "\n# note\n").Replace,
		"backslashes": strings.NewReplacer("/", `\`).Replace,
		"capitals":    func(s string) string { return keys.ReplaceAllStringFunc(s, strings.ToUpper) },
		"UTF-16": func(s string) string {
			var data []byte
			for _, unit := range utf16.Encode([]rune("\ufeff" + s)) {
				data = append(data, byte(unit), byte(unit>>8))
			}
			return string(data)
		},
	} {
		t.Run(name, func(t *testing.T) {
			root := fixture(t)
			for file, text := range fixtureText {
				write(root, file, change(text))
			}
			wantEqual(t, must(readAll(root))(t), want)
		})
	}
}

func TestErrorsNameFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ file, old, changed, want string }{
		{yardMap, "width=3", "width=99999", "2: width must be a whole number from 1 to 1024"},
		{yardMap, "height=2\n", "", "1: [header] has no height"},
		{yardMap, "height=2", "height=3", "8: the layer has 2 rows"},
		{yardMap, "hero_pos=1,0", "hero_pos=3,0", "5: x must be"},
		{yardMap, "hero_pos=1,0", "hero_pos 1,0", "5: want key=value"},
		{yardMap, "é", "\xe9", "6: not UTF-8"},
		{yardMap, "16,0,16", "16,0", "12: the row has 2 cells"},
		{yardMap, "[npc]", "[npc", "23: want [name]"},
		{yardMap, "[npc]", strings.Repeat("[layer]\ntype=a\n0,0,0\n0,0,0\n", 30), "139: over the limit of 32 layers"},
		{yardMap, "tilesetdefs/yard", "../core/tilesetdefs/yard", `4: "../core/tilesetdefs/yard.txt" is not a path inside`},
		{yardTileset, "images/sheet.png", "/images/sheet.png", `1: "/images/sheet.png" is not a path inside`},
		{yardTileset, "sheet.png", "gone.png", "1: images/gone.png: file does not exist in the mods (default, core, story)"},
		{yardTileset, "images/sheet.png", "images", "1: core/images: not a regular file"},
		{yardTileset, "16,0,0,8,4", "16,9,0,8,4", "2: the rectangle (9,0)-(17,4) is outside"},
		{yardTileset, "50ms", "50", "4: a duration must end in ms or s"},
		{yardTileset, "50ms", "0ms", "4: a tile's frame must last"},
		{catArt, "frames=2", "frames=1", "10: a frame index must be"},
		{catArt, "frames=2", "frames=2000000000", "6: frames must be"},
		{catArt, "back_forth", "bounce", "8: type must be"},
		{catArt, "image=", "#", "9: a frame needs an image line"},
		{catArt, "1,N,", "1,8,", "10: a direction must be"},
		{catArt, "alpha_mod=40", "INCLUDE animations/cat.txt", "3: animations/cat.txt includes itself"},
		{catArt, "alpha_mod=40", "APPEND", "3: APPEND must come first"},
		{"core/animations/grid.txt", "position=1", "position=3", "4: the rectangle"},
		{"core/engine/hero_layers.txt", "layer=7", "layer=6", "1: no layer line for direction 7"},
		{"story/enemies/cat.txt", "2.5", "NaN", "3: speed must be"},
		{"story/settings.txt", "core", "gone", `1: mod "gone" is not in`},
		{"core/settings.txt", "version=1", "requires=story", `1: mod "story" requires itself`},
	} {
		root := fixture(t)
		write(root, c.file, strings.Replace(fixtureText[c.file], c.old, c.changed, 1))
		_, err := readAll(root)
		wantError(t, err, c.file+":"+c.want)
	}
}

func TestWhatFlareLoadsGivesAWarning(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"hero_pos=1,0", "orientation=orthogonal", `:5: orientation is "orthogonal", but as in Flare the map has the mod's isometric tiles of 64x32`},
		{"16,0,16", "16,18,19", ":12: tile 18 at x=1 is not in"},
	} {
		root := fixture(t)
		write(root, yardMap, strings.Replace(fixtureText[yardMap], c.old, c.changed, 1))
		write(root, yardTileset, fixtureText[yardTileset]+"\nanimation=18;0,0,50ms")
		mods, err := OpenMods(root, "story")
		if err != nil {
			t.Fatal(err)
		}
		m, err := mods.Map("maps/yard.txt")
		if err != nil || len(m.Warnings) != 1 || slices.Contains(m.Layers[0].Tiles, 18) {
			t.Fatalf("got %+v, %v", m, err)
		}
		wantError(t, m.Warnings[0], yardMap+c.want)
	}
}

func TestABadGridIsRefused(t *testing.T) {
	for text, want := range map[string]string{"tile_size=0,32": "1: a tile's size must be", "\norientation=hex": "2: orientation must be"} {
		root := fixture(t)
		write(root, "core/"+gridFile, text)
		_, err := readAll(root)
		wantError(t, err, gridFile+":"+want)
	}
}

func TestTextLimits(t *testing.T) {
	for want, c := range map[string]struct {
		depth, fanOut int
		innermost     string
	}{
		"16 deep":              {17, 1, ""},
		"10000 included files": {15, 10, ""},
		"200000 lines":         {2, 10, strings.Repeat("a=b\n", 3000)},
		"16 MiB":               {2, 10, strings.Repeat("#", 1<<20)},
	} {
		root := fixture(t)
		for i := range c.depth {
			write(root, fmt.Sprint("core/", i), strings.Repeat(fmt.Sprintln("INCLUDE", i+1), c.fanOut))
		}
		write(root, fmt.Sprint("core/", c.depth), c.innermost)
		wantError(t, must(OpenMods(root))(t).parse("0").err, "over the limit of "+want)
	}
}
