package levelbuild

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

type wallKind struct {
	Sheet string
	Fence bool // it is seen over, and lit from all sides
}

// wallPiece is what a tile or a letter of a plan stands for.
type wallPiece struct {
	letter rune
	clip   string
	joins  bool // it has a clip for each junction, rather than one for each run
	passes bool
	flags  sight.Flags
}

var wallPieces = map[string]wallPiece{
	"wall":   {letter: '#', clip: "wall", joins: true, flags: sight.BlocksSight},
	"low":    {letter: '-', clip: "low", joins: true},
	"window": {letter: 'w', clip: "window", flags: sight.Window},
	"shut":   {letter: 'D', clip: "door", flags: sight.BlocksSight},
	"open":   {letter: 'd', clip: "open", passes: true},
	"arch":   {letter: 'a', clip: "arch", passes: true},
	"gap":    {letter: 'g', clip: "gap", passes: true},
}

// keptClear is the class of the tile that keeps scatter off a cell.
const keptClear = "clear"

// wall is what stands on one cell. The zero wall is none.
type wall struct {
	wallKind
	wallPiece
	door bool // a door takes the place of the piece
}

func (w wall) hides() bool { return !w.Fence && (w.flags != 0 || w.door) }

// wallMap is the walls of a level, by cell.
type wallMap map[world.Cell]wall

// set takes a tile whose class is KIND.PIECE, and reports whether it is one.
func (m wallMap) set(k *kinds, cells *cellMap, class string, at world.Cell) bool {
	kind, piece, _ := strings.Cut(class, ".")
	w := wall{wallKind: k.Walls[kind], wallPiece: wallPieces[piece]}
	switch {
	case class == keptClear:
		cells.claim(at.Around(0), reserved)
	case w.Sheet != "" && w.clip != "":
		m[at] = w
	default:
		return false
	}
	return true
}

// readPlan takes a drawing with one letter to a cell, north at the top.
func (m wallMap) readPlan(k *kinds, cells *cellMap, o *object) {
	classes := map[rune]string{',': keptClear}
	for name, piece := range wallPieces {
		classes[piece.letter] = o.name + "." + name
	}
	rows := strings.Fields(o.text("plan"))
	if _, known := k.Walls[o.name]; !known {
		o.fail("%s has no wall named %q", kindsFile, o.name)
	} else if len(rows) == 0 {
		o.fail("it needs a plan")
	}
	if !o.finish() {
		return
	}
	for y, row := range rows {
		for x, letter := range row {
			if at := world.Cell(o.cells().Min.Add(image.Pt(x, y))); letter != '.' && !at.In(cells.bounds) {
				o.fail("row %d of the plan leaves the map", y+1)
				return
			} else if letter != '.' && !m.set(k, cells, classes[letter], at) {
				o.fail("row %d of the plan has %q, which is not one of . , # - w D d a g", y+1, letter)
				return
			}
		}
	}
}

// readTiles takes the walls from a tile layer, and checks that the rest is ground.
func (m wallMap) readTiles(k *kinds, cells *cellMap, file *mapFile, l *tiled.Layer) {
	for at := range world.CellsOf(cells.bounds) {
		if class, set := file.classAt(l, at); set && k.groundIndex(class) < 0 && !m.set(k, cells, class, at) {
			file.errs.add(cmp.Or(file.Tile(l.At(at.X, at.Y)).Set.Err, l.Errorf("layer %q, cell %d,%d: the tile's class %q is not a ground of %s, or one of its walls and then .%s%s",
				l.Name, at.X, at.Y, class, kindsFile, strings.Join(slices.Sorted(maps.Keys(wallPieces)), ", ."), drawnHint)))
			return
		}
	}
}

// frontAt takes a prop's cells and the suffix of its clip. It returns the side from which
// the prop is seen if it hangs on a wall, and otherwise zero.
func (m wallMap) frontAt(cells image.Rectangle, suffix string) sight.Shape {
	if !m[world.Cell(cells.Min)].hides() {
		return 0
	}
	return map[string]sight.Shape{".s": sight.South, ".e": sight.East}[suffix]
}
