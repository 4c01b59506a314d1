package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
	"testing"
)

const (
	module     = "github.com/sapper-engine/sapper/"
	sdlPackage = "engine/platform/sdl"
)

// layers lists the packages from the top down. A package may import its own row
// and those below. A folder belongs to the row of its nearest listed parent,
// except that each folder of engine must be listed.
var layers = [][]string{
	{"cmd"},
	{"bench"},
	{"game"},
	{"engine"},
	{sdlPackage},
	{"engine/view"},
	{"engine/format"},
	{"engine/script", "engine/schedule", "engine/path", "engine/sight", "engine/save", "engine/replay", "engine/world", "engine/prompt", "engine/sim"},
	{"engine/asset", "engine/format/aseprite"},
	{"engine/ui", "engine/audio", "engine/input", "engine/render", "engine/light", "engine/gloom"},
	{"engine/scene", "engine/doll", "engine/paint"},
	{"engine/picture"},
	{"blitter"},
	{"vram"},
	{"rleasm"},
	{"framebuf", "internal"},
}

func rowOf(pkg string) (int, bool) {
	for dir := pkg; dir != "." && (dir != "engine" || dir == pkg); dir = path.Dir(dir) {
		for row, names := range layers {
			for _, name := range names {
				if name == dir {
					return row, true
				}
			}
		}
	}
	return 0, false
}

// importFault says what is wrong with an import, or nothing.
func importFault(pkg, imported string) string {
	if imported == "C" || strings.Contains(imported, "go-sdl2") {
		if pkg != sdlPackage && !strings.HasPrefix(pkg+"/", "bench/") {
			return "only the SDL package and the benchmark's peers may use cgo"
		}
	}
	imported, ours := strings.CutPrefix(imported, module)
	if !ours {
		return ""
	}
	from, known := rowOf(pkg)
	to, alsoKnown := rowOf(imported)
	switch {
	case !known || !alsoKnown:
		return "a package is missing from the table of layers"
	case to < from:
		return "imports must point down"
	case imported == sdlPackage && from != 0:
		return "only cmd may import the SDL package"
	}
	return ""
}

func TestImportsPointDown(t *testing.T) {
	root, files := os.DirFS("../.."), 0
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (name == "bin" || name != "." && strings.ContainsAny(entry.Name()[:1], "._")) {
			return fs.SkipDir
		}
		if path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		files++
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if fault := importFault(path.Dir(name), imported); fault != "" {
				t.Errorf("%s imports %s: %s", name, imported, fault)
			}
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestWrongImportsAreCaught(t *testing.T) {
	for _, wrong := range [][2]string{
		{"blitter", module + "engine/scene"},
		{"engine/format/flare", module + "engine/view"},
		{"game/content", module + sdlPackage},
		{"engine/unlisted", module + "framebuf"},
		{"game", "C"},
	} {
		if importFault(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}
