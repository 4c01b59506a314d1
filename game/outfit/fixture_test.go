package outfit

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// partNames are the fixture's parts, by their offset from the anchor.
var partNames = []string{"shadow", "body", "bald", "shirt", "cloak", "hair", "helm", "vest"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fixture returns a copy of a content folder in version 1 of every format.
func fixture(t testing.TB) fstest.MapFS {
	files, dir := fstest.MapFS{}, os.DirFS("testdata/v1")
	check(t, fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = &fstest.MapFile{Data: must(fs.ReadFile(dir, name))}
		}
		return err
	}))
	return files
}

// loadAnn reads all of the character ann.
func loadAnn(fsys fs.FS) (*Character, error) {
	w, err := Open(fsys, Iso)
	if err != nil {
		return nil, err
	}
	c, err := w.Load("ann")
	if err != nil {
		return nil, err
	}
	return c, c.Doll.Prepare(paperdoll.AllActions)
}

// shown names the parts of a standing character, from back to front.
func shown(t testing.TB, c *Character, facing world.Facing) string {
	t.Helper()
	check(t, c.Doll.Prepare(paperdoll.Only(0)))
	var names []string
	for _, layer := range c.Doll.AppendLayers(nil, paperdoll.Pose{Facing: uint8(facing)}) {
		names = append(names, partNames[layer.Offset.X])
	}
	return strings.Join(names, " ")
}
