package siege

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
)

// Begins reports whether the first text of a file is that of a level or a resource.
func Begins(head string) bool {
	return strings.HasPrefix(head, siege.LevelMagic) || strings.HasPrefix(head, siege.ResourceMagic)
}

// is goes by how a file begins or, if that says nothing, by its name.
func is(file, head, magic, extension string) bool {
	return strings.HasPrefix(head, magic) || !Begins(head) && strings.EqualFold(filepath.Ext(file), extension)
}

// Check loads a level, a resource or else a database, with all the art that it shows, and describes it.
func Check(file, head string) (summary string, warnings []string, err error) {
	f, err := Open(file)
	switch {
	case err != nil:
	case is(file, head, siege.LevelMagic, ".lvl"):
		summary, err = f.checkLevel()
	case is(file, head, siege.ResourceMagic, ".pox"):
		summary, err = f.checkResource()
	default:
		summary, err = f.checkTable()
	}
	return summary, nil, err
}

func (f *File) checkLevel() (string, error) {
	_, s, err := f.enter(f.name, siege.DefaultScene, startGroup)
	if err != nil {
		return "", err
	}
	characters := 0
	for _, e := range s.actors {
		if e.Class == "character" {
			characters++
		}
	}
	return fmt.Sprintf("a sound Siege level of %dx%d tiles: objects %d, characters %d, lights %d, files of art %d%s",
		s.Size.X, s.Size.Y, len(s.Objects), characters, len(s.lights), len(s.library.resources), s.library.describeMissing()), nil
}

func (f *File) checkResource() (string, error) {
	lib := newLibrary(f.game)
	if _, err := lib.contact(f.name); err != nil {
		return "", f.inFolder(err)
	}
	s := lib.resources[f.name]
	holds := fmt.Sprintf("frames %d", len(s.Frames))
	if s.Kind == siege.Layered {
		holds = fmt.Sprintf("layers %d", len(lib.resources)-1)
	}
	return fmt.Sprintf("a sound Siege resource of the kind %s: cell %dx%d, %s, actions %d%s", s.Kind, s.Size.X, s.Size.Y, holds, len(s.Actions), lib.describeMissing()), nil
}

func (f *File) checkTable() (string, error) {
	t, err := f.game.Table(f.name)
	if err != nil {
		return "", f.inFolder(err)
	}
	if strings.EqualFold(path.Base(f.name), "xref.db") {
		if _, err := siege.NewItemArt(t, t); err != nil {
			return "", f.inFolder(fmt.Errorf("%s: %w", f.name, err))
		}
	}
	return fmt.Sprintf("a sound Siege database: names %d", t.Len()), nil
}

func (lib *library) describeMissing() string {
	if len(lib.missing) == 0 {
		return ""
	}
	return ". These layers are missing, and are not drawn: " + strings.Join(slices.Sorted(maps.Keys(lib.missing)), ", ")
}
