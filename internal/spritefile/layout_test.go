package spritefile

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestASheetIsHeadedByTheKindOfDirectionThatItNames(t *testing.T) {
	dir := t.TempDir()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 16, 64))); err != nil {
		t.Fatal(err)
	}
	for rows, want := range map[string]string{`"down", "left", "right", "up"`: "U R D L", `"s", "w", "e", "n"`: "N E S W"} {
		for name, data := range map[string][]byte{"ann.png": picture.Bytes(), "ann.toml": []byte("version = 1\ncell = [16, 16]\nrows = [" + rows + "]")} {
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		sheet, err := Open(filepath.Join(dir, "ann.toml"), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(sheet.Clips[0].Facings, " "); got != want {
			t.Errorf("%s are headed %s, want %s", rows, got, want)
		}
	}
}
