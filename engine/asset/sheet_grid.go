package asset

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"slices"
)

// frameMillis is how long each frame lasts in a clip of rows, columns, listed cells or files that gives no time.
const frameMillis = 150

// grid cuts a picture, or one character's block of it, into equal cells that are numbered across and then down.
type grid struct {
	cell, anchor  image.Point
	corner, pitch image.Point // of the first cell, and from each to the next
	columns, rows int
	next          int // the cell after the last clip
}

func (r *sheetReader) readGrid() error {
	f := &r.file
	if f.Cell == nil && f.Grid == nil && f.Anchor == nil {
		return nil
	}
	blocks := []int{1, 1}
	if f.Characters != nil {
		blocks = f.Characters
	}
	switch {
	case f.Grid != nil && (len(f.Grid) != 2 || !within(1, maxFrameSide, f.Grid...)):
		return r.doc.Errorf("grid", "grid must be [columns, rows], each from 1 to %d", maxFrameSide)
	case (f.Cell != nil || f.Grid == nil) && (len(f.Cell) != 2 || !within(1, maxFrameSide, f.Cell...)):
		return r.doc.Errorf("cell", "cell must be [width, height], each from 1 to %d", maxFrameSide)
	case len(blocks) != 2 || !within(1, 256, blocks...):
		return r.doc.Errorf("characters", "characters must be [across, down], each from 1 to 256")
	case r.files.character >= blocks[0]*blocks[1]:
		return r.doc.Errorf("characters", "there is no character #%d: %s has #0 to #%d", r.files.character, r.picture, blocks[0]*blocks[1]-1)
	case !within(0, maxFrameSide, f.Margin):
		return r.doc.Errorf("margin", "margin must be from 0 to %d", maxFrameSide)
	case !within(0, maxFrameSide, f.Spacing):
		return r.doc.Errorf("spacing", "spacing must be from 0 to %d", maxFrameSide)
	case f.Anchor != nil && (len(f.Anchor) != 2 || !within(-maxFrameSide, maxFrameSide, f.Anchor...)):
		return r.doc.Errorf("anchor", "anchor must be [x, y], within %d pixels of the cell's corner", maxFrameSide)
	}
	g := new(grid)
	g.cell.X, g.columns = f.divide(0, r.size.X, blocks[0])
	g.cell.Y, g.rows = f.divide(1, r.size.Y, blocks[1])
	if g.columns == 0 || g.rows == 0 {
		return r.undivided(blocks)
	}
	g.pitch, g.anchor = g.cell.Add(image.Pt(f.Spacing, f.Spacing)), image.Pt(g.cell.X/2, g.cell.Y)
	chosen := max(r.files.character, 0)
	g.corner = image.Pt(f.Margin+chosen%blocks[0]*g.columns*g.pitch.X, f.Margin+chosen/blocks[0]*g.rows*g.pitch.Y)
	if f.Anchor != nil {
		g.anchor = image.Pt(f.Anchor[0], f.Anchor[1])
	} else {
		r.unanchored = g.cell.Y
	}
	// Eight square characters, taken for one, have cells twice as wide as they are tall.
	if f.Layout != "" && f.Characters == nil && g.cell.X*2 > g.cell.Y*3 && !r.doc.Has("cell") && !r.doc.Has("grid") {
		r.Warnings = append(r.Warnings, r.doc.Errorf("layout", "%s is wide for one character; if it holds eight, add characters = [4, 2]", r.picture).Error())
	}
	r.grid = g
	return nil
}

// divide returns the size of a cell along one axis of the picture, and how many each block has, or 0 if they do not
// fit. The far edge need not have the margin, and may have the spacing. With both cell and grid, anything may be left over.
func (f *sheetFile) divide(axis, length, blocks int) (cell, count int) {
	for _, beyond := range []int{f.Margin, 0, f.Spacing} {
		room := length - f.Margin - beyond + f.Spacing
		switch {
		case f.Grid == nil:
			cell = f.Cell[axis]
			count = room / (cell + f.Spacing) / blocks
		case f.Cell == nil:
			count = f.Grid[axis]
			cell = room/(count*blocks) - f.Spacing
		default:
			cell, count = f.Cell[axis], f.Grid[axis]
		}
		used := int64(cell+f.Spacing) * int64(count*blocks)
		if within(1, maxFrameSide, cell) && count > 0 && (used == int64(room) || used < int64(room) && f.Cell != nil && f.Grid != nil) {
			return cell, count
		}
	}
	return 0, 0
}

