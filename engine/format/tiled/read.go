package tiled

import (
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Read reads a map, in XML or JSON, with the tilesets and templates it names.
func Read(fsys fs.FS, name string) (*Map, error) {
	return ReadVolume(fsys, "", name)
}

// ReadVolume is Read for a file system that is a whole volume, whose root is
// written like "/" or "C:/". The map's absolute paths on that volume are followed.
func ReadVolume(fsys fs.FS, root, name string) (*Map, error) {
	name, err := asset.Find(fsys, ".", name)
	if err != nil {
		return nil, err
	}
	r := newReader(fsys, root)
	e, err := r.open(name, "map")
	if err != nil {
		return nil, err
	}
	if m := r.readMap(e); r.err == nil {
		m.Files = r.files[1:]
		return m, nil
	}
	return nil, r.err
}

// reader is the state shared by the files of one map.
type reader struct {
	fsys                 fs.FS
	root                 string
	err                  error // the first
	outside              error
	lostTemplate         error
	warnings             []error
	bytes, nodes, memory int
	quota                quotas

	files       []string                        // that have been parsed
	chain       []string                        // the files being read, outermost first
	paths       map[string]outcome[string]      // from as written to as found
	sizes       map[string]outcome[image.Point] // of images
	tilesets    map[string]*Tileset
	templates   map[string]*template
	ofTemplates []tileRange

	base64 base64Decoder
}

type outcome[T any] struct {
	value T
	err   error
}

func newReader(fsys fs.FS, root string) *reader {
	return &reader{
		root:      root,
		fsys:      fsys,
		quota:     unusedQuotas,
		paths:     map[string]outcome[string]{},
		sizes:     map[string]outcome[image.Point]{},
		tilesets:  map[string]*Tileset{},
		templates: map[string]*template{},
	}
}

func (r *reader) warn(err error) {
	if len(r.warnings) < maxWarnings {
		r.warnings = append(r.warnings, err)
	}
}

// warnf is warn for a fault of e.
func (e element) warnf(format string, args ...any) {
	if len(e.doc.warnings) < maxWarnings {
		e.doc.warn(e.source().Errorf(format, args...))
	}
}
