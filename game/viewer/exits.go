package viewer

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/game/level"
)

// signpostRange is how many cells from an exit the hero is told of it.
const signpostRange = 3

// exitWatch remembers where the hero stood in relation to each exit. Only
// stepping onto one counts, so arriving on an exit does not lead straight back.
type exitWatch []exitState

type exitState struct {
	on, near bool
	signpost string
}

func watchExits(l *level.Level) exitWatch {
	cell := image.Point(l.World.Actors[level.Hero].Pos.Cell())
	watch := make(exitWatch, len(l.Exits))
	for i, exit := range l.Exits {
		watch[i] = exitState{on: cell.In(exit.Area), signpost: "A way leads to " + exit.Name + "."}
	}
	return watch
}

// told reports whether the hero is already near another exit with the same signpost, as a long one is made of several.
func (watch exitWatch) told(exit int) bool {
	for i, other := range watch {
		if i != exit && other.near && other.signpost == watch[exit].signpost {
			return true
		}
	}
	return false
}

func (v *Viewer) followExits() {
	cell := image.Point(v.Level.World.Actors[level.Hero].Pos.Cell())
	for i, exit := range v.Level.Exits {
		state, before := &v.exits[i], v.exits[i]
		state.on, state.near = cell.In(exit.Area), cell.In(exit.Area.Inset(-signpostRange))
		if state.near && !before.near && !v.exits.told(i) {
			v.Windows.Say(state.signpost)
		}
		if state.on && !before.on {
			v.travel(exit)
			return
		}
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
	v.Windows.Say("The way is shut: " + err.Error())
	v.Warn(fmt.Errorf("going to %s: %w", exit.Name, err))
}
