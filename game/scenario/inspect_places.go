package scenario

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// checkArrivals finds the marks on solid cells at which someone starts, or to which a way leads.
// A prop is no mark: whoever starts at a bed is meant to be put beside it.
func (in *inspector) checkArrivals() {
	defs, arrivals := in.defs, map[string]string{}
	if !in.problems.add(defs.CheckSizes()) {
		return
	}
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
			if p.Egg == nil {
				continue
			}
			in.warnOfIdleEgg(m, p)
			if arrivals[p.Name] == "" {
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

// warnOfIdleEgg finds a way that nobody can step into, and a trigger or a room whose script would not hear of it.
func (in *inspector) warnOfIdleEgg(m *world.Map, p world.Placement) {
	var cause string
	switch kind := p.Egg.Kind; {
	case kind == world.WayEgg && !in.changesGround && allBlocked(m.Grid, p.Egg.Area):
		cause = "every cell of this way is blocked by the ground, a wall or scenery, so nobody can enter it"
	case (kind == world.TriggerEgg || kind == world.RoomEgg) && in.scripts != nil && in.scripts.HasHandlers(p.Script) && !in.scripts.HearsOfEntry(p.Script):
		cause = fmt.Sprintf("the script %q has neither enter nor leave, so nothing happens here", p.Script)
	default:
		return
	}
	file, _ := mapFile(in.fsys, m.ID)
	in.warnings = append(in.warnings, Problem{File: file, Message: fmt.Sprintf("object %d: %s", p.Origin, cause)})
}

func allBlocked(grid *world.Grid, area image.Rectangle) bool {
	for c := range world.CellsOf(area) {
		if !grid.Blocked(c) {
			return false
		}
	}
	return true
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

// checkGround reports a kind of ground or a tile that no level could be given, unless a level could not be read.
func (in *inspector) checkGround(loc location, name string) {
	var cause error
	for _, level := range in.levels {
		if level == nil || level.Map.Terrain == nil {
			return
		}
		_, _, _, err := level.Map.Terrain.Check(nil, world.TileKey{}, name)
		if err == nil {
			return
		}
		cause = cmp.Or(cause, err)
	}
	if cause != nil && len(in.levels) == len(in.game.Levels) {
		loc.failf("no level can have the ground %q: %w", name, cause)
	}
}

// ShutDoors finds the doors that the hero can never open. It leaves out those that a script may open: any with
// a script, and a locked one with a name.
func (sc *Scenario) ShutDoors(own fs.FS) (found []Problem) {
	defs, anyKey := sc.Content.Defs, false
	for _, object := range defs.Objects {
		anyKey = anyKey || object.Key
	}
	species := defs.People[0].Species
	for _, m := range defs.Maps {
		for _, p := range m.Props {
			if p.Object == nil || !p.Object.Door || p.Aspect != 0 || p.Script != "" || p.Object.Script != "" {
				continue
			}
			file, _ := mapFile(own, m.ID)
			if !species.Doors {
				return []Problem{{File: file, Message: fmt.Sprintf(
					"object %d: the hero cannot open this door or any other, even with a key: give the species %q doors = true, in %s/", p.Origin, species.ID, speciesFolder)}}
			}
			if p.D2 != 0 && !anyKey && p.Name == "" {
				found = append(found, Problem{File: file, Message: fmt.Sprintf(
					"object %d: this door is locked, and nothing in %s/ has key = true", p.Origin, objectsFolder)})
			}
		}
	}
	return found
}
