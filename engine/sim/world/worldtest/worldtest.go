// Package worldtest builds small worlds from maps drawn in text, for tests.
package worldtest

import (
	"errors"
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Lock is the number of the lock on a door drawn as L.
const Lock = 1

// Builder gathers definitions. Its methods panic on an unknown id, and the
// pointers that Prop, Egg and Way return last until the next of those calls.
type Builder struct{ *world.Defs }

// New returns a builder with no levels and one person, "hero", who starts at the mark "@".
//
// The objects are door, table, chair, bed, chest, trap, sack, coin, key, apple,
// sword, axe and cooking. The species are human (neutral, opens doors), wolf
// (evil) and deer (chaotic). The hero is good.
func New() *Builder {
	b := &Builder{&world.Defs{Objects: map[string]*world.Object{}, Species: map[string]*world.Species{}, Start: 8 * world.Hour}}
	for _, o := range []world.Object{
		{ID: "door", Fixed: true, Solid: true, Door: true},
		{ID: "table", Fixed: true, Solid: true, Surface: 3 * world.CellSize / 4},
		{ID: "chair", Fixed: true, Solid: true, Surface: world.CellSize / 2},
		{ID: "bed", Fixed: true, Solid: true, Surface: world.CellSize / 2, Size: [2]int{1, 2}},
		{ID: "chest", Fixed: true, Solid: true, Holds: 8},
		{ID: "trap", Fixed: true},
		{ID: "sack", Holds: 4},
		{ID: "coin", Stacks: true},
		{ID: "key", Key: true},
		{ID: "apple"},
		{ID: "sword", Slot: "hand"},
		{ID: "axe", Slot: "hand"},
		{ID: "cooking", Skill: true},
	} {
		o.Name, o.Size = o.ID, [2]int{max(o.Size[0], 1), max(o.Size[1], 1)}
		b.Objects[o.ID] = &o
	}
	for _, s := range []world.Species{
		{ID: "human", Doors: true},
		{ID: "wolf", Behaviour: world.Evil},
		{ID: "deer", Behaviour: world.Chaotic},
	} {
		s.Name, s.Outfits, s.Speed, s.Sight, s.Stats = s.ID, []string{s.ID}, 32, 8, map[string]int{"health": 20}
		b.Species[s.ID] = &s
	}
	b.Person("hero", "@").Behaviour = world.Good
	return b
}

var drawn = map[rune]string{'+': "door", '/': "door", 'L': "door", 'T': "table", 'H': "chair", 'C': "chest"}

// Level adds a level drawn as rows of equal length:
//
//	#  wall       +  shut door     T  table
//	~  water      /  open door     H  chair
//	.  floor      L  locked door   C  chest
//
// Any other character is floor with a mark of that name. Use At to find the unnamed props.
func (b *Builder) Level(id string, rows ...string) *world.Map {
	m := &world.Map{ID: id, Title: id, Grid: world.NewGrid(len(rows[0]), len(rows))}
	symbol := func(c world.Cell) byte {
		if c.Y < 0 || c.Y >= len(rows) || c.X < 0 || c.X >= len(rows[c.Y]) {
			return '#'
		}
		return rows[c.Y][c.X]
	}
	m.Opaque = func(c world.Cell) bool { return symbol(c) == '#' }
	m.Terrain = terrain(symbol)
	b.Maps = append(b.Maps, m)
	for y, row := range rows {
		for x, r := range row {
			switch {
			case r == '#', r == '~':
				m.Grid.Block(world.Cell{X: x, Y: y})
			case r == '/':
				b.Prop(id, "door", "", x, y).Aspect = 1
			case r == 'L':
				door := b.Prop(id, "door", "", x, y)
				door.D1, door.D2 = Lock, 1
			case drawn[r] != "":
				b.Prop(id, drawn[r], "", x, y)
			case r != '.':
				b.Egg(id, string(r), world.Egg{Kind: world.MarkEgg, Area: image.Rect(x, y, x+1, y+1)})
			}
		}
	}
	return m
}

// Prop places an object, facing south, with the north-west cell of its footprint at x, y.
func (b *Builder) Prop(level, object, name string, x, y int) *world.Placement {
	o := b.Objects[object]
	return b.place(level, world.Placement{Object: o, Name: name}, image.Rect(x, y, x+o.Size[0], y+o.Size[1]))
}

// Egg places an egg in the middle of its area. A Chance of 0 is taken as 100.
func (b *Builder) Egg(level, name string, egg world.Egg) *world.Placement {
	if egg.Chance == 0 {
		egg.Chance = 100
	}
	return b.place(level, world.Placement{Egg: &egg, Name: name, Hidden: true}, egg.Area)
}

// Way makes the cell x, y lead to the mark called to.
func (b *Builder) Way(level string, x, y int, to string) *world.Placement {
	return b.Egg(level, "", world.Egg{Kind: world.WayEgg, Area: image.Rect(x, y, x+1, y+1), To: to})
}

func (b *Builder) place(level string, p world.Placement, cells image.Rectangle) *world.Placement {
	middle := cells.Min.Add(cells.Max).Mul(int(world.CellSize / 2))
	for _, m := range b.Maps {
		if m.ID == level {
			p.Origin, p.Facing, p.Pos = len(m.Props)+1, world.South, world.Pos{X: world.Unit(middle.X), Y: world.Unit(middle.Y)}
			m.Props = append(m.Props, p)
			return &m.Props[len(m.Props)-1]
		}
	}
	panic("worldtest: no level " + level)
}

// Person adds a neutral human who starts at a mark, and whose schedule has their id.
func (b *Builder) Person(id, at string) *world.Person {
	p := &world.Person{ID: id, Name: id, Species: b.Species["human"], Outfit: id, Age: 100, At: at}
	if len(b.People) > 0 {
		p.Schedule = id
	}
	b.People = append(b.People, p)
	return p
}

// Goods describes count of an object, with other goods inside it.
func (b *Builder) Goods(object string, count int, inside ...world.Goods) world.Goods {
	return world.Goods{Object: b.Objects[object], Count: count, Chance: 100, Inside: inside}
}

// World creates a world from the definitions so far, with the seed 1.
func (b *Builder) World(t testing.TB) *world.World {
	t.Helper()
	w, err := world.Create(b.Defs, 1)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// Spot returns the middle of a cell.
func Spot(level world.LevelID, x, y int) world.Spot {
	return world.Spot{Level: level, Pos: world.Cell{X: x, Y: y}.Centre()}
}

// At returns the first prop on a cell that is not an egg, or NoProp.
func At(w *world.World, level world.LevelID, x, y int) world.PropID {
	for _, id := range w.AppendPropsIn(nil, level, image.Rect(x, y, x+1, y+1)) {
		if w.Prop(id).Egg == nil {
			return id
		}
	}
	return world.NoProp
}

// terrain is a world.Terrain with no layers, whose ground is floor or water. It gives the symbol of each cell.
type terrain func(world.Cell) byte

func (t terrain) Ground(edits world.GroundEdits, at world.Cell) string {
	if name, edited := edits[world.TileKey{Cell: at}]; edited {
		return name
	} else if t(at) == '~' {
		return "water"
	}
	return "floor"
}

func (terrain) Tile(world.GroundEdits, world.TileKey) (string, error) {
	return "", errors.ErrUnsupported
}

func (t terrain) Check(_ world.GroundEdits, at world.TileKey, tile string) (key world.TileKey, usual bool, work int64, err error) {
	if at.Layer != "" || tile != "floor" && tile != "water" {
		err = errors.ErrUnsupported
	}
	return at, tile == t.Ground(nil, at.Cell), 1, err
}

func (t terrain) Around(edits world.GroundEdits, at world.Cell, each func(world.Cell, world.Footing)) (work int64) {
	each(at, world.Footing{Blocked: t(at) == '#' || t.Ground(edits, at) == "water", Opaque: t(at) == '#'})
	return 1
}
