// Package levelbuild builds levels from Tiled maps, and the kinds of ground, wall,
// light, scenery and scatter that they share. It uses integers only, so a level
// is the same on every architecture.
package levelbuild

import (
	"errors"
	"fmt"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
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

	name string // of its file
	plan *builder
}

// Load reads levels/ID.tmx, .tmj or .json, but no art. It reports the map's mistakes together.
func (a *Loader) Load(id string) (*Map, error) {
	name, err := a.find(id)
	if err != nil {
		return nil, err
	}
	b := &builder{atlas: a, kinds: a.kinds, fsys: a.fsys, fixtures: map[int]int32{}}
	if b.file, err = tiled.Read(a.fsys, name); err != nil {
		return nil, err
	}
	m, err := b.build(asset.Fold(id))
	if err != nil {
		return nil, err
	}
	return &Map{Map: m, Sight: sight.NewMap(b.bounds.Dx(), b.bounds.Dy(), b.flags, b.props), Fixtures: b.fixtures, name: name, plan: b}, nil
}

// find refuses a level that is there in two formats, since one of them must be stale.
func (a *Loader) find(id string) (found string, err error) {
	for _, extension := range []string{".tmx", ".tmj", ".json"} {
		switch name, err := asset.Find(a.fsys, "levels", id+extension); {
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

// Limit returns the map pixels that the camera keeps to.
func (p *Map) Limit(in view.Projection) image.Rectangle {
	if in == view.Iso {
		return p.plan.extent
	}
	width, height := p.Map.Grid.Size()
	return image.Rect(0, 0, width*view.TopCell, height*view.TopCell)
}

// Lights returns a new list of the level's lights.
func (p *Map) Lights(in view.Projection) []light.Light {
	lights := make([]light.Light, len(p.plan.sources))
	for i, s := range p.plan.sources {
		lights[i] = s.in(in)
	}
	return lights
}

// Scene returns a view's scenery, anew at each call. Its pictures are made in a cache when they are
// first drawn; if that may forget them, draw the scene's OnDemand.
// If all that is wrong is the art of fixed objects, the error comes with a scene that lacks them.
func (p *Map) Scene(in view.Projection, cache *picture.Cache) (*scene.Scene, error) {
	s, err := p.plan.scene(in, p.Sight, cache)
	if err != nil {
		return s, fmt.Errorf("%s: %w", p.name, err)
	}
	return s, nil
}

// Chart returns a new picture for the minimap. It reads the art of the ground.
func (p *Map) Chart() (*framebuf.Surface, error) { return p.plan.chart(p.Map.Grid) }

// Picture loads a prop as it stands on the ground with its middle at the origin,
// with its shadow and flame. An aspect past the last clip shows the last. An
// object with no art has no placements.
func (p *Map) Picture(cache *picture.Cache, in view.Projection, object *world.Object, aspect uint8, facing world.Facing) ([]scene.Placement, error) {
	if len(object.Look.Clips) == 0 {
		return nil, nil
	}
	var objects catalogue
	t, err := thingOf(object, facing, world.Pos{}, &objects)
	if err != nil {
		return nil, err
	}
	art := newLibrary(p.plan.atlas.sheets, cache, in)
	alone := func(yield func(thing, tile) bool) {
		yield(t, objects.tile(t.object, min(int(aspect), len(object.Look.Clips)-1)))
	}
	if _, err := art.load(alone); err != nil {
		return nil, err
	}
	var placed []scene.Placement
	art.place(alone, func(p scene.Placement) { placed = append(placed, p) })
	return placed, nil
}
