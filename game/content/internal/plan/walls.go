package plan

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sight"
	"github.com/sapper-engine/sapper/engine/world"
)

// walls is a drawing with one letter to a cell, north at the top. See wallPieces.
type walls struct {
	Sheet string
	At    [2]int
	Plan  string
	Fence bool // it is seen over, and lit from all sides
}

// wallPiece is what a letter of a plan stands for.
type wallPiece struct {
	clip   string
	joins  bool // it has a clip for each junction, rather than one for each run
	passes bool
	flags  sight.Flags
}

var wallPieces = map[byte]wallPiece{
	'#': {clip: "wall", joins: true, flags: sight.BlocksSight},
	'-': {clip: "low", joins: true},
	'w': {clip: "window", flags: sight.Window},
	'D': {clip: "door", flags: sight.BlocksSight},
	'o': {clip: "door", passes: true, flags: sight.BlocksSight | sight.Window},
	'd': {clip: "open", passes: true},
	'a': {clip: "arch", passes: true},
	'g': {clip: "gap", passes: true},
}

const outdoors, indoors = '.', ','

func (b *builder) placeWalls(w walls) error {
	rows := strings.Fields(w.Plan)
	walled := func(p image.Point) bool {
		return p.Y >= 0 && p.Y < len(rows) && p.X >= 0 && p.X < len(rows[p.Y]) && rows[p.Y][p.X] != outdoors && rows[p.Y][p.X] != indoors
	}
	for y, row := range rows {
		for x := range len(row) {
			at := image.Pt(w.At[0]+x, w.At[1]+y)
			piece, known := wallPieces[row[x]]
			switch {
			case known:
				var shape sight.Shape
				for i, step := range sight.Steps {
					if walled(image.Pt(x, y).Add(step)) {
						shape |= 1 << i
					}
				}
				b.placeWall(w, piece, at, shape)
			case row[x] == indoors:
				b.claim(oneCell(at), stance{Open: true}, strewn)
			case row[x] != outdoors:
				return fmt.Errorf("row %d has %q, which is not one of . , # - w D o d a g", y+1, row[x])
			}
		}
	}
	return nil
}

func oneCell(at image.Point) image.Rectangle { return image.Rect(at.X, at.Y, at.X+1, at.Y+1) }

// placeWall adds one prop, with a look for each shape that sight can give it.
func (b *builder) placeWall(w walls, piece wallPiece, at image.Point, shape sight.Shape) {
	prop := sight.Prop{Cells: oneCell(at)}
	if !w.Fence {
		prop.Flags, prop.Door = piece.flags, piece.passes && piece.flags != 0
		b.walled[at] = piece.flags != 0
	}
	look := func(piece wallPiece, shape sight.Shape, states uint32) {
		t := thing{object: b.objects.object(w.Sheet, piece.clips()...), aspect: piece.aspect(shape, at), corner: cornerOf(at)}
		if t.when = (scene.Condition{Switch: int32(len(b.props)), States: states}); !w.Fence {
			t.traits = fronts(shape)
		}
		b.things = append(b.things, t)
	}
	states := inSight
	if prop.Door {
		look(wallPieces['d'], shape, 1<<sight.Ajar)
		states &^= 1 << sight.Ajar
	}
	if piece.joins && prop.Flags != 0 {
		prop.Shape = shape
		for lost := sight.Shape(1); lost < shapes; lost++ {
			if left := shape.Reshaped(lost); lost&^shape == 0 && left != shape {
				look(piece, left, 1<<lost)
				states &^= 1 << lost
			}
		}
	}
	look(piece, shape, states)
	b.props = append(b.props, prop)
	b.claim(prop.Cells, stance{Open: piece.passes}, built)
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
	if variant := paint.Hash(at.X, at.Y, 0) % 4; variant > 0 && (shape == northSouth || shape == eastWest) {
		return shapes + 2*(variant-1) + run
	}
	return int(shape)
}