// undivided says why the picture cannot be cut.
func (r *sheetReader) undivided(blocks []int) error {
	f, key, cells := &r.file, "cell", ""
	switch {
	case f.Grid == nil:
		cells = fmt.Sprintf("cells of %dx%d do not divide", f.Cell[0], f.Cell[1])
	case f.Cell == nil:
		key, cells = "grid", fmt.Sprintf("%d columns and %d rows do not divide", f.Grid[0]*blocks[0], f.Grid[1]*blocks[1])
	default:
		cells = fmt.Sprintf("%d columns and %d rows of %dx%d do not fit in", f.Grid[0]*blocks[0], f.Grid[1]*blocks[1], f.Cell[0], f.Cell[1])
	}
	if f.Layout != "" && !r.doc.Has(key) {
		key = "layout"
	}
	cause := fmt.Sprintf("%s the %dx%d picture", cells, r.size.X, r.size.Y)
	if r.files.PNG != "" {
		cause += " " + r.picture
	}
	if f.Grid == nil && f.Characters != nil {
		cause += fmt.Sprintf(" among %dx%d characters", blocks[0], blocks[1])
	}
	if f.Margin > 0 || f.Spacing > 0 {
		cause += fmt.Sprintf(", with a margin of %d and a spacing of %d", f.Margin, f.Spacing)
	}
	return r.doc.Errorf(key, "%s", cause)
}

func (g *grid) cells() int { return g.columns * g.rows }

func (g *grid) at(column, row int) cut {
	corner := g.corner.Add(image.Pt(column*g.pitch.X, row*g.pitch.Y))
	return cut{source: image.Rectangle{corner, corner.Add(g.cell)}, offset: g.anchor.Mul(-1)}
}

// gridCuts returns the cells of a clip or, with an error, the key at fault.
func (r *sheetReader) gridCuts(entry clipEntry, clip *Clip) (cuts []cut, key string, err error) {
	placed := entry.Rows != nil || entry.Columns != nil || entry.Row != nil || entry.Column != nil
	numbered := entry.First != nil || entry.Facings != nil
	if entry.Rows == nil && entry.Columns == nil && entry.Directions == nil && !numbered {
		entry.Rows, entry.Columns = r.file.Rows, r.file.Columns
	}
	var all directed
	switch {
	case numbered && (placed || entry.Cells != nil || entry.Directions != nil):
		return nil, "name", errors.New("first and facings go only with count, and not with cells, rows, columns or directions")
	case entry.Directions != nil && (placed || entry.Cells != nil || entry.Count != nil):
		return nil, "directions", errors.New("directions lists all its cells, so no other key may choose them")
	case entry.Cells != nil && entry.Count != nil:
		return nil, "count", errors.New("give either cells or count")
	case len(entry.Rows) > 0 && len(entry.Columns) > 0:
		return nil, "columns", errors.New("the directions are either rows or columns, and not both")
	case entry.Directions != nil:
		key, err = "directions", r.listDirections(&all, entry.Directions)
	case len(entry.Rows) > 0 || len(entry.Columns) > 0:
		key, err = r.lineDirections(&all, entry)
	case entry.Row != nil || entry.Column != nil:
		cuts, key, err = r.grid.line(entry, 0)
	case entry.Cells != nil:
		key = "cells"
		cuts, err = r.grid.listed(entry.Cells)
	default:
		return r.grid.consecutive(entry, clip.Facings)
	}
	if err == nil && cuts == nil {
		cuts, err = all.facings(clip, r.files.turn(), r.file.Mirror)
	}
	entry.time(clip, cuts)
	return cuts, key, err
}

