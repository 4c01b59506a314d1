// Package flaremap makes levels out of Flare's maps.
package flaremap

import (
	"fmt"
	"image"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/level"
)

const seed = 1

// Importer reads only the art that a map uses, and keeps it for later maps. It
// is not safe for concurrent use.
type Importer struct {
	mods     *flare.Mods
	sheets   *sheets
	tilesets map[string]*tileset
	figures  map[string]*figure
	wardrobe *wardrobe     // nil until needed
	enemies  []flare.Enemy // nil until needed
}

// New returns an importer for a stack of mods.
func New(mods *flare.Mods) *Importer {
	return &Importer{mods: mods, sheets: newSheets(mods), tilesets: map[string]*tileset{}, figures: map[string]*figure{}}
}

// Locate returns an importer for the map at a path of the operating system, and the map's name in it.
func Locate(file string) (*Importer, string, error) {
	mods, name, err := flare.Locate(file)
	if err != nil {
		return nil, "", err
	}
	return New(mods), name, nil
}

// Scene returns a map's tiles alone.
func (im *Importer) Scene(name string) (*scene.Scene, error) {
	defer im.sheets.release()
	m, err := im.mods.Map(name)
	if err != nil {
		return nil, err
	}
	return im.scene(m)
}

// Level returns a map with its hero, NPCs and enemies.
func (im *Importer) Level(name string) (*level.Level, error) {
	return im.enter(name, image.Pt(-1, -1))
}

// enter puts the hero on a cell, or at the map's own start if that is outside the map.
func (im *Importer) enter(name string, at image.Point) (*level.Level, error) {
	defer im.sheets.release()
	m, err := im.mods.Map(name)
	if err != nil {
		return nil, err
	}
	l := &level.Level{Title: titleOf(m.Title, name), World: world.New(gridOf(m), seed)}
	l.World.Timeless = true // the maps have no lights, so night comes only when asked for
	if l.Scene, err = im.scene(m); err != nil {
		return nil, err
	}
	if !at.In(image.Rect(0, 0, m.Width, m.Height)) {
		at = m.Hero
	}
	if err := im.populate(l, m, at); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	l.Exits = im.exits(m, l.World.Grid())
	l.Chart = level.NewChart(l.World.Grid(), chart{m, im.tilesets[m.Tileset]}.colour)
	return l, nil
}

func titleOf(title, file string) string {
	if title != "" {
		return title
	}
	return strings.ReplaceAll(strings.TrimSuffix(path.Base(file), path.Ext(file)), "_", " ")
}

func gridOf(m *flare.Map) *world.Grid {
	grid := world.NewGrid(m.Width, m.Height)
	for i, blocked := range m.Blocked {
		if blocked {
			grid.Block(world.Cell{X: i % m.Width, Y: i / m.Width})
		}
	}
	return grid
}

func (im *Importer) exits(m *flare.Map, grid *world.Grid) []level.Exit {
	var exits []level.Exit
	for _, e := range m.Exits {
		area := e.Area
		if allBlocked(grid, area) {
			area = area.Inset(-1) // a door that Flare's player would click from beside it
		}
		exits = append(exits, level.Exit{
			Name: titleOf(e.Tooltip, e.Map),
			Area: area,
			Open: func() (*level.Level, error) { return im.enter(e.Map, e.To) },
		})
	}
	return exits
}

func allBlocked(grid *world.Grid, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if !grid.Blocked(world.Cell{X: x, Y: y}) {
				return false
			}
		}
	}
	return true
}
