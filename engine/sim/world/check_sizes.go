package world

import (
	"fmt"
	"image"
)

const (
	// MaxStats is how many stats a species or a person can have, and how many traits an object.
	MaxStats = 1024
	// maxEggs is how many eggs, other than marks, can overlap one chunk. Each step that anyone takes looks at them all.
	maxEggs = 1024
	// maxWays is for all the levels together. A journey between levels may compare each with every other.
	maxWays = 2048
)

// checkSizes counts what the definitions would make, before any of it is made.
func (d *Defs) checkSizes() (problems []error) {
	fail := func(format string, args ...any) { problems = append(problems, fmt.Errorf(format, args...)) }
	var goods, stored, ways int64
	supply := func(what, id string, lists ...[]Goods) (props int64) {
		for _, list := range lists {
			if props += int64(CountGoods(list)); CountGoods(list) > MaxGoods {
				fail("%s %s: a list of goods makes more than %d props", what, id, MaxGoods)
			}
		}
		return props
	}
	for _, s := range d.Species {
		supply("species", s.ID, s.Carries)
	}
	for _, p := range d.People {
		if p.Species != nil {
			goods += supply("person", p.ID, p.Carries) + int64(CountGoods(p.Species.Carries))
		}
	}
	for _, m := range d.Maps {
		for i := range m.Props {
			goods += supply("level", m.ID, m.Props[i].Inside)
			stored += m.Props[i].Storage.Size()
			if egg := m.Props[i].Egg; egg != nil && egg.Kind == WayEgg {
				ways++
			}
			switch {
			case ways > maxWays:
				fail("level %s: with prop %d, the levels have more than %d ways", m.ID, m.Props[i].Origin, maxWays)
			case goods > MaxMade:
				fail("level %s: with prop %d, the goods in containers and on people come to more than %d props", m.ID, m.Props[i].Origin, MaxMade)
			case stored > MaxStored/2:
				fail("level %s: with prop %d, the properties of the props come to more than %d MiB", m.ID, m.Props[i].Origin, MaxStored/2>>20)
			default:
				continue
			}
			return problems
		}
	}
	if d.cover() > maxCover {
		return append(problems, fmt.Errorf("the props and eggs of the levels cover more than %d cells, counting each as often as it is covered", maxCover))
	}
	for _, m := range d.Maps {
		if err := m.checkPiles(); err != nil {
			problems = append(problems, err)
		}
	}
	return problems
}

// cover returns how many entries the maps' props take in the indexes. Most eggs are listed by the chunk.
func (d *Defs) cover() (cells int64) {
	for _, m := range d.Maps {
		for i := range m.Props {
			size := footprint(m.Props[i].Object, Pos{}, South).Size()
			if egg := m.Props[i].Egg; egg != nil && egg.Kind == WayEgg {
				size = egg.Area.Size().Mul(1 << chunkShift) // each of its cells is compared with the eggs about it
			} else if egg != nil {
				size = egg.Area.Size().Div(1 << chunkShift).Add(image.Pt(1, 1))
			}
			cells += int64(size.X) * int64(size.Y)
		}
	}
	return cells
}

func (m *Map) checkPiles() error {
	if len(m.Props) <= maxEggs {
		return nil
	}
	width, height := m.Grid.Size()
	l := level{bounds: image.Rect(0, 0, width, height)}
	props, eggs := make([]uint16, width*height), map[Cell]int{}
	for i := range m.Props {
		p := &m.Props[i]
		for c := range cellsOf(footprint(p.Object, l.confine(p.Pos), p.Facing).Intersect(l.bounds)) {
			if props[c.Y*width+c.X]++; props[c.Y*width+c.X] > MaxPile {
				return fmt.Errorf("level %s: more than %d props are on the cell %d,%d", m.ID, MaxPile, c.X, c.Y)
			}
		}
		if p.Egg == nil || p.Egg.Kind == MarkEgg {
			continue
		}
		for c := range cellsOf(l.chunksOver(p.Egg.Area)) {
			if eggs[c]++; eggs[c] > maxEggs {
				return fmt.Errorf("level %s: more than %d eggs overlap near the cell %d,%d", m.ID, maxEggs, c.X<<chunkShift, c.Y<<chunkShift)
			}
		}
	}
	return nil
}
