package pack

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/internal/starter"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// smallRuntime has what packing needs of one, and cannot run.
func smallRuntime() *Runtime {
	return &Runtime{OS: "linux", Arch: "amd64", program: []byte("\x7fELF" + stamp + notices)}
}

// newFolder returns the game of sapper new, and some more files that each hold their own name.
func newFolder(t *testing.T, more ...string) string {
	dir := filepath.Join(t.TempDir(), "mygame")
	must(0, starter.Write(dir, content.FS(), false))
	for _, name := range more {
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		must(0, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o666))
	}
	return dir
}

func gather(t *testing.T, dir string) *Game {
	t.Helper()
	g, report, err := Gather(must(scenario.Confine(dir)))
	if g == nil || err != nil {
		t.Fatal(err, report.Problems)
	}
	return g
}

func TestOnlyWhatTheGameCanUseIsPacked(t *testing.T) {
	t.Parallel()
	taken := []string{"CREDITS.md", "LICENSE", "art/trees/ReadMe.txt", "fonts/OFL.txt", "licenses/tiles.txt", "art/hero-license.txt", "pictures/Map.PNG", "slides/1.jpg"}
	left := []string{
		".git/config", ".env", "art/.hero.png", "art/hero.aseprite", "game.toml~", "art/hero.old.png", "Backup/art/hero.png", "saves/quick.sav",
		"run.rec", "secrets.json", "levels/draft.tmx", "notes.txt", "README.md", "CREDITS.md.bak", "licence-key.pem", "mygame.zip", "__MACOSX/art/x.png",
	}
	dir := newFolder(t, slices.Concat(taken, left)...)
	outside := filepath.Join(t.TempDir(), "private.png")
	must(0, os.WriteFile(outside, nil, 0o666))
	for link, target := range map[string]string{"outside.png": outside, "pictures/loop": "..", "pictures/same.png": "Map.PNG"} {
		if err := os.Symlink(target, filepath.Join(dir, link)); err != nil {
			t.Skip(err)
		}
	}
	g := gather(t, dir)
	for _, name := range append(taken, "game.toml", "levels/yard.tmx", "scripts/rules.star", "pictures/same.png") {
		if !slices.Contains(g.Files, name) {
			t.Errorf("%s is not packed", name)
		}
	}
	for _, name := range append(left, "outside.png", "pictures/loop/game.toml", "game.tiled-project") {
		told := slices.ContainsFunc(g.LeftOut, func(l LeftOut) bool { return strings.HasPrefix(name, l.Name) })
		if slices.Contains(g.Files, name) || !told {
			t.Errorf("%s is packed, or is not reported", name)
		}
	}
}

func TestContentIsReadInPlaceAndSeeks(t *testing.T) {
	t.Parallel()
	g, program := gather(t, newFolder(t, "pictures/é.png")), bytes.NewBufferString("the runtime")
	must(0, g.WriteContent(program, int64(program.Len())))
	packed := must(Open(bytes.NewReader(program.Bytes()), int64(program.Len())))
	if err := fstest.TestFS(packed, g.Files...); err != nil {
		t.Error(err)
	}
	file := must(packed.Open("pictures/é.png")).(io.ReadSeeker)
	must(file.Seek(-4, io.SeekEnd))
	if end := string(must(io.ReadAll(file))); end != ".png" {
		t.Errorf("the file ends in %q", end)
	}
	if sc := must(content.Opener().Open(packed)); sc.Digest != g.Scenario.Digest {
		t.Error("the folder's saves and recordings would not fit the packed game")
	}
}

