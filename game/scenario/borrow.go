package scenario

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
)

// borrowable gives the files and folders that each word of game.toml's borrow stands for.
var borrowable = map[string][]string{
	"art":        {"art"},
	"characters": {outfitsFolder, "templates", "items.toml", "xref.toml"},
	"sounds":     {"sounds"},
	"terrain":    {"terrain.toml", "tilesets"},
}

// Lent returns the files and folders that a content folder can borrow.
func Lent() (names []string) {
	for _, word := range sortedKeys(borrowable) {
		names = append(names, borrowable[word]...)
	}
	return names
}

// Borrowing returns a folder as it would be if its game.toml borrowed some words.
func (o Opener) Borrowing(own fs.FS, words ...string) fs.FS {
	b := overlayFS{own: own, listings: &listingCache{FS: own}, lender: o.Lender}
	for _, word := range words {
		b.lent = append(b.lent, borrowable[word]...)
	}
	return b
}

// Files returns a folder with what its game.toml borrows, and reads no other file.
func (o Opener) Files(own fs.FS) (fs.FS, error) {
	r := newReader(own)
	if r.readGame() {
		own = o.borrow(r.game, own)
	}
	return own, r.problems.joined()
}

// borrow returns a folder with what its game.toml borrows.
func (o Opener) borrow(game *gameFile, own fs.FS) fs.FS {
	var words []string
	for _, word := range game.Borrow {
		if game.loc.oneOf("borrow", word, sortedKeys(borrowable), -1) >= 0 {
			words = append(words, asset.Fold(word))
		}
	}
	if words != nil && o.Lender == nil {
		game.loc.at("borrow").failf("this program has nothing to lend")
	}
	if words == nil || o.Lender == nil {
		return own
	}
	return o.Borrowing(own, words...)
}

// overlayFS is a folder over parts of another. Its own files win, in any letter
// case. ReadDir lists both, but a folder from Open lists only one.
type overlayFS struct {
	own, lender fs.FS
	listings    *listingCache // of own
	lent        []string
}

func (b overlayFS) lends(name string) bool {
	top, _, _ := strings.Cut(name, "/")
	return slices.Contains(b.lent, asset.Fold(top))
}

// locate keeps to a file of the folder's own even if it cannot be read, so that the fault is told.
func (b overlayFS) locate(name string) (fs.FS, string) {
	if !fs.ValidPath(name) || !b.lends(name) {
		return b.own, name
	}
	if _, err := fs.Stat(b.own, name); !errors.Is(err, fs.ErrNotExist) {
		return b.own, name
	}
	if found, err := asset.Find(b.listings, ".", name); err == nil {
		return b.own, found
	}
	if found, err := asset.Find(b.lender, ".", name); err == nil {
		return b.lender, found
	}
	return b.own, name
}

func (b overlayFS) Open(name string) (fs.File, error) {
	fsys, name := b.locate(name)
	return fsys.Open(name)
}

func (b overlayFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(b.locate(name)) }

func (b overlayFS) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(b.locate(name))
	if err != nil || name != "." && !b.lends(name) {
		return entries, err
	}
	listed := map[string]bool{}
	for _, entry := range entries {
		listed[asset.Fold(entry.Name())] = true
	}
	lent, _ := fs.ReadDir(b.lender, asset.Fold(name)) // it need not have the folder
	for _, entry := range lent {
		if !listed[asset.Fold(entry.Name())] && (name != "." || b.lends(entry.Name())) {
			entries = append(entries, borrowedEntry{entry})
		}
	}
	slices.SortFunc(entries, func(p, q fs.DirEntry) int { return strings.Compare(p.Name(), q.Name()) })
	return entries, nil
}

// borrowedEntry lets whoever lists a folder tell the maker's files from those that cannot be at fault.
type borrowedEntry struct{ fs.DirEntry }

func (borrowedEntry) Borrowed() {}

// listingCache lists each folder once, where asset.Find would do so for every borrowed file.
type listingCache struct {
	fs.FS
	byFolder sync.Map
}

func (c *listingCache) Stat(name string) (fs.FileInfo, error) { return fs.Stat(c.FS, name) }

func (c *listingCache) ReadDir(name string) ([]fs.DirEntry, error) {
	if entries, listed := c.byFolder.Load(name); listed {
		return entries.([]fs.DirEntry), nil
	}
	entries, err := fs.ReadDir(c.FS, name)
	c.byFolder.Store(name, entries)
	return entries, err
}
