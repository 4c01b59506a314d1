package level

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
)

func TestReachableStopsAtWalls(t *testing.T) {
	grid := world.NewGrid(5, 1)
	grid.Block(world.Cell{X: 3})
	l := Level{World: world.New(grid, 1)}
	l.Add(world.Actor{Pos: world.Cell{X: 2}.Centre()}, nil)
	if got := l.Reachable(); !slices.Equal(got, []world.Cell{{X: 2}, {X: 1}, {X: 0}}) {
		t.Errorf("reachable: %v", got)
	}
}

func TestChartShowsEachCellAtItsPoint(t *testing.T) {
	colourOf := func(c world.Cell) framebuf.Color { return framebuf.Color(1 + c.X + 7*c.Y) }
	chart := NewChart(world.NewGrid(7, 3), colourOf)
	for i := range 21 {
		cell := world.Cell{X: i % 7, Y: i / 7}
		if at := ChartPoint(cell.Centre()); chart.Pixel(at.X, at.Y) != colourOf(cell) {
			t.Errorf("cell %v is not at %v", cell, at)
		}
	}
}
