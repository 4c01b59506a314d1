package flare

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	yardMap     = "story/maps/yard.txt"
	yardTileset = "core/tilesetdefs/yard.txt"
	catArt      = "core/animations/cat.txt"
)

var fixtureText = map[string]string{
	"default/engine/hero_options.txt": "option=0,female,braids,face.png,Ida\n",
	"core/settings.txt":               "version=1\n",
	"story/settings.txt":              "requires=core:1.0\n",
	"unrelated/settings.txt":          "requires=core\n",
	"unrelated/npcs/cook.txt":         "name=Impostor\n",
	yardMap: `[header]
width=3
height=2
tileset=tilesetdefs/yard.txt
hero_pos=1,0
title=Café Yard
background_color=1,2,3,255
[layer]
type=background
data=
16,16,16,
16,0,16
[layer]
type=collision
data=
0,0,1,
2,5,299
[layer]
type=object
data=
0,0,17,
0,0,0
[npc]
location=0,0,1,1
filename=npcs/cook.txt
[enemy]
location=1,-1,5,2
category=pest
number=2,4
[event]
location=0,1,1,1
msg=Only a sign.
[event]
location=1,1,1,1
intermap=maps/lane.txt,7,8
tooltip=To the lane
`,
	"story/maps/spawn.txt":         "[header]\nwidth=1\nheight=1\n",
	"story/maps/parallax/mist.txt": "[layer]\nimage=images/sheet.png\n",
	yardTileset: `img=images/sheet.png
tile=16,0,0,8,4,4,2
tile=17,0,0,1,1,0,0
animation=16;0,0,50ms;8,0,1s;
[tileset]
img=images/other.png
tile=17,2,2,4,6,-1,9
`,
	catArt: `image=images/sheet.png
color_mod=10,20,30
alpha_mod=40
blend_mode=add
[stance]
frames=2
duration=1s
type=back_forth
frame=0,0,0,0,4,4,2,3
frame=1,N,4,0,4,4,2,3
frame=1,7,4,0,0,0,2,3
`,
	"story/animations/cat.txt":              "APPEND\n[die]\nframes=1\nduration=66ms\ntype=play_once\nframe=0,0,1,1,2,2,0,0\n",
	"core/animations/grid.txt":              "image=images/sheet.png\nrender_size=4,2\nrender_offset=1,2\n[run]\nposition=1\nframes=2\nduration=0\ntype=looped\n",
	"core/animations/hero.txt":              "[stance]\nframes=4\nduration=800ms\ntype=looped\n",
	"core/engine/hero_layers.txt":           "layer=0,a,b\nlayer=1,a,b\nlayer=2,b,a\nlayer=3,b,a\nlayer=4,b,a\nlayer=5,a,b\nlayer=6,a,b\nlayer=7,a,b\n",
	"core/animations/avatar/female/hat.txt": "",
	"core/animations/avatar/female/cap.txt": "",
	"core/items/headwear.txt":               "item_type=head\ngfx=hat\n",
	"story/items/items.txt":                 "[item]\nINCLUDE items/headwear.txt\n[item]\nINCLUDE items/headwear.txt\ngfx=cap\n[item]\nINCLUDE items/headwear.txt\n[item]\nitem_type=main\ngfx=unpainted\n",
	"story/npcs/cook.txt":                   "name=Cook\nanimations=animations/cat.txt\n[dialog]\nname=Not this\n",
	"core/enemies/base/pet.txt":             "name=Pet\nspeed=1\nanimations=animations/cat.txt\n",
	"story/enemies/cat.txt":                 "INCLUDE enemies/base/pet.txt\nname=Cat\nspeed=2.5\ncategories=pest,furry\n",
}

// fixture returns a small mods folder whose images are 16x16.
func fixture(t testing.TB) fstest.MapFS {
	var sheet bytes.Buffer
	if err := png.Encode(&sheet, image.NewNRGBA(image.Rect(0, 0, 16, 16))); err != nil {
		t.Fatal(err)
	}
	root := fstest.MapFS{"core/images/sheet.png": {Data: sheet.Bytes()}, "core/images/other.png": {Data: sheet.Bytes()}}
	for name, text := range fixtureText {
		write(root, name, text)
	}
	return root
}

func write(root fstest.MapFS, name, text string) { root[name] = &fstest.MapFile{Data: []byte(text)} }

// must unwraps a result, ending the test on an error.
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

// contents is all that the fixture holds.
type contents struct {
	Map       *Map
	Tileset   Tileset
	Cat, Grid *AnimationSet
	Hero      *Hero
	Parts     map[string][]string
	NPC       *NPC
	Enemies   []Enemy
}

func readAll(root fstest.MapFS) (c contents, err error) {
	m, err := OpenMods(root)
	for _, step := range []func(){
		func() { c.Map, err = m.Map("maps/yard.txt") },
		func() { c.Tileset, err = m.Tileset(c.Map.Tileset) },
		func() { c.Cat, err = m.Animations("animations/cat.txt") },
		func() { c.Grid, err = m.Animations("animations/grid.txt") },
		func() { c.Hero, err = m.Hero() },
		func() { c.Parts, err = m.AvatarParts("female") },
		func() { c.NPC, err = m.NPC("npcs/cook.txt") },
		func() { c.Enemies, err = m.Enemies() },
	} {
		if err == nil {
			step()
		}
	}
	return c, err
}
