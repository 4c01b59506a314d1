package siege

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/siege"
)

// CheckLevel loads a level and all the art that it shows, and describes it.
func (im *Importer) CheckLevel(name string) (string, error) {
	s, built, err := im.survey(name, siege.DefaultScene)
	if err != nil {
		return "", im.inFolder(err)
	}
	if _, err := im.inhabit(s, built, startGroup); err != nil {
		return "", err
	}
	characters := 0
	for _, e := range s.actors {
		if e.Class == "character" {
			characters++
		}
	}
	return fmt.Sprintf("a sound Siege level of %dx%d tiles: objects %d, characters %d, lights %d, files of art %d%s",
		s.Size.X, s.Size.Y, len(s.Objects), characters, len(s.lights), len(s.library.sheets), s.library.lacks()), nil
}

// CheckResource encodes every frame of a resource, dresses a layered character, and describes it.
func (im *Importer) CheckResource(name string) (string, error) {
	lib := newLibrary(im.game)
	if _, err := lib.contact(name); err != nil {
		return "", im.inFolder(err)
	}
	s := lib.sheets[name]
	holds := fmt.Sprintf("frames %d", len(s.Frames))
	if s.Kind == siege.Layered {
		holds = fmt.Sprintf("layers %d", len(lib.sheets)-1)
	}
	return fmt.Sprintf("a sound Siege resource of the kind %s: cell %dx%d, %s, actions %d%s", s.Kind, s.Size.X, s.Size.Y, holds, len(s.Actions), lib.lacks()), nil
}

// CheckTable reads a database, and describes it.
func (im *Importer) CheckTable(name string) (string, error) {
	t, err := im.game.Table(name)
	if err != nil {
		return "", im.inFolder(err)
	}
	if strings.EqualFold(path.Base(name), "xref.db") {
		if _, err := siege.NewOutfitter(t, t); err != nil {
			return "", im.inFolder(fmt.Errorf("%s: %w", name, err))
		}
	}
	return fmt.Sprintf("a sound Siege database: names %d", t.Len()), nil
}

func (lib *library) lacks() string {
	if len(lib.lacking) == 0 {
		return ""
	}
	return ". These layers are missing, and are not drawn: " + strings.Join(slices.Sorted(maps.Keys(lib.lacking)), ", ")
}
