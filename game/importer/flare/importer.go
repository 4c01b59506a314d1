// Package flare makes levels and contact sheets out of Flare's files. Start with
// Map; tiles.go makes its scene, and characters.go fills it.
package flare

import (
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// Importer reads only the art that a map uses, and keeps it for later maps. It
// is not safe for concurrent use.
type Importer struct {
	mods     *flare.Mods
	sheets   *sheets
	tilesets map[string]*tileset
	models   map[string]*model

	// These read their files when they are first called.
	heroLayers func() (*heroLayers, error)
	enemies    func() ([]flare.Enemy, error)
}

// New returns an importer for a stack of mods.
func New(mods *flare.Mods) *Importer {
	return &Importer{
		mods: mods, sheets: newSheets(mods), tilesets: map[string]*tileset{}, models: map[string]*model{},
		heroLayers: sync.OnceValues(func() (*heroLayers, error) { return readHeroLayers(mods) }), enemies: sync.OnceValues(mods.Enemies),
	}
}

// Open reads the map at a path of the operating system.
func Open(file string) (*Map, error) {
	mods, name, err := flare.Locate(file)
	if err != nil {
		return nil, err
	}
	return New(mods).Map(name)
}

// Check loads a map or an animation, which it tells apart by their folder or the first of their text.
func Check(file, head string) (summary string, warnings []string, err error) {
	absolute, _ := filepath.Abs(file) // blank is in no folder
	switch folders := filepath.ToSlash(absolute); {
	case strings.Contains(folders, "/maps/") || strings.Contains(strings.ToLower(head), "[header]"):
		m, err := Open(file)
		if err == nil {
			_, err = m.Still(false)
		}
		if err != nil {
			return "", nil, err
		}
		g := m.geometry
		return fmt.Sprintf("a sound Flare map: %dx%d %v; layers %d, NPCs %d, enemy groups %d, exits %d",
			g.Width, g.Height, g.Grid, len(g.Layers), len(g.NPCs), len(g.Enemies), len(g.Exits)), m.Warnings(), nil
	case strings.Contains(folders, "/animations/"):
		sheet, err := Contact(file, head)
		if err != nil {
			return "", nil, err
		}
		return sheet.Summary(), nil, nil
	}
	return "", nil, foreign.ErrUnknown
}
