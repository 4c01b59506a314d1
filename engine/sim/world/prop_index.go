package world

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
)

// link puts a prop in the list of one cell. The order of a list is not saved, so nothing may depend on it.
type link struct{ slot, next int32 }

// indexProp enters a prop that is on the map in the index.
func (ls *LevelSet) indexProp(p *Prop) {
	l := ls.level(p.Spot.Level)
	l.changes++
	for c := range CellsOf(p.cells().Intersect(l.bounds)) {
		s, i := l.square(c), ls.spareLinks
		if i == 0 {
			i, ls.links = int32(len(ls.links)), append(ls.links, link{})
		}
		ls.spareLinks = ls.links[i].next
		ls.links[i], s.links = link{int32(p.ID.Slot()), s.links}, i
		s.props++
		ls.linked++
		*ls.work += 4
		l.setFeatures(c, s.has|p.features())
	}
}

func (ls *LevelSet) unindexProp(p *Prop) {
	l := ls.level(p.Spot.Level)
	l.changes++
	for c := range CellsOf(p.cells().Intersect(l.bounds)) {
		*ls.work += 4 + int64(l.square(c).props)
		ls.linked--
		l.square(c).props--
		to := &l.square(c).links
		for int(ls.links[*to].slot) != p.ID.Slot() {
			to = &ls.links[*to].next
		}
		i := *to
		*to, ls.links[i].next, ls.spareLinks = ls.links[i].next, ls.spareLinks, i
	}
	ls.updateFeatures(p)
}

// updateFeatures finds the features of the cells under p again, after a change to it.
func (ls *LevelSet) updateFeatures(p *Prop) {
	if p.features() == 0 {
		return
	}
	l := ls.level(p.Spot.Level)
	for c := range CellsOf(p.cells().Intersect(l.bounds)) {
		has := l.square(c).has & ofTheMap
		for other := range ls.propsOn(l, c) {
			has |= other.features()
		}
		l.setFeatures(c, has)
	}
}

// propsOn yields, in no order, the props on a cell of the map.
func (ls *LevelSet) propsOn(l *level, c Cell) iter.Seq[*Prop] {
	return func(yield func(*Prop) bool) {
		s := l.square(c)
		*ls.work += 1 + 2*int64(s.props)
		for i := s.links; i != 0; i = ls.links[i].next {
			if !yield(ls.props.inSlot(int(ls.links[i].slot))) {
				return
			}
		}
	}
}

// AppendPropsIn appends the props that lie on some cells, by slot, at a cost that
// follows the area. It leaves out characters, and finds an egg only by its middle.
func (ls *LevelSet) AppendPropsIn(dst []PropID, level LevelID, cells image.Rectangle) []PropID {
	l, start := ls.level(level), len(dst)
	for c := range CellsOf(cells.Intersect(l.bounds)) {
		for e := range ls.propsOn(l, c) {
			dst = append(dst, e.ID)
		}
	}
	slices.SortFunc(dst[start:], bySlot)
	return dst[:start+len(slices.Compact(dst[start:]))]
}

func bySlot(a, b PropID) int { return cmp.Compare(a.Slot(), b.Slot()) }

// RestingHeight returns the top of the highest surface under p, or 0. Surfaces do not rest on each other.
func (ls *LevelSet) RestingHeight(p *Prop) (height Unit) {
	l, c := ls.level(p.Spot.Level), p.Spot.Cell()
	if l.has(c, hasSurface) && p.features()&hasSurface == 0 {
		for under := range ls.propsOn(l, c) {
			if under.features()&hasSurface != 0 {
				height = max(height, under.Spot.Z+under.Object.Surface)
			}
		}
	}
	return height
}

// checkCover says why the cells at a spot cannot list some more of an object.
func (ls *LevelSet) checkCover(object *Object, at Spot, facing Facing, count int) error {
	if object == nil {
		return nil
	}
	l := ls.level(at.Level)
	cells := footprint(object, at.Pos, facing).Intersect(l.bounds)
	if ls.linked+count*cells.Dx()*cells.Dy() > ls.linkLimit {
		return fmt.Errorf("%w: the props that are made cover at most %d cells", ErrFull, maxCover)
	}
	for c := range CellsOf(cells) {
		if int(l.square(c).props)+count > MaxPile {
			return fmt.Errorf("%w: a cell holds at most %d props", ErrFull, MaxPile)
		}
	}
	return nil
}

// putDown sets a prop that is nowhere on the map.
func (ls *LevelSet) putDown(e *Prop, at Spot) {
	e.Where, e.Holder, e.Spot = OnMap, NoProp, at
	e.Spot.Z = ls.RestingHeight(e)
	ls.indexProp(e)
}

// dropAll lets the loose things fall that were on a surface.
func (ls *LevelSet) dropAll(l *level, cells image.Rectangle, height Unit) {
	heights := map[Cell]Unit{} // so that a pile is searched once, and not once for each thing in it
	for c := range CellsOf(cells.Intersect(l.bounds)) {
		for p := range ls.propsOn(l, c) {
			if p.Object != nil && !p.Object.Fixed && p.Spot.Z == height && p.features()&hasSurface == 0 {
				if _, known := heights[p.Spot.Cell()]; !known {
					heights[p.Spot.Cell()] = ls.RestingHeight(p)
				}
				p.Spot.Z = heights[p.Spot.Cell()]
			}
		}
	}
}

func (ls *LevelSet) indexEgg(e *Prop) {
	if e.eggState = new(eggState); e.Egg.Kind == MarkEgg {
		return
	}
	ls.editEggLists(e, func(ids []PropID) []PropID {
		i, _ := slices.BinarySearchFunc(ids, e.ID, bySlot)
		return slices.Insert(ids, i, e.ID)
	})
}

func (ls *LevelSet) unindexEgg(e *Prop) {
	l := ls.level(e.Spot.Level)
	for c := range CellsOf(l.chunksOver(e.area())) {
		*ls.work += int64(len(l.chunks[c.Y*l.stride+c.X].eggs))
	}
	ls.editEggLists(e, func(ids []PropID) []PropID { return slices.DeleteFunc(ids, func(id PropID) bool { return id == e.ID }) })
}

// editEggLists changes each list that an egg belongs in, and finds again which cells have a way.
func (ls *LevelSet) editEggLists(e *Prop, edit func([]PropID) []PropID) {
	l := ls.level(e.Spot.Level)
	for c := range CellsOf(l.chunksOver(e.area())) {
		chunk := &l.chunks[c.Y*l.stride+c.X]
		chunk.eggs = edit(chunk.eggs)
	}
	if !e.isWay() {
		return
	}
	l.ways = edit(l.ways)
	for c := range CellsOf(e.area().Intersect(l.bounds)) {
		*ls.work += 4 * int64(1+len(l.chunk(c).eggs))
		has := l.square(c).has &^ hasWay
		if ls.WayAt(e.Spot.Level, c) != nil {
			has |= hasWay
		}
		l.setFeatures(c, has)
	}
}

// eggsNear returns the eggs whose areas may include a cell.
func (ls *LevelSet) eggsNear(at levelCell) []PropID {
	if !ls.level(at.level).contains(at.cell) {
		return nil
	}
	return ls.level(at.level).chunk(at.cell).eggs
}

// WayAt returns the way whose area has a cell of a level, or nil.
func (ls *LevelSet) WayAt(level LevelID, c Cell) *Prop {
	for _, id := range ls.eggsNear(levelCell{level, c}) {
		if p := ls.props.Prop(id); p.isWay() && c.In(p.area()) {
			return p
		}
	}
	return nil
}
