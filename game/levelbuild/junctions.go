package levelbuild

import (
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild/internal/terrain"
	"github.com/sapper-engine/sapper/internal/procgen"
)

// shapeAt returns the arms of a wall. Fences join only fences.
func (b *builder) shapeAt(at image.Point) (shape sight.Shape) {
	for i, step := range sight.Steps {
		if next, walled := b.walls[at.Add(step)]; walled && next.Fence == b.walls[at].Fence {
			shape |= 1 << i
		}
	}
	return shape
}

func (b *builder) raiseWalls() {
	for at := range terrain.Points(b.bounds) {
		if w, walled := b.walls[at]; walled && !w.door {
			b.placeWall(w, at)
		}
	}
}

func oneCell(at image.Point) image.Rectangle { return image.Rect(at.X, at.Y, at.X+1, at.Y+1) }

// showWall adds a look of the wall that is about to be added to the props.
func (b *builder) showWall(piece wallPiece, at image.Point, shape sight.Shape, states uint32) {
	t := thing{object: b.catalogue.object(b.walls[at].Sheet, piece.clips()...), aspect: piece.aspect(shape, at), corner: cornerOf(at)}
	if t.when = (scene.Condition{Switch: int32(len(b.props)), States: states}); !b.walls[at].Fence {
		t.traits = fronts(shape)
	}
	b.things.add(t)
}

// placeWall adds one prop, with a look for each shape that sight can give it.
func (b *builder) placeWall(w wall, at image.Point) {
	prop, shape, states := sight.Prop{Cells: oneCell(at)}, b.shapeAt(at), inSight
	if !w.Fence {
		prop.Flags = w.flags
	}
	if w.joins && prop.Flags != 0 {
		prop.Shape = shape
		for lost := sight.Shape(1); lost < shapes; lost++ {
			if left := shape.Reshaped(lost); lost&^shape == 0 && left != shape {
				b.showWall(w.wallPiece, at, left, 1<<lost)
				states &^= 1 << lost
			}
		}
	}
	b.showWall(w.wallPiece, at, shape, states)
	b.props = append(b.props, prop)
	b.opaque[b.index(world.Cell(at))] = prop.Flags != 0
	b.claim(prop.Cells, stance{Open: w.passes}.occupant(built))
}

// hangDoor adds a door, which takes its two looks from the wall that it stands in.
func (b *builder) hangDoor(at image.Point) {
	prop := sight.Prop{Cells: oneCell(at)}
	if !b.walls[at].Fence {
		prop.Flags, prop.Door = sight.BlocksSight, true
	}
	b.showWall(wallPieces["shut"], at, b.shapeAt(at), statesOf(0))
	b.showWall(wallPieces["open"], at, b.shapeAt(at), statesOf(1))
	b.props = append(b.props, prop)
}

func cornerOf(cell image.Point) world.Pos {
	return world.Pos{X: world.Unit(cell.X * cellSize), Y: world.Unit(cell.Y * cellSize)}
}

const (
	shapes     = 16
	northSouth = sight.North | sight.South
	eastWest   = sight.East | sight.West
)

// fronts returns the faces that the camera sees.
func fronts(shape sight.Shape) (traits scene.Traits) {
	if shape != northSouth {
		traits |= scene.FacesSouth
	}
	if shape != eastWest {
		traits |= scene.FacesEast
	}
	return traits
}

// clips names the aspects: the two runs, or else the shapes by their bits and then the variants of the straight ones.
func (p wallPiece) clips() []string {
	names := strings.Fields("ns ew")
	if p.joins {
		names = strings.Fields("post n e ne s ns es nes w nw ew new sw nsw esw nesw ns2 ew2 ns3 ew3 ns4 ew4")
	}
	for i := range names {
		names[i] = p.clip + "." + names[i]
	}
	return names
}

func (p wallPiece) aspect(shape sight.Shape, at image.Point) int {
	run := min(int(shape&eastWest), 1)
	if !p.joins {
		return run
	}
	if variant := procgen.Hash(at.X, at.Y, 0) % 4; variant > 0 && (shape == northSouth || shape == eastWest) {
		return shapes + 2*(variant-1) + run
	}
	return int(shape)
}
