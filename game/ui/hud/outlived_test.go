package hud

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestAMenuGoesWhenAWindowOpensOrCloses(t *testing.T) {
	for _, key := range []input.Key{input.KeyI, input.KeyJ, input.KeyM} {
		r := newRig(t)
		r.Tap(input.KeyI)
		r.RightClick(r.on(r.mine("sword")))
		if r.desktop.menu == nil {
			t.Fatal("there is no menu")
		}
		r.Tap(key)
		if r.desktop.menu != nil {
			t.Errorf("the menu outlives %v", key)
		}
	}
}

func TestSavingWithdrawsTheHintOfSavingAndLoading(t *testing.T) {
	r := newRig(t)
	r.hints.add("{quicksave} saves, and {quickload} loads.")
	r.Wait(2)
	if !r.hints.showing {
		t.Fatal("there is no hint")
	}
	r.Tap(input.KeyF5)
	if r.hints.showing {
		t.Error("the hint stays")
	}
}

func TestAnOpenContainerHasNoTooltip(t *testing.T) {
	r := newRig(t)
	r.visit("chest")
	r.pointer.at = r.on(r.named("chest"))
	if over := r.pointer.hover(); over.prop != world.NoProp {
		t.Errorf("the tooltip is for %s", r.name(over.prop))
	}
}

func TestAHintForTheMomentGoesAheadOfOthers(t *testing.T) {
	r := newRig(t)
	r.sim.Board.Notices = append(r.sim.Board.Notices,
		prompt.Notice{Kind: prompt.Hint, Text: "Some day."}, prompt.Notice{Kind: prompt.Hint, Text: "Duck!", Urgent: true})
	r.Wait(2)
	if want := []string{"Duck!", "Some day."}; !slices.Equal(r.hints.texts, want) {
		t.Errorf("the hints are %q", r.hints.texts)
	}
}
