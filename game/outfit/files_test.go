package outfit

import (
	"bytes"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	annFile   = "characters/ann.toml"
	humanFile = "templates/human.toml"
	shirtFile = "art/iso/parts/shirt.toml"
)

func TestFaultsNameTheFileLineAndCause(t *testing.T) {
	for _, c := range [][4]string{
		{annFile, "version = 1", "version = 3", "1: version 3 is not supported"},
		{annFile, `"human"`, `"troll"`, `3: unknown template "troll": the choices are hulk, human, wolf`},
		{annFile, `"human"`, `"wolf"`, `7: item "shirt" goes in slot shirt, which template "wolf" lacks`},
		{annFile, `"ann"`, `"bob"`, `4: unknown portrait "bob"`},
		{annFile, `"black"`, `"#12"`, `5: unknown colour "#12"`},
		{annFile, "100", "0", "6: opacity is 0"},
		{annFile, "100", "101", "6: opacity is 101"},
		{annFile, `"curls"`, "\n\"crown\"", `8: unknown item "crown"`},
		{annFile, `"curls"`, `"jerkin"`, `7: items "shirt" and "jerkin" both go in slot shirt`},
		{annFile, "wear", "wears", `7: unknown key "wears"`},
		{annFile, "cloak =", "helm =", `10: unknown worn item or slot "helm"`},
		{annFile, "cloak =", "Cloak = 'red'\ncloak =", `10: [dyes] has "cloak" twice`},
		{annFile, "helmet =", "tail =", `13: unknown slot "tail"`},
		{annFile, "parts/vest", "../ui/icons/items", "13: part \"../ui/icons/items\": \"../ui/icons/items\" must be a path inside"},
		{humanFile, `"body", "shirt"`, `"shirt"`, `3: slots must include "body"`},
		{humanFile, `"cloak"`, `"Shirt"`, `3: slot "Shirt" is blank or listed twice`},
		{humanFile, `"cloak",`, strings.Repeat(`"",`, 64), "3: 69 slots are over the limit of 64"},
		{humanFile, `body = "parts/body"`, "", `6: [parts] must give a part for "body"`},
		{humanFile, "parts/bald", "parts/gone", `9: part "parts/gone": there is no art/iso/parts/gone.toml or art/parts/gone.png`},
		{humanFile, `"skin"`, `"skinn"`, `12: unknown colour "skinn"`},
		{humanFile, "south", "up", `15: unknown facing "up"`},
		{humanFile, `"helmet", "hair", `, "", `15: the order for south leaves out "hair"`},
		{humanFile, `"helmet", "hair"`, `"hair", "hair"`, `15: the order for south lists "hair" twice`},
		{humanFile, "walk", "run", `18: unknown action "run"`},
		{humanFile, "900", "-1", "18: walk takes -1 ms"},
		{humanFile, "skin =", "borrows = 'human'\nskin =", `4: the templates that "human" borrows from lead back`},
		{"templates/hulk.toml", `"human"`, `"elf"`, `3: unknown template "elf"`},
		{"items.toml", "#ff0000", "ff0000", `4: colour "red" is "ff0000"`},
		{"items.toml", "tan =", "red =", `8: the colour name "red" is taken`},
		{"items.toml", `slot = "cloak"`, `slot = "back"`, `24: unknown slot "back"`},
		{"items.toml", `slot = "cloak"`, "", `23: item "cloak" needs a slot`},
		{"items.toml", `icon = "shirt"`, `icon = "sock"`, `20: unknown icon "sock"`},
		{"items.toml", `like = "shirt"`, `like = "sock"`, `21: unknown item "sock"`},
		{"items.toml", `like = "shirt"`, `like = "helm"`, `21: item "jerkin" goes in slot shirt, so it cannot be like "helm"`},
		{"items.toml", `dye = "red"`, `like = "jerkin"`, `16: the items that "shirt" is like lead back`},
		{"items.toml", `["hair"]`, `["helmet"]`, `36: item "helm" hides its own slot`},
		{"xref.toml", "hulk", "elf", `9: unknown template "elf"`},
		{"xref.toml", "curls", "locks", `6: unknown item "locks"`},
		{"xref.toml", `helm = ""`, `cloak = "parts/cloak"`, `11: item "cloak" goes in slot cloak, which template "hulk" lacks`},
		{shirtFile, "count = 2", "count = 3", `11: clip "walk": it has 3 frames, but the body that wears it has 2`},
		{shirtFile, "walk", "wlak", `11: clip "wlak": the clips of a part are stand, walk`},
		{shirtFile, "[-3, 4]", "[0, 900]", `6: clip "stand": frame 0 covers`},
	} {
		files := fixture(t)
		files[c[0]].Data = bytes.Replace(files[c[0]].Data, []byte(c[1]), []byte(c[2]), 1)
		if _, err := loadAnn(files); err == nil || !strings.HasPrefix(err.Error(), c[0]+":"+c[3]) {
			t.Errorf("%s with %s for %s:\n got %v\nwant %s", c[0], c[2], c[1], err, c[3])
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	quoted := regexp.MustCompile(`"([^"]+)"`)
	for name, edit := range map[string]func(string) string{
		"Notepad":     func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		"capitals":    strings.ToUpper,
		"spaces":      func(text string) string { return quoted.ReplaceAllString(text, `" $1 "`) },
		"backslashes": strings.NewReplacer("parts/", `parts\\`).Replace,
		"extensions":  strings.NewReplacer("parts/shirt", "parts/shirt.toml", "parts/body", "parts/body.png").Replace,
	} {
		files, original := fstest.MapFS{}, fixture(t)
		original["templates/._human.toml"] = &fstest.MapFile{Data: []byte{0, 5, 22}} // as macOS leaves
		for file, content := range original {
			if path.Ext(file) == ".toml" {
				content.Data = []byte(edit(string(content.Data)))
			}
			if name == "capitals" {
				file = strings.ToUpper(file)
			}
			files[file] = content
		}
		ann, err := loadAnn(files)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if want := must(loadAnn(fixture(t))); shown(t, ann, world.South) != shown(t, want, world.South) || !slices.Equal(tints(ann), tints(want)) {
			t.Errorf("%s: %s in %v", name, shown(t, ann, world.South), tints(ann))
		}
	}
}

func TestMonstersNeedNoItems(t *testing.T) {
	files := fixture(t)
	for _, name := range []string{"items.toml", "xref.toml", humanFile, "templates/hulk.toml"} {
		delete(files, name)
	}
	if got := shown(t, must(must(Open(files, Iso)).Dress(Outfit{Template: "wolf"})), world.North); got != "body" {
		t.Errorf("got %s", got)
	}
}

func FuzzContent(f *testing.F) {
	original := fixture(f)
	names := []string{annFile, humanFile, "templates/hulk.toml", "items.toml", "xref.toml", shirtFile, "art/iso/parts/body.toml"}
	for i, name := range names {
		f.Add(uint8(i), original[name].Data)
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		files := maps.Clone(original)
		files[names[int(which)%len(names)]] = &fstest.MapFile{Data: data}
		ann, err := loadAnn(files)
		if err != nil {
			if !strings.Contains(err.Error(), ".toml:") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for action := range ann.Doll.Template.Timings {
			pose := ann.Doll.Template.Pose(paperdoll.Action(action), which, len(data))
			if layers := ann.Doll.AppendLayers(nil, pose); len(layers) > len(ann.Template().Slots) {
				t.Errorf("%d layers in %v", len(layers), ann.Template().Slots)
			}
		}
	})
}
