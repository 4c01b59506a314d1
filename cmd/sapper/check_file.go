package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/outfit"
)

// checkFile checks a picture, a sheet or another program's file. For any other it returns importer.ErrUnknown.
func checkFile(file string, stderr io.Writer) (summary string, err error) {
	switch head := importer.Head(file); {
	case strings.HasPrefix(head, replay.Magic), startsAsSave(file), importer.HasExtension(file, ".rec", ".sav"):
		return "", importer.ErrUnknown
	case importer.HasExtension(file, ".png"):
		return checkPNG(file)
	case isAseprite(file), importer.HasExtension(file, ".toml", ".rle"), importer.HasExtension(file, ".json") && strings.Contains(head, `"frames"`):
		return checkSheet(file, stderr)
	}
	summary, warnings, err := importer.Check(file)
	printWarnings(stderr, warnings)
	return summary, err
}

func checkPNG(file string) (string, error) {
	dir := filepath.Dir(file)
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s: not a regular file", file)
	}
	img, err := asset.ReadPNG(os.DirFS(dir), filepath.Base(file))
	if err != nil {
		return "", inFolder(dir, err)
	}
	return fmt.Sprintf("a sound PNG of %dx%d", img.Rect.Dx(), img.Rect.Dy()), nil
}

func checkSheet(file string, stderr io.Writer) (string, error) {
	sheet, err := openContact(file, outfit.Iso)
	if err != nil {
		return "", err
	}
	printWarnings(stderr, sheet.Warnings)
	return sheet.Summary(), nil
}
