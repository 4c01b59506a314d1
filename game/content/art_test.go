//go:build !js

package content

import (
	"bytes"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
)

func TestTheCompiledArtIsUpToDate(t *testing.T) {
	t.Parallel()
	if !bytes.Equal(must(CompileArt(os.DirFS("data"))), compiledArt) {
		t.Error("art.bin does not match the sheets in data/art. Run: go run ./cmd/forge --compile")
	}
}

func namesIn(fsys fs.FS) (names []string) {
	must(0, fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
		names = append(names, name)
		return err
	}))
	return names
}

// A folder that replaces only one of a sheet's files, or is a copy of this one, reads those that are made from art.bin.
func TestFSIsTheFolderOnDisk(t *testing.T) {
	t.Parallel()
	disk := os.DirFS("data")
	if !slices.Equal(namesIn(FS()), namesIn(disk)) {
		t.Fatal("data has files that are not embedded: see data.go")
	}
	for i, name := range namesIn(disk) {
		// The many parts are all alike, so some stand for the rest.
		if strings.HasPrefix(name, "art/") && strings.HasSuffix(name, ".png") && (i%20 < 2 || !strings.Contains(name, "/parts/")) {
			got, want := must(asset.ReadPNG(FS(), name)), must(asset.ReadPNG(disk, name))
			if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
				t.Errorf("%s differs from the one that is made of art.bin; the forge must write it", name)
			}
		} else if strings.HasPrefix(name, "art/") && strings.HasSuffix(name, ".toml") && !bytes.Equal(must(fs.ReadFile(FS(), name)), must(fs.ReadFile(disk, name))) {
			t.Errorf("%s differs from the one that is made of art.bin; the forge must write it", name)
		}
	}
	if err := fstest.TestFS(must(fs.Sub(FS(), "art/ui/frames")), "frames.png", "frames.toml"); err != nil {
		t.Error(err)
	}
}

func TestReplacingEitherFileReplacesTheSheet(t *testing.T) {
	const sheet = "art/iso/beasts/hen"
	if must(asset.OpenCompiled(WithArt(fstest.MapFS{}), sheet)).Bytes() != 0 {
		t.Error("a borrowed sheet was decoded")
	}
	for _, name := range []string{sheet + ".png", sheet + ".toml"} {
		own := fstest.MapFS{strings.ToUpper(name): {Data: must(fs.ReadFile(FS(), name))}}
		if must(asset.OpenCompiled(WithArt(own), sheet)).Bytes() == 0 {
			t.Errorf("%s was ignored", name)
		}
	}
}

func TestEmbeddedDataIsReadFromTheProgramsFile(t *testing.T) {
	if _, err := os.Stat("/proc/self/maps"); err != nil || runtime.GOARCH != "amd64" {
		t.Skip("this system does not say how a program is mapped, or may be an emulator")
	}
	file, end := openEmbedded(compiledArt, artMagic), make([]byte, 100)
	must(file.ReadAt(end, int64(len(compiledArt)-len(end))))
	if _, inMemory := file.(*bytes.Reader); inMemory || !bytes.HasSuffix(compiledArt, end) {
		t.Errorf("read in memory: %t; the end is %q", inMemory, end)
	}
	if _, inMemory := openEmbedded(compiledArt, "other").(*bytes.Reader); !inMemory {
		t.Error("a file that does not hold the data was used")
	}
}

// BenchmarkMiss is the cost of a frame that the picture cache lacks: reading and unpacking
// it, and that with encoding. It also gives the size of some sheets, as stored and as sprites.
func BenchmarkMiss(b *testing.B) {
	room := make([]byte, 4<<20)
	for _, folder := range []string{"parts", "ground", "buildings"} {
		var frames []func(encode bool) (bytes int)
		stored := int64(0)
		for name, data := range compiledSheets() {
			if !strings.Contains(name, "/"+folder+"/") {
				continue
			}
			stored += data.Size()
			for _, clip := range must(asset.OpenCompiled(FS(), name)).Clips {
				clip.Index()
				for i := range clip.Count() {
					frames = append(frames, func(encode bool) int {
						if !encode {
							picture.Rows(&clip, i, clip.Info(i).Rect, func(int, []uint8) {})
							return 0
						}
						return picture.Encode(&clip, i, clip.Info(i).Rect, func(int) []byte { return room }).Bytes()
					})
				}
			}
		}
		for step, name := range []string{"unpack", "whole"} {
			b.Run(folder+"/"+name, func(b *testing.B) {
				sprites := 0
				for b.Loop() {
					sprites = 0
					for _, frame := range frames {
						sprites += frame(step == 1)
					}
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(frames)), "µs/frame")
				b.ReportMetric(float64(stored)/1e6, "MB-stored")
				b.ReportMetric(float64(sprites)/1e6, "MB-sprites")
			})
		}
	}
}
