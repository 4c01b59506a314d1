package hud

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
)

// answering is the keys and the buttons as a modal pane sees them. What has been held since
// before the pane opened does nothing: a player who walks into a conversation holds W.
type answering struct {
	move     ui.Move // of this tick
	choosing bool    // the latest answer was picked with the arrows or the gamepad
	unread   int     // ticks for which Enter and A still do nothing, since they may be meant for what was there before

	navigator ui.Navigator
	stale     [input.KeySpace - input.KeyA + 1]bool // letters held from before
}

// leaveModal is for each tick of play that has no modal pane.
func (a *answering) leaveModal(in *input.State) {
	for i := range a.stale {
		a.stale[i] = in.Held(input.KeyA + input.Key(i))
	}
	a.choosing = false
}

// typed returns a tick's letters, unless they are the auto-repeat of a stale key.
func (a *answering) typed(in *input.State) []rune {
	for i := range a.stale {
		key := input.KeyA + input.Key(i)
		if a.stale[i] = a.stale[i] && in.Held(key); in.Pressed(key) { // which ends any other's auto-repeat
			clear(a.stale[:])
		}
	}
	if slices.Contains(a.stale[:], true) {
		return nil
	}
	return in.Typed()
}

// firstChoice returns the answer that a modal pane opens with marked. That is none, or -1, for a player who points.
func (d *Devices) firstChoice(likely int) int {
	if d.choosing || d.focusing() {
		return likely
	}
	return -1
}
