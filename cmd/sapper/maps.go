package main

import (
	"fmt"
	"io"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/importer/flare"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/timedemo"
)

// mapFile is a map of any format.
type mapFile interface {
	timedemo.Map
	// Still returns the level that render draws, with its art loaded.
	Still(tilesOnly bool) (*level.Level, error)
}

// openMap chooses the format from the file itself.
func openMap(file string) (mapFile, error) {
	if isAseprite(file) {
		return nil, fmt.Errorf("%s: %w", file, asset.ErrAsepriteFile)
	}
	if isTiled(file) {
		return openTiled(file)
	}
	if siegeKind(file) != "" {
		return openSiege(file)
	}
	importer, name, err := flare.Locate(file)
	return flareFile{importer, name}, err
}

// warnOfMap prints what a map lacks, or has and is not shown.
func warnOfMap(w io.Writer, m mapFile) {
	if m, warns := m.(interface{ Warnings() []string }); warns {
		printWarnings(w, m.Warnings())
	}
}

type flareFile struct {
	*flare.Importer
	name string
}

func (f flareFile) Name() string { return f.name }

func (f flareFile) Level() (*level.Level, error) { return f.Importer.Level(f.name) }

func (f flareFile) Still(tilesOnly bool) (*level.Level, error) {
	return f.Importer.Still(f.name, tilesOnly)
}
