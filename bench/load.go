package bench

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Limits on a set of PNGs. A larger one is sampled evenly, or refused.
const (
	maxFolderFrames = 2000
	maxFolderPixels = 64 << 20
)

// LoadSets reads Flare's mods folder as the sets layers, enemies and tiles. It reads a
// PNG, or each PNG in or below any other folder, as one set: a picture is a frame or,
// if cell is not zero, a grid of frames of that size. For "" it returns the game's own art.
func LoadSets(name string, cell image.Point) ([]Set, error) {
	if name == "" {
		if cell != (image.Point{}) {
			return nil, errNoGrid
		}
		return builtInSets()
	}
	info, err := os.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		if !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s: neither a file nor a folder", name)
		}
		return pictureSets(os.DirFS(filepath.Dir(name)), []string{filepath.Base(name)}, cell)
	}
	var sets []Set
	root := os.DirFS(name)
	if mods, _ := fs.Glob(root, "*/engine/hero_layers.txt"); len(mods) == 0 {
		sets, err = folderSets(root, cell)
	} else if err = errNoGrid; cell == (image.Point{}) {
		sets, err = flareSets(root)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Clean(name), err)
	}
	return sets, nil
}

var errNoGrid = errors.New("a size of cell is for a PNG or a folder of them, and this art has frames of its own")

func folderSets(root fs.FS, cell image.Point) ([]Set, error) {
	var names []string
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && strings.EqualFold(path.Ext(name), ".png"):
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return pictureSets(root, names, cell)
}

func pictureSets(root fs.FS, names []string, cell image.Point) ([]Set, error) {
	set, pixels, chosen := Set{Name: "sprites"}, 0, sample(names, maxFolderFrames)
	for _, name := range chosen {
		size, err := asset.PNGSize(root, name)
		if err != nil {
			return nil, err
		}
		if pixels += size.X * size.Y; pixels > maxFolderPixels {
			return nil, fmt.Errorf("%s: with this file the frames pass the limit of %d megapixels", name, maxFolderPixels>>20)
		}
		picture, err := asset.ReadPNG(root, name)
		if err != nil {
			return nil, err
		}
		if err := set.addGrid(picture, cmp.Or(cell, size), maxFolderFrames/len(chosen)); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if len(set.frames) == 0 {
		return nil, fmt.Errorf("found %d PNG files, and none with a pixel that is at least half opaque", len(names))
	}
	return []Set{set}, nil
}

// addGrid adds at most n of a picture's cells, evenly chosen from those that are not blank.
func (s *Set) addGrid(picture *image.NRGBA, cell image.Point, n int) error {
	size := picture.Rect.Size()
	if min(cell.X, cell.Y) < 1 || size.X%cell.X != 0 || size.Y%cell.Y != 0 {
		return fmt.Errorf("the picture is %dx%d pixels, which is not a whole number of cells of %dx%d", size.X, size.Y, cell.X, cell.Y)
	}
	columns := size.X / cell.X
	frame := func(i int32) *image.NRGBA {
		corner := image.Pt(int(i)%columns*cell.X, int(i)/columns*cell.Y)
		return picture.SubImage(image.Rectangle{corner, corner.Add(cell)}).(*image.NRGBA)
	}
	var filled []int32
	for i := range int32(columns * (size.Y / cell.Y)) {
		if !opaqueBounds(frame(i), 128).Empty() {
			filled = append(filled, i)
		}
	}
	for _, i := range sample(filled, n) {
		if err := s.add(frame(i)); err != nil {
			return err
		}
	}
	return nil
}
