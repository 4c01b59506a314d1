package siege_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/format/siege"
	st "github.com/sapper-engine/sapper/engine/format/siege/siegetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// decode reads a file by its extension, and uses all that it holds.
func decode(name string, data []byte) error {
	switch strings.ToLower(path.Ext(name)) {
	case ".lvl":
		l, err := siege.DecodeLevel(name, data)
		if err == nil {
			for _, t := range l.Rectangles {
				_ = l.TileNames[t.Name]
			}
		}
		return err
	case ".db":
		t, err := siege.DecodeTable(name, data)
		if err == nil {
			if o, err := siege.NewItemArt(t, t); err == nil {
				o.Layer("base", "base")
			}
		}
		return err
	}
	r, err := siege.DecodeResource(name, data)
	for i := 0; err == nil && i < len(r.Frames); i++ {
		r.Frames[i].Image()
	}
	return err
}

func TestOpcodesPaintInBothFormats(t *testing.T) {
	for format, green := range map[int]string{1: "\xE0\x03", 2: "\xE0\x07"} {
		red := map[int]string{1: "\x00\x7C", 2: "\x00\xF8"}[format]
		stream := "\x02\x02\x00\x00\x00\x01\x02\x00\x00\x00" + red + green + "\x03\x02\xFA\xFF\xFF\xFF\x01\x01\x00\x00\x00\x1F\x00\x03\x00"
		empty := st.PixelStream{Origin: image.Pt(99999, 0), Stream: []byte{0}}
		r := must(siege.DecodeResource("a.pox", st.Resource(siege.Icon, 4, 3, "", empty, st.PixelStream{Origin: image.Pt(1, 1), Format: format, Stream: []byte(stream)})))
		want := image.NewNRGBA(image.Rect(1, 1, 4, 3))
		want.SetNRGBA(2, 1, color.NRGBA{R: 255, A: 255})
		want.SetNRGBA(3, 1, color.NRGBA{G: 255, A: 255})
		want.SetNRGBA(1, 2, color.NRGBA{B: 255, A: 255})
		if got := r.Frames[1].Image(); got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) || !r.Frames[0].Ink.Empty() {
			t.Errorf("format %d: %v, want %v", format, got, want)
		}
	}
}

func TestTextGivesActionsAndScenery(t *testing.T) {
	dot := st.Box(image.Rect(0, 0, 1, 1), 1)
	r := must(siege.DecodeResource("a.pox", st.Resource(siege.Door, 80, 40,
		";Blend=Alpha BLEND_=_add Blend=None FrameMultiplier=3 Actions=Open,Absent [action_open] Frames=2,1 EEFrames=1,LOOP "+
			"[DepthAnchors] Frame2=5,6 Frame1=XX [CollisionMasks] Frame2=1,32768,18,0,65535 [XRayable] Frame1=90 Frame2=45", dot, dot)))
	if a := r.Action("OPEN"); r.Blend != siege.Added || r.Anchor != image.Pt(40, 30) || len(r.Actions) != 1 ||
		a.Ticks != 3 || !a.Turns || a.Steps() != 2 || a.Frame(0, 0) != 1 || a.Frame(3, 1) != 0 {
		t.Errorf("read %+v", r)
	}
	first, second := r.Scenery[0], r.Scenery[1]
	if first.Depths != nil || first.XRay || !second.XRay || !slices.Equal(second.Depths, []int{5, 6}) {
		t.Errorf("read %+v", r.Scenery)
	}
	if got, want := slices.Collect(second.Collision.Cells(r.Size)), []image.Point{{0, -1}, {7, -4}, {1, -5}}; !slices.Equal(got, want) {
		t.Errorf("the mask has %v, want %v", got, want)
	}
}

