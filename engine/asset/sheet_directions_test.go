package asset

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
)

// numberedPNG has cells of 2x3 pixels. Red is a cell's column and green its row, and only its left half is blue.
func numberedPNG(columns, rows, margin, spacing int) *fstest.MapFile {
	img := image.NewNRGBA(image.Rect(0, 0, 2*margin+columns*(2+spacing)-spacing, 2*margin+rows*(3+spacing)-spacing))
	for cell := range columns * rows {
		column, row := cell%columns, cell/columns
		for i := range 6 {
			img.SetNRGBA(margin+column*(2+spacing)+i%2, margin+row*(3+spacing)+i/2, color.NRGBA{uint8(column), uint8(row), uint8(255 - i%2*255), 255})
		}
	}
	var data bytes.Buffer
	_ = png.Encode(&data, img) // memory does not fail
	return &fstest.MapFile{Data: data.Bytes()}
}

// cellsOf gives the column and row of each frame of a facing, with a mark on those that are mirrored.
func cellsOf(clip *Clip, facing int) string {
	var cells []string
	for frame := range clip.Len() {
		img := clip.At(frame, facing).Image
		c := img.NRGBAAt(img.Rect.Min.X, img.Rect.Min.Y)
		cells = append(cells, fmt.Sprintf("%d,%d%s", c.R, c.G, map[uint8]string{0: "m"}[c.B]))
	}
	return strings.Join(cells, " ")
}

func sheetFolder(picture *fstest.MapFile, toml string) fstest.MapFS {
	return fstest.MapFS{"art/a.png": picture, "art/a.toml": {Data: []byte("version = 1\n" + toml)}}
}

func TestLayoutsGiveEachFacingItsCells(t *testing.T) {
	const north, northeast, east, south, west = 0, 1, 2, 4, 6
	const walk = "\n[[clip]]\nname = 'walk'\n"
	for _, c := range []struct {
		name, toml string
		picture    *fstest.MapFile
		facing     int
		want       string
	}{
		{"top/a", "layout = 'RPGMaker'", numberedPNG(3, 4, 0, 0), east, "0,2 1,2 2,2 1,2"},
		{"top/a", "layout = 'rpgmaker'", numberedPNG(3, 4, 0, 0), northeast, "0,2 1,2 2,2 1,2"},
		{"iso/a", "layout = 'rpgmaker'", numberedPNG(3, 4, 0, 0), south - 1, "0,0 1,0 2,0 1,0"},
		{"top/a#6", "layout = 'rpgmaker'", numberedPNG(12, 8, 0, 0), north, "6,7 7,7 8,7 7,7"},
		{"top/a.png#1", "cell = [2, 3]\ncharacters = [2, 1]\nrows = ['left', 'right']", numberedPNG(4, 2, 0, 0), west, "2,0 3,0"},
		{"top/a", "grid = [4, 2]\ncolumns = ['s', 'n', 'w', 'e']\nmargin = 2\nspacing = 1", numberedPNG(4, 2, 2, 1), west, "2,0 2,1"},
		{"top/a", "cell = [2, 3]\nrows = ['down', '', 'right', 'up']\nmirror = true" + walk + "row = 1\ncolumn = 1\ncount = 2", numberedPNG(4, 5, 0, 0), west, "1,3m 2,3m"},
		{"top/a", "cell = [2, 3]\nmirror = true" + walk + "directions = { left = [3, 0] }", numberedPNG(2, 2, 0, 0), east, "1,1m 0,0m"},
		{"top/a", "cell = [2, 3]" + walk + "cells = [2, 1]", numberedPNG(2, 2, 0, 0), south, "0,1 1,0"},
		{"top/a", "cell = [2, 3]\nrows = ['left', 'right']" + walk + "rows = []\nrow = 1", numberedPNG(2, 2, 0, 0), west, "0,1 1,1"},
	} {
		sheet, err := ReadSheet(sheetFolder(c.picture, c.toml), "art/"+c.name)
		if err != nil {
			t.Errorf("%s: %v", c.toml, err)
		} else if clip := sheet.Clip("walk"); cellsOf(clip, c.facing) != c.want || clip.Millis != frameMillis*clip.Len() {
			t.Errorf("%s: got %s in %d ms, want %s", c.toml, cellsOf(clip, c.facing), clip.Millis, c.want)
		}
	}
}

func TestTheLPCLayoutFindsEachActionsRows(t *testing.T) {
	sheet, err := ReadSheet(sheetFolder(numberedPNG(13, 21, 0, 0), "layout = 'lpc'\ncell = [2, 3]"), "art/top/a")
	if err != nil {
		t.Fatal(err)
	}
	const south = 4
	for name, want := range map[string]string{"stand": "0,10", "walk": "1,10 2,10", "attack": "0,14 1,14", "shoot": "0,18", "cast": "0,2 ", "die": "0,20 1,20"} {
		if got := cellsOf(sheet.Clip(name), south); !strings.HasPrefix(got, want) {
			t.Errorf("%s is %s", name, got)
		}
	}
}

