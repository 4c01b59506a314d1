package save

import (
	"errors"
	"io"
	"os"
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
