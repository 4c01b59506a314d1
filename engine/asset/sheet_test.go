package asset

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/v1/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// readText reads a sheet over the fixtures' picture: 4x3 cells of 4x4, with ten times a cell's number as its red.
func readText(t testing.TB, text string) (*Sheet, error) {
	return ReadSheet(fstest.MapFS{
		"art/s.toml": {Data: []byte(text)}, "art/s.png": {Data: fixture(t, "grid.png")}, "outside.png": {Data: fixture(t, "grid.png")},
	}, "art/s")
}

func describe(s *Sheet) string {
	var text strings.Builder
	for _, c := range s.Clips {
		fmt.Fprintf(&text, "%s %d %d %v:", c.Name, c.Facings, c.Millis, c.Playback)
		for _, f := range c.Frames {
			if f.Image == nil {
				text.WriteString(" -")
			} else {
				fmt.Fprintf(&text, " %d", f.Image.Pix[0]/10)
			}
			if f.Behind {
				text.WriteString("b")
			}
		}
		fmt.Fprintf(&text, " %v; ", c.Frames[0].Image.Rect)
	}
	return text.String()
}

const gridFixture = "stand 8 0 loop: 0 1 2 3 4 5 6 7b (-2,-3)-(2,1); wave 1 300 bounce: 8 9 10 (-2,-3)-(2,1); again 1 0 loop: 1 (-2,-3)-(2,1); "

