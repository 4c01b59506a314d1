package tiled

import (
	"image"
	"io/fs"
	"strings"
)

// Read reads a map, in XML or JSON, with the tilesets and templates it names.
func Read(fsys fs.FS, name string) (*Map, error) {
	return readFile(fsys, name, "map", (*reader).readMap)
}

// ReadTileset reads a tileset file, in XML or JSON.
func ReadTileset(fsys fs.FS, name string) (*Tileset, error) {
	return readFile(fsys, name, "tileset", (*reader).readTileset)
}

func readFile[T any](fsys fs.FS, name, kind string, read func(*reader, element) *T) (*T, error) {
	r := newReader(fsys)
	defer r.inflater.close()
	path, err := resolve(fsys, ".", name)
	if err != nil {
		return nil, err
	}
	root, err := r.open(path, kind)
	if err != nil {
		return nil, err
	}
	result := read(r, root)
	if r.err != nil {
		return nil, r.err
	}
	return result, nil
}

// reader is the state shared by the files of one map.
type reader struct {
	fsys                 fs.FS
	err                  error // the first
	bytes, nodes, memory int
	quota                quotas

	chain      []string               // the files being read, outermost first
	paths      map[string]string      // from as written to as found
	sizes      map[string]image.Point // of PNG files
	tilesets   map[string]*Tileset
	templates  map[string]*template
	references map[reference]*template
	borrowed   []*Tileset // those that templates name

	inflater  inflater
	positions map[string]int // scratch for override
	kept      strings.Builder
}

func newReader(fsys fs.FS) *reader {
	return &reader{
		fsys:       fsys,
		quota:      newQuotas(),
		paths:      map[string]string{},
		sizes:      map[string]image.Point{},
		tilesets:   map[string]*Tileset{},
		templates:  map[string]*template{},
		positions:  map[string]int{},
		references: map[reference]*template{},
	}
}

// keep copies a string into a shared block, so that the result does not hold
// the file's text in memory and costs no allocation of its own.
func (r *reader) keep(s string) string {
	const block = 4096
	if s == "" {
		return ""
	}
	if r.kept.Cap()-r.kept.Len() < len(s) {
		r.kept.Reset()
		r.kept.Grow(max(block, len(s)))
	}
	r.kept.WriteString(s)
	return r.kept.String()[r.kept.Len()-len(s):]
}
