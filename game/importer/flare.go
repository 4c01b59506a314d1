package importer

import (
	"image"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/game/importer/flare"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

type flareFile struct {
	*flare.Importer
	name string
}

func openFlare(file string) (Map, error) {
	importer, name, err := flare.Locate(file)
	return flareFile{importer, name}, err
}

func (f flareFile) Name() string { return f.name }

func (f flareFile) Level() (*level.Level, error) { return f.Importer.Level(f.name) }

func (f flareFile) Still(tilesOnly bool) (*level.Level, error) {
	return f.Importer.Still(f.name, tilesOnly)
}

func (flareFile) Origin() image.Point { return image.Point{} }

func flareContact(file string) (*contactsheet.Sheet, error) {
	importer, name, err := flare.Locate(file)
	if err != nil {
		return nil, err
	}
	return importer.Contact(name)
}

// checkFlare tells a map from an animation by its folder or its header.
func checkFlare(file string) (string, []string, error) {
	absolute, _ := filepath.Abs(file) // blank is in no folder
	switch folders := filepath.ToSlash(absolute); {
	case strings.Contains(folders, "/maps/") || strings.Contains(strings.ToLower(Head(file)), "[header]"):
		return checkFlareMap(file)
	case strings.Contains(folders, "/animations/"):
		sheet, err := flareContact(file)
		if err != nil {
			return "", nil, err
		}
		return sheet.Summary(), sheet.Warnings, nil
	}
	return "", nil, ErrUnknown
}

func checkFlareMap(file string) (string, []string, error) {
	importer, name, err := flare.Locate(file)
	if err != nil {
		return "", nil, err
	}
	if _, err := importer.Still(name, false); err != nil {
		return "", nil, err
	}
	return "a sound Flare map: " + importer.Describe(), importer.Warnings(), nil
}
