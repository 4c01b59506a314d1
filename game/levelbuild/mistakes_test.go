package levelbuild

import (
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/view"
)

func wantError(t *testing.T, f folder, want string) {
	t.Helper()
	p, err := f.load()
	if err == nil {
		_, err = p.Scene(view.Iso, new(picture.Cache))
	}
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestMistakesInAMapAreNamed(t *testing.T) {
	files := withArt(t)
	for _, c := range []struct{ from, to, want string }{
		{`width="24"`, `width="1025"`, "yard.tmx:2: a level is 1 to 1024"},
		{"orthogonal", "isometric", "orthogonal"},
		{`"title" value="A yard"`, `"extent" value="0 0 10 9999"`, "the extent"},
		{`"title"`, `"titel"`, `"titel"`},
		{`value="land"`, `value="lawn"`, `no ground named "lawn"`},
		{`name="water"`, `name="wine"`, "yard.tmx:8: object 1 (ground wine)"},
		{` width="30" height="20"`, "", "a width and a height"},
		{`x="140"`, `x="1e6"`, "cells away"},
		{`x="140"`, `rotation="45" x="140"`, "rotated"},
		{"#d#", "#?#", "row 1"},
		{`x="80"`, `x="220"`, "leaves the map"},
		{"stone", "straw", `no wall named "straw"`},
		{"things/mug", "things/jug", `things.toml: no clip named "jug"`},
		{"things/mug", "jug", `the class "jug"`},
		{`"lift"`, `"loft"`, `"loft"`},
		{"bushes", "shrubs", `"shrubs"`},
		{"0.2", "wide", "not a number of cells"},
		{`"east"`, `"up"`, `facing "up"`},
		{"hoard", "Start", "object 8 has the same name"},
		{`id="9"`, `id="8"`, "id"},
		{`id="9"`, "", "an id above 0"},
		{`x="20"`, `x="-20"`, "off the map"},
		{"coin x3", "mug x3", "holds 2"},
		{`value="7"`, `value="256"`, "d1 must be"},
		{`"d1" type="int"`, `"weight" type="float"`, "stores only"},
		{`"d1"`, `"count"`, "does not stack"},
		{"boar", "bore", `"bore"`},
		{"80-120", "120-80", "the higher age"},
		{"night", "dusk", `hours "dusk"`},
	} {
		wantError(t, files.edited(yardFile, c.from, c.to), c.want)
	}
	for want, objects := range map[string][]string{
		"wall's cell":    {at("door", "", 1, 1)},
		"already a door": {at("walls", "stone", 1, 1, "plan=#"), at("door", "", 1, 1), at("door", "", 1, 1)},
		"no aspect 2":    {at("lever", "", 1, 1, "aspect=2")},
		"needs a name":   {at("mark", "", 1, 1)},
		"property to":    {at("way", "", 1, 1)},
		"no species":     {at("monsters", "", 1, 1)},
		"has no name":    {at("mug", "", 1, 1, "ref:object=1")},
		`"sun"`:          {at("things/mug", "", 1, 1, "light=sun")},
		`layer "attic"`:  {at("things/mug", "", 1, 1, "layer=attic")},
		"at most 16":     {sized(1, 17, at("things/mug", "", 1, 1))},
	} {
		wantError(t, files.holding(objects...), want)
	}
	wantError(t, files.with(yardFile, room).edited(yardFile, "stone.wall", "stone.wail"), `yard.tmx:6: layer "walls", cell 3,2`)
	wantError(t, files.with("levels/yard.tmj", "{}"), "remove one")
}

func TestAMapThatWouldTakeTooLongIsRefused(t *testing.T) {
	huge := at("ground", "water", 0, 0) + `<polygon points="0,0 10000,0 ` + strings.Repeat("10000,10000 ", 100) + `"/>`
	wantError(t, withoutArt().holding(huge).edited(yardFile, `width="24" height="20"`, `width="1000" height="1000"`), "too detailed")
}

func TestMistakesInTheKindsAreNamed(t *testing.T) {
	files := withArt(t)
	for _, c := range []struct{ from, to, want string }{
		{"#ff8040", "orange", "not a colour"},
		{"torch", "strobe", `flicker "strobe"`},
		{"radius = 4", "radius = 0", "terrain.toml:2"},
		{"solid opaque", "soggy", `flag "soggy"`},
		{"[[ground]]", "[[ground]]\nlight = \"sun\"", `"sun"`},
		{"[[ground]]", "[[ground]]\ndistort = true", "only a liquid"},
		{"liquid = true", "", "must have liquid = true"},
		{"edge = \"plain\"\nliquid", "edge = \"fancy\"\nliquid", "terrain.toml:25"},
		{`"wood"`, `"Land"`, "taken"},
		{"bush mug", " ", "no clips"},
		{"deck = true", `light = "sun"`, "terrain.toml:30"},
		{"[3, 1]", "[1, 17]", "at most 16"},
		{`on = "land"`, `on = "lawn"`, `"lawn"`},
		{`{ sheet = "things" }`, "{}", "needs a sheet"},
	} {
		wantError(t, files.edited(kindsFile, c.from, c.to), c.want)
	}
}

func TestUntidyFilesReadAlike(t *testing.T) {
	clean := withoutArt()
	untidy := clean.edited(yardFile, `type="ground" name="water"`, `type="Ground" name=" WATER "`).edited(yardFile, "things/table", `Things\Table`).
		edited(kindsFile, "scatter.bushes", "scatter.Bushes").edited(kindsFile, "scenery.things", "scenery.Things").edited(kindsFile, `"land"`, `" Land"`).
		edited(kindsFile, `"torch"`, `"Torch"`)
	for _, name := range []string{kindsFile, yardFile} {
		untidy = untidy.with(strings.ToUpper(name), "\uFEFF"+strings.ReplaceAll(string(untidy[name].Data), "\n", "\r\n"))
		delete(untidy, name)
	}
	if !Alike(must(clean.load()), must(untidy.load())) {
		t.Error("the places differ")
	}
}

func FuzzLoad(f *testing.F) {
	files := withArt(f)
	f.Add(string(files[kindsFile].Data), string(files[yardFile].Data))
	f.Add(string(files[kindsFile].Data), room)
	f.Fuzz(func(t *testing.T, kinds, level string) {
		if p, err := files.with(kindsFile, kinds).with(yardFile, level).load(); err == nil {
			if s, err := p.Scene(view.Iso, new(picture.Cache)); err == nil && (s == nil || p.Limit(view.Iso).Empty()) {
				t.Error("an empty place and no error")
			}
		}
	})
}
