package path

import (
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes the properties' seed; -rapid.seed=0 tries fresh cases.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func drawGrid(t *rapid.T) (g *Grid, free Cell) {
	g = NewGrid(rapid.IntRange(4, 14).Draw(t, "width"), rapid.IntRange(4, 14).Draw(t, "height"))
	free = drawCell(t, g, 0)
	for i := range g.cells {
		c := g.cell(int32(i))
		g.Set(c, Blocked, rapid.IntRange(0, 9).Draw(t, "ground") > 5 && c != free)
	}
	return g, free
}

func drawCell(t *rapid.T, g *Grid, margin int) Cell {
	return Cell{
		rapid.IntRange(-margin, g.width-1+margin).Draw(t, "x"),
		rapid.IntRange(-margin, g.height-1+margin).Draw(t, "y"),
	}
}

func stepCost(g *Grid, a, b Cell) (cost int, legal bool) {
	if g.Blocked(b) || g.Blocked(Cell{a.X, b.Y}) || g.Blocked(Cell{b.X, a.Y}) {
		return 0, false
	}
	cost, legal = map[int64]int{1: straightCost, 2: diagonalCost}[distanceSquared(a, b)]
	return cost, legal
}

// naiveCosts relaxes every step until nothing improves.
func naiveCosts(g *Grid, from Cell) map[Cell]int {
	costs := map[Cell]int{from: 0}
	for improved := true; improved; {
		improved = false
		for a, soFar := range costs {
			for i := range 9 {
				b := Cell{a.X + i%3 - 1, a.Y + i/3 - 1}
				cost, legal := stepCost(g, a, b)
				if old, known := costs[b]; legal && (!known || soFar+cost < old) {
					costs[b], improved = soFar+cost, true
				}
			}
		}
	}
	return costs
}

func TestFindMatchesNaiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, from := drawGrid(t)
		costs, finder := naiveCosts(g, from), NewFinder(g)
		finder.search = math.MaxUint32 - 2 // the stamp wraps on the way
		for range 8 {
			to := drawCell(t, g, 2)
			route, reached := finder.Find(nil, from, to, math.MaxInt)
			if _, reachable := costs[to]; reached != reachable || route[0] != from {
				t.Fatalf("to %v: route %v, reached %v, reachable %v", to, route, reached, reachable)
			}
			total, end := 0, route[len(route)-1]
			for i, c := range route[1:] {
				cost, legal := stepCost(g, route[i], c)
				if !legal {
					t.Fatalf("illegal step from %v to %v", route[i], c)
				}
				total += cost
			}
			if total != costs[end] {
				t.Fatalf("route %v costs %d, want %d", route, total, costs[end])
			}
			for c := range costs {
				if distanceSquared(c, to) < distanceSquared(end, to) {
					t.Fatalf("ended at %v, but %v is nearer to %v", end, c, to)
				}
			}
		}
	})
}

func TestNearestFreeIsNearest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, _ := drawGrid(t)
		c := drawCell(t, g, 20)
		got, found := g.NearestFree(c)
		if !found || g.Blocked(got) {
			t.Fatalf("got %v, %v", got, found)
		}
		for i := range g.cells {
			if other := g.cell(int32(i)); !g.Blocked(other) && distanceSquared(other, c) < distanceSquared(got, c) {
				t.Fatalf("got %v, but %v is nearer to %v", got, other, c)
			}
		}
	})
	if c, found := NewGrid(0, 0).NearestFree(Cell{}); found {
		t.Errorf("an empty grid has the free cell %v", c)
	}
}

func TestFindStopsAtItsLimit(t *testing.T) {
	route, reached := NewFinder(NewGrid(50, 1)).Find(nil, Cell{}, Cell{49, 0}, 3)
	if want := []Cell{{0, 0}, {1, 0}, {2, 0}}; reached || !slices.Equal(route, want) {
		t.Errorf("got %v, %v; want %v, false", route, reached, want)
	}
}

func TestFindAllocatesNothing(t *testing.T) {
	g := NewGrid(40, 40)
	for y := range 39 {
		g.Set(Cell{20, y}, Blocked, true)
	}
	finder, route := NewFinder(g), make([]Cell, 0, 200)
	if n := testing.AllocsPerRun(5, func() { finder.Find(route, Cell{}, Cell{39, 0}, 2000) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestSmoothedRoutesStayOffWalls(t *testing.T) {
	const radius = 64
	rapid.Check(t, func(t *rapid.T) {
		g, from := drawGrid(t)
		cells, _ := NewFinder(g).Find(nil, from, drawCell(t, g, 0), math.MaxInt)
		var points []Point
		for _, c := range cells {
			points = append(points, c.Centre())
		}
		points = g.Smooth(points, radius, nil)
		if points[0] != from.Centre() || points[len(points)-1] != cells[len(cells)-1].Centre() {
			t.Fatalf("%v lost an end of %v", points, cells)
		}
		for i, b := range points[1:] {
			a := points[i]
			for n := range 500 {
				x, y := a.X+(b.X-a.X)*n/500, a.Y+(b.Y-a.Y)*n/500
				for _, corner := range []Point{{-radius, -radius}, {radius - 1, -radius}, {-radius, radius - 1}, {radius - 1, radius - 1}} {
					if c := (Cell{(x + corner.X) >> cellShift, (y + corner.Y) >> cellShift}); g.Blocked(c) {
						t.Fatalf("the leg from %v to %v overlaps %v", a, b, c)
					}
				}
			}
		}
	})
}

func TestSmoothStraightensOpenGround(t *testing.T) {
	a, b := Cell{0, 0}.Centre(), Cell{3, 1}.Centre()
	got := NewGrid(4, 2).Smooth([]Point{a, Cell{1, 1}.Centre(), Cell{2, 1}.Centre(), b}, 64, nil)
	if !slices.Equal(got, []Point{a, b}) {
		t.Errorf("got %v", got)
	}
}
