package importer

import (
	"fmt"
	"image"
	"os"
	"strings"

	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/importer/tiled"
)

// beginsAsTiled takes any XML or JSON for Tiled's.
func beginsAsTiled(head string) bool { return strings.IndexAny(head, "<{") == 0 }

type tiledFile struct{ *tiled.Map }

func (tiledFile) Origin() image.Point { return image.Point{} }

// openTiled takes a map in the levels of a content folder as that level.
func openTiled(file string) (Map, error) {
	if _, err := os.Stat(file); err != nil {
		return nil, err
	}
	if dir, found := gameAbove(file); found {
		return openGameLevel(dir, file)
	}
	m, err := tiled.Locate(file)
	return tiledFile{m}, err
}

// checkTiled loads a map as view would, in each view that it has.
func checkTiled(file string) (string, []string, error) {
	m, err := openTiled(file)
	if err != nil {
		return "", nil, err
	}
	l, err := m.Level()
	if err == nil && l.Has(view.Top) {
		_, err = l.Load(view.Top)
	}
	if err != nil {
		return "", nil, err
	}
	if foreign, ok := m.(tiledFile); ok {
		return "a sound Tiled map: " + foreign.Describe(), m.Warnings(), nil
	}
	return fmt.Sprintf("a sound level of a game, %s; name the game's folder to check the rest", l.Title), m.Warnings(), nil
}
