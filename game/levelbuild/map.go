// Package levelbuild builds levels from Tiled maps: those that are drawn with their own tiles, and
// plans, with the kinds of ground, wall, light, scenery and scatter that they share.
// It uses integers only, so a level is the same on every architecture.
//
// Start with Loader.Load in map.go; map_kind.go tells the two kinds of map apart. The builder in build.go
// reads a map without its art: placeObjects there has a case for each class of object, and terrain_file.go has
// the tables of terrain.toml. Map.Scene in scene.go then gives the map its art. The drawn*.go files
// have what is particular to a drawn map, whose picture and collision come from package tilemap.
package levelbuild

import (
	"errors"
	"fmt"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// Loader loads the levels of a content folder. It is safe for concurrent use.
type Loader struct {
	// Scale, if it is set before any level is loaded, is how many times the tiles of every drawn map are magnified.
	Scale int
	// InDoubt, if it is set, says which words may be objects or species that have mistakes
	// of their own. Whatever names one is left out of its level, and is not reported.
	InDoubt func(word string) bool

	fsys        fs.FS
	sheets      *asset.Library
	tileSheets  *tilemap.Sheets
	tilesets    tiled.TilesetPool
	kinds       *kinds
	objects     map[string]*world.Object
	objectTiles map[*world.Object]aspectTiles
	species     map[string]*world.Species
	quota       quota
}

// Open reads terrain.toml, if there is one. It takes the objects and species that maps may name.
func Open(fsys fs.FS, objects map[string]*world.Object, species map[string]*world.Species) (*Loader, error) {
	k, err := readKinds(fsys)
	if err != nil {
		return nil, err
	}
	return &Loader{
		fsys: fsys, sheets: asset.NewLibrary(fsys), tileSheets: tilemap.NewSheets(fsys), kinds: k, objects: objects,
		objectTiles: map[*world.Object]aspectTiles{}, species: species, quota: quota{levels: map[string]usage{}},
	}, nil
}

// Map is the part of a level that never changes. It is read-only.
type Map struct {
	Map   *world.Map
	Sight *sight.Map
	// Fixtures gives the switch of each fixed prop, by the origin of its placement. The scene has statics for
	// each of its aspects, shown while the switch is sight.Whole, for aspect 0, or sight.Hidden plus the aspect.
	Fixtures map[int]int32
	// Scale is how many times its tiles are magnified. It is 1 for a plan.
	Scale    int
	Ambient  *light.Color // the light at every hour; nil if it follows the sky, or is that of indoors
	SeesAll  bool         // walls hide nothing from the player
	Starts   []int        // the origins of the marks that are start objects, whose names other levels may have too
	Warnings []error      // what is doubtful or left out; those of its file too, if it is drawn

	// Files has those on which the simulation of a drawn map depends, wherever they are.
	Files []string

	drawing      *drawing // nil for a plan
	sightProps   []sight.Prop
	name         string // of its file
	loader       *Loader
	extent       image.Rectangle // the isometric pixels that the camera keeps to
	ground       groundMap
	cells        cellMap
	looks        []static
	lights       lightList
	groundLights int // how many of those, which come first, the ground gives
}

// Load reads levels/ID.tmx, .tmj or .json, but no art. It reports the map's mistakes together.
func (l *Loader) Load(id string) (*Map, error) {
	name, err := l.find(id)
	if err != nil {
		return nil, err
	}
	file, err := tiled.Read(l.fsys, name)
	if err != nil {
		return nil, err
	}
	return l.build(asset.Fold(id), name, file)
}

// find refuses a level that is there in two formats, since one of them must be stale.
func (l *Loader) find(id string) (found string, err error) {
	for _, extension := range []string{".tmx", ".tmj", ".json"} {
		switch name, err := asset.Find(l.fsys, "levels", id+extension); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return "", err
		case found != "":
			return "", fmt.Errorf("%s and %s are the same level; remove one", found, name)
		default:
			found = name
		}
	}
	if found == "" {
		return "", fmt.Errorf("levels/%s.tmx, .tmj or .json: %w", id, fs.ErrNotExist)
	}
	return found, nil
}

// Has reports whether the level can be shown in a projection.
func (m *Map) Has(p view.Projection) bool {
	return m.drawing == nil || m.drawing.grid.Mapping.Projection == p
}

// Drawn reports whether the level is drawn with its own tiles, and not built from a plan.
func (m *Map) Drawn() bool { return m.drawing != nil }

// Mapping returns a projection with the size of the level's cells.
func (m *Map) Mapping(p view.Projection) view.Mapping {
	if m.drawing != nil && m.Has(p) {
		return m.drawing.grid.Mapping
	}
	return view.Mapping{Projection: p}
}

// Limit returns the map pixels that the camera keeps to.
func (m *Map) Limit(in view.Projection) image.Rectangle {
	if m.drawing != nil {
		return m.drawing.limit()
	}
	if in == view.Iso {
		return m.extent
	}
	width, height := m.Map.Grid.Size()
	return image.Rect(0, 0, width*view.TopCell, height*view.TopCell)
}

// Lights returns a new list of the level's lights.
func (m *Map) Lights(in view.Projection) []light.Light {
	placed := m.lights
	if m.drawing != nil {
		placed = append(m.drawing.tileLights(), placed...)
	}
	lights := make([]light.Light, len(placed))
	for i, s := range placed {
		lights[i] = s.in(m.Mapping(in))
	}
	return lights
}

func (m *Map) walkable() *world.Grid {
	grid := world.NewGrid(m.cells.bounds.Dx(), m.cells.bounds.Dy())
	for cell := range world.CellsOf(m.cells.bounds) {
		if m.blocked(cell, m.ground.at(cell)) {
			grid.Block(cell)
		}
	}
	return grid
}

// blocked takes a cell of a plan, and its ground.
func (m *Map) blocked(c world.Cell, g *ground) bool {
	by := m.cells.occupant(c, g)
	return by >= natural || by != deck && g.Liquid || !view.Project(c.Centre()).In(view.Around(m.extent, margin))
}
