package asset

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

// exportFS has a picture of 4x2 whose greys are 10 to 80, but for a clear top row on the right.
func exportFS(export, toml string) fstest.MapFS {
	rows := []byte{0, 10, 255, 20, 255, 0, 0, 0, 0, 0, 50, 255, 60, 255, 0, 0, 80, 255}
	return fstest.MapFS{
		"art/a.png":  {Data: pngFile{width: 4, height: 2, depth: 8, colour: pngGreyAlpha, rows: rows}.encode()},
		"art/a.json": {Data: []byte(export)}, "art/a.toml": {Data: []byte("version = 1\naseprite = 'A.json'\n" + toml)},
	}
}

func exportOf(second string, millis int) string {
	return fmt.Sprintf("\ufeff{\"frames\":[\r\n"+`{"frame":{"w":2,"h":2},"duration":100},`+"\r\n"+`{%s,"duration":%d}],
		"meta":{"image":"C:\\art\\a.png","frameTags":[{"name":"die","to":1,"repeat":"1"}]}}`, second, millis)
}

const untrimmed = `"frame":{"x":2,"w":2,"h":2}`

func outlineOf(t *testing.T, files fstest.MapFS) string {
	t.Helper()
	sheet, err := ReadSheet(files, "art/a")
	if err != nil {
		t.Fatal(err)
	}
	c := sheet.Clips[0]
	text := fmt.Sprintf("%s %d %v", c.Name, c.Millis, c.Playback)
	for _, f := range c.Frames {
		text += fmt.Sprintf(" %d@%v", f.Image.Pix[0], f.Image.Rect.Min)
	}
	return text
}

func TestAnExportIsASheet(t *testing.T) {
	const trimmed = `"frame":{"x":3,"y":1,"w":1,"h":1},"spriteSourceSize":{"x":1,"y":1,"w":1,"h":1},"sourceSize":{"w":2,"h":2}`
	const want = "die 250 once 10@(-1,-2) 10@(-1,-2) 80@(0,-1) 80@(0,-1) 80@(0,-1)"
	for _, second := range []string{untrimmed, trimmed} {
		if got := outlineOf(t, exportFS(exportOf(second, 150), "")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := outlineOf(t, exportFS(exportOf(untrimmed, 100), "anchor = [0, 0]")); got != "die 200 once 10@(0,0) 80@(1,1)" {
		t.Errorf("with an anchor, got %s", got)
	}
	if got := outlineOf(t, exportFS(exportOf(untrimmed, 49), "")); strings.Count(got, "10@") != 8 || strings.Count(got, "80@") != 4 {
		t.Errorf("with durations that share no factor, got %s", got)
	}
}

func TestFaultsOfAnExport(t *testing.T) {
	lost := exportFS(exportOf(untrimmed, 1), "")
	delete(lost, "art/a.png")
	for want, files := range map[string]fstest.MapFS{
		`art/a.json:3: frame 1 "": (3,0)-(5,2) is outside the 4x2`: exportFS(exportOf(`"frame":{"x":3,"w":2,"h":2}`, 1), ""),
		"art/a.toml:2: the export gives":                           exportFS("", "cell = [1, 1]"),
		"art/a.toml:3: anchor must be":                             exportFS(exportOf(untrimmed, 1), "anchor = [1]"),
		`art/a.json: the sheet's picture: there is no "a.png"`:     lost,
	} {
		if _, err := ReadSheet(files, "art/a"); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCellsWithoutAFile(t *testing.T) {
	files := exportFS("", "")
	l, err := Cells{Size: image.Pt(1, 1), Facings: 8}.Layout(files, "art/a.png")
	if err != nil || l.Clips[0].Facings != 8 || l.Clips[0].Len() != 1 {
		t.Errorf("got %+v, %v", l, err)
	}
	if _, err = (Cells{Size: image.Pt(3, 1), Facings: 1}).Layout(files, "art/a.png"); fmt.Sprint(err) != "art/a.png: cells of 3x1 do not divide the 4x2 picture" {
		t.Errorf("got %v", err)
	}
}

func TestExportsThatSplitOrOmitFrames(t *testing.T) {
	files := os.DirFS("testdata/aseprite")
	picture, err := ReadPNG(files, "sheet.png")
	if err != nil {
		t.Fatal(err)
	}
	// Each frame is the cells at some x, laid over each other.
	for name, clips := range map[string]map[string][][]int{
		"split-layers.json": {"walk": {{0, 16}, {8, 24}}},
		"ignore-empty.json": {"blink": {{0}, {}}, "walk": {{8}, {16}}},
		"two-files.json":    {"walk": {{0}, {8}}, "fly": {{16}, {24}}},
	} {
		export, err := ReadAseprite(files, name)
		if err != nil {
			t.Fatal(err)
		}
		layout, err := export.Layout(true)
		if err != nil {
			t.Fatal(err)
		}
		sheet, err := layout.Load()
		if err != nil || len(sheet.Clips) != len(clips) || layout.Warnings != nil {
			t.Fatalf("%s: %d clips, %q, %v", name, len(layout.Clips), layout.Warnings, err)
		}
		for clip, frames := range clips {
			if c := sheet.Clip(clip); c == nil || c.Len() != len(frames) || c.Millis != 100*len(frames) {
				t.Fatalf("%s: %s is %+v", name, clip, c)
			}
			for i, cells := range frames {
				canvas := image.Rect(-4, -8, 4, 0)
				got, want := image.NewNRGBA(canvas), image.NewNRGBA(canvas)
				for _, x := range cells {
					draw.Draw(want, canvas, picture, image.Pt(x, 0), draw.Over)
				}
				if img := sheet.Clip(clip).Frames[i].Image; img != nil {
					draw.Draw(got, img.Rect, img, img.Rect.Min, draw.Src)
				}
				if !bytes.Equal(got.Pix, want.Pix) {
					t.Errorf("%s: frame %d of %s is not the cells at %v", name, i, clip, cells)
				}
			}
		}
	}
}

func TestAsepritesOwnFileIsNamedAsSuch(t *testing.T) {
	const native = "\x80\x00\x00\x00\xe0\xa5\x01\x00"
	asPicture := exportFS("", "")
	asPicture["art/a.toml"].Data, asPicture["art/a.png"].Data = []byte("version = 1\ncell = [1, 1]"), []byte(native)
	for _, files := range []fstest.MapFS{exportFS(native, ""), asPicture} {
		if _, err := ReadSheet(files, "art/a"); !errors.Is(err, ErrAsepriteFile) {
			t.Errorf("got %v", err)
		}
	}
}
