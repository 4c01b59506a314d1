package world

import (
	"image"

	"github.com/sapper-engine/sapper/engine/sim/path"
)

// chunkShift gives the side, in cells, of the squares by which eggs and characters are found.
const chunkShift = 3

// level is a map with the indexes of what is on it. All but placed and ground follow from the props.
type level struct {
	def       *Map // nil in a world from New, which has only a grid
	bounds    image.Rectangle
	grid      *Grid      // shut doors are blocked
	routeGrid *path.Grid // doors are gates, and are marked, as are ways, hazards and characters
	// regions is nil until the level has its props.
	regions *path.Regions

	ground  groundState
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
	links  int32  // the first of its props in LevelSet.links; 0 is none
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
	hasHazard
	hasOtherFooting // its ground has changed, and blocks if the map does not, or the reverse

	ofTheMap = hasWall | hasWay | hasOtherFooting
)

type chunk struct {
	people actorSet
	eggs   []PropID // whose areas overlap it, by slot; no marks
}

func newLevel(m *Map) level {
	width, height := m.Grid.Size()
	l := level{
		def: m, bounds: m.Grid.Bounds(), grid: &Grid{cells: m.Grid.cells.Clone()}, routeGrid: m.Grid.cells.Clone(),
		squares: make([]square, width*height), stride: width>>chunkShift + 1,
		placed: make(map[int]PropID, len(m.Props)), origins: make(map[int]*Placement, len(m.Props)),
	}
	l.chunks = make([]chunk, l.stride*(height>>chunkShift+1))
	for i := range m.Props {
		l.origins[m.Props[i].Origin] = &m.Props[i]
	}
	for c := range CellsOf(l.bounds) {
		if m.Opaque != nil && m.Opaque(c) {
			l.square(c).has = hasWall
		}
	}
	return l
}

func (l *level) contains(c Cell) bool { return c.In(l.bounds) }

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
	l.reshaped = l.reshaped || (l.square(c).has^has)&(hasSolid|hasDoor|hasOtherFooting) != 0
	l.square(c).has = has
	solid := has&hasSolid != 0 || l.footingBlocks(c)
	l.grid.cells.Set(path.Cell(c), path.Blocked, solid || has&hasShutDoor != 0)
	l.routeGrid.Set(path.Cell(c), path.Blocked, solid)
	l.routeGrid.Set(path.Cell(c), path.Gate, has&hasDoor != 0)
	l.mark(c)
	if l.regions != nil {
		l.regions.Update(path.Cell(c))
	}
}

func (l *level) mark(c Cell) {
	s := l.square(c)
	l.routeGrid.Set(path.Cell(c), path.Marked, s.people > 0 || s.has&(hasDoor|hasWay|hasHazard) != 0)
}
