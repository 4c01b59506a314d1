package scenario

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

const (
	maxDigested = 64 << 20 // bytes of one file, which is more than any reader takes
	maxWalked   = 100_000  // files and folders
)

// Confine returns a folder on disk. No path or link in it can lead outside it, and
// pipes and devices are refused. The folder stays open for as long as it is in use.
func Confine(dir string) (fs.FS, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	return Watch(root.FS(), func(string) {}), nil
}

// Watch returns a folder that calls opened, on any goroutine, with each file that is opened in it.
// It refuses pipes and devices, which could keep a reader waiting for ever.
func Watch(fsys fs.FS, opened func(name string)) fs.FS { return &watchedFS{fsys, opened} }

type watchedFS struct {
	fsys   fs.FS
	opened func(name string)
}

func (w *watchedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(w.fsys, name) }

func (w *watchedFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(w.fsys, name) }

func (w *watchedFS) Open(name string) (fs.File, error) {
	info, err := w.Stat(name)
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = &fs.PathError{Op: "open", Path: name, Err: fault.Err}
	}
	switch {
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		w.opened(name)
	case !info.IsDir():
		return nil, fmt.Errorf("%s: this is not an ordinary file", name)
	}
	return w.fsys.Open(name)
}

// fileSet notes the files that are read, so that the digest covers whatever the readers of maps and scripts depend on.
type fileSet struct {
	lock  sync.Mutex
	names map[string]bool
}

// add leaves out art. Digests in recordings count a tileset's picture only if it is a PNG.
func (s *fileSet) add(name string) {
	s.lock.Lock()
	defer s.lock.Unlock()
	if folded := asset.Fold(name); !strings.HasPrefix(folded, "art/") && (!asset.IsPicture(name) || strings.HasSuffix(folded, ".png")) {
		s.names[name] = true
	}
}

// addLevels adds the tilesets of drawn maps, even if they are kept with the art, since they say what is solid.
func (s *fileSet) addLevels(levels []*levelbuild.Map) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, m := range slices.DeleteFunc(slices.Clone(levels), func(m *levelbuild.Map) bool { return m == nil }) {
		for _, name := range m.Files {
			s.names[name] = true
		}
	}
}

// digest is blind to line endings, byte order marks and the letter case of file names.
func (s *fileSet) digest(fsys fs.FS) (string, error) {
	sum := sha256.New()
	for _, name := range sortedKeys(s.names) {
		file, err := fsys.Open(name)
		if err != nil {
			return "", err
		}
		data, err := io.ReadAll(io.LimitReader(file, maxDigested))
		file.Close()
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		text := asset.PlainText(data)
		fmt.Fprintf(sum, "%q %d\n%s", asset.Fold(name), len(text), text)
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil)), nil
}

// WalkFiles visits the files of a folder, but for those that are hidden or cannot be listed.
func WalkFiles(fsys fs.FS, visit func(name string, entry fs.DirEntry)) {
	left := maxWalked
	_ = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error { // which returns no error of its own
		switch left--; {
		case left < 0:
			return fs.SkipAll
		case err != nil || name == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "__MACOSX"):
			return fs.SkipDir
		case !entry.IsDir() && entry.Name()[0] != '.':
			visit(name, entry)
		}
		return nil
	})
}
