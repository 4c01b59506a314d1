package flare

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Installed returns the mods folder of a Flare installation in one of the usual
// places.
func Installed() (dir string, ok bool) {
	home, _ := os.UserHomeDir() // a blank gives no absolute path
	places := append(filepath.SplitList(os.Getenv("XDG_DATA_DIRS")),
		"/usr/local/share", "/usr/share", os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"), os.Getenv("ProgramFiles"))
	for _, place := range slices.DeleteFunc(places, func(place string) bool { return !filepath.IsAbs(place) }) {
		for _, dir := range []string{filepath.Join(place, "games", "flare", "mods"), filepath.Join(place, "flare", "mods")} {
			if _, err := OpenMods(os.DirFS(dir)); err == nil {
				return dir, true
			}
		}
	}
	return "", false
}

// Locate takes the operating system's path of a map, animation or tileset, and
// returns a stack that supplies that very file, with its name in the stack.
// Required mods are sought beside the file's own, then in the installation. A
// file outside any mod is laid over the installed campaign.
func Locate(file string) (*Mods, string, error) {
	installed, _ := Installed()
	return locate(file, installed)
}

func locate(file, installed string) (*Mods, string, error) {
	if info, err := os.Stat(file); err != nil {
		return nil, "", err
	} else if !info.Mode().IsRegular() {
		return nil, "", fmt.Errorf("%s: not a regular file", file)
	}
	absolute, err := filepath.Abs(file)
	if err != nil {
		return nil, "", err
	}
	dir, name := splitAtMod(absolute)
	mods, err := stackEndingAt(dir, installed)
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", file, err)
	}
	if len(mods.stack) == 1 && !hasSettings(dir) && !isDir(os.DirFS(dir), "images") {
		return nil, "", fmt.Errorf("%s: not inside a Flare mod, and Flare is not installed to supply its art", file)
	}
	return mods, name, nil
}

// splitAtMod divides a path before the folder in which mods keep such files, or
// else before the file's name.
func splitAtMod(file string) (dir, name string) {
	name = filepath.Base(file)
	for dir = filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		folder := filepath.Base(dir)
		name = folder + "/" + name
		if slices.Contains([]string{"maps", "animations", "tilesetdefs"}, folder) {
			return filepath.Dir(dir), name
		}
	}
	return filepath.Dir(file), filepath.Base(file)
}

func stackEndingAt(dir, installed string) (*Mods, error) {
	if hasSettings(dir) {
		roots := []fs.FS{os.DirFS(filepath.Dir(dir))}
		if installed != "" {
			roots = append(roots, os.DirFS(installed))
		}
		return stackMods(roots, []string{filepath.Base(dir)})
	}
	mods := &Mods{}
	if installed != "" {
		var err error
		if mods, err = OpenMods(os.DirFS(installed)); err != nil {
			return nil, err
		}
	}
	mods.stack = append(mods.stack, mod{filepath.ToSlash(dir), os.DirFS(dir)})
	return mods, nil
}

func hasSettings(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, settingsFile))
	return err == nil
}
