package game

import (
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/theatre"
)

// Play starts the living game.
func Play(sc *scenario.Scenario, s *sim.Sim, opt Options) (*Game, error) {
	t, err := theatre.New(sc, s.World)
	if err != nil {
		return nil, err
	}
	l, err := t.Level()
	if err != nil {
		return nil, err
	}
	g, err := New(l, opt)
	if err != nil {
		return nil, err
	}
	g.sim = s
	return g, nil
}

// Sim returns the world being played, which a load replaces. It is nil in a game from New.
func (g *Game) Sim() *sim.Sim { return g.sim }
