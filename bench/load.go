package bench

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Limits on a folder of PNGs. A larger one is sampled evenly, or refused.
const (
	maxFolderFrames = 2000
	maxFolderPixels = 64 << 20
)

// LoadSets reads Flare's mods folder as the sets layers, enemies and tiles, and
// any other folder as one set with a frame for each PNG in it or below it. For ""
// it returns the game's own art.
func LoadSets(dir string) ([]Set, error) {
	if dir == "" {
		return embeddedSets()
	}
	if info, err := os.Stat(dir); err != nil {
		return nil, err
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s: not a folder", dir)
	}
	root, load := os.DirFS(dir), folderSets
	if mods, _ := fs.Glob(root, "*/engine/hero_layers.txt"); len(mods) > 0 {
		load = flareSets
	}
	sets, err := load(root)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Clean(dir), err)
	}
	return sets, nil
}

func folderSets(root fs.FS) ([]Set, error) {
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
	set, pixels := Set{Name: "sprites"}, 0
	for _, name := range sample(names, maxFolderFrames) {
		size, err := asset.PNGSize(root, name)
		if err != nil {
			return nil, err
		}
		if pixels += size.X * size.Y; pixels > maxFolderPixels {
			return nil, fmt.Errorf("%s: with this file the frames pass the limit of %d megapixels", name, maxFolderPixels>>20)
		}
		frame, err := asset.ReadPNG(root, name)
		if err != nil {
			return nil, err
		}
		if err := set.add(frame); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if len(set.frames) == 0 {
		return nil, fmt.Errorf("found %d PNG files, and none with a pixel that is at least half opaque", len(names))
	}
	return []Set{set}, nil
}
