// Package levelbuild builds levels from Tiled maps, and the kinds of ground, wall,
// light, scenery and scatter that they share. It uses integers only, so a level
// is the same on every architecture.
//
// Start with Loader.Load in map.go. The builder in build.go reads a map without its art:
// placeObjects there has a case for each class of object, and terrain_file.go has the tables
// of terrain.toml. Map.Scene in scene.go then gives the map its art, in either view.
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
)

// Loader loads the levels of a content folder. It is safe for concurrent use.
type Loader struct {
	fsys    fs.FS
	sheets  *asset.Library
	kinds   *kinds
	objects map[string]*world.Object
	species map[string]*world.Species
	quota   quota
}

// Open reads terrain.toml. It takes the objects and species that maps may name.
func Open(fsys fs.FS, objects map[string]*world.Object, species map[string]*world.Species) (*Loader, error) {
	k, err := readKinds(fsys)
	if err != nil {
		return nil, err
	}
	return &Loader{fsys, asset.NewLibrary(fsys), k, objects, species, quota{levels: map[string]usage{}}}, nil
}

// Map is the part of a level that never changes. It is read-only.
type Map struct {
	Map   *world.Map
	Sight *sight.Map
	// Fixtures gives the switch of each fixed prop, by the origin of its placement. The scene has statics for
	// each of its aspects, shown while the switch is sight.Whole, for aspect 0, or sight.Hidden plus the aspect.
	Fixtures map[int]int32
	// Scale is how many times its tiles are magnified. It is 1 for a plan.
	Scale int

	name   string // of its file
	loader *Loader
	extent image.Rectangle // the isometric pixels that the camera keeps to
	ground groundMap
	cells  cellMap
	looks  []static
	lights lightList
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
func (m *Map) Has(view.Projection) bool { return true }

// Limit returns the map pixels that the camera keeps to.
func (m *Map) Limit(in view.Projection) image.Rectangle {
	if in == view.Iso {
		return m.extent
	}
	width, height := m.Map.Grid.Size()
	return image.Rect(0, 0, width*view.TopCell, height*view.TopCell)
}

// Lights returns a new list of the level's lights.
func (m *Map) Lights(in view.Projection) []light.Light {
	lights := make([]light.Light, len(m.lights))
	for i, s := range m.lights {
		lights[i] = s.in(in)
	}
	return lights
}

func (m *Map) walkable() *world.Grid {
	grid, within := world.NewGrid(m.cells.bounds.Dx(), m.cells.bounds.Dy()), view.Around(m.extent, margin)
	for cell := range world.CellsOf(m.cells.bounds) {
		if by := m.cells.occupant(cell); by >= natural || by != deck && m.ground.at(cell).Liquid || !view.Project(cell.Centre()).In(within) {
			grid.Block(cell)
		}
	}
	return grid
}

func (m *Map) groundName(c world.Cell) string {
	if !c.In(m.cells.bounds) {
		return void
	}
	return m.ground.at(c).Name
}
