package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
)

// Each kind of reference is tried with a sound file: first inside the folder, to
// show that it would be taken, and then outside, by each way of getting there.
func TestAContentFolderCannotReadOutsideItself(t *testing.T) {
	t.Parallel()
	const cellar, group = "levels/cellar.tmx", ` <objectgroup color="#ffc020" id="4" name="props">`
	lent := func(name string) string { return string(must(fs.ReadFile(content.FS(), name))) }
	sheet, picture := lent("art/iso/furniture/bakery.toml"), lent("art/iso/furniture/bakery.png")
	for kind, c := range map[string]struct {
		file, old, new string            // PATH in new is where the target is
		from           []string          // the folders that PATH starts from
		target         string            // its name
		files          map[string]string // it, and what goes with it
	}{
		"map":      {"game.toml", `"cellar"]`, `"cellar", "PATH"]`, []string{"levels"}, "x", map[string]string{"x.tmx": `<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="32"/>`}},
		"tileset":  {cellar, ` <layer id="1"`, `<tileset firstgid="500" source="PATH"/><layer id="1"`, []string{"levels"}, "x.tsx", map[string]string{"x.tsx": `<tileset name="x" tilewidth="32" tileheight="32" tilecount="0" columns="0"/>`}},
		"template": {cellar, group, group + `<object id="90" template="PATH" x="160" y="160"/>`, []string{"levels"}, "x.tx", map[string]string{"x.tx": `<template><object type="apple"/></template>`}},
		"scenery":  {cellar, group, group + `<object id="90" type="PATH/sack" x="160" y="160"/>`, []string{"art/iso", "art/top"}, "x", map[string]string{"x.toml": sheet, "x.png": picture}},
		"sheet":    {"objects/things.toml", "", `x = { sheet = "PATH", clips = ["sack"] }`, []string{"art/iso", "art/top"}, "x", map[string]string{"x.toml": sheet, "x.png": picture}},
		"picture":  {"art/iso/furniture/smithy.toml", "", "image = 'PATH'\n" + lent("art/iso/furniture/smithy.toml"), []string{"art/iso/furniture"}, "x.png", map[string]string{"x.png": lent("art/iso/furniture/smithy.png")}},
		"outfit":   {"people/people.toml", `at = "start"`, "at = 'start'\noutfit = 'PATH'", []string{"characters"}, "x", map[string]string{"x.toml": lent("characters/cook.toml")}},
		"load":     {"scripts/extra.star", "", `load("PATH", "x")`, []string{"scripts"}, "x.star", map[string]string{"x.star": "x = 1"}},
	} {
		for _, way := range []string{"inside", "dots", "backslashes", "absolute", "linked file", "linked folder"} {
			t.Run(kind+"/"+way, func(t *testing.T) {
				t.Parallel()
				dir := newGame(t)
				outside := filepath.Join(filepath.Dir(dir), "outside")
				for name, text := range c.files {
					change(t, outside, name, "", text)
					for _, from := range c.from {
						switch way {
						case "inside":
							change(t, dir, from+"/"+name, "", text)
						case "linked file":
							link(t, filepath.Join(outside, name), filepath.Join(dir, from, name))
						}
					}
				}
				path := c.target
				switch up := strings.Repeat("../", strings.Count(c.from[0], "/")+2) + "outside/"; way {
				case "dots":
					path = up + path
				case "backslashes":
					path = strings.ReplaceAll(up, "/", `\`) + path
					if strings.HasSuffix(c.file, ".star") || strings.Contains(c.new, `"PATH"`) && strings.HasSuffix(c.file, ".toml") {
						path = strings.ReplaceAll(path, `\`, `\\`)
					}
				case "absolute":
					path = filepath.ToSlash(filepath.Join(outside, path))
				case "linked folder":
					for _, from := range c.from {
						link(t, must(filepath.Rel(filepath.Join(dir, from), outside)), filepath.Join(dir, from, "link"))
					}
					path = "link/" + path
				}
				change(t, dir, c.file, c.old, strings.Replace(c.new, "PATH", path, 1))
				_, problems := content.Opener().Inspect(must(scenario.Confine(dir)), nil)
				if refused := len(problems) > 0; refused == (way == "inside") {
					t.Errorf("%s gave the problems %v", path, problems)
				}
			})
		}
	}
}

func link(t *testing.T, to, name string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(to, name); err != nil {
		t.Skip(err)
	}
}
