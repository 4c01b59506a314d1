package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/importer/flare"
	"github.com/sapper-engine/sapper/game/importer/tiled"
	"github.com/sapper-engine/sapper/game/outfit"
)

// checkerOf returns the check for a picture, a sheet, a map or one of Flare's or Siege's files, or nil for any other file.
func checkerOf(file string) func(file string, stderr io.Writer) (summary string, err error) {
	start := opening(file)
	switch {
	case strings.HasPrefix(start, replay.Magic) || startsAsSave(file):
		return nil
	case siegeKind(file) != "":
		return checkSiege
	case hasExtension(file, ".png"):
		return checkPNG
	case isAseprite(file), hasExtension(file, ".toml", ".rle"), hasExtension(file, ".json") && strings.Contains(start, `"frames"`):
		return checkSheet
	case isTiled(file) && !hasExtension(file, ".rec", ".sav"):
		return checkMap
	case hasExtension(file, ".txt") && (inFolderNamed(file, "maps") || strings.Contains(strings.ToLower(start), "[header]")):
		return checkFlareMap
	case hasExtension(file, ".txt") && inFolderNamed(file, "animations"):
		return checkSheet
	}
	return nil
}

func inFolderNamed(file, name string) bool {
	absolute, _ := filepath.Abs(file) // blank is in none
	return strings.Contains(filepath.ToSlash(absolute), "/"+name+"/")
}

func checkFlareMap(file string, stderr io.Writer) (string, error) {
	importer, name, err := flare.Locate(file)
	if err != nil {
		return "", err
	}
	if _, err := importer.Still(name, false); err != nil {
		return "", err
	}
	printWarnings(stderr, importer.Warnings())
	return "a sound Flare map: " + importer.Describe(), nil
}

func checkPNG(file string, _ io.Writer) (string, error) {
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
	return fmt.Sprintf("a sound sprite: clips %d, frames %d", len(sheet.Clips), sheet.Len()), nil
}

// checkMap loads a map as view would, in each view that it has.
func checkMap(file string, stderr io.Writer) (string, error) {
	m, err := openTiled(file)
	if err != nil {
		return "", err
	}
	l, err := m.Level()
	if err == nil && l.Has(view.Top) {
		_, err = l.Stage(view.Top)
	}
	if err != nil {
		return "", err
	}
	warnOfMap(stderr, m)
	if foreign, ok := m.(*tiled.Map); ok {
		return "a sound Tiled map: " + foreign.Describe(), nil
	}
	return fmt.Sprintf("a sound level of a game, %s; name the game's folder to check the rest", l.Title), nil
}
