package sight

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

func cell(x, y int) image.Rectangle { return image.Rect(x, y, x+1, y+1) }

// newHouse reads the house's walls (#), windows (w), doors (o) and trees glued to the
// ground (t). The extra props come first.
func newHouse(props ...Prop) *Map {
	rows := strings.Fields(house)
	bounds := image.Rect(0, 0, len(rows[0]), len(rows))
	walls := map[byte]Flags{'#': BlocksSight, 'w': Window, 'o': BlocksSight | Window}
	ground := make([]Flags, bounds.Dx()*bounds.Dy())
	for i := range ground {
		at := image.Pt(i%bounds.Dx(), i/bounds.Dx())
		letter := rows[at.Y][at.X]
		if letter == 't' {
			ground[i] = Faux
		}
		p := Prop{Cells: cell(at.X, at.Y), Flags: walls[letter], Door: letter == 'o'}
		for arm, step := range Steps {
			if next := at.Add(step); letter == '#' && next.In(bounds) && walls[rows[next.Y][next.X]] != 0 {
				p.Shape |= 1 << arm
			}
		}
		if p.Flags != 0 {
			props = append(props, p)
		}
	}
	return NewMap(bounds.Dx(), bounds.Dy(), ground, props)
}

const house = `
.........
.#######.
.#..#..#.
.#.t#..w.
.#..#..#.
.##o####.
.........`

func lookFrom(m *Map, x, y int) *Eye {
	e := NewEye(m, image.Point{})
	e.Look(world.Cell{X: x, Y: y}, image.Rectangle{}, false)
	return e
}

func (e *Eye) wallAt(x, y int) uint8 {
	return e.Switches[slices.IndexFunc(e.m.props, func(p Prop) bool { return p.Flags != 0 && p.Cells == cell(x, y) })]
}

func TestWindowsAreClearOnlyFromBesideThem(t *testing.T) {
	for _, c := range []struct {
		x, y                 int
		west, east, outdoors bool
	}{
		{0, 0, false, false, true}, {8, 2, false, false, true}, {8, 3, false, true, true},
		{5, 3, false, true, false}, {6, 3, false, true, true}, {3, 6, false, false, true},
		{3, 5, true, false, true}, {2, 2, true, false, false},
	} {
		e := lookFrom(newHouse(), c.x, c.y)
		got := [3]bool{e.Sees(world.Cell{X: 2, Y: 2}), e.Sees(world.Cell{X: 5, Y: 2}), e.Sees(world.Cell{X: 0, Y: 3})}
		if want := [3]bool{c.west, c.east, c.outdoors}; got != want {
			t.Errorf("from %d,%d the two rooms and the outdoors are seen %v, want %v", c.x, c.y, got, want)
		}
	}
}

func TestWallsAreReshaped(t *testing.T) {
	for name, c := range map[string]struct {
		from, wall image.Point
		want       uint8
	}{
		"a T from above its bar is straight":  {image.Pt(4, 0), image.Pt(4, 1), uint8(South)},
		"its stem is gone":                    {image.Pt(4, 0), image.Pt(4, 2), Hidden},
		"from one room it is a corner":        {image.Pt(2, 2), image.Pt(4, 1), uint8(East)},
		"from both sides it is whole":         {image.Pt(8, 3), image.Pt(4, 1), Whole},
		"a door stays shut for one beside it": {image.Pt(3, 6), image.Pt(3, 5), Whole},
	} {
		if got := lookFrom(newHouse(), c.from.X, c.from.Y).wallAt(c.wall.X, c.wall.Y); got != c.want {
			t.Errorf("%s: got state %d, want %d", name, got, c.want)
		}
	}
}

// uniform gives one state to the props that it chooses.
type uniform struct {
	m        *Map
	chooses  func(Prop) bool
	state    State
	revision int
}

func (u *uniform) Revision() int { return u.revision }

func (u *uniform) State(index int32) State {
	if u.chooses(u.m.props[index]) {
		return u.state
	}
	return State{}
}

