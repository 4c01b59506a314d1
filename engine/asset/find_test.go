package asset

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestListTakesAnyLetterCaseAndLeavesOutHiddenFiles(t *testing.T) {
	folder := fstest.MapFS{}
	for _, name := range []string{"Sounds/A.TOML", "Sounds/b.toml", "Sounds/._b.toml", "Sounds/b.toml~", "Sounds/old.toml/c.toml", "plain"} {
		folder[name] = &fstest.MapFile{}
	}
	files, err := List(folder, "sounds", ".toml")
	var got []string
	for _, file := range files {
		got = append(got, file.Path, file.ID)
	}
	if err != nil || !slices.Equal(got, []string{"Sounds/A.TOML", "a", "Sounds/b.toml", "b"}) {
		t.Errorf("listed %q: %v", got, err)
	}
	if files, err := List(folder, "missing", ".toml"); files != nil || err != nil {
		t.Errorf("a missing folder has %v: %v", files, err)
	}
	if _, err := List(folder, "plain", ".toml"); err == nil {
		t.Error("a file was listed as a folder")
	}
}
