package autoplay

import (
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
	p.until("the opening to end", func() bool { return s.Board.Scene == nil })
	if took := time.Duration(s.Steps) * world.TickMillis * time.Millisecond; took < 15*time.Second || took > 25*time.Second {
		t.Errorf("it takes %v", took)
	}
	p.want(s.Hash() == begin(t).Hash(), "that skipping it gives the same world")
	p.want(s.World.Within(world.Hero, p.named("brandt"), 4*world.CellSize), "that Brandt is near")
}
