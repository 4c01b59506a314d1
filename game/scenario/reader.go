package scenario

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// reader gathers the definitions of a content folder. Inspect goes on from what it holds.
type reader struct {
	fsys     fs.FS
	problems *problemList
	maps     *mapCache

	game        *gameFile // nil if it could not be read
	texts       *textsFile
	defs        *world.Defs
	objects     map[string]location // where each is defined
	flawed      map[string]bool     // the ids of definitions that lack a line which had a mistake
	labels      map[string]label    // the people, and the props that have names
	references  []reference
	scripts     *script.Program   // nil if any has mistakes
	outfits     map[string]string // the name in each character file that has been read
	timetables  map[string]schedule.Timetable
	loader      *levelbuild.Loader
	levels      []*levelbuild.Map // nil for one that has mistakes
	views       []view.Projection
	renames     renames
	renameLines []rename
}

func newReader(fsys fs.FS) *reader {
	maps := &mapCache{fsys: fsys, byFile: map[string]*tiled.Map{}}
	return &reader{
		fsys: fsys, maps: maps, problems: &problemList{maps: maps, unread: map[string][]string{}, partial: map[string]bool{}},
		defs:    &world.Defs{Objects: map[string]*world.Object{}, Species: map[string]*world.Species{}},
		objects: map[string]location{}, flawed: map[string]bool{}, labels: map[string]label{}, outfits: map[string]string{}, timetables: map[string]schedule.Timetable{},
	}
}

// document decodes a TOML file, and returns its top. It returns false if a mistake hides the rest of the file.
func (r *reader) document(name string, into asset.Format) (location, bool) {
	doc, err := asset.ReadDocument(r.fsys, name, into)
	if !r.problems.add(err) {
		r.problems.noteUnread(r.fsys, asset.Fold(path.Dir(name)), name)
	}
	if doc == nil || !doc.Finished() {
		return location{}, false
	}
	return r.problems.in(doc), true
}

// documentsIn returns the paths of a folder's TOML files, in an order that letter case does not change.
func (r *reader) documentsIn(folder string) []string {
	listed, err := asset.List(r.fsys, folder, ".toml")
	if !r.problems.add(err) {
		r.problems.partial[folder] = true
	}
	var files []string
	for _, file := range listed {
		files = append(files, file.Path)
	}
	slices.SortFunc(files, compareNames)
	return files
}

// eachDefinition decodes each file of a folder into file, and visits the entries of its
// table, which has the folder's name. It leaves out those whose id is bad or taken.
func eachDefinition[File, Entry any, Format interface {
	*File
	asset.Format
}](r *reader, folder, kind string, file Format, table *map[string]Entry, visit func(loc location, id string, entry Entry)) {
	definedIn := map[string]string{}
	for _, name := range r.documentsIn(folder) {
		*file = *new(File)
		top, ok := r.document(name, file)
		if !ok {
			continue
		}
		for _, written := range sortedKeys(*table) {
			id := asset.Fold(written)
			loc := top
			loc.key, loc.subject = folder+"."+id, fmt.Sprintf("%s %q", kind, id)
			if other, taken := definedIn[id]; taken {
				loc.failf("it is already defined in %s", other)
			} else if loc.checkID(id) {
				definedIn[id] = name
				if folder != peopleFolder && top.doc.Flawed(loc.key) {
					r.flawed[id] = true
				}
				visit(loc, id, (*table)[written])
			}
		}
	}
}

// compareNames gives an order that letter case does not change, unless nothing else differs.
func compareNames(a, b string) int {
	return cmp.Or(strings.Compare(asset.Fold(a), asset.Fold(b)), strings.Compare(a, b))
}

func sortedKeys[V any](m map[string]V) []string { return slices.SortedFunc(maps.Keys(m), compareNames) }
