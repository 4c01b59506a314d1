package script

import (
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// otherLevelDistance is the distance, in cells, to anything on another level.
const otherLevelDistance = 9999

// spot is a place on a level. Two in the same cell are equal.
type spot struct {
	m *Machine
	world.Spot
}

var spotAttributes = map[string]func(w *world.World, at world.Spot) starlark.Value{
	"level": func(w *world.World, at world.Spot) starlark.Value { return starlark.String(levelName(w, at.Level)) },
	"x":     func(_ *world.World, at world.Spot) starlark.Value { return starlark.MakeInt(at.Cell().X) },
	"y":     func(_ *world.World, at world.Spot) starlark.Value { return starlark.MakeInt(at.Cell().Y) },
	"indoors": func(w *world.World, at world.Spot) starlark.Value {
		return starlark.Bool(mapOf(w, at.Level) != nil && mapOf(w, at.Level).Indoors)
	},
	"free": func(w *world.World, at world.Spot) starlark.Value {
		return starlark.Bool(onMap(w, at) && !w.GridOf(at.Level).Blocked(at.Cell()))
	},
	"ground": func(w *world.World, at world.Spot) starlark.Value { return starlark.String(w.Ground(at)) },
}

var spotMethods = functions{
	"offset(dx, dy)": func(c call) starlark.Value {
		at := c.self().spot()
		cell := at.Cell()
		at.X += world.Unit(c.arg(0).between(-maxCells-cell.X, maxCells-cell.X)) * world.CellSize
		at.Y += world.Unit(c.arg(1).between(-maxCells-cell.Y, maxCells-cell.Y)) * world.CellSize
		at.Z = 0
		return spot{c.Machine, at}
	},
	"distance(other)": distance,
}

func distance(c call) starlark.Value {
	from, to := c.self().spot(), c.arg(0).spot()
	if from.Level != to.Level {
		return starlark.MakeInt(otherLevelDistance)
	}
	units := int64(from.Distance(to.Pos))
	return starlark.MakeInt64((units + int64(world.CellSize)/2) / int64(world.CellSize))
}

func squaredDistance(a, b world.Pos) int64 {
	dx, dy := int64(a.X)-int64(b.X), int64(a.Y)-int64(b.Y)
	return dx*dx + dy*dy
}

// mapOf returns nil for a level that a save named and that is no more.
func mapOf(w *world.World, level world.LevelID) *world.Map {
	if level >= 0 && int(level) < len(w.Defs.Maps) {
		return w.Defs.Maps[level]
	}
	return nil
}

func levelName(w *world.World, level world.LevelID) string {
	if m := mapOf(w, level); m != nil {
		return m.ID
	}
	return ""
}

func onMap(w *world.World, at world.Spot) bool {
	m := mapOf(w, at.Level)
	return m != nil && at.Cell().In(m.Grid.Bounds())
}

func (s spot) String() string {
	return fmt.Sprintf("spot(%q, %d, %d)", levelName(s.m.world, s.Level), s.Cell().X, s.Cell().Y)
}

func (s spot) Type() string         { return "spot" }
func (s spot) Freeze()              {}
func (s spot) Truth() starlark.Bool { return true }

func (s spot) Hash() (uint32, error) {
	hash := (uint32(s.Level)<<26 ^ uint32(s.Cell().Y)<<13 ^ uint32(s.Cell().X)) * 0x9e3779b1
	return hash ^ hash>>16, nil // a dict goes by the low bits
}

func (s spot) CompareSameType(op syntax.Token, v starlark.Value, _ int) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("spot %s spot not implemented", op)
	}
	other := v.(spot)
	return (s.Level == other.Level && s.Cell() == other.Cell()) == (op == syntax.EQL), nil
}

func (s spot) Attr(name string) (starlark.Value, error) {
	if get := spotAttributes[name]; get != nil {
		return get(s.m.world, s.Spot), nil
	}
	return s.m.bind(spotMembers[name], s), nil
}

func (s spot) AttrNames() []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(spotAttributes)), maps.Keys(spotMembers))
	slices.Sort(names)
	return names
}
