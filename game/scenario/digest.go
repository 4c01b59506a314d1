package scenario

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
)

const maxDigested = 64 << 20 // bytes of one file, which is more than any reader takes

// watcher notes the files that are opened through it, so that the digest
// covers whatever the readers of maps and scripts depend on.
type watcher struct {
	fsys   fs.FS
	lock   sync.Mutex
	opened map[string]bool // nil once the digest is taken
}

func watch(fsys fs.FS) *watcher { return &watcher{fsys: fsys, opened: map[string]bool{}} }

func (w *watcher) Stat(name string) (fs.FileInfo, error) { return fs.Stat(w.fsys, name) }

func (w *watcher) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(w.fsys, name) }

// Open refuses pipes and devices, which could keep a reader waiting for ever.
func (w *watcher) Open(name string) (fs.File, error) {
	info, err := w.Stat(name)
	if fault, ok := errors.AsType[*fs.PathError](err); ok {
		err = &fs.PathError{Op: "open", Path: name, Err: fault.Err}
	}
	if err != nil {
		return nil, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: this is not an ordinary file", name)
	}
	w.lock.Lock()
	// Digests in recordings count a tileset's picture only if it is a PNG.
	if w.opened != nil && !info.IsDir() && !strings.HasPrefix(asset.Fold(name), "art/") && (!asset.IsPicture(name) || strings.HasSuffix(asset.Fold(name), ".png")) {
		w.opened[name] = true
	}
	w.lock.Unlock()
	return w.fsys.Open(name)
}

// digest is blind to line endings, byte order marks and the letter case of file names.
func (w *watcher) digest() (string, error) {
	w.lock.Lock()
	names := sortedKeys(w.opened)
	w.opened = nil
	w.lock.Unlock()

	sum := sha256.New()
	for _, name := range names {
		file, err := w.fsys.Open(name)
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