func TestMistakesInALayoutNameTheLineAndCause(t *testing.T) {
	const cell, walk = "cell = [2, 3]\n", "\n[[clip]]\nname = 'walk'\n"
	for toml, want := range map[string]string{
		"\nlayout = 'rpgmaker-xp'":                        "3: 4 columns and 4 rows do not divide the 6x12 picture",
		"layout = 'rpg'":                                  `2: unknown layout "rpg": the choices are lpc, rpgmaker,`,
		"rows = ['down']":                                 "1: rows and columns need cell",
		cell + "spacing = 2":                              "2: cells of 2x3 do not divide the 6x12 picture, with a margin of 0 and a spacing of 2",
		cell + "rows = ['down', 'left', 'up']":            `3: clip "walk": it faces left but not right; add that, or set mirror = true`,
		cell + "rows = ['down', 'left', 'right']":         `3: clip "walk": it faces down but not up`,
		cell + "rows = ['down', 'dwon']":                  `3: clip "walk": unknown direction "dwon"`,
		cell + "rows = ['down', 'south']":                 `3: clip "walk": the direction down is given twice`,
		cell + "rows = ['up', 'down']" + walk + "row = 3": `6: clip "walk": facing down, it needs row 4, but the picture has rows 0 to 3`,
		cell + "rows = ['up']" + walk + "cells = [3]":     `6: clip "walk": facing up, cells lists 3, but from column 0 the row has cells 0 to 2`,
		cell + "scale = 0":                                "3: scale is 0",
		cell + "transparent = 'pink'":                     `3: transparent is "pink"`,
	} {
		if _, err := ReadLayout(sheetFolder(numberedPNG(3, 4, 0, 0), toml), "art/top/a"); !strings.HasPrefix(fmt.Sprint(err), "art/a.toml:"+want) {
			t.Errorf("%q:\n got %v\nwant %s", toml, err, want)
		}
	}
}

func TestAGamesScaleMagnifiesItsSheetsUnlessTheySayOtherwise(t *testing.T) {
	files := sheetFolder(numberedPNG(1, 1, 0, 0), "scale = 1\nanchor = [0, 0]\ntransparent = '#000000'")
	files["art/lone.png"], files["art/tall.png"] = numberedPNG(1, 1, 0, 0), numberedPNG(1, 4, 0, 0)
	for name, want := range map[string]image.Rectangle{"a": image.Rect(0, 0, 1, 3), "lone": image.Rect(-4, -6, 4, 6), "tall": image.Rect(-4, -32, 4, halfCell)} {
		sheet, err := OpenCompiled(Magnified(files, new(4)), "art/top/"+name)
		if err != nil {
			t.Fatal(err)
		}
		if got := sheet.Clip("stand").Bounds; got != want {
			t.Errorf("%s covers %v, want %v", name, got, want)
		}
		if got := sheet.Settle(2 * halfCell); got != map[string]int{"tall": 8}[name] {
			t.Errorf("on two cells, %s is %d pixels lower", name, got)
		}
	}
}

func TestACharacterThatOnlyWalksCanStandAndDie(t *testing.T) {
	files := fstest.MapFS{"art/folk/ann.png": numberedPNG(4, 4, 0, 0), "art/folk/" + SharedSheet: {Data: []byte("version = 1\nlayout = 'rpgmaker-xp'")}}
	layout, err := ReadCharacter(files, "art/top/folk/ann")
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := layout.Load()
	if err != nil {
		t.Fatal(err)
	}
	if got := cellsOf(sheet.Clip("stand"), 0); got != "0,3" {
		t.Errorf("it stands in %s", got)
	}
	if got := sheet.Clip("die").Frames[0].Image.Rect.Size(); got != image.Pt(3, 2) {
		t.Errorf("a corpse of %v is not lying down", got)
	}
}

func TestASheetMayHaveAFileForEachFrame(t *testing.T) {
	files := fstest.MapFS{"art/" + SharedSheet: {Data: []byte("version = 1\nlayout = 'tuxemon'\nmirror = true")}}
	for _, direction := range []string{"Front", "back", "left"} {
		for columns, suffix := range []string{"", "_walk.000", "_walk.001"} {
			files["art/ann_"+direction+suffix+".png"] = numberedPNG(columns+1, 1, 0, 0)
		}
	}
	sheet, err := ReadSheet(Magnified(files, new(2)), "art/top/ann")
	if err != nil {
		t.Fatal(err)
	}
	var widths []int
	for frame := range sheet.Clip("walk").Len() {
		widths = append(widths, sheet.Clip("walk").At(frame, 2).Image.Rect.Dx())
	}
	if fmt.Sprint(widths) != "[8 4 12 4]" {
		t.Errorf("the frames of walking right are %v wide", widths)
	}
	delete(files, "art/ann_back_walk.001.png")
	if _, err := ReadLayout(files, "art/top/ann"); fmt.Sprint(err) != `art/_all.toml:2: clip "walk": there is no "ann_back_walk.001.png" in art` {
		t.Errorf("got %v", err)
	}
}

func TestTagsOfDirectionsJoinInASheetThatWalks(t *testing.T) {
	read := func(names ...string) *Sheet {
		var frames, tags []string
		for i, name := range names {
			frames = append(frames, fmt.Sprintf(`{"filename": "a %d.aseprite", "frame": {"x": %d, "y": 0, "w": 2, "h": 3}, "duration": 100}`, i, 2*i))
			tags = append(tags, fmt.Sprintf(`{"name": %q, "from": %d, "to": %[2]d}`, name, i))
		}
		files := sheetFolder(numberedPNG(len(names), 1, 0, 0), "aseprite = 'a.json'\nmirror = true")
		files["art/a.json"] = &fstest.MapFile{Data: fmt.Appendf(nil, `{"frames": [%s], "meta": {"frameTags": [%s]}}`, strings.Join(frames, ","), strings.Join(tags, ","))}
		sheet, err := ReadSheet(files, "art/top/a")
		if err != nil {
			t.Fatal(err)
		}
		return sheet
	}
	walk := read("walk_down", "Walk Up", "walkRight", "sleep").Clip("walk")
	if got := cellsOf(walk, 0) + " " + cellsOf(walk, 6); got != "1,0 2,0m" || walk.Drawn != 0b01010101 {
		t.Errorf("up and left are %s, of the facings %08b", got, walk.Drawn)
	}
	if read("stairs_up", "stairs_down").Clip("stairs_up") == nil {
		t.Error("the stairs were joined")
	}
}
