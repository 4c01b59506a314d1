package path

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// penalties is a traveller that lets a route end anywhere in its goal.
type penalties map[Cell]int

func (t penalties) Penalty(c Cell) int { return t[c] }

func (penalties) Ends(Cell) bool { return true }

func only(c Cell) image.Rectangle { return image.Rect(c.X, c.Y, c.X+1, c.Y+1) }

func TestRegionsAgreeWithASearchAsTheGridChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := drawGrid(t)
		regions, finder, traveller := NewRegions(g), NewFinder(g), penalties{}
		for range 40 {
			c, change := drawCell(t, g, 0), rapid.IntRange(0, 5).Draw(t, "change")
			g.Set(c, Blocked, change < 2)
			g.Set(c, Gate, change > 3)
			g.Set(c, Marked, change > 3)
			traveller[c] = 4 - change // a gate is free or Barred
			regions.Update(c)

			from := drawCell(t, g, 0)
			regions.Start(traveller, from)
			for range 4 {
				to := drawCell(t, g, 1)
				if route := finder.Seek(nil, from, only(to), traveller); regions.Reaches(to) != (len(route) > 0) {
					t.Fatalf("from %v to %v the route is %v", from, to, route)
				}
			}
		}
	})
}

func TestSeekPaysAPenaltyOnlyToSaveMore(t *testing.T) {
	g, booth := NewGrid(5, 3), Cell{2, 0}
	g.Set(Cell{2, 1}, Blocked, true)
	g.Set(booth, Marked, true)
	for penalty, pays := range map[int]bool{1: true, 9: false} {
		if route := NewFinder(g).Seek(nil, Cell{}, only(Cell{4, 0}), penalties{booth: penalty}); slices.Contains(route, booth) != pays {
			t.Errorf("penalty %d: %v", penalty, route)
		}
	}
}

func TestAnObstacleInTheOpenLeavesRegionsAlone(t *testing.T) {
	g := NewGrid(5, 5)
	regions := NewRegions(g)
	for _, blocked := range []bool{true, false} {
		g.Set(Cell{2, 2}, Blocked, blocked)
		if regions.Update(Cell{2, 2}); regions.stale {
			t.Errorf("blocked %v: the map must be labelled again", blocked)
		}
	}
}
