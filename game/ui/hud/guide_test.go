package hud

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
)

func TestAfterAQuestEndsTheOneThatBeganFirstIsFollowed(t *testing.T) {
	r := newRig(t)
	r.sim.Board.Quests = []prompt.Quest{
		{Title: "Early errand", Todo: "Go.", Entries: []prompt.Entry{{Time: 5}}},
		{Title: "Main", Todo: "Go.", Entries: []prompt.Entry{{Time: 1}, {Time: 7}}},
		{Title: "Late errand", Todo: "Go.", Entries: []prompt.Entry{{Time: 9}}},
		{Title: "Done", Entries: []prompt.Entry{{Time: 0}}},
	}
	r.Pin("Done")
	if got := r.guide.tracked().Title; got != "Main" {
		t.Errorf("%q is followed", got)
	}
}
