package asset

import (
	"image"
	"io/fs"
)

// Cells describes a grid sheet that has no TOML file. It is one clip, "stand", of all its cells.
type Cells struct {
	Size    image.Point
	Anchor  *image.Point // within a cell; nil is the middle of its bottom edge
	Facings int          // 1 or 8
	Millis  int
}

// Layout checks the grid against the header of a PNG.
func (c Cells) Layout(fsys fs.FS, picture string) (*Layout, error) {
	size, err := PNGSize(fsys, picture)
	if err != nil {
		return nil, err
	}
	r := sheetReader{doc: &Document{Name: picture}, file: sheetFile{Cell: []int{c.Size.X, c.Size.Y}}}
	r.layout = &Layout{doc: r.doc, fsys: fsys, picture: picture, size: size}
	if c.Anchor != nil {
		r.file.Anchor = []int{c.Anchor.X, c.Anchor.Y}
	}
	if err := r.readGrid(); err != nil {
		return nil, err
	}
	if c.Facings < 1 || r.grid.cells%c.Facings != 0 {
		return nil, r.doc.Errorf("", "%d cells do not divide among %d facings", r.grid.cells, c.Facings)
	}
	r.file.Clips = []clipEntry{{Name: "stand", Facings: &c.Facings, Millis: c.Millis, Count: new(r.grid.cells / c.Facings)}}
	return r.layout, r.readClips()
}
