package levelbuild

import (
	"strings"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/procgen"
)

const (
	shapes     = 16
	northSouth = sight.North | sight.South
	eastWest   = sight.East | sight.West
)

// shapeNames gives the suffix of a junction's clip by its sight.Shape.
var shapeNames = strings.Fields("post n e ne s ns es nes w nw ew new sw nsw esw nesw")

// shapeAt returns the arms of a wall. Fences join only fences.
func (m wallMap) shapeAt(at world.Cell) (shape sight.Shape) {
	for i, step := range sight.Steps {
		if next, walled := m[world.Cell{X: at.X + step.X, Y: at.Y + step.Y}]; walled && next.Fence == m[at].Fence {
			shape |= 1 << i
		}
	}
	return shape
}

// addTo adds a prop for each wall but the doors, with a look for each shape that sight can give it.
func (m wallMap) addTo(list *staticList, cells *cellMap) {
	for at := range world.CellsOf(cells.bounds) {
		w, walled := m[at]
		if !walled || w.door {
			continue
		}
		prop, shape, states := sight.Prop{Cells: at.Around(0)}, m.shapeAt(at), inSight
		if !w.Fence {
			prop.Flags = w.flags
		}
		if w.joins && prop.Flags != 0 {
			prop.Shape = shape
			for lost := sight.Shape(1); lost < shapes; lost++ {
				if left := shape.Reshaped(lost); lost&^shape == 0 && left != shape {
					list.addLook(w.model(left, at), cornerOf(at), 1<<lost)
					states &^= 1 << lost
				}
			}
		}
		list.addLook(w.model(shape, at), cornerOf(at), states)
		list.props = append(list.props, prop)
		if cells.opaque[cells.index(at)] = hasWall; prop.Flags != 0 {
			cells.opaque[cells.index(at)] |= stopsSight
		}
		cells.claim(prop.Cells, footprint{Open: w.passes}.occupant(building))
	}
}

// addDoor adds one that takes its two looks from the wall that it stands in.
func (m wallMap) addDoor(list *staticList, at world.Cell) {
	w, prop := m[at], sight.Prop{Cells: at.Around(0)}
	if !w.Fence {
		prop.Flags, prop.Door = sight.BlocksSight, true
	}
	for aspect, piece := range [...]string{"shut", "open"} {
		w.wallPiece = wallPieces[piece]
		list.addLook(w.model(m.shapeAt(at), at), cornerOf(at), statesOf(aspect))
	}
	list.props = append(list.props, prop)
}

// model gives a piece that does not join one of its two runs, and a straight one that does one of four variants.
func (w wall) model(shape sight.Shape, at world.Cell) model {
	suffix := shapeNames[shape]
	if !w.joins {
		suffix = [...]string{"ns", "ew"}[min(shape&eastWest, 1)]
	} else if shape == northSouth || shape == eastWest {
		suffix += [...]string{"", "2", "3", "4"}[procgen.Hash(at.X, at.Y, 0)%4]
	}
	m := model{sheet: w.Sheet, clip: w.clip + "." + suffix}
	if !w.Fence && shape != northSouth {
		m.traits |= scene.FacesSouth
	}
	if !w.Fence && shape != eastWest {
		m.traits |= scene.FacesEast
	}
	return m
}
