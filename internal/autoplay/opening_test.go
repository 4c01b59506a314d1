package autoplay

import (
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
)

func TestTheOpeningPlaysByItselfAndLeavesBrandtAtHand(t *testing.T) {
	s, err := sim.New(content.Scenario().Content, *firstSeed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	p := &player{Sim: s, fail: t.Fatalf}
	p.want(AsksOfGrowth(s.Board.Question) && strings.Contains(s.Board.Question.Text, "+10 health"), "that the calling is asked first, with its numbers")
	p.grow()
	p.until("the opening to end", func() bool { return s.Board.Scene == nil })
	if took := time.Duration(s.Steps) * world.TickMillis * time.Millisecond; took < 15*time.Second || took > 25*time.Second {
		t.Errorf("it takes %v", took)
	}
	p.want(s.Hash() == begin(t).Hash(), "that skipping it gives the same world")
	p.want(s.World.Within(world.Hero, p.named("brandt"), 4*world.CellSize), "that Brandt is near")
}

func TestBrandtAsksTheCallingOfOneWhoSkippedIt(t *testing.T) {
	s, err := sim.New(content.Scenario().Content, *firstSeed)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	p := &player{Sim: s, fail: t.Fatalf}
	s.Do(sim.Command{Verb: sim.Cancel})
	p.wait(30)
	p.want(s.Board.Scene == nil && p.count("pikeman") == 0, "that one Esc leads to play")
	p.ask("brandt")
	p.want(p.count("pikeman") == 1, "that he has asked")
}
