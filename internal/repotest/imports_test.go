package repotest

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
	webPackage = "engine/platform/web"
)

// layers lists the packages from the top down, as docs/architecture.md does. A package
// may import only those in rows below its own. A name that ends in "/..." stands for a
// whole tree, whose packages may import each other.
var layers = [][]string{
	{"cmd/...", "examples/scroll", "examples/oneframe"},
	{"bench/..."},
	{"game/pack"},
	{"game/check"},
	{"game/simulate", "game/timedemo", "internal/spritefile", "internal/recorder", "internal/wiring"},
	{"game"},
	{"game/play", "game/viewer"},
	{"game/screen"},
	{"game/ui/menu", "game/ui/hud"},
	{"game/ui/creator"},
	{"game/importer"},
	{"game/importer/...", "internal/village", "internal/autoplay", "internal/starter", "game/internal/playtest"},
	{"game/worldview", "internal/contactsheet"},
	{"game/content", "game/settings", "game/saves", "game/icon"},
	{"game/scenario"},
	{"game/levelbuild/...", "game/sounds"},
	{"game/tilemap"},
	{"game/internal/foreign"},
	{"game/level"},
	{"game/outfit"},
	{sdlPackage, webPackage},
	{"engine"},
	{"engine/view"},
	{"engine/sim/replay"},
	{"engine/sim"},
	{"engine/sim/script/..."},
	{"engine/sim/schedule", "engine/sim/sight", "engine/sim/prompt", "engine/sim/save"},
	{"engine/sim/world/..."},
	{"engine/sim/path"},
	{"engine/format/tiled", "engine/format/flare", "engine/format/siege/..."},
	{"engine/asset"},
	{"engine/format/aseprite"},
	{"engine/ui", "engine/audio"},
	{"engine/input"},
	{"engine/render", "engine/light"},
	{"engine/paperdoll"},
	{"engine/scene"},
	{"engine/picture"},
	{"blitter"},
	{"vram"},
	{"rleasm"},
	{"internal/procgen", "internal/parallel", "internal/scratch", "internal/alloctest", "internal/chromium"},
	{"framebuf", "examples"},
}

// rowOf returns a package's row, and the name under which it stands there.
func rowOf(pkg string) (row int, listed string) {
	for row, names := range layers {
		for _, name := range names {
			if tree, ok := strings.CutSuffix(name, "..."); name == pkg || ok && strings.HasPrefix(pkg+"/", tree) {
				return row, name
			}
		}
	}
	return 0, ""
}

// importFault says what is wrong with an import, or nothing.
func importFault(pkg, imported string) string {
	if imported == "C" || strings.Contains(imported, "go-sdl2") {
		if pkg != sdlPackage && !strings.HasPrefix(pkg+"/", "bench/") {
			return "only the SDL package and the benchmark's peers may use cgo"
		}
	}
	if strings.HasSuffix(imported, "/template") {
		return "a template calls methods by name, so the linker would keep megabytes of unused code in the game"
	}
	imported, ours := strings.CutPrefix(imported, module)
	if !ours {
		return ""
	}
	from, importer := rowOf(pkg)
	to, target := rowOf(imported)
	switch {
	case importer == "" || target == "":
		return "a package is missing from the table of layers"
	case to <= from && importer != target:
		return "imports must point down"
	case (imported == sdlPackage || imported == webPackage) && from != 0:
		return "only cmd and examples may import a platform"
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
		{"bench", "html/template"},
		{"game/ui/hud", module + "game/ui/menu"},
		{"game/worldview", module + "game/play"},
		{"engine/sim/world", module + "engine/sim/script"},
	} {
		if importFault(wrong[0], wrong[1]) == "" {
			t.Errorf("%s may import %s", wrong[0], wrong[1])
		}
	}
}
