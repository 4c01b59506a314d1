package world

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

// link puts a prop in the list of one cell. The order of a list is not saved, so nothing may depend on it.
type link struct{ slot, next int32 }

// footprint returns the cells that an object covers when its middle is at p.
func footprint(o *Object, p Pos, facing Facing) image.Rectangle {
	size := image.Pt(1, 1)
	if o != nil {
		size = image.Pt(max(o.Size[0], 1), max(o.Size[1], 1))
	}
	if facing == East || facing == West {
		size.X, size.Y = size.Y, size.X
	}
	corner := image.Pt(cellOf(p.X-Unit(size.X-1)*CellSize/2), cellOf(p.Y-Unit(size.Y-1)*CellSize/2))
	return image.Rectangle{corner, corner.Add(size)}
}

// cells returns where a prop on the map is listed. For an egg that is only its middle.
func (p *Prop) cells() image.Rectangle { return footprint(p.Object, p.Spot.Pos, p.Facing) }

// area returns the cells of an egg.
func (p *Prop) area() image.Rectangle {
	if p.Egg.Area.Empty() {
		return p.cells()
	}
	return p.Egg.Area
}

func (p *Prop) features() (has features) {
	switch o := p.Object; {
	case o == nil:
		return 0
	case o.Door && p.Aspect == 0:
		return hasDoor | hasShutDoor
	case o.Door:
		return hasDoor
	case o.Solid:
		has = hasSolid
	}
	if p.Object.Surface > 0 {
		has |= hasSurface
	}
	return has
}

// list enters a prop that is on the map in the index.
func (w *World) list(p *Prop) {
	l := &w.levels[p.Spot.Level]
	l.changes++
	for c := range cellsOf(p.cells().Intersect(l.bounds)) {
		s, i := l.square(c), w.spareLinks
		if i == 0 {
			i, w.links = int32(len(w.links)), append(w.links, link{})
		}
		w.spareLinks = w.links[i].next
		w.links[i], s.links = link{int32(p.ID.Slot()), s.links}, i
		s.props++
		w.linked++
		w.work += 4
		l.setFeatures(c, s.has|p.features())
	}
}

func (w *World) unlist(p *Prop) {
	l := &w.levels[p.Spot.Level]
	l.changes++
	for c := range cellsOf(p.cells().Intersect(l.bounds)) {
		w.work += 4 + int64(l.square(c).props)
		w.linked--
		l.square(c).props--
		to := &l.square(c).links
		for int(w.links[*to].slot) != p.ID.Slot() {
			to = &w.links[*to].next
		}
		i := *to
		*to, w.links[i].next, w.spareLinks = w.links[i].next, w.spareLinks, i
	}
	w.survey(p)
}

// survey finds the features of the cells under p again, after a change to it.
func (w *World) survey(p *Prop) {
	if p.features() == 0 {
		return
	}
	l := &w.levels[p.Spot.Level]
	for c := range cellsOf(p.cells().Intersect(l.bounds)) {
		has := l.square(c).has & ofTheMap
		for other := range w.propsOn(l, c) {
			has |= other.features()
		}
		l.setFeatures(c, has)
	}
}

// propsOn yields, in no order, the props on a cell of the map.
func (w *World) propsOn(l *level, c Cell) iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for i := w.firstLink(l, c); i != 0; i = w.links[i].next {
			if !yield(w.props.at(int(w.links[i].slot))) {
				return
			}
		}
	}
}

// firstLink counts the Work of going through a cell's list.
func (w *World) firstLink(l *level, c Cell) int32 {
	s := l.square(c)
	w.work += 1 + 2*int64(s.props)
	return s.links
}

// AppendPropsIn appends the props that lie on some cells, by slot, at a cost that
// follows the area. It leaves out characters, and finds an egg only by its middle.
func (w *World) AppendPropsIn(dst []PropID, level LevelID, cells image.Rectangle) []PropID {
	if !w.hasLevel(level) {
		return dst
	}
	l, start := &w.levels[level], len(dst)
	for c := range cellsOf(cells.Intersect(l.bounds)) {
		for i := w.firstLink(l, c); i != 0; i = w.links[i].next {
			dst = append(dst, w.props.at(int(w.links[i].slot)).ID)
		}
	}
	slices.SortFunc(dst[start:], bySlot)
	return dst[:start+len(slices.Compact(dst[start:]))]
}

func bySlot(a, b PropID) int { return cmp.Compare(a.Slot(), b.Slot()) }

// restingHeight returns the top of the highest surface under p, or 0. Surfaces do not rest on each other.
func (w *World) restingHeight(p *Prop) (height Unit) {
	l, c := &w.levels[p.Spot.Level], p.Spot.Cell()
	if l.has(c, hasSurface) && p.features()&hasSurface == 0 {
		for under := range w.propsOn(l, c) {
			if under.features()&hasSurface != 0 {
				height = max(height, under.Spot.Z+under.Object.Surface)
			}
		}
	}
	return height
}
