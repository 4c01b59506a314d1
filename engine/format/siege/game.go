// Package siege reads the files of Siege of Avalon into validated plain data:
// resources (.pox), the item databases and levels (.lvl). Start with Game, which finds them.
package siege

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// How the files begin.
const (
	ResourceMagic = "POXA"
	LevelMagic    = "\xD3\xF9\x57\x00"
)

// Where a game keeps things.
const (
	artFolder      = "ArtLib"
	TileFolder     = artFolder + "/Tiles"
	ResourceFolder = artFolder + "/Resources"
	LayerFolder    = ResourceFolder + "/Engine/LayeredImages"
	tableFolder    = ResourceFolder + "/Database"
)

// Game is the folder that holds ArtLib. It is not safe for concurrent use.
type Game struct {
	fsys     fs.FS
	listings map[string]map[string]string // by folder: the true name of each folded one
	itemArt  *ItemArt
}

// Open returns the game in a folder. It reads nothing yet.
func Open(fsys fs.FS) *Game { return &Game{fsys: fsys, listings: map[string]map[string]string{}} }

// Locate returns the folder of the game that holds a file of the operating system,
// and the file's name in it. That is the nearest folder above the file that has
// ArtLib in it or, if none has, the file's own.
func Locate(file string) (folder, name string, err error) {
	if file, err = filepath.Abs(file); err != nil {
		return "", "", err
	}
	places := []string{file}
	if target, err := filepath.EvalSymlinks(file); err == nil {
		places = append(places, target)
	}
	for _, place := range places {
		for below, dir := place, filepath.Dir(place); dir != below; below, dir = dir, filepath.Dir(dir) {
			if _, err := Open(os.DirFS(dir)).Find(".", artFolder); err == nil {
				name, err := filepath.Rel(dir, place)
				return dir, filepath.ToSlash(name), err
			}
		}
	}
	return filepath.Dir(file), filepath.Base(file), nil
}

// Find resolves a path as Siege's files write it, with backslashes and in any
// letter case. It may not leave folder. Each folder is listed only once, since
// a level names hundreds of files.
func (g *Game) Find(folder, written string) (string, error) {
	relative := path.Clean(strings.TrimLeft(slashed(strings.TrimSpace(written)), "/"))
	if !fs.ValidPath(relative) || relative == "." || strings.Contains(relative, ":") {
		return "", fmt.Errorf("%.200q must be a path inside %s", written, folder)
	}
	wanted, found := path.Join(folder, relative), "."
	for element := range strings.SplitSeq(wanted, "/") {
		listing := g.list(found)
		name := cmp.Or(listing["/"+element], listing[asset.Fold(element)])
		if name == "" {
			return "", fmt.Errorf("%.200s: %w", wanted, fs.ErrNotExist)
		}
		found = path.Join(found, name)
	}
	return found, nil
}

// list also has each name as it is spelt, after a slash, for folders in which two differ only by case.
func (g *Game) list(folder string) map[string]string {
	if g.listings[folder] == nil {
		listing := map[string]string{}
		if info, err := fs.Stat(g.fsys, folder); err == nil && info.IsDir() { // opening a pipe would wait
			entries, _ := fs.ReadDir(g.fsys, folder) // what cannot be listed holds no match
			for _, entry := range entries {
				listing[asset.Fold(entry.Name())], listing["/"+entry.Name()] = entry.Name(), entry.Name()
			}
		}
		g.listings[folder] = listing
	}
	return g.listings[folder]
}

// FindResource is Find for a resource, which is written with .gif or with no extension.
func (g *Game) FindResource(folder, written string) (string, error) {
	written = strings.TrimSpace(written)
	if extension := path.Ext(written); strings.EqualFold(extension, ".gif") || strings.EqualFold(extension, ".pox") {
		written = strings.TrimSuffix(written, extension)
	}
	name, err := g.Find(folder, written+".pox")
	if errors.Is(err, fs.ErrNotExist) {
		if _, missing := g.Find(".", artFolder); missing != nil {
			return "", fmt.Errorf("%w, and no folder above has %s in it", err, artFolder)
		}
	}
	return name, err
}

func load[T any](g *Game, name string, decode func(string, []byte) (*T, error)) (*T, error) {
	data, err := asset.ReadRegular(g.fsys, name, func(size int64) error {
		if size > maxFileBytes {
			return fmt.Errorf("the file has %d bytes, and the limit is %d MiB", size, maxFileBytes>>20)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return decode(name, data)
}

// Resource reads a .pox file by its true name.
func (g *Game) Resource(name string) (*Resource, error) { return load(g, name, DecodeResource) }

// Level reads a .lvl file by its true name.
func (g *Game) Level(name string) (*Level, error) { return load(g, name, DecodeLevel) }

// Table reads a .db file by its true name.
func (g *Game) Table(name string) (*Table, error) { return load(g, name, DecodeTable) }

// ItemArt reads the two databases, once.
func (g *Game) ItemArt() (_ *ItemArt, err error) {
	if g.itemArt != nil {
		return g.itemArt, nil
	}
	var tables [2]*Table
	var name string
	for i, file := range [...]string{"Items.db", "xref.db"} {
		if name, err = g.Find(tableFolder, file); err != nil {
			return nil, err
		}
		if tables[i], err = g.Table(name); err != nil {
			return nil, err
		}
	}
	if g.itemArt, err = NewItemArt(tables[0], tables[1]); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return g.itemArt, nil
}
