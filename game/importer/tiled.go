package importer

import (
	"fmt"
	"os"

	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/importer/tiled"
)

// openTiled takes a map in the levels of a content folder as that level.
func openTiled(file string) (Map, error) {
	if _, err := os.Stat(file); err != nil {
		return nil, err
	}
	if dir, found := gameAbove(file); found {
		return openGameLevel(dir, file)
	}
	return tiled.Open(file)
}

// checkTiled loads a map as view would, in each view that it has.
func checkTiled(file, _ string) (string, []string, error) {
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
	if plain, ok := m.(*tiled.Map); ok {
		return "a sound Tiled map: " + plain.Describe(), m.Warnings(), nil
	}
	return fmt.Sprintf("a sound level of a game, %s; name the game's folder to check the rest", l.Title), m.Warnings(), nil
}