func TestSightPassesOnlyOpenDoors(t *testing.T) {
	m := newHouse()
	e, doors := NewEye(m, image.Point{}), &uniform{m: m, chooses: func(p Prop) bool { return p.Door }}
	e.Fixtures = doors
	for _, state := range []State{{}, {Ajar, true}, {Hidden, false}, {Hidden, true}, {}} {
		doors.state, doors.revision = state, doors.revision+1
		for _, from := range []world.Cell{{}, {X: 3, Y: 6}, {}} {
			e.Look(from, image.Rectangle{}, false)
			if inside := e.Sees(world.Cell{X: 2, Y: 2}); inside != state.Open || e.wallAt(3, 5) != state.Switch {
				t.Errorf("%+v from %v: the room is seen: %v; the door's switch is %d", state, from, inside, e.wallAt(3, 5))
			}
		}
	}
}

func TestAFixtureShowsItsAspectOnlyInSight(t *testing.T) {
	m := newHouse(Prop{Cells: cell(2, 3)})
	e := NewEye(m, image.Point{})
	e.Fixtures = &uniform{m: m, chooses: func(p Prop) bool { return p.Flags == 0 }, state: State{Switch: Hidden + 3}}
	for from, want := range map[world.Cell]uint8{{}: Hidden, {X: 2, Y: 2}: Hidden + 3} {
		if e.Look(from, image.Rectangle{}, false); e.Switches[0] != want {
			t.Errorf("from %v: %d, want %d", from, e.Switches[0], want)
		}
	}
}

func TestPropsOnTheFarSideAreRemoved(t *testing.T) {
	m := newHouse(Prop{Cells: cell(4, 3), Front: East}, Prop{Cells: image.Rect(5, 2, 7, 3)}, Prop{Cells: cell(4, 2)})
	for from, want := range map[image.Point][4]uint8{ // a ladder, a table, a thing on top of the wall, the tree
		{2, 2}: {Hidden, Hidden, Whole, Whole}, {5, 4}: {Whole, Whole, Whole, Hidden}, {0, 0}: {Hidden, Hidden, Hidden, Hidden},
	} {
		s := lookFrom(m, from.X, from.Y).Switches
		if got := [4]uint8{s[0], s[1], s[2], s[m.FauxSwitch(world.Cell{X: 3, Y: 3})]}; got != want {
			t.Errorf("from %v: %v, want %v", from, got, want)
		}
	}
}

func TestAFaceShowsWithTheWallThatItStandsOn(t *testing.T) {
	partition := image.Rect(4, 2, 5, 4)
	m := newHouse(Prop{Cells: partition, Face: true}, Prop{Cells: partition})
	for from, want := range map[image.Point][2]uint8{{2, 2}: {Whole, Hidden}, {0, 0}: {Hidden, Hidden}} {
		if got := [2]uint8(lookFrom(m, from.X, from.Y).Switches); got != want {
			t.Errorf("from %v a face and a plain prop are %v, want %v", from, got, want)
		}
	}
}

func TestXRaySeesThroughWalls(t *testing.T) {
	e := lookFrom(newHouse(), 0, 0)
	e.Look(world.Cell{}, image.Rectangle{}, true)
	if !e.Sees(world.Cell{X: 2, Y: 2}) || slices.Max(e.Switches) != Whole {
		t.Errorf("something is still hidden: %v", e.Switches)
	}
}

// maze has walls on about a third of its cells, and a prop on a fifth. Its
// north-west part does not depend on its size.
func maze(side int) *Map {
	ground, props := make([]Flags, side*side), []Prop(nil)
	for y := range side {
		random := rand.New(rand.NewPCG(uint64(y), 1))
		for x := range side {
			if ground[y*side+x] = [...]Flags{BlocksSight, BlocksSight | Faux, 0, 0, 0, 0}[random.IntN(6)]; random.IntN(5) == 0 {
				props = append(props, Prop{Cells: cell(x, y)})
			}
		}
	}
	return NewMap(side, side, ground, props)
}

