package viewer

import (
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/level"
)

// signpostRange is how many cells from an exit the hero is told of it.
const signpostRange = 3

// exitWatch is where the hero stood at the last tick.
type exitWatch struct {
	cell world.Cell
	near []string // the places that the exits about it lead to; a long exit is made of several
}

// followExits counts only stepping onto an exit, so arriving on one does not lead straight back.
func (v *Viewer) followExits() {
	before, cell := v.exits, v.Level.World.Actors[level.Hero].Pos.Cell()
	near := make([]string, 0, 8)
	for _, exit := range v.Level.Exits {
		if cell.In(exit.Area.Inset(-signpostRange)) && !slices.Contains(near, exit.Name) {
			if near = append(near, exit.Name); !slices.Contains(before.near, exit.Name) {
				v.Say("A way leads to " + exit.Name + ".")
			}
		}
	}
	v.exits = exitWatch{cell, append(before.near[:0], near...)}
	if i := slices.IndexFunc(v.Level.Exits, func(e level.Exit) bool { return cell.In(e.Area) && !before.cell.In(e.Area) }); i >= 0 {
		v.travel(v.Level.Exits[i])
	}
}

// travel stays in the present level if the next cannot be loaded.
func (v *Viewer) travel(exit level.Exit) {
	next, err := exit.Open()
	if err == nil {
		next.World.Actors[level.Hero].Facing = v.Level.World.Actors[level.Hero].Facing
		next.World.Clock = v.Level.World.Clock
		err = v.enter(next, v.Display.Settings())
	}
	if err == nil {
		return
	}
	v.Say("The way is shut: " + err.Error())
	v.Warn(fmt.Errorf("going to %s: %w", exit.Name, err))
}
