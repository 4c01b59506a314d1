package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Write puts a save at path, making its folder if need be, and keeps the one
// that was there at Previous(path). At every instant path holds the old save or
// the new one. It will not overwrite a file that Read would refuse: see ErrKept.
// A symbolic link stays, and its target is written.
func (s Store) Write(path string, f *File) error {
	_, err := s.write(osDisk{}, path, f, false)
	return err
}

// Replace is Write for a caller who insists. A file that Write would have
// refused is renamed to aside, and leaves the previous copy as it is.
func (s Store) Replace(path string, f *File) (aside string, err error) {
	return s.write(osDisk{}, path, f, true)
}

// Writable returns the error that Write would, as far as that can be known beforehand, and leaves nothing behind.
// Replace would fail likewise, unless the error has ErrKept.
func (s Store) Writable(path string) error {
	refusal := s.checkOverwrite(path)
	if refusal != nil && !errors.Is(refusal, ErrKept) {
		return refusal
	}
	target := Target(path)
	dir, name := filepath.Split(target)
	if name == "" {
		return fmt.Errorf("saving %s: this names a folder, and not a file", path)
	}
	for dir = filepath.Clean(dir); missing(dir) && dir != filepath.Dir(dir); {
		dir = filepath.Dir(dir) // Write would make the rest
	}
	probe, err := writeTemp(osDisk{}, filepath.Join(dir, name), []byte(Magic))
	if err == nil {
		err = os.Remove(probe)
	}
	if info, absent := os.Stat(Previous(path)); err == nil && absent == nil && info.IsDir() && !missing(target) {
		err = fmt.Errorf("%s is a folder", Previous(path))
	}
	if fault, is := errors.AsType[*fs.PathError](err); is {
		err = fmt.Errorf("cannot write in %s: %w", dir, fault.Err)
	}
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, err)
	}
	return refusal
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// checkOverwrite says why what is at path must not be overwritten.
func (s Store) checkOverwrite(path string) error {
	_, err := s.read(path, false)
	if unusable(err) {
		return fmt.Errorf("%w; %w", err, ErrKept)
	} else if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (s Store) write(d disk, path string, f *File, insist bool) (aside string, err error) {
	refusal := s.checkOverwrite(path)
	if refusal != nil && (!insist || !errors.Is(refusal, ErrKept)) {
		return "", refusal
	}
	defer func(named string) {
		if err != nil {
			err = fmt.Errorf("saving %s: %w", named, err)
		}
	}(path)
	path = Target(path)
	data, err := f.Encode()
	if err != nil {
		return "", err
	}
	clearTemporaries(path)
	fresh, err := writeTemp(d, path, data) // first, so that a full disk changes nothing
	if err != nil {
		return "", err
	}
	defer os.Remove(fresh) // in vain, once it is renamed
	if refusal != nil {
		aside, err = setAside(d, path)
	} else {
		err = s.keepPrevious(d, path)
	}
	if err != nil {
		return "", err
	}
	if err := d.rename(fresh, path); err != nil {
		return aside, err
	}
	return aside, d.syncFolder(filepath.Dir(path))
}

// keepPrevious copies where a rename would leave path empty for a moment.
func (s Store) keepPrevious(d disk, path string) error {
	old, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	copied, err := writeTemp(d, path, old)
	if err != nil {
		return err
	}
	defer os.Remove(copied)
	if _, err := s.read(Previous(path), false); unusable(err) {
		if _, err := setAside(d, Previous(path)); err != nil {
			return err
		}
	}
	return d.rename(copied, Previous(path))
}

// SetAside renames any file to a name that is free, and returns that. A link stays, and its target is renamed.
func SetAside(path string) (string, error) { return setAside(osDisk{}, Target(path)) }

// WriteFile replaces any file, or a link's target. At every instant it is the old one or the new.
func WriteFile(path string, data []byte) error {
	path = Target(path)
	fresh, err := writeTemp(osDisk{}, path, data)
	if err != nil {
		return err
	}
	defer os.Remove(fresh) // in vain, once it is renamed
	return os.Rename(fresh, path)
}

func setAside(d disk, path string) (string, error) {
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.aside-%d", path, n)
		if _, err := os.Lstat(aside); errors.Is(err, fs.ErrNotExist) {
			return aside, d.rename(path, aside)
		} else if err != nil {
			return "", err
		}
	}
}

func temporaryPrefix(path string) string { return "." + filepath.Base(path) + ".saving-" }

// writeTemp gets data onto the disk, in a temporary file beside path, making its folder if need be.
func writeTemp(d disk, path string, data []byte) (string, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return "", err
	}
	file, err := d.createTemp(filepath.Dir(path), temporaryPrefix(path)+"*")
	if err != nil {
		return "", err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// abandonedAfter is far longer than any save takes.
const abandonedAfter = time.Hour

// clearTemporaries removes what a killed writer left, but not what another may be writing now.
func clearTemporaries(path string) {
	entries, _ := os.ReadDir(filepath.Dir(path)) // a leftover is no reason to fail
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), temporaryPrefix(path)) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			os.Remove(filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
}
