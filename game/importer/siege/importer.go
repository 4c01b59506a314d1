// Package siege makes levels and contact sheets out of Siege of Avalon's files.
package siege

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

const seed = 1

// Importer reads only the art that a level uses. It is not safe for concurrent use.
type Importer struct {
	game   *siege.Game
	folder string // for messages; may be blank

	// Of the level that was loaded last.
	origin  image.Point
	walkers []string
}

// New returns an importer for the folder that holds ArtLib.
func New(fsys fs.FS) *Importer { return &Importer{game: siege.Open(fsys)} }

// Locate returns an importer for the file at a path of the operating system, and the file's name in it.
func Locate(file string) (*Importer, string, error) {
	folder, name, err := siege.Locate(file)
	if err != nil {
		return nil, "", err
	}
	im := New(os.DirFS(folder))
	im.folder = folder
	return im, name, nil
}

// inFolder says where the paths in an error start from.
func (im *Importer) inFolder(err error) error {
	if err == nil || im.folder == "" {
		return err
	}
	return fmt.Errorf("in %s: %w", im.folder, err)
}

// Origin returns the map pixel of the top-left corner of the level that was loaded last.
func (im *Importer) Origin() image.Point { return im.origin }

// Scene returns a level's ground and scenery alone.
func (im *Importer) Scene(name string) (*scene.Scene, error) {
	_, built, err := im.survey(name, siege.DefaultScene)
	return built, im.inFolder(err)
}

// Level returns a level in its default scene, with a hero at its start.
func (im *Importer) Level(name string) (*level.Level, error) {
	return im.enter(name, siege.DefaultScene, startGroup)
}

func (im *Importer) enter(name, sceneName, group string) (*level.Level, error) {
	s, built, err := im.survey(name, sceneName)
	if err != nil {
		return nil, im.inFolder(err)
	}
	return im.inhabit(s, built, group)
}

func (im *Importer) survey(name, sceneName string) (*site, *scene.Scene, error) {
	file, err := im.game.Level(name)
	if err != nil {
		return nil, nil, err
	}
	s := newSite(newLibrary(im.game), file, sceneName)
	built, err := s.build()
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	im.origin = s.origin
	return s, built, nil
}

func (im *Importer) inhabit(s *site, built *scene.Scene, group string) (*level.Level, error) {
	l := &level.Level{
		Title: titleOf(s.Name), Exits: im.exits(s),
		Ambient: s.ambient(), BlocksLight: walls(s.opaque, s.origin), Switches: s.switches.at,
	}
	l.Views[view.Iso] = &level.View{Scene: built, Lights: s.lights, Limit: built.Bounds.Intersect(s.area().Add(s.origin))}
	err := errors.New("there is no free ground near where the hero arrives")
	free := func(at image.Point) bool { return !s.solid.touches(at.Sub(s.origin), clearance) }
	if fine, start, found := newFloor(s.side, view.Pick(s.arrival(group)), l.Exits, free); found {
		l.World = world.New(fine.grid(s.side), seed)
		l.World.Timeless = true
		l.Chart = s.chart(l.World.Grid())
		err = s.populate(l, start)
	}
	if err != nil {
		return nil, im.inFolder(fmt.Errorf("%s: %w", s.Name, err))
	}
	im.walkers = s.walkers
	return l, nil
}

func titleOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

var chartFloor, chartWall = framebuf.RGB(0x90, 0x84, 0x68), framebuf.RGB(0x48, 0x40, 0x38)

// chart shows where the hero can walk, and what is solid.
func (s *site) chart(grid *world.Grid) *framebuf.Surface {
	const halfCell = 16
	inside := s.area().Inset(halfCell)
	return level.NewChart(grid, func(c world.Cell) framebuf.Color {
		at := view.Project(c.Centre()).Sub(s.origin)
		switch {
		case at.In(inside) && s.solid.touches(at, halfCell):
			return chartWall
		case !grid.Blocked(c):
			return chartFloor
		}
		return 0
	})
}
