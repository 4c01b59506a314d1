package tiled

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// TestExamplesOfTiledReadAlikeInEveryEncoding needs the example maps of Tiled,
// as NAME.tmx and NAME.v-ENCODING.*, in the folder $TILED_SAMPLES.
func TestExamplesOfTiledReadAlikeInEveryEncoding(t *testing.T) {
	dir := os.Getenv("TILED_SAMPLES")
	variants, _ := filepath.Glob(filepath.Join(dir, "*.v-*"))
	if len(variants) == 0 {
		t.Skip("TILED_SAMPLES names no folder of sample maps")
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
		sameOutline(t, name, got, want)
	}
}
