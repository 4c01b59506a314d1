package siege

import (
	"image"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// A door starts to open with the hero this many pixels away, and is wide open at doorNear.
const doorFar, doorNear = 104, 56

// switches lifts roofs and opens doors. They depend only on where the hero is, and with all at 0 the level is as it was saved.
type switches struct {
	origin  image.Point
	values  []uint8
	filters map[int]int32         // the switch of each
	areas   map[image.Point]int32 // the switch that each tile turns on
	doors   []door
}

type door struct {
	at     image.Point
	steps  int
	number int32
}

func (s *switches) add() int32 {
	s.values = append(s.values, 0)
	return int32(len(s.values) - 1)
}

func (s *switches) filter(id int) int32 {
	if _, known := s.filters[id]; !known {
		s.filters[id] = s.add()
	}
	return s.filters[id]
}

// roof hides scenery in the area of its filter. With a negative one, it shows only there.
func (s *switches) roof(filter int) scene.Condition {
	switch {
	case filter > 0:
		return scene.Condition{Switch: s.filter(filter), States: 1 << 0}
	case filter < 0:
		return scene.Condition{Switch: s.filter(-filter), States: 1 << 1}
	}
	return scene.Condition{}
}

func (s *switches) area(filter int, tiles []siege.AreaCell) {
	for _, tile := range tiles {
		s.areas[tile.At] = s.filter(filter)
	}
}

// door returns a switch that runs from 0, shut, to steps.
func (s *switches) door(at image.Point, steps int) int32 {
	s.doors = append(s.doors, door{at, steps, s.add()})
	return s.doors[len(s.doors)-1].number
}

func (s *switches) at(hero world.Pos) []uint8 {
	clear(s.values)
	feet := view.Project(hero)
	on := feet.Sub(s.origin)
	if number, inside := s.areas[image.Pt(on.X/siege.TileWidth, on.Y/siege.TileHeight)]; inside {
		s.values[number] = 1
	}
	for _, d := range s.doors {
		if way := feet.Sub(d.at); way.In(image.Rect(-doorFar, -doorFar, doorFar, doorFar)) {
			open := d.steps * (doorFar - procgen.Sqrt(way.X*way.X+4*way.Y*way.Y)) / (doorFar - doorNear)
			s.values[d.number] = uint8(min(max(open, 0), d.steps))
		}
	}
	return s.values
}