func TestTheSameGameGivesTheSameBytes(t *testing.T) {
	t.Parallel()
	dir := newFolder(t, "CREDITS.txt")
	first := gather(t, dir)
	for _, name := range []string{"game", "game.zip", "game.tar.gz"} {
		out := filepath.Join(dir, "out", name) // where the second packing meets the first
		must(0, first.Write(t.Context(), out, smallRuntime()))
		want := must(os.ReadFile(out))
		must(0, os.Chtimes(filepath.Join(dir, "game.toml"), time.Time{}, time.Unix(int64(len(name)), 0)))
		must(0, gather(t, dir).Write(t.Context(), out, smallRuntime()))
		if !bytes.Equal(must(os.ReadFile(out)), want) {
			t.Errorf("%s differs", name)
		}
		if !isPacked(must(readProgram(out))) {
			t.Errorf("%s has no packed program", name)
		}
	}
	archive := must(zip.OpenReader(filepath.Join(dir, "out", "game.zip")))
	defer archive.Close()
	if must(fs.Stat(archive, "mygame/mygame")).Mode()&0o111 == 0 || string(must(fs.ReadFile(archive, "mygame/LICENSES.txt"))) != notices {
		t.Error("the program cannot be run, or its licences are not whole")
	}
	must(fs.Stat(archive, "mygame/credits/CREDITS.txt"))
}

func TestAFailureLeavesEverythingAsItWas(t *testing.T) {
	t.Parallel()
	dir := newFolder(t)
	g, earlier := gather(t, dir), filepath.Join(dir, "earlier")
	must(0, g.Write(t.Context(), earlier, smallRuntime()))
	snapshot := func() (all string) {
		for _, entry := range must(os.ReadDir(dir)) {
			data, _ := os.ReadFile(filepath.Join(dir, entry.Name())) // a folder has none
			all += entry.Name() + string(data)
		}
		return all
	}
	before := snapshot()
	fails := func(ctx context.Context, out, want string) {
		t.Helper()
		if err := g.Write(ctx, out, smallRuntime()); err == nil || !strings.Contains(err.Error(), want) || snapshot() != before {
			t.Errorf("%s: got %v, want %q and no change", out, err, want)
		}
	}
	fails(t.Context(), filepath.Join(dir, "game.toml"), "is not a packed game")
	fails(t.Context(), must(os.Executable()), "is not a packed game")
	fails(t.Context(), dir, "is a folder")
	fails(t.Context(), filepath.Join(dir, "game.exe"), "the runtime is for Linux")
	fails(t.Context(), filepath.Join(dir, "game.7z"), "must be a .zip")
	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	fails(interrupted, earlier, "canceled")
	g.Files = slices.DeleteFunc(g.Files, func(name string) bool { return name == "levels/yard.tmx" })
	fails(t.Context(), earlier, "needs a file that is not packed")
}

func TestARuntimeThatCannotPlayIsRefused(t *testing.T) {
	t.Parallel()
	own := must(readProgram(must(os.Executable())))
	edited := func(at int) []byte {
		program := bytes.Clone(own)
		program[at] = packedMark
		return program
	}
	for want, program := range map[string][]byte{
		"not a Sapper program":  []byte("#!/bin/sh\n"),
		"too old":               edited(markAt(own) - 1),
		"a packed game already": edited(markAt(own)),
		"cannot open a window":  bytes.ReplaceAll(own, []byte("CGO_ENABLED=1"), []byte("CGO_ENABLED=0")),
	} {
		if _, err := newRuntime(program); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzOpen(f *testing.F) {
	var seed bytes.Buffer
	g := Game{folder: fstest.MapFS{"a/b.toml": {Data: []byte("text")}}, Files: []string{"a/b.toml"}}
	must(0, g.WriteContent(&seed, 0))
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		packed, err := Open(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		scenario.WalkFiles(packed, func(name string, _ fs.DirEntry) {
			if read, _ := fs.ReadFile(packed, name); len(read) > len(data) {
				t.Errorf("%s is larger than the program", name)
			}
		})
	})
}

func TestTheNoticesCoverEveryModuleThatIsLinked(t *testing.T) {
	t.Parallel()
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "../../cmd/sapper")
	for module := range strings.FieldsSeq(string(must(list.Output()))) {
		if !strings.Contains(notices, "= "+module+" =") {
			t.Fatalf("%s is missing. Run: scripts/notices >game/pack/notices.txt", module)
		}
	}
}
