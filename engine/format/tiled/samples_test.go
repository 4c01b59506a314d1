package tiled

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestExamplesOfTiledReadAlikeInEveryEncoding needs the example maps of Tiled,
// as NAME.tmx and NAME.v-ENCODING.*, in the folder tiled of $SAPPER_SAMPLES.
func TestExamplesOfTiledReadAlikeInEveryEncoding(t *testing.T) {
	dir := filepath.Join(os.Getenv("SAPPER_SAMPLES"), "tiled")
	variants, _ := filepath.Glob(filepath.Join(dir, "*.v-*"))
	if len(variants) == 0 {
		t.Skip("no sample maps")
	}
	for _, variant := range variants {
		name := filepath.Base(variant)
		original, _, _ := strings.Cut(name, ".v-")
		want, err := Read(os.DirFS(dir), original+".tmx")
		if err != nil {
			t.Fatal(err)
		}
		got, err := Read(os.DirFS(dir), name)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(got.Layers[0].Cells, want.Layers[0].Cells) {
			t.Errorf("%s differs", name)
		}
	}
}
