package world

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// chunkShift gives the side, in cells, of the squares by which eggs and characters are found.
const chunkShift = 3

// level is a map with the indexes of what is on it. All but placed follow from the props.
type level struct {
	def    *Map // nil in a world from New, which has only a grid
	bounds image.Rectangle
	grid   *Grid      // shut doors are blocked
	plan   *path.Grid // doors are gates, and are marked, as are ways and characters
	// regions is nil until the level is furnished.
	regions *path.Regions

	squares []square
	chunks  []chunk
	stride  int // of chunks

	placed   map[int]PropID // by origin, including those that are gone
	origins  map[int]*Placement
	ways     []PropID
	revision int
	changes  int
	reshaped bool // since BeginWork and the last route, so that its regions may have to be found again
}

// square is what is on one cell.
type square struct {
	links  int32  // the first of its props in World.links; 0 is none
	props  uint16 // how many there are
	has    features
	people uint8
}

type features uint8

const (
	hasWall features = 1 << iota
	hasWay
	hasSolid
	hasDoor
	hasShutDoor
	hasSurface

	ofTheMap = hasWall | hasWay
)

type chunk struct {
	people roster
	eggs   []PropID // whose areas overlap it, by slot; no marks
}

func newLevel(m *Map) level {
	width, height := m.Grid.Size()
	l := level{
		def: m, bounds: image.Rect(0, 0, width, height), grid: &Grid{cells: m.Grid.cells.Clone()}, plan: m.Grid.cells.Clone(),
		squares: make([]square, width*height), stride: width>>chunkShift + 1,
		placed: make(map[int]PropID, len(m.Props)), origins: make(map[int]*Placement, len(m.Props)),
	}
	l.chunks = make([]chunk, l.stride*(height>>chunkShift+1))
	for i := range m.Props {
		l.origins[m.Props[i].Origin] = &m.Props[i]
	}
	for c := range cellsOf(l.bounds) {
		if m.Opaque != nil && m.Opaque(c) {
			l.square(c).has = hasWall
		}
	}
	return l
}

func (l *level) contains(c Cell) bool { return c.in(l.bounds) }

func (l *level) square(c Cell) *square { return &l.squares[c.Y*l.bounds.Max.X+c.X] }

func (l *level) chunk(c Cell) *chunk { return &l.chunks[c.Y>>chunkShift*l.stride+c.X>>chunkShift] }

func (l *level) has(c Cell, some features) bool { return l.contains(c) && l.square(c).has&some != 0 }

// chunksOver returns the columns and rows of the chunks that some cells overlap.
func (l *level) chunksOver(cells image.Rectangle) image.Rectangle {
	if cells = cells.Intersect(l.bounds); cells.Empty() {
		return cells
	}
	return image.Rect(cells.Min.X>>chunkShift, cells.Min.Y>>chunkShift, (cells.Max.X-1)>>chunkShift+1, (cells.Max.Y-1)>>chunkShift+1)
}

// setFeatures brings the grids and regions into line with a cell's new features.
func (l *level) setFeatures(c Cell, has features) {
	if l.square(c).has == has {
		return
	}
	l.reshaped = l.reshaped || (l.square(c).has^has)&(hasSolid|hasDoor) != 0
	l.square(c).has = has
	solid := has&hasSolid != 0 || l.def.Grid.Blocked(c)
	l.grid.cells.SetBlocked(path.Cell(c), solid || has&hasShutDoor != 0)
	l.plan.SetBlocked(path.Cell(c), solid)
	l.plan.SetGate(path.Cell(c), has&hasDoor != 0)
	l.mark(c)
	if l.regions != nil {
		l.regions.Update(path.Cell(c))
	}
}

func (l *level) mark(c Cell) {
	s := l.square(c)
	l.plan.SetMarked(path.Cell(c), s.people > 0 || s.has&(hasDoor|hasWay) != 0)
}

// confine returns the place on the map that is nearest to p.
func (l *level) confine(p Pos) Pos {
	p.X = min(max(p.X, 0), Unit(l.bounds.Max.X)*CellSize-1)
	p.Y = min(max(p.Y, 0), Unit(l.bounds.Max.Y)*CellSize-1)
	return p
}

func (w *World) hasLevel(id LevelID) bool { return id >= 0 && int(id) < len(w.levels) }

func (w *World) onMap(at Spot) bool {
	return w.hasLevel(at.Level) && w.levels[at.Level].contains(at.Cell())
}

// Grid returns the grid of the level that actor 0 is on, or else of the first.
func (w *World) Grid() *Grid {
	if len(w.Actors) == 0 {
		return w.GridOf(0)
	}
	return w.GridOf(w.Actors[0].Level)
}

var noGrid = NewGrid(0, 0)

// GridOf returns what is blocked on a level, solid props and shut doors
// included. A level that does not exist has no cells.
func (w *World) GridOf(level LevelID) *Grid {
	if !w.hasLevel(level) {
		return noGrid
	}
	return w.levels[level].grid
}

// LevelNamed returns the level whose map has an id.
func (w *World) LevelNamed(id string) (LevelID, bool) {
	for i := range w.levels {
		if m := w.levels[i].def; m != nil && m.ID == id {
			return LevelID(i), true
		}
	}
	return Nowhere, false
}

// Revision grows whenever a placed Fixed prop of a level changes its aspect or
// object, is hidden or shown, or goes. It is for drawing, and is not saved.
func (w *World) Revision(level LevelID) int {
	if !w.hasLevel(level) {
		return 0
	}
	return w.levels[level].revision
}

// Changes grows whenever a prop other than a character comes onto, moves on or
// leaves the map of a level. It is for drawing, and is not saved.
func (w *World) Changes(level LevelID) int {
	if !w.hasLevel(level) {
		return 0
	}
	return w.levels[level].changes
}

func (w *World) revise(p *Prop) {
	if p.Origin != 0 && p.Object != nil && p.Object.Fixed {
		w.levels[p.Home].revision++
	}
}
