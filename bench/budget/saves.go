//go:build linux

package main

import (
	"errors"
	"fmt"

	"github.com/sapper-engine/sapper/engine/schedule"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/content"
)

// approach is how many cells the hero walks before taking a way, which lets the level before it settle.
const approach = 4

// doorstep returns a game in which the hero is walking to a way into a level, from the first level that has one.
func doorstep(level string, clock world.Time) (s *sim.Sim, err error) {
	sc := content.Scenario()
	if s, err = sim.New(sc.Content, 1); err != nil {
		return nil, err
	}
	w := s.World
	w.Clock = clock
	for from := range sc.Places {
		for _, id := range w.Ways(world.LevelID(from)) {
			if to := w.Prop(w.Named(w.Prop(id).Egg.To)); to != nil && w.Defs.Maps[to.Spot.Level].ID == level && walkTo(w, id) {
				return s, nil
			}
		}
	}
	s.Close()
	return nil, fmt.Errorf("%s: %w", level, errNoWay)
}

var errNoWay = errors.New("no open way leads there")

func walkTo(w *world.World, way world.PropID) bool {
	for cells := world.Unit(approach); cells > 0; cells-- {
		for _, side := range [...][2]world.Unit{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			at := w.Prop(way).Spot
			at.X, at.Y = at.X+side[0]*cells*world.CellSize, at.Y+side[1]*cells*world.CellSize
			if !w.GridOf(at.Level).Blocked(at.Cell()) && w.Place(world.Hero, at) == nil && w.RouteTo(world.Hero, way, 0) && w.Walking(0) {
				return true
			}
		}
	}
	return false
}

// meeting returns a game in which the hero stands beside a named person, who waits to be spoken to.
func meeting() (*sim.Sim, error) {
	s, err := sim.New(content.Scenario().Content, 1)
	if err != nil {
		return nil, err
	}
	w := s.World
	for c := range w.Characters() {
		if at := w.Locate(c.ID); c.ID != world.Hero && at.Level == w.Actors[0].Level {
			at.X += world.CellSize * 3 / 4
			if w.Place(world.Hero, at) == nil && w.Within(world.Hero, c.ID, world.Reach) {
				w.Face(0, w.Locate(c.ID).Pos)
				stay := schedule.Task{Kind: schedule.Act, Action: world.Stand, Ticks: int(world.Hour)}
				return s, s.Planner.Interrupt(c.ID, schedule.Job{Name: "wait", Tasks: []schedule.Task{stay}})
			}
		}
	}
	s.Close()
	return nil, errors.New("there is nobody to talk to")
}
