package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Find resolves a path that a content file gives, relative to dir. The path may
// use backslashes and any letter case, as on Windows, but may not leave dir.
func Find(fsys fs.FS, dir, written string) (string, error) {
	relative, err := inside(written)
	if err != nil {
		return "", err
	}
	exact := path.Join(dir, relative)
	if _, err := fs.Stat(fsys, exact); err == nil {
		return exact, nil
	}
	found := "."
	for element := range strings.SplitSeq(exact, "/") {
		entries, _ := fs.ReadDir(fsys, found) // what cannot be listed holds no match
		i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return Fold(e.Name()) == Fold(element) })
		if i < 0 {
			return "", fmt.Errorf("%s: %w", exact, fs.ErrNotExist)
		}
		found = path.Join(found, entries[i].Name())
	}
	return found, nil
}

// inside returns a written path in its clean form, unless it leaves its folder.
func inside(written string) (string, error) {
	relative := path.Clean(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/"))
	if IsAbsolute(relative) {
		return "", AbsolutePathError(written)
	}
	if !fs.ValidPath(relative) || relative == "." || strings.Contains(relative, ":") {
		return "", fmt.Errorf("%q must be a path inside its folder", written)
	}
	return relative, nil
}

// Listed is a file that List has found.
type Listed struct {
	Path  string
	ID    string // its name without the extension, folded
	Entry fs.DirEntry
}

// List returns the files of a folder that have an extension, such as ".toml", but for hidden
// ones. Both match in any letter case, and a missing folder has no files.
func List(fsys fs.FS, folder, extension string) (files []Listed, err error) {
	if found, err := Find(fsys, ".", folder); err == nil {
		folder = found
	}
	entries, err := fs.ReadDir(fsys, folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if name := Fold(entry.Name()); strings.HasSuffix(name, extension) && name[0] != '.' && !entry.IsDir() {
			files = append(files, Listed{path.Join(folder, entry.Name()), Fold(strings.TrimSuffix(name, extension)), entry})
		}
	}
	return files, err
}

var absolute = regexp.MustCompile(`^(/|~/|[A-Za-z]:/|file:/)`)

// IsAbsolute reports whether a path with forward slashes is absolute on any system.
func IsAbsolute(written string) bool { return absolute.MatchString(written) }

// AbsolutePathError says why an absolute path is not followed, and what to do.
func AbsolutePathError(written string) error {
	return fmt.Errorf("%.200q is an absolute path, which holds only on the computer that wrote it; copy the file beside this one and give a relative path", written)
}
