package asset

import (
	"fmt"
	"io"
	"io/fs"
	"os"
)

// OpenOrdinary is os.Open, but refuses a folder, a device or a pipe, which could block for ever.
func OpenOrdinary(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: this is not an ordinary file", path)
	}
	return os.Open(path)
}

// ReadRegular reads a regular file, unless allow refuses its size. The result has room for one more byte.
func ReadRegular(fsys fs.FS, name string, allow func(size int64) error) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", name)
	} else if err := allow(info.Size()); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := make([]byte, info.Size(), info.Size()+1)
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

// readLimited returns the start of a file along with the error that it is too long.
func readLimited(fsys fs.FS, name string, mebibytes int) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, int64(mebibytes)<<20+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(data) > mebibytes<<20 {
		return data, fmt.Errorf("%s: the file is over the limit of %d MiB", name, mebibytes)
	}
	return data, nil
}