func TestReadingSheets(t *testing.T) {
	grid := string(fixture(t, "grid.toml"))
	utf16 := "\xff\xfe" + strings.Join(strings.Split(grid, ""), "\x00") + "\x00"
	for name, c := range map[string]struct{ text, want string }{
		"version 1 grid":   {grid, gridFixture},
		"version 1 packed": {string(fixture(t, "packed.toml")), "torch 1 300 once: 5 - (-2,-5)-(2,-2); "},
		"bare grid":        {"version = 1\ncell = [8, 12]", "stand 1 0 loop: 0 2 (-4,-12)-(4,0); "},
		"Notepad":          {"\ufeff" + strings.ReplaceAll(grid, "\n", "\r\n"), gridFixture},
		"pasted":           {strings.NewReplacer(" ", "\u00a0", "wave", "wave\u0301").Replace(grid), strings.Replace(gridFixture, "wave", "wav\u00e9", 1)},
		"UTF-16":           {utf16, gridFixture},
		"case and spaces":  {strings.NewReplacer("cell", "Image = ' .\\S.PNG'\nCell", `"bounce"`, `" Bounce "`, "[[clip", "[[CLIP").Replace(grid), gridFixture},
	} {
		if s, err := readText(t, c.text); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := describe(s); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestBadSheetsNameTheLineAndCause(t *testing.T) {
	const grid, packed = "version = 1\ncell = [4, 4]\n[[clip]]\nname = 'a'\n", "version = 1\n[[clip]]\nname = 'a'\nframes = [\n[],\n"
	for text, want := range map[string]string{
		"":                                                   `1: the file must start with "version = 1"`,
		"\nversion = 2\nnovelty = 1":                         "2: version 2 is not supported",
		"version = 1\nclip = []":                             "2: the sheet has 0 [[clip]] tables",
		"version = 1\ncell = [4, 4":                          "2: ",
		"version = 1\ncel = [4, 4]":                          `2: unknown key "cel"`,
		"version = 1\ncell = '4x4'":                          "2: expected a list in [brackets], found a TOML string",
		"version = 1\ncell = [0, 4]":                         "2: cell must be [width, height]",
		"version = 1\ncell = [5, 4]":                         "2: cells of 5x4 do not divide the 16x12 picture",
		"version=1\ncell=[4,4]\nanchor=[1]":                  "3: anchor must be [x, y]",
		"version = 1\nimage = '../outside.png'":              "2: the sheet's picture: \"../outside.png\" must be a path inside its folder",
		"version = 1\nimage = 'C:/s.png'":                    "is an absolute path",
		"version = 1\nimage = 'gone.png'":                    "2: the sheet's picture: art/gone.png: file does not exist",
		grid + "facings = 4":                                 `5: clip "a": facings is 4`,
		grid + "facings = 0":                                 `5: clip "a": facings is 0`,
		grid + "millis = -1":                                 `5: clip "a": millis is -1`,
		grid + "millis = 0.5":                                "5: expected a whole number, found a TOML float",
		grid + "playback = 'twice'":                          `5: clip "a": playback must be`,
		grid + "count = 13":                                  `5: clip "a": it needs cells 0 to 12`,
		grid + "count = 2000000000":                          `5: clip "a": count is 2000000000`,
		grid + "first = 12":                                  `5: clip "a": it starts at cell 12`,
		grid + "behind = [1]":                                `5: clip "a": behind lists frame 1`,
		grid + "[[clip]]\nname = 'A'":                        `6: clip "A": an earlier clip has the same name`,
		grid + "[[clip]]":                                    `5: clip "": it needs a name`,
		packed + "[0,0,1]]":                                  `6: clip "a": frame 1: it has 3 numbers`,
		packed + "[13,0,4,4,0,0]]":                           `6: clip "a": frame 1: 4x4 at 13,0 is outside`,
		packed + "[0,0,0,4,0,0]]":                            `6: clip "a": frame 1: its size is 0x4`,
		packed + "[0,0,4,4,0,9999]]":                         `6: clip "a": frame 1: it starts over 4096`,
		packed + "]\nfacings = 8":                            `4: clip "a": 1 frames do not divide among 8`,
		packed + "]\ncount = 1":                              "either frames, or first and count",
		strings.Repeat("#", 4<<20+1):                         "over the limit of 4 MiB",
		packed + strings.Repeat("[],", maxSheetFrames) + "]": "over the limit of 65536 frames",
	} {
		_, err := readText(t, text)
		if err == nil || !strings.HasPrefix(err.Error(), "art/s.toml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func randomFrame(colours uint8) *rapid.Generator[SheetFrame] {
	return rapid.Custom(func(t *rapid.T) SheetFrame {
		f := SheetFrame{Behind: rapid.Bool().Draw(t, "behind")}
		if side := rapid.IntRange(0, 12).Draw(t, "side"); side > 0 {
			f.Image = image.NewNRGBA(image.Rect(0, 0, side, 13-side).Add(image.Pt(rapid.IntRange(-50, 50).Draw(t, "left"), -side)))
			seed := rapid.Byte().Draw(t, "seed")
			for i := range f.Image.Pix {
				f.Image.Pix[i] = (seed*uint8(i/3) + uint8(i*i/7)) & colours
			}
		}
		return f
	})
}

func pixel(f SheetFrame, x, y int) color.NRGBA {
	if f.Image == nil || f.Image.NRGBAAt(x, y).A == 0 {
		return color.NRGBA{}
	}
	return f.Image.NRGBAAt(x, y)
}

func TestWrittenSheetsReadBack(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		var sheet Sheet
		frames := randomFrame(rapid.SampledFrom([]uint8{0, 0x81, 0xff}).Draw(t, "colours"))
		for i := range rapid.IntRange(1, 3).Draw(t, "clips") {
			facings := rapid.SampledFrom([]int{1, 8}).Draw(t, "facings")
			sheet.Clips = append(sheet.Clips, Clip{
				Name: fmt.Sprint(`"é\`, i), Facings: facings, Millis: 100 * i, Playback: Playback(i),
				Frames: rapid.SliceOfN(frames, 2*facings, 2*facings).Draw(t, "frames"),
			})
		}
		if err := WriteSheet(filepath.Join(dir, "new", "s"), sheet); err != nil {
			t.Fatal(err)
		}
		layout, err := ReadLayout(os.DirFS(dir), "new/s.toml")
		if err != nil {
			t.Fatal(err)
		}
		read, err := layout.Load()
		if err != nil || len(read.Clips) != len(sheet.Clips) {
			t.Fatalf("%+v, %v", read, err)
		}
		compiled := read.Compiled().sheet(Frames.Image)
		for i, want := range sheet.Clips {
			sameClip(t, read.Clips[i], want)
			sameClip(t, compiled.Clips[i], want)
		}
	})
}

func sameClip(t *rapid.T, got, want Clip) {
	if got.Name != want.Name || got.Facings != want.Facings || got.Millis != want.Millis || got.Playback != want.Playback || got.Len() != want.Len() {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for i, f := range want.Frames {
		for at := range 120 * 30 {
			if x, y := at%120-55, at/120-15; pixel(got.Frames[i], x, y) != pixel(f, x, y) || got.Frames[i].Behind != f.Behind {
				t.Fatalf("frame %d differs at %d,%d", i, x, y)
			}
		}
	}
}

func TestEqualFramesAreTrimmedAndStoredOnce(t *testing.T) {
	var frames []SheetFrame
	for x := range 5 {
		img := image.NewNRGBA(image.Rect(0, 0, 9, 9))
		img.Set(x, 3, color.White)
		frames = append(frames, SheetFrame{Image: img})
	}
	_, picture, err := encodeSheet(Sheet{Clips: []Clip{{Name: "dot", Facings: 1, Frames: frames}}}, png.BestSpeed)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(picture))
	if _, paletted := img.(*image.Paletted); err != nil || !paletted || img.Bounds().Size() != image.Pt(1, 1) {
		t.Errorf("got %#v, %v", img, err)
	}
}

func TestUnreadableSheetsAreNotWritten(t *testing.T) {
	still := Clip{Name: "a", Facings: 1, Frames: []SheetFrame{{}}}
	far := image.NewNRGBA(image.Rect(5000, 0, 5001, 1))
	far.Pix[3] = 255
	for want, clips := range map[string][]Clip{
		"0 clips":          nil,
		"the same name":    {still, still},
		"no frames":        {{Name: "a", Facings: 1}},
		"control":          {{Name: "a\a", Facings: 1, Frames: still.Frames}},
		"over 4096 pixels": {{Name: "a", Facings: 1, Frames: []SheetFrame{{Image: far}}}},
	} {
		if err := WriteSheet(filepath.Join(t.TempDir(), "s"), Sheet{Clips: clips}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzSheet(f *testing.F) {
	f.Add(string(fixture(f, "grid.toml")))
	f.Add(string(fixture(f, "packed.toml")))
	f.Add("version = 1\ngrid = [2, 2]\nmargin = 0\nspacing = 0\nscale = 2\nmirror = true\ncharacters = [1, 1]\nrows = ['left']\n" +
		"clip = [{name = 'a', row = 1, column = 0, cells = [1, 0]}, {name = 'b', columns = ['n', 's'], count = 1}, {name = 'c', directions = {up = [3]}}]")
	f.Add("version = 1\nlayout = 'tuxemon'\ntransparent = 'corner'\nclip = [{name = 'stand', files = ['s']}, {name = 'walk', files = ['{name}']}]")
	f.Fuzz(func(t *testing.T, text string) {
		sheet, err := readText(t, text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "art/s.toml:") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for _, clip := range sheet.Clips {
			if _, err := clip.check(len(clip.Frames)); err != nil {
				t.Errorf("accepted %+v: %v", clip, err)
			}
		}
	})
}
