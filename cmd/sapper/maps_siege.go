package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/sim/world"
	siegeimport "github.com/sapper-engine/sapper/game/importer/siege"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// The kinds of Siege of Avalon's files.
const siegeLevel, siegeResource, siegeTable = ".lvl", ".pox", ".db"

// siegeKind goes by how a file begins or, since that may be damaged, by its name. It is blank for any other file.
func siegeKind(file string) string {
	switch start := opening(file); {
	case strings.HasPrefix(start, siege.LevelMagic):
		return siegeLevel
	case strings.HasPrefix(start, siege.ResourceMagic):
		return siegeResource
	}
	switch extension := strings.ToLower(filepath.Ext(file)); extension {
	case siegeLevel, siegeResource, siegeTable:
		return extension
	}
	return ""
}

type siegeFile struct {
	*siegeimport.Importer
	name string
}

func openSiege(file string) (siegeFile, error) {
	if _, err := os.Stat(file); err != nil {
		return siegeFile{}, err
	}
	importer, name, err := siegeimport.Locate(file)
	return siegeFile{importer, name}, err
}

func (f siegeFile) Name() string { return f.name }

func (f siegeFile) Level() (*level.Level, error) { return f.Importer.Level(f.name) }

func (f siegeFile) Still(tilesOnly bool) (*level.Level, error) {
	if tilesOnly {
		tiles, err := f.Scene(f.name)
		return &level.Level{Title: f.name, Scene: tiles, World: world.New(world.NewGrid(1, 1), 0)}, err
	}
	return f.Level()
}

func siegeContact(file string) (*contactsheet.Sheet, error) {
	f, err := openSiege(file)
	if err != nil {
		return nil, err
	}
	return f.Contact(f.name)
}

func checkSiege(file string, _ io.Writer) (summary string, err error) {
	f, err := openSiege(file)
	if err != nil {
		return "", err
	}
	switch siegeKind(file) {
	case siegeLevel:
		return f.CheckLevel(f.name)
	case siegeResource:
		return f.CheckResource(f.name)
	}
	return f.CheckTable(f.name)
}
