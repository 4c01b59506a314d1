package world

import (
	"errors"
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

// problems collects what is wrong with definitions.
type problems []error

func (p *problems) add(format string, args ...any) { *p = append(*p, fmt.Errorf(format, args...)) }

// Check finds what would keep a world from being made.
func (d *Defs) Check() error {
	if len(d.People) < 1 || len(d.People) > MaxCharacters {
		return fmt.Errorf("there are %d people, and must be from 1 to %d", len(d.People), MaxCharacters)
	}
	var found problems
	placed, people := map[string]bool{}, map[string]bool{}
	for _, m := range d.Maps {
		if m.Grid.Bounds().Empty() {
			found.add("level %s has no cells", m.ID)
		}
		origins := make(map[int]bool, len(m.Props))
		for i := range m.Props {
			switch p := &m.Props[i]; {
			case p.Origin < 1 || origins[p.Origin]:
				found.add("level %s: the origin %d is not unique and above 0", m.ID, p.Origin)
			case (p.Object == nil) == (p.Egg == nil):
				found.add("level %s: prop %d must be either an object or an egg", m.ID, p.Origin)
			case p.Name != "" && placed[p.Name]:
				found.add("level %s: the name %q is used twice", m.ID, p.Name)
			default:
				origins[p.Origin], placed[p.Name] = true, p.Name != ""
			}
		}
	}
	found = append(found, d.CheckSizes())
	for _, p := range d.People {
		switch {
		case placed[p.ID] || people[p.ID]:
			found.add("person %s: the name is used twice", p.ID)
		case p.Species == nil:
			found.add("person %s has no species", p.ID)
		case !placed[p.At]:
			found.add("person %s starts at %q, which no level has", p.ID, p.At)
		}
		people[p.ID] = true
	}
	for _, m := range d.Maps {
		for i := range m.Props {
			if p := &m.Props[i]; p.Ref != "" && !placed[p.Ref] && !people[p.Ref] {
				found.add("level %s: prop %d refers to %q, which is no prop or person", m.ID, p.Origin, p.Ref)
			} else if p.Egg != nil && p.Egg.Kind == WayEgg && !placed[p.Egg.To] {
				found.add("level %s: way %d leads to %q, which no level has", m.ID, p.Origin, p.Egg.To)
			}
		}
	}
	return errors.Join(found...)
}

// CheckSizes is the part of Check that counts what the definitions would make, before any of it is made.
func (d *Defs) CheckSizes() error {
	var found problems
	placements := 0
	for _, m := range d.Maps {
		placements += len(m.Props)
	}
	if placements > MaxProps/2 {
		found.add("the levels have %d props, and may have %d", placements, MaxProps/2)
	}
	var goods, stored, ways int64
	count := func(what, id string, list []Goods) int64 {
		props := CountGoods(list)
		if props > MaxGoods {
			found.add("%s %s: a list of goods makes more than %d props", what, id, MaxGoods)
		}
		return int64(props)
	}
	for _, s := range d.Species {
		count("species", s.ID, s.Carries)
	}
	for _, p := range d.People {
		if p.Species != nil {
			goods += count("person", p.ID, p.Carries) + int64(CountGoods(p.Species.Carries))
		}
	}
	for _, m := range d.Maps {
		for i := range m.Props {
			goods += count("level", m.ID, m.Props[i].Inside)
			stored += m.Props[i].Storage.Size()
			if egg := m.Props[i].Egg; egg != nil && egg.Kind == WayEgg {
				ways++
			}
			switch {
			case ways > maxWays:
				found.add("level %s: with prop %d, the levels have more than %d ways", m.ID, m.Props[i].Origin, maxWays)
			case goods > MaxMade:
				found.add("level %s: with prop %d, the goods in containers and on people come to more than %d props", m.ID, m.Props[i].Origin, MaxMade)
			case stored > MaxStored/2:
				found.add("level %s: with prop %d, the properties of the props come to more than %d MiB", m.ID, m.Props[i].Origin, MaxStored/2>>20)
			default:
				continue
			}
			return errors.Join(found...)
		}
	}
	if d.cover() > maxCover {
		found.add("the props and eggs of the levels cover more than %d cells, counting each as often as it is covered", maxCover)
		return errors.Join(found...)
	}
	for _, m := range d.Maps {
		found = append(found, m.checkPiles()) // errors.Join leaves out nil
	}
	return errors.Join(found...)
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
	l := level{bounds: m.Grid.Bounds()}
	props, eggs := make([]uint16, width*height), map[Cell]int{}
	for i := range m.Props {
		p := &m.Props[i]
		for c := range CellsOf(footprint(p.Object, m.Grid.Clamp(p.Pos), p.Facing).Intersect(l.bounds)) {
			if props[c.Y*width+c.X]++; props[c.Y*width+c.X] > MaxPile {
				return fmt.Errorf("level %s: more than %d props are on the cell %d,%d", m.ID, MaxPile, c.X, c.Y)
			}
		}
		if p.Egg == nil || p.Egg.Kind == MarkEgg {
			continue
		}
		for c := range CellsOf(l.chunksOver(p.Egg.Area)) {
			if eggs[c]++; eggs[c] > maxEggs {
				return fmt.Errorf("level %s: more than %d eggs overlap near the cell %d,%d", m.ID, maxEggs, c.X<<chunkShift, c.Y<<chunkShift)
			}
		}
	}
	return nil
}
