// Package flare makes levels out of Flare's maps.
package flare

import (
	"fmt"
	"image"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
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
	last     lattice       // of the map last read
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

func (im *Importer) read(name string) (lattice, error) {
	m, err := im.mods.Map(name)
	if err != nil {
		return lattice{}, err
	}
	im.last = newLattice(m)
	return im.last, nil
}

// Warnings returns a line for each fault of the map last read that Flare also overlooks.
func (im *Importer) Warnings() (lines []string) {
	for _, warning := range im.last.Warnings {
		lines = append(lines, warning.Error())
	}
	return lines
}

// Describe sums up the map last read.
func (im *Importer) Describe() string {
	m := im.last
	return fmt.Sprintf("%dx%d %v; layers %d, NPCs %d, enemy groups %d, exits %d", m.Width, m.Height, m.Grid, len(m.Layers), len(m.NPCs), len(m.Enemies), len(m.Exits))
}

// Still returns a map to be drawn once: its tiles alone, or with its characters.
// The hero is left out if the mods have none.
func (im *Importer) Still(name string, tilesOnly bool) (*level.Level, error) {
	if !tilesOnly {
		l, err := im.enter(name, ownStart, false)
		if err != nil {
			return nil, err
		}
		return l, l.Prepare()
	}
	defer im.sheets.release()
	g, err := im.read(name)
	if err != nil {
		return nil, err
	}
	return im.stage(g, world.NewGrid(1, 1))
}

// Level returns a map with its hero, NPCs and enemies.
func (im *Importer) Level(name string) (*level.Level, error) { return im.enter(name, ownStart, true) }

// ownStart is outside any map.
var ownStart = image.Pt(-1, -1)

// stage makes a level of a map's tiles, with nobody in it.
func (im *Importer) stage(g lattice, grid *world.Grid) (*level.Level, error) {
	s, err := im.scene(g)
	if err != nil {
		return nil, err
	}
	l, p := &level.Level{Title: titleOf(g.Title, g.Name), World: world.New(grid, seed)}, view.Iso
	l.World.Timeless = true // the maps have no lights, so night comes only when asked for
	if g.Grid.Orthogonal {
		p = view.Top
	}
	l.Views[p] = &level.View{Scene: s}
	return l, nil
}

// enter puts the hero on a cell, or at the map's own start if that is outside the map.
func (im *Importer) enter(name string, at image.Point, needsHero bool) (*level.Level, error) {
	defer im.sheets.release()
	g, err := im.read(name)
	if err != nil {
		return nil, err
	}
	grid, err := g.grid()
	if err != nil {
		return nil, err
	}
	l, err := im.stage(g, grid)
	if err != nil {
		return nil, err
	}
	if !at.In(image.Rect(0, 0, g.Width, g.Height)) {
		at = g.Hero
	}
	if err := im.populate(l, g, at, needsHero); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	l.Exits = im.exits(g, grid)
	l.Chart = level.NewChart(grid, chart{g, im.tilesets[g.Tileset]}.colour)
	return l, nil
}

func titleOf(title, file string) string {
	if title != "" {
		return title
	}
	return strings.ReplaceAll(strings.TrimSuffix(path.Base(file), path.Ext(file)), "_", " ")
}

func (im *Importer) exits(g lattice, grid *world.Grid) []level.Exit {
	var exits []level.Exit
	for _, e := range g.Exits {
		area := g.cells(e.Area)
		if allBlocked(grid, area) {
			area = area.Inset(-1) // a door that Flare's player would click from beside it
		}
		exits = append(exits, level.Exit{
			Name: titleOf(e.Tooltip, e.Map),
			Area: area,
			Open: func() (*level.Level, error) { return im.enter(e.Map, e.To, true) },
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
