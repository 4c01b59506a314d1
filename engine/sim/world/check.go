package world

import (
	"errors"
	"fmt"
)

// check finds what would keep a world from being made.
func (d *Defs) check() error {
	if len(d.People) < 1 || len(d.People) > MaxCharacters {
		return fmt.Errorf("there are %d people, and must be from 1 to %d", len(d.People), MaxCharacters)
	}
	var problems []error
	fail := func(format string, args ...any) { problems = append(problems, fmt.Errorf(format, args...)) }
	placed, people, props := map[string]bool{}, map[string]bool{}, 0
	for _, m := range d.Maps {
		width, height := m.Grid.Size()
		if props += len(m.Props); width < 1 || height < 1 {
			fail("level %s has no cells", m.ID)
		}
		origins := make(map[int]bool, len(m.Props))
		for i := range m.Props {
			switch p := &m.Props[i]; {
			case p.Origin < 1 || origins[p.Origin]:
				fail("level %s: the origin %d is not unique and above 0", m.ID, p.Origin)
			case (p.Object == nil) == (p.Egg == nil):
				fail("level %s: prop %d must be either an object or an egg", m.ID, p.Origin)
			case p.Name != "" && placed[p.Name]:
				fail("level %s: the name %q is used twice", m.ID, p.Name)
			default:
				origins[p.Origin], placed[p.Name] = true, p.Name != ""
			}
		}
	}
	if props > MaxProps/2 {
		fail("the levels have %d props, and may have %d", props, MaxProps/2)
	}
	problems = append(problems, d.checkSizes()...)
	for _, p := range d.People {
		switch {
		case placed[p.ID] || people[p.ID]:
			fail("person %s: the name is used twice", p.ID)
		case p.Species == nil:
			fail("person %s has no species", p.ID)
		case !placed[p.At]:
			fail("person %s starts at %q, which no level has", p.ID, p.At)
		}
		people[p.ID] = true
	}
	for _, m := range d.Maps {
		for i := range m.Props {
			if p := &m.Props[i]; p.Ref != "" && !placed[p.Ref] && !people[p.Ref] {
				fail("level %s: prop %d refers to %q, which is no prop or person", m.ID, p.Origin, p.Ref)
			} else if p.Egg != nil && p.Egg.Kind == WayEgg && !placed[p.Egg.To] {
				fail("level %s: way %d leads to %q, which no level has", m.ID, p.Origin, p.Egg.To)
			}
		}
	}
	return errors.Join(problems...)
}