func (r *sheetReader) listDirections(all *directed, lists map[string][]int) error {
	for _, word := range slices.Sorted(maps.Keys(lists)) {
		cuts, err := r.grid.listed(lists[word])
		if err == nil {
			err = r.setDirection(all, word, cuts)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lineDirections gives each direction a row or a column. A blank name passes one over.
func (r *sheetReader) lineDirections(all *directed, entry clipEntry) (key string, err error) {
	key, words := "rows", entry.Rows
	if len(words) == 0 {
		key, words = "columns", entry.Columns
	}
	for i, word := range words {
		if Fold(word) == "" {
			continue
		}
		cuts, at, err := r.grid.line(entry, i)
		if err != nil {
			return at, fmt.Errorf("facing %s, %w", Fold(word), err)
		}
		if err := r.setDirection(all, word, cuts); err != nil {
			return key, err
		}
	}
	return key, nil
}

// line returns a clip's frames along the row that is some rows below its first, or likewise down a column if those are its directions.
func (g *grid) line(entry clipEntry, below int) (cuts []cut, key string, err error) {
	type axis struct {
		name         string
		start, count int
	}
	across, along := axis{"row", *cmp.Or(entry.Row, new(0)), g.rows}, axis{"column", *cmp.Or(entry.Column, new(0)), g.columns}
	at := g.at
	if len(entry.Columns) > 0 {
		across, along, at = along, across, func(row, column int) cut { return g.at(column, row) }
	}
	across.start = min(across.start, maxPNGSide) + below
	for _, a := range []axis{across, along} {
		if !within(0, a.count-1, a.start) {
			return nil, a.name, fmt.Errorf("it needs %s %d, but the picture has %[1]ss 0 to %[3]d", a.name, a.start, a.count-1)
		}
	}
	places, left := entry.Cells, along.count-along.start
	if places == nil {
		count := *cmp.Or(entry.Count, &left)
		if !within(1, left, count) {
			return nil, "count", fmt.Errorf("count is %d; from %s %d it must be from 1 to %d", count, along.name, along.start, left)
		}
		for place := range count {
			places = append(places, place)
		}
	}
	if len(places) == 0 || len(places) > maxSheetFrames {
		return nil, "cells", fmt.Errorf("cells must list from 1 to %d", maxSheetFrames)
	}
	for _, place := range places {
		if !within(0, left-1, place) {
			return nil, "cells", fmt.Errorf("cells lists %d, but from %s %d the %s has cells 0 to %d", place, along.name, along.start, across.name, left-1)
		}
		cuts = append(cuts, at(along.start+place, across.start))
	}
	return cuts, "", nil
}

func (g *grid) listed(cells []int) (cuts []cut, err error) {
	if len(cells) == 0 || len(cells) > maxSheetFrames {
		return nil, fmt.Errorf("a list must have from 1 to %d cells", maxSheetFrames)
	}
	for _, i := range cells {
		if !within(0, g.cells()-1, i) {
			return nil, fmt.Errorf("it lists cell %d, but the picture has cells 0 to %d", i, g.cells()-1)
		}
		cuts = append(cuts, g.at(i%g.columns, i/g.columns))
	}
	return cuts, nil
}

// consecutive returns the cells of a clip that has each facing of a frame in turn.
func (g *grid) consecutive(entry clipEntry, facings int) (cuts []cut, key string, err error) {
	first, count := *cmp.Or(entry.First, &g.next), *cmp.Or(entry.Count, new(1))
	switch {
	case !within(1, maxSheetFrames/facings, count):
		return nil, "count", fmt.Errorf("count is %d; it must be from 1 to %d", count, maxSheetFrames/facings)
	case !within(0, g.cells()-1, first):
		return nil, "first", fmt.Errorf("it starts at cell %d, but the picture has cells 0 to %d", first, g.cells()-1)
	case first+count*facings > g.cells():
		return nil, "count", fmt.Errorf("it needs cells %d to %d, but the picture has 0 to %d", first, first+count*facings-1, g.cells()-1)
	}
	g.next = first + count*facings
	for i := first; i < g.next; i++ {
		cuts = append(cuts, g.at(i%g.columns, i/g.columns))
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
	r := sheetReader{Layout: &Layout{doc: &Document{Name: picture}, fsys: fsys, picture: picture, size: size, scale: 1}}
	r.file.Cell = []int{c.Size.X, c.Size.Y}
	if c.Anchor != nil {
		r.file.Anchor = []int{c.Anchor.X, c.Anchor.Y}
	}
	if err := r.readGrid(); err != nil {
		return nil, err
	}
	if c.Facings < 1 || r.grid.cells()%c.Facings != 0 {
		return nil, r.doc.Errorf("", "%d cells do not divide among %d facings", r.grid.cells(), c.Facings)
	}
	r.file.Clips = []clipEntry{{Name: "stand", Facings: &c.Facings, Millis: &c.Millis, Count: new(r.grid.cells() / c.Facings)}}
	return r.Layout, r.readClips()
}
