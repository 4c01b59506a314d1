// Package tiled makes levels out of any Tiled map, from the map's own
// pictures. docs/tiled.md says how they are drawn and walked in.
//
// Start with Map. placer.go turns its layers into placed tiles; ground.go flattens
// those that lie flat, and scenery.go sorts those that stand. collision.go makes the
// world's grid. To add a blend mode, give it a row in blends (blend.go).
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
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/outfit"
)

// Map is a map that has been read, with none of its pixels. It is not safe for concurrent use.
type Map struct {
	fsys     fs.FS
	name     string
	root     string // of fsys in the operating system; blank if there is none
	geometry geometry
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
	m.name, m.geometry = file.File, newGeometry(file)
	cell, cells := m.geometry.cell, m.geometry.cells
	if side := max(cell.X, cell.Y); side > maxCellSide {
		err = fmt.Errorf("%w: cells of %dx%d are over the limit of %d pixels a side", errTooLarge, cell.X, cell.Y, maxCellSide)
	} else if reach := image.Rect(-maxReach, -maxReach, maxReach, maxReach); !cells.In(covering(reach, cell).Inset(-1)) || !m.geometry.canvas().In(reach) {
		err = fmt.Errorf("%w: its cells or layers reach over the limit of %d pixels from the origin", errTooLarge, maxReach)
	}
	if err != nil {
		return nil, m.explain(err)
	}
	return m, nil
}

// Name returns the name of the map's file, without its folder.
func (m *Map) Name() string { return path.Base(m.name) }

// Describe sums the map up in a few words, with what Level found.
func (m *Map) Describe() string {
	g := m.geometry
	start := "the middle"
	if _, o := findStart(g.Map); o != nil {
		start = fmt.Sprintf("object %d", o.ID)
	}
	if m.allSolid {
		start += "; every cell is solid, so collision is ignored"
	}
	return fmt.Sprintf("%s, %dx%d cells of %dx%d; layers %d, tilesets %d; the hero starts at %s",
		g.Orientation, g.cells.Dx(), g.cells.Dy(), g.TileSize.X, g.TileSize.Y, len(g.Layers), len(g.Tilesets), start)
}

// Origin returns the scene's own.
func (*Map) Origin() image.Point { return image.Point{} }

// Warnings returns a line for each thing that is missing from the map, or that Tiled shows and Sapper does not.
func (m *Map) Warnings() (lines []string) {
	faults := slices.Clone(m.geometry.Warnings)
	for _, l := range m.geometry.Layers {
		if i := slices.IndexFunc(l.Objects, func(o tiled.Object) bool { return o.Shape == tiled.TextShape && o.Visible }); i >= 0 && l.Visible {
			faults = append(faults, l.Objects[i].Errorf("layer %q: text objects are not drawn; make the text an image, or hide it", l.Name))
		}
		if l.Parallax != toFixed(image.Pt(1, 1)) && l.Visible && l.Kind != tiled.GroupLayer {
			faults = append(faults, l.Errorf("layer %q: parallax is not supported, so the layer moves with the map; set its factors to 1", l.Name))
		}
	}
	for _, fault := range faults {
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
