package scenario

import (
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// checkArrivals finds the marks on solid cells at which someone starts, or to which a way leads.
// A prop is no mark: whoever starts at a bed is meant to be put beside it.
func (in *inspector) checkArrivals(sc *Scenario) {
	defs, arrivals := sc.Content.Defs, map[string]string{}
	for _, m := range defs.Maps {
		for _, p := range m.Props {
			if p.Egg != nil && p.Egg.To != "" {
				arrivals[p.Egg.To] = "a way leads to"
			}
		}
	}
	for _, person := range slices.Backward(defs.People) { // so that the hero is named before any other
		arrivals[person.At] = fmt.Sprintf("person %q starts at", person.ID)
	}
	w := world.Furnish(defs, 1)
	for level, m := range defs.Maps {
		for _, p := range m.Props {
			if arrivals[p.Name] == "" || p.Egg == nil {
				continue
			}
			at := w.Locate(w.Placed(world.LevelID(level), p.Origin))
			if obstacle := obstacleAt(w, at); obstacle != "" {
				file, _ := mapFile(in.fsys, m.ID)
				in.problems.atObject(file, p.Origin).failf("%s %q, but its cell %d,%d is blocked by %s; move it to one that can be walked on",
					arrivals[p.Name], p.Name, at.Cell().X, at.Cell().Y, obstacle)
			}
		}
	}
}

// obstacleAt names what keeps everyone off a cell, or is blank. A door can be opened, and a prop with a name or a script may be taken away.
func obstacleAt(w *world.World, at world.Spot) string {
	if w.Defs.Maps[at.Level].Grid.Blocked(at.Cell()) {
		return "the ground, a wall or scenery"
	}
	for _, id := range w.AppendPropsIn(nil, at.Level, at.Cell().Around(0)) {
		p := w.Prop(id)
		if o := p.Object; o != nil && o.Solid && !o.Door && p.Name == "" && p.Script == "" && o.Script == "" && w.GridOf(at.Level).Blocked(at.Cell()) {
			return fmt.Sprintf("the object %q", o.ID)
		}
	}
	return ""
}
