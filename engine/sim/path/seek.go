package path

import "image"

// Barred is the penalty of a cell that may not be entered.
const Barred = -1

// Traveller tells a search what one traveller makes of a grid.
type Traveller interface {
	// Penalty returns how many steps out of its way the traveller would go to
	// avoid a cell, or Barred. It is asked only about marked cells.
	Penalty(Cell) int
	// Ends reports whether the route may end at a cell.
	Ends(Cell) bool
}

// Seek appends to dst the cells of a route, both ends included, to a cell of
// goal at which traveller lets it end. It appends nothing if there is none, but only
// after trying every cell that it can reach: ask Regions first.
//
// A route never cuts the corner of a cell that has a penalty. It may cost up to a
// quarter more than the best, which spares most of the search.
func (f *Finder) Seek(dst []Cell, from Cell, goal image.Rectangle, traveller Traveller) []Cell {
	if f.grid.Blocked(from) {
		return dst
	}
	for f.begin(from, goal, 5, traveller); len(f.open.heap) > 0; {
		at := f.grid.cell(f.open.pop())
		if image.Point(at).In(goal) && traveller.Ends(at) {
			return f.appendRoute(dst, at)
		}
		f.expand(at)
	}
	return dst
}

// penalty is 0 for every free cell if there is no traveller.
func (g *Grid) penalty(c Cell, traveller Traveller) int {
	if !g.contains(c) {
		return Barred
	}
	switch state := g.cells[g.index(c)]; {
	case state&Blocked != 0:
		return Barred
	case state&Marked != 0 && traveller != nil:
		return traveller.Penalty(c)
	}
	return 0
}
