package importer

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	siegeimport "github.com/sapper-engine/sapper/game/importer/siege"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// The kinds of Siege of Avalon's files.
const siegeLevel, siegeResource, siegeTable = ".lvl", ".pox", ".db"

func beginsAsSiege(head string) bool {
	return strings.HasPrefix(head, siege.LevelMagic) || strings.HasPrefix(head, siege.ResourceMagic)
}

// siegeKind returns the extension that one of Siege's files ought to have.
func siegeKind(file string) string {
	switch head := Head(file); {
	case strings.HasPrefix(head, siege.LevelMagic):
		return siegeLevel
	case strings.HasPrefix(head, siege.ResourceMagic):
		return siegeResource
	}
	return strings.ToLower(filepath.Ext(file))
}

type siegeFile struct {
	*siegeimport.Importer
	name string
}

func openSiege(file string) (Map, error) {
	if _, err := os.Stat(file); err != nil {
		return nil, err
	}
	importer, name, err := siegeimport.Locate(file)
	return siegeFile{importer, name}, err
}

func (f siegeFile) Name() string { return f.name }

func (f siegeFile) Level() (*level.Level, error) { return f.Importer.Level(f.name) }

func (f siegeFile) Still(tilesOnly bool) (*level.Level, error) {
	if tilesOnly {
		tiles, err := f.Scene(f.name)
		return &level.Level{Title: f.name, Views: [view.Projections]*level.View{view.Iso: {Scene: tiles}}, World: world.New(world.NewGrid(1, 1), 0)}, err
	}
	return f.Level()
}

func (siegeFile) Warnings() []string { return nil }

func siegeContact(file string) (*contactsheet.Sheet, error) {
	if siegeKind(file) != siegeResource {
		return nil, ErrUnknown
	}
	importer, name, err := siegeimport.Locate(file)
	if err != nil {
		return nil, err
	}
	return importer.Contact(name)
}

func checkSiege(file string) (summary string, _ []string, err error) {
	importer, name, err := siegeimport.Locate(file)
	if err != nil {
		return "", nil, err
	}
	switch siegeKind(file) {
	case siegeLevel:
		summary, err = importer.CheckLevel(name)
	case siegeResource:
		summary, err = importer.CheckResource(name)
	default:
		summary, err = importer.CheckTable(name)
	}
	return summary, nil, err
}
