package tiled

import (
	"image"
	"io/fs"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Read reads a map, in XML or JSON, with the tilesets and templates it names.
func Read(fsys fs.FS, name string) (*Map, error) {
	return ReadVolume(fsys, "", name)
}

// ReadVolume is Read for a file system that is a whole volume, whose root is
// written like "/" or "C:/". The map's absolute paths on that volume are followed.
func ReadVolume(fsys fs.FS, root, name string) (*Map, error) {
	name, err := join(".", name)
	if err == nil {
		name, err = asset.Find(fsys, ".", name)
	}
	if err != nil {
		return nil, err
	}
	r := newReader(fsys, root)
	e, err := r.open(name, "map")
	if err != nil {
		return nil, err
	}
	if m := r.readMap(e); r.err == nil {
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

	chain       []string                        // the files being read, outermost first
	paths       map[string]outcome[string]      // from as written to as found
	sizes       map[string]outcome[image.Point] // of images
	tilesets    map[string]*Tileset
	templates   map[string]*template
	references  map[reference]*template
	ofTemplates []*Tileset

	base64 base64Decoder
	kept   strings.Builder
}

type outcome[T any] struct {
	value T
	err   error
}

func newReader(fsys fs.FS, root string) *reader {
	return &reader{
		root:       root,
		fsys:       fsys,
		quota:      newQuotas(),
		paths:      map[string]outcome[string]{},
		sizes:      map[string]outcome[image.Point]{},
		tilesets:   map[string]*Tileset{},
		templates:  map[string]*template{},
		references: map[reference]*template{},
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

// keep copies a string into a shared block, so that the result does not hold
// the file's text in memory and costs no allocation of its own.
func (r *reader) keep(s string) string {
	const block = 4096
	if r.kept.Cap()-r.kept.Len() < len(s) {
		r.kept.Reset()
		r.kept.Grow(max(block, len(s)))
	}
	r.kept.WriteString(s)
	return r.kept.String()[r.kept.Len()-len(s):]
}
