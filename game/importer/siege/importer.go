// Package siege makes levels and contact sheets out of Siege of Avalon's files.
// Start with File; builder.go makes a level's scene, and characters.go fills it.
package siege

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/level"
)

// File is a level, a resource or a database, in the folder of its game. Only
// the art that it uses is read. It is not safe for concurrent use.
type File struct {
	game   *siege.Game
	folder string // for messages; may be blank
	name   string

	// Of the level that was loaded last.
	origin  image.Point
	walkers []string
}

// Open finds the game of the file at a path of the operating system.
func Open(file string) (*File, error) {
	if _, err := os.Stat(file); err != nil {
		return nil, err
	}
	folder, name, err := siege.Locate(file)
	return &File{game: siege.Open(os.DirFS(folder)), folder: folder, name: name}, err
}

// inFolder says where the paths in an error start from.
func (f *File) inFolder(err error) error {
	if err == nil || f.folder == "" {
		return err
	}
	return fmt.Errorf("in %s: %w", f.folder, err)
}

// Name returns the file's name in the game's folder.
func (f *File) Name() string { return f.name }

// Origin returns the map pixel of the top-left corner of the level that was loaded last.
func (f *File) Origin() image.Point { return f.origin }

// Warnings returns none: Siege's own levels lack layers of clothing, which only Check lists.
func (*File) Warnings() []string { return nil }

// Level returns a level in its default scene, with a hero at its start.
func (f *File) Level() (*level.Level, error) {
	l, _, err := f.enter(f.name, siege.DefaultScene, startGroup)
	return l, err
}

// Still returns Level, or else its ground and scenery alone, unlit.
func (f *File) Still(tilesOnly bool) (*level.Level, error) {
	if !tilesOnly {
		return f.Level()
	}
	_, built, err := f.build(f.name, siege.DefaultScene)
	return foreign.NewLevel(f.name, world.NewGrid(1, 1), view.Iso, &level.View{Scene: built}), err
}

func (f *File) build(name, sceneName string) (*builder, *scene.Scene, error) {
	file, err := f.game.Level(name)
	if err != nil {
		return nil, nil, f.inFolder(err)
	}
	s := newBuilder(newLibrary(f.game), file, sceneName)
	built, err := s.build()
	if err != nil {
		return nil, nil, f.inFolder(fmt.Errorf("%s: %w", name, err))
	}
	f.origin = s.origin
	return s, built, nil
}

// enter loads any level of the game, with the hero at a group of path corners.
func (f *File) enter(name, sceneName, group string) (*level.Level, *builder, error) {
	s, built, err := f.build(name, sceneName)
	if err != nil {
		return nil, nil, err
	}
	l, err := s.level(built, f.exits(s), group)
	if err != nil {
		return nil, nil, f.inFolder(fmt.Errorf("%s: %w", name, err))
	}
	f.walkers = s.walkers
	return l, s, nil
}

func (b *builder) level(built *scene.Scene, exits []level.Exit, group string) (*level.Level, error) {
	free := func(at image.Point) bool { return !b.solid.touches(at.Sub(b.origin), clearance) }
	fine, start, found := newFloor(b.side, view.Pick(b.arrival(group)), exits, free)
	if !found {
		return nil, errors.New("there is no free ground near where the hero arrives")
	}
	v := &level.View{Scene: built, Lights: b.lights, Limit: built.Bounds.Intersect(b.area().Add(b.origin))}
	l := foreign.NewLevel(titleOf(b.Name), fine.grid(b.side), view.Iso, v)
	l.Exits, l.Chart, l.Switches = exits, b.minimap(l.World.Grid()), b.switches.at
	l.Ambient, l.BlocksLight = b.ambient(), blocksLight(b.opaque, b.origin)
	return l, b.addCharacters(l, start)
}

func titleOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

var minimapFloor, minimapWall = framebuf.RGB(0x90, 0x84, 0x68), framebuf.RGB(0x48, 0x40, 0x38)

// minimap shows where the hero can walk, and what is solid.
func (b *builder) minimap(grid *world.Grid) *framebuf.Surface {
	const halfCell = 16
	inside := b.area().Inset(halfCell)
	return level.NewChart(grid, func(c world.Cell) framebuf.Color {
		at := view.Project(c.Centre()).Sub(b.origin)
		switch {
		case at.In(inside) && b.solid.touches(at, halfCell):
			return minimapWall
		case !grid.Blocked(c):
			return minimapFloor
		}
		return 0
	})
}