func naiveSight(m *Map, from image.Point, field image.Rectangle) map[image.Point]bool {
	reached, seen := map[image.Point]bool{from: true}, map[image.Point]bool{}
	for queue := []image.Point{from}; len(queue) > 0; queue = queue[1:] {
		for i := range 9 {
			seen[queue[0].Add(image.Pt(i%3-1, i/3-1))] = true
		}
		for _, step := range Steps {
			if next := queue[0].Add(step); next.In(field) && next.In(m.bounds) && m.Flags(world.Cell(next))&opaque == 0 && !reached[next] {
				reached[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func TestAWanderingEyeAgreesWithANaiveOneAndAFreshOne(t *testing.T) {
	m, random := maze(200), rand.New(rand.NewPCG(1, 2))
	e := NewEye(m, image.Point{})
	for range 40 {
		from := image.Pt(random.IntN(200), random.IntN(200))
		screen := image.Rect(-random.IntN(80), -random.IntN(30), 1+random.IntN(80), 1+random.IntN(30)).Add(from)
		e.Look(world.Cell(from), screen, false)
		field := screen.Union(world.Cell(from).Around(Range))
		want := naiveSight(m, from, field)
		for i := range field.Dx() * field.Dy() {
			at := field.Min.Add(image.Pt(i%field.Dx(), i/field.Dx()))
			inRow := e.Row(world.Cell{X: at.X - i%64, Y: at.Y})>>(i%64)&1 != 0
			if e.Sees(world.Cell(at)) != want[at] || inRow != want[at] {
				t.Fatalf("from %v over %v, seeing %v should be %v", from, field, at, want[at])
			}
		}
		fresh := NewEye(m, image.Point{})
		if fresh.Look(world.Cell(from), screen, false); !slices.Equal(e.Switches, fresh.Switches) {
			t.Fatalf("from %v the switches depend on earlier looks", from)
		}
	}
}

func TestTheNeighbourhoodFollowsTheCoarseGridWhateverTheLevelsSize(t *testing.T) {
	small, large := lookFrom(maze(64), 20, 20), lookFrom(maze(512), 20, 20)
	if a, b := len(small.neighbourhood.props), len(large.neighbourhood.props); a == 0 || a != b {
		t.Errorf("%d props in a small level, and %d in a large one", a, b)
	}
	rebuilds := 0
	for x := 21; x <= 20+4*chunkSide; x++ {
		before := large.neighbourhood.clear.area
		if large.Look(world.Cell{X: x, Y: 20}, image.Rectangle{}, false); large.neighbourhood.clear.area != before {
			rebuilds++
		}
	}
	if rebuilds != 8 {
		t.Errorf("%d rebuilds in crossing four lines of the grid with each of two edges", rebuilds)
	}
}

func TestLookingAllocatesNothing(t *testing.T) {
	e := NewEye(maze(200), image.Pt(71, 71))
	walk := func() {
		for i := range 200 {
			e.Look(world.Cell{X: i, Y: i}, world.Cell{X: i, Y: i}.Around(35), false)
		}
	}
	room := [2]int{cap(e.neighbourhood.props), cap(e.seen.words)}
	if n := alloctest.Count(walk); n != 0 || room != [2]int{cap(e.neighbourhood.props), cap(e.seen.words)} {
		t.Errorf("%v allocations, or the first walk needed more room", n)
	}
}

// BenchmarkLook takes a step each time, as a walker does about every ninth tick.
func BenchmarkLook(b *testing.B) {
	for _, side := range []int{128, 1024} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			e := NewEye(maze(side), image.Pt(50, 50))
			for i := 0; b.Loop(); i++ {
				from := image.Pt(32+i%64, 64)
				e.Look(world.Cell(from), world.Cell(from).Around(24), false)
			}
		})
	}
}
