package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/check"
)

// inYard adds a mark with a property to the new game.
func inYard(property, says string) mistake {
	const door = `<object id="7" name="shed_door"`
	return mistake{"levels/yard.tmx", door, `<object id="99" name="here" type="mark" x="99" y="99"><properties><property ` + property + `/></properties></object> ` + door, says}
}

func TestCheckReportsTextThatTheFontLacks(t *testing.T) {
	t.Parallel()
	expectProblems(t, []mistake{
		{"objects/things.toml", `name = "Door"`, `name = "扉"`, "cannot draw '扉' (U+6249)"},
		{"objects/more.toml", "", "version = 1\n[objects.note]\nname = 'Écrit — Письмо…'\ntraits.pages = ['a', '''b\n→'''] # 朝", "cannot draw '→'"},
		{"objects/unnamed.toml", "", "version = 1\n[objects.'鍵']\nname = 'Key'\n[objects.'剣']", "cannot draw '剣'"},
		{"characters/bram.toml", `name = "Bram"`, `name = "Bram 😀"`, "U+1F600"},
		inYard(`name="text" value="שלום"`, "U+05E9"),
		inScript("\"文書\"\n    print(\"端末\") # 注\n    say('''a\n‖''')", "U+2016"),
		inScript(`say("\u4e2d")`, "cannot draw '中'"),
	})
}

func TestCheckNamesTheCause(t *testing.T) {
	t.Parallel()
	const tune = "version = 1\n[instruments.own]\nlayers = [{ wave = 'sine' }]\n[music]\nvillage = { tempo = 60, chords = 'C', tracks = [{ instrument = 'own', notes = 'C4' }] }"
	for _, m := range []mistake{
		{"objects/things.toml", `name = "Door"`, `name = “Door”`, "typographic quotes"},
		{"people/people.toml", `at = "start"`, `at = "start”`, "typographic quotes"},
		{"people/people.toml", `at = "start"`, `at = "“start”" x`, "expected newline"},
		{"objects/things.toml", `name = "Door"`, `самоцвет = 1`, `the letter 'с' (U+0441) must be in quotes, as in "самоцвет"`},
		{"objects/more.toml", "", "version = 1\n[objects.café]", `'é' (U+00E9) must be in quotes, as in "café"`},
		{"people/people.toml", `at = "start"`, `at = "Дверь "в" дом"`, "expected newline but got U+0432 'в'"},
		inScript(`hint("{menu} {gamepad} {LB} {spell8} {jornal}")`, `did you mean "journal"?`),
		{"sounds/a.toml", "", tune, "the borrowed sounds/music.toml has it too"},
		{"levels/yard.tmx", `source="../tilesets/ground.tsx"`, `source="C:/Users/me/ground.tsx"`, "is an absolute path"},
		inYard(`name="script" type="list"`, `"script" is a list`),
	} {
		expectProblems(t, []mistake{m})
	}
}

func TestCheckWarnsOfWhatIsNotUsed(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	picture := string(must(os.ReadFile(filepath.Join(dir, "tilesets/walls.png"))))
	unused := map[string]string{
		"sounds/door.XM": "Ogg Vorbis", "music/theme.ogg": "in sounds/", "font.ttf": "font", "art/iso/tree.aseprite": "Export Sprite Sheet",
		"art/iso/bush.png": "or a sheet names", "art/ui/title.png": "art/title.png", "art/iso/imp.json": "aseprite =", "art/ui/tree.toml": "same path",
		"levels/attic.tmx": "game.toml", "scripts/more/x.star": "directly in scripts/", "scripts/x.py": ".star",
		"object/x.toml": "objects/", "objects/x.yaml": "TOML", "objects/y.toml.txt": ".txt",
	}
	for name := range unused {
		change(t, dir, name, "", "")
	}
	for name, text := range map[string]string{
		"notes.txt": "", ".git/x.wav": "", "art/ui/title/title.png": "",
		"art/iso/spare.toml": "version = 1\ncell = [32, 32]\nimage = 'other.png'", "art/iso/other.png": picture, "art/iso/other.aseprite": "",
	} {
		change(t, dir, name, "", text)
	}
	// A level opens in spite of these, and of what only a later Tiled writes.
	change(t, dir, "levels/yard.tmx", "</map>", `<tileset firstgid="20000" source=":/automap-tiles.tsx"/><layer width="1" height="1" mode="add"><data encoding="csv">9999</data></layer>
		<imagelayer><image source="gone.png"/></imagelayer>
		<objectgroup><object id="99" type="ground" name="grass" x="64" y="64" width="-48" height="32" opacity="0.5"><capsule/></object>
		<object id="98" type="buildings/street/haystack" x="96" y="96" opacity="0.5"/></objectgroup></map>`)
	warnings := decode[check.Report](t, succeed(t, "check", dir, "--json")).Warnings
	if len(warnings) != len(unused)+3 || !strings.Contains(warnings[0].Error(), "tile 9999 is not in") || !strings.Contains(warnings[1].Error(), "gone.png") {
		t.Errorf("got %q", warnings)
	}
	if _, said, status := sapper(t, "render", filepath.Join(dir, "levels/yard.tmx"), "--tiles-only", "-o", filepath.Join(t.TempDir(), "out.png")); status != 0 || !strings.Contains(said, "object 98: opacity") {
		t.Errorf("render: exit %d with %q", status, said)
	}
	_, stderr, _ := sapper(t, "check", dir)
	for name, advice := range unused {
		_, line, _ := strings.Cut(stderr, "warning: "+filepath.Join(dir, name)+": this file is not used: ")
		if line, _, _ = strings.Cut(line, "\n"); !strings.Contains(line, advice) {
			t.Errorf("%s: got %q, want %q", name, line, advice)
		}
	}
}

func TestCheckOfFilesFromOtherPrograms(t *testing.T) {
	t.Parallel()
	const mod = "../../game/importer/flare/testdata/tiny/"
	for file, want := range map[string]string{
		mod + "maps/yard.txt": "a sound Flare map: 6x6 isometric tiles of 64x32", mod + "animations/rat.txt": "a sound sprite",
		writeTemp(t, "imp.aseprite", nil): "Export Sprite Sheet",
	} {
		if stdout, stderr, status := sapper(t, "check", file); !strings.Contains(stdout+stderr, want) || (status == 0) != strings.Contains(want, "sound") {
			t.Errorf("%s: exit %d with %q and %q", file, status, stdout, stderr)
		}
	}
}

func TestAnAsepriteFileIsNoMap(t *testing.T) {
	file := writeTemp(t, "imp.aseprite", nil)
	if _, stderr, status := sapper(t, "render", file, "-o", file+".png"); status != 1 || !strings.Contains(stderr, "Export Sprite Sheet") {
		t.Errorf("exit %d with %q", status, stderr)
	}
}

func TestCheckWarnsOfACharacterWhoseFramesAreNotCut(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mygame")
	succeed(t, "new", dir, "--template", "blank")
	if err := os.Remove(filepath.Join(dir, "art/hero.toml")); err != nil {
		t.Fatal(err)
	}
	if warnings := decode[check.Report](t, succeed(t, "check", dir, "--json")).Warnings; len(warnings) != 1 || !strings.Contains(warnings[0].Error(), "art/hero.png: this looks like several frames") {
		t.Errorf("got %q", warnings)
	}
	change(t, dir, "art/hero.toml", "", "version = 1")
	if warnings := decode[check.Report](t, succeed(t, "check", dir, "--json")).Warnings; len(warnings) > 0 {
		t.Errorf("said to be one picture, it gave %q", warnings)
	}
}
