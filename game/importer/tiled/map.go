// Package tiled opens any Tiled map as a level to walk in, with the built-in hero. Package tilemap
// draws it. docs/tiled.md says how.
package tiled

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/tilemap"
)

// Map is a map that has been read, with none of its pixels. It is not safe for concurrent use.
type Map struct {
	fsys     fs.FS
	name     string
	root     string // of fsys in the operating system; blank if there is none
	tiles    *tilemap.Map
	allSolid bool // as Level found
	outfits  [view.Projections]*outfit.Library
}

// Begins takes any XML or JSON for Tiled's.
func Begins(head string) bool { return strings.IndexAny(head, "<{") == 0 }

// Open reads the map at a path of the operating system. Its tilesets and images may be anywhere on that volume.
func Open(file string) (*Map, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	root := filepath.VolumeName(absolute) + string(filepath.Separator)
	return (&Map{fsys: os.DirFS(root), name: filepath.ToSlash(strings.TrimPrefix(absolute, root)), root: root}).read()
}

func (m *Map) read() (*Map, error) {
	file, err := tiled.ReadVolume(m.fsys, filepath.ToSlash(m.root), m.name)
	if err != nil {
		return nil, m.explain(err)
	}
	m.name = file.File
	if m.tiles, err = tilemap.New(file, tilemap.NewSheets(m.fsys)); err != nil {
		return nil, m.explain(err)
	}
	return m, nil
}

// Name returns the name of the map's file, without its folder.
func (m *Map) Name() string { return path.Base(m.name) }

// Describe sums the map up in a few words, with what Level found.
func (m *Map) Describe() string {
	g := m.tiles
	start := "the middle"
	if _, o := g.Start(); o != nil {
		start = fmt.Sprintf("object %d", o.ID)
	}
	if m.allSolid {
		start += "; every cell is solid, so collision is ignored"
	}
	return fmt.Sprintf("%s, %dx%d cells of %dx%d; layers %d, tilesets %d; the hero starts at %s",
		g.Orientation, g.Cells().Dx(), g.Cells().Dy(), g.TileSize.X, g.TileSize.Y, len(g.Layers), len(g.Tilesets), start)
}

// Origin returns the scene's own.
func (*Map) Origin() image.Point { return image.Point{} }

// Warnings returns a line for each thing that is missing from the map, or that Tiled shows and Sapper does not.
func (m *Map) Warnings() (lines []string) {
	for _, fault := range m.tiles.Faults() {
		lines = append(lines, m.explain(fault).Error())
	}
	return lines
}

var startsWithPlace = regexp.MustCompile(`^[^:]+:\d+: `)

// explain names the map in an error that names no place, and turns paths from
// the root of the file system into those that the user would write.
func (m *Map) explain(err error) error {
	if err == nil {
		return nil
	}
	if text := err.Error(); !startsWithPlace.MatchString(text) && !strings.Contains(text, m.name) {
		err = fmt.Errorf("%s: %w", m.name, err)
	}
	if m.root == "" {
		return err
	}
	top, _, _ := strings.Cut(m.name, "/")
	paths := regexp.MustCompile(`(^|\s)(` + regexp.QuoteMeta(top) + `[/:])`)
	text := paths.ReplaceAllString(err.Error(), "${1}"+filepath.ToSlash(m.root)+"${2}")
	if here, err := os.Getwd(); err == nil && here != m.root {
		text = strings.ReplaceAll(text, filepath.ToSlash(here)+"/", "")
	}
	return errors.New(text)
}
