package asset

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
)

// grid cuts a picture into equal cells, numbered across and then down.
type grid struct {
	cell, anchor   image.Point
	columns, cells int
	next           int // the cell after the last clip
}

func (r *sheetReader) readGrid() error {
	cell, anchor, size := r.file.Cell, r.file.Anchor, r.size
	switch {
	case cell == nil && anchor == nil:
		return nil
	case len(cell) != 2 || !within(1, maxFrameSide, cell...):
		return r.doc.Errorf("cell", "cell must be [width, height], each from 1 to %d", maxFrameSide)
	case size.X%cell[0] != 0 || size.Y%cell[1] != 0:
		return r.doc.Errorf("cell", "cells of %dx%d do not divide the %dx%d picture", cell[0], cell[1], size.X, size.Y)
	case anchor == nil:
		anchor = []int{cell[0] / 2, cell[1]}
	case len(anchor) != 2 || !within(-maxFrameSide, maxFrameSide, anchor...):
		return r.doc.Errorf("anchor", "anchor must be [x, y], within %d pixels of the cell's corner", maxFrameSide)
	}
	columns := size.X / cell[0]
	r.grid = &grid{
		cell: image.Pt(cell[0], cell[1]), anchor: image.Pt(anchor[0], anchor[1]),
		columns: columns, cells: columns * (size.Y / cell[1]),
	}
	return nil
}

// cuts returns the cells of a clip or, with an error, the key at fault.
func (g *grid) cuts(entry clipEntry, facings int) (cuts []cut, key string, err error) {
	first, count := *cmp.Or(entry.First, &g.next), *cmp.Or(entry.Count, new(1))
	switch {
	case !within(1, maxSheetFrames/facings, count):
		return nil, "count", fmt.Errorf("count is %d; it must be from 1 to %d", count, maxSheetFrames/facings)
	case !within(0, g.cells-1, first):
		return nil, "first", fmt.Errorf("it starts at cell %d, but the picture has cells 0 to %d", first, g.cells-1)
	case first+count*facings > g.cells:
		return nil, "count", fmt.Errorf("it needs cells %d to %d, but the picture has 0 to %d", first, first+count*facings-1, g.cells-1)
	}
	g.next = first + count*facings
	for i := first; i < g.next; i++ {
		corner := image.Pt(i%g.columns*g.cell.X, i/g.columns*g.cell.Y)
		cuts = append(cuts, cut{source: image.Rectangle{corner, corner.Add(g.cell)}, offset: g.anchor.Mul(-1)})
	}
	return cuts, "", nil
}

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
	r := sheetReader{Layout: &Layout{doc: &Document{Name: picture}, fsys: fsys, picture: picture, size: size}}
	r.file.Cell = []int{c.Size.X, c.Size.Y}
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
	return r.Layout, r.readClips()
}
