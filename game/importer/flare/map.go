package flare

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

// Map is a map that has been read, with none of its art.
type Map struct {
	importer *Importer
	geometry geometry
}

// Map reads a map by its name in the mods.
func (im *Importer) Map(name string) (*Map, error) {
	m, err := im.mods.Map(name)
	if err != nil {
		return nil, err
	}
	return &Map{im, newGeometry(m)}, nil
}

// Name returns the map's name in the mods.
func (m *Map) Name() string { return m.geometry.Name }

// Origin returns the scene's own.
func (*Map) Origin() image.Point { return image.Point{} }

// Warnings returns a line for each fault that Flare also overlooks.
func (m *Map) Warnings() []string { return foreign.Messages(m.geometry.Warnings) }

// Level returns the map with its hero, NPCs and enemies.
func (m *Map) Level() (*level.Level, error) { return m.enter(m.geometry.Hero, true) }

// Still returns the map to be drawn once: its tiles alone, or with its characters.
// The hero is left out if the mods have none.
func (m *Map) Still(tilesOnly bool) (*level.Level, error) {
	if tilesOnly {
		defer m.importer.sheets.release()
		return m.emptyLevel(world.NewGrid(1, 1))
	}
	l, err := m.enter(m.geometry.Hero, false)
	if err != nil {
		return nil, err
	}
	return l, l.Prepare()
}

func (m *Map) emptyLevel(grid *world.Grid) (*level.Level, error) {
	g := m.geometry
	s, err := m.importer.scene(g)
	return foreign.NewLevel(foreign.Title(g.Title, g.Name), grid, g.projection, &level.View{Scene: s}), err
}

// enter puts the hero on a cell, or at the map's own start if that is outside the map.
func (m *Map) enter(at image.Point, needsHero bool) (*level.Level, error) {
	im, g := m.importer, m.geometry
	defer im.sheets.release()
	grid, err := g.grid()
	if err != nil {
		return nil, err
	}
	l, err := m.emptyLevel(grid)
	if err != nil {
		return nil, err
	}
	if !at.In(g.bounds()) {
		at = g.Hero
	}
	if err := im.addCharacters(l, g, at, needsHero); err != nil {
		return nil, fmt.Errorf("%s: %w", g.Name, err)
	}
	l.Exits = im.exits(g, grid)
	l.Chart = level.NewChart(grid, minimap{g, im.tilesets[g.Tileset]}.colour)
	return l, nil
}

func (im *Importer) exits(g geometry, grid *world.Grid) (exits []level.Exit) {
	for _, e := range g.Exits {
		area := g.cells(e.Area)
		if allBlocked(grid, area) {
			area = area.Inset(-1) // a door that Flare's player would click from beside it
		}
		exits = append(exits, level.Exit{Name: foreign.Title(e.Tooltip, e.Map), Area: area, Open: func() (*level.Level, error) {
			next, err := im.Map(e.Map)
			if err != nil {
				return nil, err
			}
			return next.enter(e.To, true)
		}})
	}
	return exits
}

func allBlocked(grid *world.Grid, area image.Rectangle) bool {
	for cell := range foreign.Points(area) {
		if !grid.Blocked(world.Cell(cell)) {
			return false
		}
	}
	return true
}
