package flare

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

const (
	baseMod      = "default"
	settingsFile = "settings.txt"
)

// OpenMods stacks the named mods of a mods folder, each above those it requires
// and all above "default". With no names it opens the installed campaign: the
// mods in mods.txt or, failing that, the first mod that has maps.
func OpenMods(root fs.FS, top ...string) (*Mods, error) {
	if len(top) == 0 {
		var err error
		if top, err = campaign(root); err != nil {
			return nil, err
		}
	}
	return stackMods([]fs.FS{root}, top)
}

func campaign(root fs.FS) ([]string, error) {
	listed, err := settingsOf(mod{"", root}, "mods.txt")
	if err != nil {
		return nil, err
	}
	var names []string
	for _, e := range listed.entries {
		names = append(names, e.value)
	}
	if len(names) > 0 {
		return names, nil
	}
	folders, err := fs.ReadDir(root, ".")
	if err != nil {
		return nil, fmt.Errorf("reading the mods folder: %w", err)
	}
	for _, folder := range folders {
		if name := folder.Name(); name != baseMod && isDir(root, name+"/maps") {
			return []string{name}, nil
		}
	}
	return nil, errors.New("not a Flare mods folder: it has no mods.txt and no mod with maps")
}

// settingsOf reads an optional file that has no sections.
func settingsOf(owner mod, name string) (section, error) {
	if _, err := fs.Stat(owner.files, name); errors.Is(err, fs.ErrNotExist) {
		return section{}, nil
	}
	p := (&Mods{[]mod{owner}}).parse(name)
	return p.sections[0], p.err
}

// modResolver orders mods found in several mods folders; the first folder wins.
type modResolver struct {
	roots []fs.FS
	mods  Mods
}

func stackMods(roots []fs.FS, top []string) (*Mods, error) {
	s := modResolver{roots: roots}
	if _, found := s.open(baseMod); found {
		top = append([]string{baseMod}, top...)
	}
	for _, name := range top {
		if err := s.push(name, nil); err != nil {
			return nil, err
		}
	}
	return &s.mods, nil
}

func (s *modResolver) open(name string) (mod, bool) {
	for _, root := range s.roots {
		if name != "." && !strings.ContainsAny(name, `/\`) && isDir(root, name) {
			files, err := fs.Sub(root, name)
			return mod{name, files}, err == nil
		}
	}
	return mod{}, false
}

// push adds a mod after its requirements. requiredBy are the mods that led to it.
func (s *modResolver) push(name string, requiredBy []string) error {
	switch {
	case slices.Contains(s.mods.Names(), name):
		return nil
	case slices.Contains(requiredBy, name):
		return fmt.Errorf("mod %q requires itself", name)
	case len(s.mods.stack)+len(requiredBy) >= maxMods:
		return fmt.Errorf("over the limit of %d mods", maxMods)
	}
	opened, found := s.open(name)
	if !found {
		return fmt.Errorf("mod %q is not in the mods folder", name)
	}
	settings, err := settingsOf(opened, settingsFile)
	if err != nil {
		return err
	}
	for e := range settings.all("requires") {
		for _, requirement := range e.list() {
			required, _, _ := strings.Cut(requirement, ":") // versions follow
			if err := s.push(strings.TrimSpace(required), append(requiredBy, name)); err != nil {
				return e.errorf("%w", err)
			}
		}
	}
	s.mods.stack = append(s.mods.stack, opened)
	return nil
}

func isDir(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && info.IsDir()
}