func TestItemsLeadToTheirLayers(t *testing.T) {
	o := must(siege.Open(st.Game()).ItemArt())
	for _, c := range [][3]string{
		{"SHIRT", `HUMANMALELAYERS\basehumanmale.gif`, `humanmalelayers\shirt.gif`},
		{"shirt", "elf/base.gif", `elf\shirt.gif`},
		{"cape", `elf\base.gif`, ""}, {"shirt", "ogre.gif", ""}, {"spoon", `elf\base.gif`, ""},
	} {
		if got := o.Layer(c[0], c[1]); got != c[2] {
			t.Errorf("%s on %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestFillFollowsDelphisGenerator(t *testing.T) {
	l := must(siege.DecodeLevel("a.lvl", st.Level(st.Block(2, st.Text("a")), st.Block(1, st.Words(5, 1, 0, 0, 101)))))
	var frames []int
	for _, t := range l.Rectangles {
		frames = append(frames, t.Frame)
	}
	if want := []int{0, 3, 86, 20, 27}; !slices.Equal(frames, want) {
		t.Errorf("seed 0 gives %v, want %v", frames, want)
	}
}

var placed = regexp.MustCompile(`^\S+: offset \d+: \S`)

func TestCutOffFilesAreRefused(t *testing.T) {
	game := st.Game()
	for _, name := range []string{"artlib/resources/flame.pox", st.Yard} {
		data := game[name].Data
		for length := range data {
			err := decode(name, data[:length])
			if err == nil && bytes.HasSuffix(data[:length], st.Words(0xA0A0)) {
				continue // a level does not say how many blocks it has
			}
			if err == nil || !placed.MatchString(err.Error()) {
				t.Fatalf("%d bytes of %s: %v", length, name, err)
			}
		}
	}
}

func TestHostileFilesAreRefusedCheaply(t *testing.T) {
	dot, huge := st.Box(image.Rect(0, 0, 1, 1), 1), 1<<31-1
	frame := func(stream ...[]byte) []byte {
		return st.Resource(siege.Sprite, 8, 8, "", st.PixelStream{Stream: slices.Concat(stream...)})
	}
	corners := st.PixelStream{Stream: slices.Concat(dot.Stream[:7], bytes.Repeat([]byte{3}, 2047), []byte{2}, st.Words(2*2046), dot.Stream)}
	shared := st.Resource(siege.Sprite, 8, 8, "", dot, dot)
	second := len(shared) - 2*len(dot.Stream) - 4
	copy(shared[second:], shared[second-32:second-28])
	level := func(blocks ...[]byte) []byte { return st.Level(st.Preamble(2, 2), slices.Concat(blocks...)) }
	for _, c := range []struct {
		name, says string
		data       []byte
	}{
		{"a.pox", "offset 0: the mark", []byte("GIF89a")},
		{"a.pox", `offset 4: unknown kind of resource "ZZ"`, []byte("POXAZZ\r\n")},
		{"a.pox", "offset 8: the length of the text", append([]byte("POXAST\r\n"), st.Words(huge)...)},
		{"a.pox", "offset 14: the number of frames", slices.Concat([]byte("POXAST\r\n\x00\x00\x00\x00BB"), st.Words(huge, 1))},
		{"a.pox", `offset 22: ImageWidth has "60000"`, st.Resource(siege.Static, 60000, 60000, "", dot)},
		{"a.pox", "the length of a run", frame([]byte{1}, st.Words(huge))},
		{"a.pox", "leaves the cell", frame([]byte{2}, st.Words(-2), dot.Stream)},
		{"a.pox", "leaves the cell", frame(bytes.Repeat([]byte{3}, 8), dot.Stream)},
		{"a.pox", "unknown opcode 0x07", frame([]byte{7})},
		{"a.pox", "cut off", frame([]byte{3})},
		{"a.pox", "megapixels", st.Resource(siege.Sprite, 2048, 2048, "", slices.Repeat([]st.PixelStream{corners}, 100)...)},
		{"a.pox", "frame 1 starts at byte 0", shared},
		{"a.pox", "more than 256 frames", st.Resource(siege.Sprite, 8, 8, "Actions=A [Action_A] Frames="+strings.Repeat("1,", 999), dot)},
		{"a.pox", "no body", st.Resource(siege.Layered, 8, 8, "")},
		{"a.pox", "naked has 999 bytes", st.Resource(siege.Layered, 8, 8, "[Layers] naked="+strings.Repeat("a", 999))},
		{"a.db", "a line has 99999 bytes", bytes.Repeat([]byte("|"), 99_999)},
		{"a.lvl", "name 1 of a list", st.Level(st.Block(4, st.Text("a", strings.Repeat("b", 999))))},
		{"a.db", "offset 3: a zero byte", []byte("a|b\x00")},
		{"a.db", "more than 100000 lines", bytes.Repeat([]byte("a|\n"), 1<<20)},
		{"a.lvl", "the version is 9", append([]byte(siege.LevelMagic), st.Words(9)...)},
		{"a.lvl", "offset 12: a block's size is 0", st.Level(st.Words(1, 0))},
		{"a.lvl", "offset 16: the map's width", st.Level(st.Block(1, st.Words(huge, huge, 0, -1, 0)))},
		{"a.lvl", "the map's height", st.Level(st.Block(1, st.Words(1000, 1000, 0, -1, 0)))},
		{"a.lvl", "a tile's place is 4", level(st.Block(5, st.Words(4, 0), []byte{1}))},
		{"a.lvl", "tiles for each place", level(st.Block(5, make([]byte, 9<<16)))},
		{"a.lvl", "given twice", level(st.Block(2, st.Text()))},
		{"a.lvl", "an object's name is 99", level(st.Object(0, 0, 0, 99, 0, ""))},
		{"a.lvl", `Radius has "far"`, level(st.Object(0, 0, 0, 0, 0, "BaseClassAncestor=Light Radius=far"))},
		{"a.lvl", "more than 32768 objects", level(bytes.Repeat(st.Object(0, 0, 0, 0, 0, ""), 40_000))},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := decode(c.name, c.data)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.says) || !placed.MatchString(err.Error()) {
			t.Errorf("got %v, want %q", err, c.says)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 64<<20 {
			t.Errorf("%s: refusing it took %d bytes", c.says, used)
		}
	}
}

func TestPathsKeepToTheirFolder(t *testing.T) {
	game := siege.Open(fstest.MapFS{"ArtLib/a.pox": {}, "ArtLib/Tiles/B.POX": {}, "ArtLib/Tiles/big.pox": {Data: make([]byte, 17<<20)}})
	if name, err := game.FindResource(siege.TileFolder, " b.GIF"); name != "ArtLib/Tiles/B.POX" {
		t.Errorf("found %q: %v", name, err)
	}
	for _, written := range []string{`..\a`, `c:\a`, `x\..\..\a`} {
		if _, err := game.FindResource(siege.TileFolder, written); err == nil || !strings.Contains(err.Error(), "inside") {
			t.Errorf("%s: %v", written, err)
		}
	}
	if _, err := game.Resource("ArtLib/Tiles/big.pox"); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("a large file: %v", err)
	}
}

func TestTheGameIsFoundAboveAFile(t *testing.T) {
	root := filepath.Join(t.TempDir(), "Siege of Avalon")
	if err := os.CopyFS(root, st.Game()); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(root, "Maps"))
	if folder, name, err := siege.Locate("Yard.lvl"); folder != root || name != st.Yard {
		t.Errorf("found %q in %q: %v", name, folder, err)
	}
}

func fuzz(f *testing.F, extension string) {
	for name, file := range st.Game() {
		if strings.EqualFold(path.Ext(name), extension) {
			f.Add(file.Data)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := decode("f"+extension, data); err != nil && !placed.MatchString(err.Error()) {
			t.Errorf("no file and offset in %q", err)
		}
	})
}

func FuzzResource(f *testing.F) { fuzz(f, ".pox") }
func FuzzLevel(f *testing.F)    { fuzz(f, ".lvl") }
func FuzzTable(f *testing.F)    { fuzz(f, ".db") }
