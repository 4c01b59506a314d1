package path

import "slices"

// Regions says which cells of a grid can be reached from one another, at a cost
// that follows the number of gates and not of cells. Every gate is a region by
// itself, which a traveller may or may not enter. It is not safe for concurrent use.
type Regions struct {
	grid    *Grid
	labels  []int32 // by cell: its region, or 0 if it is blocked
	regions []region
	borders []border
	gates   int
	stale   bool

	traveller Traveller
	flood     int
	pending   []int32 // regions that are reached, but not yet left
	stack     []int32
}

type region struct {
	cell    int32 // if it is a gate, and otherwise -1
	borders int32 // the first of a list; 0 ends it
	flood   int   // the last that reached it
}

type border struct{ region, next int32 }

// NewRegions returns the regions of g. Tell it of each later change with Update.
func NewRegions(g *Grid) *Regions {
	r := &Regions{grid: g, labels: make([]int32, len(g.cells))}
	r.label()
	return r
}

// Update notes that c may have been blocked or freed, or made or unmade a gate.
// Only a change that might join or part regions has them all found again.
func (r *Regions) Update(c Cell) {
	if r.stale || !r.grid.contains(c) {
		return
	}
	index := r.grid.index(c)
	if r.grid.Blocked(c) == (r.labels[index] == 0) && r.grid.isGate(c) == r.wasGate(index) {
		return
	}
	label, runs := int32(0), 0
	ring := [...]Cell{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}}
	for i, step := range ring[:8] {
		at, next := Cell{c.X + step.X, c.Y + step.Y}, Cell{c.X + ring[i+1].X, c.Y + ring[i+1].Y}
		if r.labelAt(at) == 0 {
			continue
		}
		if i%2 == 0 {
			label = r.labelAt(at)
		}
		if r.labelAt(next) == 0 {
			runs++
		}
		r.stale = r.stale || r.wasGate(r.grid.index(at))
	}
	r.stale = r.stale || runs > 1 || label == 0 || r.grid.isGate(c) || r.wasGate(index)
	if r.labels[index] = label; r.grid.Blocked(c) {
		r.labels[index] = 0
	}
}

func (r *Regions) wasGate(index int32) bool {
	return r.labels[index] != 0 && r.regions[r.labels[index]].cell == index
}

func (r *Regions) labelAt(c Cell) int32 {
	if !r.grid.contains(c) {
		return 0
	}
	return r.labels[r.grid.index(c)]
}

// Gates returns how many gates the grid has, as of the last Start.
func (r *Regions) Gates() int { return r.gates }

// Start sets the traveller, which may be nil, and the places that Reaches speaks of.
func (r *Regions) Start(traveller Traveller, from ...Cell) {
	if r.stale {
		r.label()
	}
	r.flood++
	r.traveller, r.pending = traveller, r.pending[:0]
	for _, c := range from {
		if label := r.labelAt(c); label != 0 {
			r.regions[label].flood, r.pending = r.flood, append(r.pending, label)
		}
	}
}

// Reaches reports whether there is a route to c through no gate that is Barred.
func (r *Regions) Reaches(c Cell) bool {
	label := r.labelAt(c)
	for label != 0 && r.regions[label].flood != r.flood && len(r.pending) > 0 {
		from := r.pending[len(r.pending)-1]
		r.pending = r.pending[:len(r.pending)-1]
		for b := r.regions[from].borders; b != 0; b = r.borders[b].next {
			next := &r.regions[r.borders[b].region]
			if next.flood != r.flood && (next.cell < 0 || r.grid.penalty(r.grid.cell(next.cell), r.traveller) != Barred) {
				next.flood, r.pending = r.flood, append(r.pending, r.borders[b].region)
			}
		}
	}
	return label != 0 && r.regions[label].flood == r.flood
}

func (r *Regions) label() {
	clear(r.labels)
	r.gates = 0
	r.stale, r.regions, r.borders = false, append(r.regions[:0], region{}), append(r.borders[:0], border{})
	for i, state := range r.grid.cells {
		switch label := int32(len(r.regions)); {
		case state&Blocked != 0 || r.labels[i] != 0:
		case state&Gate != 0:
			r.gates++
			r.labels[i], r.regions = label, append(r.regions, region{cell: int32(i)})
		default:
			r.regions = append(r.regions, region{cell: -1})
			r.fill(int32(i), label)
		}
	}
	for label := int32(1); int(label) < len(r.regions); label++ {
		if r.regions[label].cell < 0 {
			continue
		}
		c := r.grid.cell(r.regions[label].cell)
		for _, step := range steps[:4] {
			if other := r.labelAt(Cell{c.X + step.X, c.Y + step.Y}); other != 0 {
				r.join(label, other)
				r.join(other, label)
			}
		}
	}
	r.pending = slices.Grow(r.pending[:0], len(r.regions))
}

func (r *Regions) join(from, to int32) {
	r.borders = append(r.borders, border{to, r.regions[from].borders})
	r.regions[from].borders = int32(len(r.borders) - 1)
}

// fill labels one run of a row at a time. It takes only straight steps: a diagonal one needs both of those free anyway.
func (r *Regions) fill(start, label int32) {
	cells, width := r.grid.cells, int32(r.grid.width)
	open := func(i int32) bool { return r.labels[i] == 0 && cells[i]&(Blocked|Gate) == 0 }
	for r.stack = append(r.stack[:0], start); len(r.stack) > 0; {
		left := r.stack[len(r.stack)-1]
		if r.stack = r.stack[:len(r.stack)-1]; !open(left) {
			continue
		}
		row, right := left-left%width, left
		for left > row && open(left-1) {
			left--
		}
		for right+1 < row+width && open(right+1) {
			right++
		}
		for i := left; i <= right; i++ {
			r.labels[i] = label
		}
		for _, shift := range [...]int32{-width, width} {
			for i := left + shift; i <= right+shift && uint(i) < uint(len(cells)); i++ {
				if open(i) && (i == left+shift || !open(i-1)) {
					r.stack = append(r.stack, i)
				}
			}
		}
	}
}
