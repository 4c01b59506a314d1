package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

const (
	maxProblems = 100
	maxID       = 64 // bytes
)

// reader gathers definitions, and carries on past a problem so as to find the rest.
type reader struct {
	fsys        fs.FS
	defs        *world.Defs
	timetables  map[string]schedule.Timetable
	outfits     map[string]string // the name in each character file that has been read
	renames     renames
	renameLines []rename
	problems    []error

	// For Inspect, which goes on from where reading ends.
	game    *gameFile // nil if it could not be read
	atlas   *levelbuild.Loader
	levels  []*levelbuild.Map     // nil for one that has mistakes
	objects map[string]site       // where each is defined
	maps    map[string]*tiled.Map // by file; read again only to find a line or a name

	// partial holds the folders with a file that could not be read. A name that
	// seems to be missing from one may be in that file, and is not reported.
	partial map[string]bool

	// Names that can be looked up only once the levels and scripts are read.
	named                               map[string]definition
	places, anyone, handlers, functions []reference
}

// site is where something is written: a key of a document, a line of a script, or else an object of a map.
type site struct {
	doc      *asset.Document
	key      string
	subject  string // such as `object "coin"`
	line     tiled.Source
	mapFile  string
	mapEntry int
}

func (s site) at(key string) site {
	s.key = strings.Trim(s.key+"."+key, ".")
	return s
}

func (s site) item(i int) site { return s.at(fmt.Sprint(i)) }

func (s site) file() string {
	if s.doc == nil {
		return s.mapFile
	}
	return s.doc.Name
}

func (r *reader) failf(s site, format string, args ...any) {
	if len(r.problems) > maxProblems {
		return // finding a line parses the file again
	}
	err := fmt.Errorf(format, args...)
	if s.subject != "" {
		err = fmt.Errorf("%s: %w", s.subject, err)
	}
	switch {
	case s.doc != nil:
		r.note(s.doc.Errorf(s.key, "%w", err))
	case s.line.File != "":
		r.note(s.line.Errorf("%v", err))
	default:
		r.note(r.sourceOf(s.mapFile, s.mapEntry).Errorf("object %d: %v", s.mapEntry, err))
	}
}

// note keeps an error that already names its place, and reports whether it is nil.
func (r *reader) note(err error) bool {
	if err != nil {
		r.problems = append(r.problems, err)
	}
	return err == nil
}

// unknown reports a name that nothing in a folder defines.
func (r *reader) unknown(s site, kind, name, folder string) {
	if !r.partial[folder] {
		r.failf(s, "unknown %s %q: nothing in %s/ defines it", kind, name, folder)
	}
}

// documentsIn returns the paths of a folder's TOML files, in an order that letter case does not change.
func (r *reader) documentsIn(folder string) []string {
	dir, err := asset.Find(r.fsys, ".", folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	entries, err := fs.ReadDir(r.fsys, dir)
	r.partial[folder] = !r.note(err)
	var files []string
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && strings.EqualFold(path.Ext(name), ".toml") && name[0] != '.' {
			files = append(files, path.Join(dir, name))
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return strings.Compare(asset.Fold(a), asset.Fold(b)) })
	return files
}

// eachDefinition visits the entries of a folder's files, whose table has the
// folder's name. It leaves out those whose id is bad or taken.
func eachDefinition[File, Entry any, Format interface {
	*File
	asset.Format
}](r *reader, folder, kind string, table func(Format) map[string]Entry, visit func(s site, id string, entry Entry)) {
	definedIn := map[string]string{}
	for _, name := range r.documentsIn(folder) {
		file := Format(new(File))
		doc, err := asset.ReadDocument(r.fsys, name, file)
		if !r.note(err) {
			r.partial[folder] = true
			continue
		}
		entries := table(file)
		for _, written := range sortedKeys(entries) {
			id := asset.Fold(written)
			s := site{doc: doc, key: folder + "." + id, subject: fmt.Sprintf("%s %q", kind, id)}
			if other, taken := definedIn[id]; taken {
				r.failf(s, "it is already defined in %s", other)
			} else if r.checkID(s, id) {
				definedIn[id] = name
				visit(s, id, entries[written])
			}
		}
	}
}

// checkID refuses what could not be written in a list of goods or as a file's name.
func (r *reader) checkID(s site, id string) bool {
	bad := id == "" || len(id) > maxID || strings.ContainsFunc(id, func(c rune) bool {
		return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' && c != '-'
	})
	if bad {
		r.failf(s, "an id must be 1 to %d letters, digits, - and _, but it is %q", maxID, id)
	}
	return !bad
}

func sortedKeys[V any](m map[string]V) []string {
	keys := slices.Sorted(maps.Keys(m))
	slices.SortStableFunc(keys, func(a, b string) int { return strings.Compare(asset.Fold(a), asset.Fold(b)) })
	return keys
}
