// Package flare reads the maps, tilesets, animations and characters of Flare's
// mods into validated plain data. Errors name the file, the line and the cause.
// Start with Mods; text.go reads the syntax that all its files share.
package flare

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Mods is a stack of mods. Names are relative to a mod's root, and the highest
// mod that holds a name supplies it. Nothing is cached, so a Mods is safe for
// concurrent use.
type Mods struct {
	stack []mod // lowest first
}

type mod struct {
	name  string
	files fs.FS
}

// Names returns the names of the mods, lowest first.
func (m *Mods) Names() []string {
	names := make([]string, len(m.stack))
	for i, mod := range m.stack {
		names[i] = mod.name
	}
	return names
}

// Image decodes a PNG to straight alpha.
func (m *Mods) Image(name string) (*image.NRGBA, error) { return readImage(m, name, asset.ReadPNG) }

func readImage[T any](m *Mods, name string, read func(fs.FS, string) (T, error)) (result T, err error) {
	file, err := m.find(name, len(m.stack))
	if err != nil {
		return result, err
	}
	owner := m.stack[file.level]
	if result, err = read(owner.files, file.name); err != nil {
		return result, fmt.Errorf("in %s: %w", owner.name, err)
	}
	return result, nil
}

// modFile is a file in one particular mod.
type modFile struct {
	level int // index into the stack
	name  string
}

func (m *Mods) describe(f modFile) string { return path.Join(m.stack[f.level].name, f.name) }

// Has reports whether any mod holds a file.
func (m *Mods) Has(name string) bool {
	_, err := m.find(name, len(m.stack))
	return err == nil
}

// find looks for name in the lowest levels of the stack, from the top down.
func (m *Mods) find(name string, levels int) (modFile, error) {
	clean := cleanName(name)
	if !fs.ValidPath(clean) || clean == "." {
		return modFile{}, fmt.Errorf("%q is not a path inside the mods", name)
	}
	for level, mod := range slices.Backward(m.stack[:levels]) {
		file := modFile{level, clean}
		switch info, err := fs.Stat(mod.files, clean); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return file, fmt.Errorf("in %s: %w", mod.name, err)
		case !info.Mode().IsRegular(): // opening a pipe would block
			return file, fmt.Errorf("%s: not a regular file", m.describe(file))
		default:
			return file, nil
		}
	}
	return modFile{}, fmt.Errorf("%s: %w in the mods (%s)", clean, fs.ErrNotExist, strings.Join(m.Names()[:levels], ", "))
}

func cleanName(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// textFiles returns the sorted names of the .txt files under dir in any mod.
func (m *Mods) textFiles(dir string) ([]string, error) {
	var names []string
	seen := 0
	for _, mod := range m.stack {
		err := fs.WalkDir(mod.files, dir, func(name string, d fs.DirEntry, err error) error {
			switch seen++; {
			case errors.Is(err, fs.ErrNotExist):
			case err != nil:
				return err
			case seen > maxListedFiles:
				return fmt.Errorf("%s: over the limit of %d files", dir, maxListedFiles)
			case !d.IsDir() && path.Ext(name) == ".txt" && !strings.HasPrefix(d.Name(), "."):
				names = append(names, name)
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("in %s: %w", mod.name, err)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
