package script

import (
	"fmt"
	"image"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// elsewhere is the distance, in cells, to anything on another level.
const elsewhere = 9999

// spot is a place on a level. Two in the same cell are equal.
type spot struct {
	m *Machine
	world.Spot
}

var spotMethods definitions

var spotFunctions = functions{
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
		return starlark.MakeInt(elsewhere)
	}
	units := int64(from.Distance(to.Pos))
	return starlark.MakeInt64((units + int64(world.CellSize)/2) / int64(world.CellSize))
}

func squaredGap(a, b world.Pos) int64 {
	dx, dy := int64(a.X)-int64(b.X), int64(a.Y)-int64(b.Y)
	return dx*dx + dy*dy
}

// around returns the cells that are no more than length from at, along either axis.
func around(at world.Pos, length world.Unit) image.Rectangle {
	low, high := world.Pos{X: at.X - length, Y: at.Y - length}.Cell(), world.Pos{X: at.X + length, Y: at.Y + length}.Cell()
	return image.Rect(low.X, low.Y, high.X+1, high.Y+1)
}

// chart returns the spot's map, or nil if a save named a level that is no more.
func (s spot) chart() *world.Map {
	if maps := s.m.world.Defs.Maps; s.Level >= 0 && int(s.Level) < len(maps) {
		return maps[s.Level]
	}
	return nil
}

func (s spot) levelName() string {
	if chart := s.chart(); chart != nil {
		return chart.ID
	}
	return ""
}

func (s spot) onMap() bool {
	if s.chart() == nil {
		return false
	}
	width, height := s.chart().Grid.Size()
	return image.Point(s.Cell()).In(image.Rect(0, 0, width, height))
}

func (s spot) String() string {
	return fmt.Sprintf("spot(%q, %d, %d)", s.levelName(), s.Cell().X, s.Cell().Y)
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
	switch name {
	case "level":
		return starlark.String(s.levelName()), nil
	case "x":
		return starlark.MakeInt(s.Cell().X), nil
	case "y":
		return starlark.MakeInt(s.Cell().Y), nil
	case "indoors":
		return starlark.Bool(s.chart() != nil && s.chart().Indoors), nil
	case "free":
		return starlark.Bool(s.onMap() && !s.m.world.GridOf(s.Level).Blocked(s.Cell())), nil
	case "ground":
		if !s.onMap() || s.chart().Ground == nil {
			return starlark.String(""), nil
		}
		return starlark.String(s.chart().Ground(s.Cell())), nil
	}
	if d := spotMethods[name]; d != nil {
		return &native{m: s.m, definition: d, self: s}, nil
	}
	return nil, nil
}

func (s spot) AttrNames() []string {
	return []string{"distance", "free", "ground", "indoors", "level", "offset", "x", "y"}
}
