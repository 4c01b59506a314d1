package save

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
)

// disk is each step of a write that changes anything, so that tests can fail it.
type disk interface {
	createTemp(dir, pattern string) (diskFile, error)
	rename(from, to string) error
	syncFolder(dir string) error
}

type diskFile interface {
	io.WriteCloser
	Name() string
	Sync() error
}

type osDisk struct{}

func (osDisk) createTemp(dir, pattern string) (diskFile, error) { return os.CreateTemp(dir, pattern) }

func (osDisk) rename(from, to string) error { return os.Rename(from, to) }

// syncFolder makes renames outlast a power cut, on the file systems that can.
func (osDisk) syncFolder(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	err = folder.Sync()
	if runtime.GOOS == "windows" || errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// Target returns the file that writing to path should replace: the end of any symbolic
// links there, whether or not it exists. Links that go round in a circle are left for opening to refuse.
func Target(path string) string {
	const mostLinks = 64
	at := path
	for range mostLinks {
		to, err := os.Readlink(at)
		if err != nil {
			return at
		}
		if !filepath.IsAbs(to) {
			dir, _ := filepath.Split(at)
			to = dir + to
		}
		// A ".." after a linked folder leads out of its target, so the path cannot merely be cleaned.
		dir, name := filepath.Split(to)
		if actual, err := filepath.EvalSymlinks(dir); err == nil {
			to = filepath.Join(actual, name)
		}
		at = to
	}
	return path
}
