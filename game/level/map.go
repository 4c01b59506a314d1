package level

import (
	"image"
	"slices"
	"weak"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/scratch"
)

const (
	// A pixel of a map's picture stands for this many of the level's, each way.
	leastShrink, mostShrink = 3, 16
	// smallShrink is about what one of the small picture stands for.
	smallShrink = 12
	// patchSide is that of the squares in which a map is painted. Each ratio of its two pictures divides it.
	patchSide = 24
)

// Map is a picture of the explored part of a level, made from its scenery. It is painted when it
// is looked at, a little at a time. The zero Map is ready to Follow.
type Map struct {
	// Large is the whole level or, of one too large for that, the part around the hero. Small is the same for the minimap.
	Large, Small framebuf.Surface
	// Revision changes whenever their pixels do.
	Revision int

	scene     weak.Pointer[scene.Scene] // which must be free to go before the next is made
	miniature scene.Miniature
	mapping   view.Mapping
	explored  *Explored
	cells     image.Point // the level's size
	shrink    int
	ratio     int             // of Large to Small
	whole     image.Rectangle // the level, in pixels of Large
	patches   image.Rectangle
	last      world.Cell // the patch that was painted last
	stale     []bool     // by patch
	texels    [patchSide * patchSide]scene.Texel
}

// largestMap bounds the size of a Map's pictures.
var largestMap = image.Pt(800, 440)

// NewMap returns one that takes its memory from the front of a block, if that has room.
// Its copies share that memory, so only the latest may be used.
func NewMap(block *[]uint64) Map {
	m := Map{miniature: scene.NewMiniature(block)}
	m.Large.Pix = scratch.Take[uint16](block, largestMap.X*largestMap.Y)
	m.Small.Pix = scratch.Take[uint16](block, largestMap.X*largestMap.Y)
	return m
}

// Follow makes the map that of a level's view, whose scene must be loaded, and no larger than some room.
// It costs nothing while they stay the same. If only the ground has changed, the old picture shows until it is painted over.
func (m *Map) Follow(l *Level, p view.Projection, explored *Explored, room image.Point) {
	room = image.Pt(min(room.X, largestMap.X), min(room.Y, largestMap.Y))
	v, hero := l.Views[p], l.Mapping(p).Ground(l.World.Actors[Hero].Pos)
	moved := explored != m.explored || p != m.mapping.Projection
	if !moved {
		near := image.Rectangle{Min: room.Div(-4), Max: room.Div(4)}.Add(m.miniature.Point(hero))
		moved = !near.Intersect(m.whole).In(m.Large.Rect)
	}
	if !moved && v.Scene == m.scene.Value() {
		return
	}
	bounds := v.Limit
	if bounds.Empty() {
		bounds = v.Scene.Bounds
	}
	m.scene, m.mapping, m.explored = weak.Make(v.Scene), l.Mapping(p), explored
	m.cells.X, m.cells.Y = l.World.Grid().Size()
	if moved {
		m.shrink = min(max(bounds.Dx()/(room.X-1)+1, bounds.Dy()/(room.Y-1)+1, leastShrink), mostShrink)
	}
	if m.miniature.Reset(v.Scene, m.shrink); moved {
		m.whole = image.Rectangle{Min: m.miniature.Point(bounds.Min), Max: m.miniature.Point(bounds.Max)}
		m.frame(m.miniature.Point(hero), room)
	}
	m.Invalidate(m.Large.Rect)
}

// frame blanks the pictures, and puts them as nearly about a point as the level allows.
func (m *Map) frame(middle, room image.Point) {
	size := image.Pt(min(m.whole.Dx(), room.X), min(m.whole.Dy(), room.Y))
	corner := middle.Sub(size.Div(2))
	corner = image.Pt(max(min(corner.X, m.whole.Max.X-size.X), m.whole.Min.X), max(min(corner.Y, m.whole.Max.Y-size.Y), m.whole.Min.Y))
	area := image.Rectangle{Max: size}.Add(corner)
	m.ratio = (smallShrink + m.shrink/2) / m.shrink
	m.Large, m.Small, m.patches = blanked(m.Large, area), blanked(m.Small, divided(area, m.ratio)), divided(area, patchSide)
	m.stale = make([]bool, m.patches.Dx()*m.patches.Dy())
	m.Revision++
}

// blanked returns a black surface, in the memory of an old one if that has room.
func blanked(old framebuf.Surface, r image.Rectangle) framebuf.Surface {
	pixels := slices.Grow(old.Pix[:0], r.Dx()*r.Dy())[:r.Dx()*r.Dy()]
	clear(pixels)
	return framebuf.Surface{Pix: pixels, Stride: r.Dx(), Rect: r}
}

// divided returns the squares of a side that r touches.
func divided(r image.Rectangle, side int) image.Rectangle {
	down := func(p image.Point) image.Point { return p.Sub(p.Mod(image.Rect(0, 0, side, side))).Div(side) }
	return image.Rectangle{Min: down(r.Min), Max: down(r.Max.Add(image.Pt(side-1, side-1)))}
}

// Point returns where Large shows a place.
func (m *Map) Point(at world.Pos) image.Point {
	if m.explored == nil {
		return image.Point{}
	}
	return m.miniature.Point(m.mapping.Ground(at))
}

// SmallPoint returns where Small does.
func (m *Map) SmallPoint(at world.Pos) image.Point {
	p := m.Point(at)
	return divided(image.Rectangle{Min: p, Max: p}, max(m.ratio, 1)).Min
}

// Under returns the part of Large from which a part of Small is made.
func (m *Map) Under(small image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: small.Min.Mul(m.ratio), Max: small.Max.Mul(m.ratio)}
}

// Place is the inverse of Point.
func (m *Map) Place(at image.Point) world.Pos {
	return m.mapping.Pick(at.Mul(m.shrink).Add(image.Pt(m.shrink/2, m.shrink/2)))
}

// Invalidate has a part of Large painted again.
func (m *Map) Invalidate(part image.Rectangle) {
	for patch := range world.CellsOf(divided(part, patchSide).Intersect(m.patches)) {
		m.stale[m.patchIndex(patch)] = true
	}
}

// Reveal adds a cell to those that are explored.
func (m *Map) Reveal(c world.Cell) {
	if !m.explored.Add(c) {
		return
	}
	size := m.mapping.CellSize().Div(m.shrink).Add(image.Pt(1, 1))
	reach := image.Rect(-2*size.X, -3*size.X, 2*size.X, 2*size.Y) // of the fog's soft edge, and of what stands there
	m.Invalidate(reach.Add(m.Point(c.Centre())))
}

func (m *Map) patchIndex(patch world.Cell) int {
	return (patch.Y-m.patches.Min.Y)*m.patches.Dx() + patch.X - m.patches.Min.X
}

// Paint brings a part of Large up to date, and Small with it, starting nearest a point.
// It stops once it has handled some number of pixels, and reports whether it had finished.
func (m *Map) Paint(part image.Rectangle, from image.Point, fixtures *Fixtures, work int) (done bool) {
	shown, wanted := m.scene.Value(), divided(part, patchSide).Intersect(m.patches)
	middle := world.Cell(divided(image.Rectangle{Min: from, Max: from}, patchSide).Min)
	for m.miniature.Work = 0; shown != nil; {
		next, least := world.Cell{}, -1
		for patch := range world.CellsOf(wanted) {
			if !m.stale[m.patchIndex(patch)] {
				continue
			}
			// Neighbours share their art, so each patch is near the last if it can be.
			if distance := patch.StepsTo(m.last) + patch.StepsTo(middle); least < 0 || distance < least {
				next, least = patch, distance
			}
		}
		if least < 0 || m.miniature.Work >= work {
			return least < 0
		}
		m.stale[m.patchIndex(next)], m.last = false, next
		m.paintPatch(shown, image.Rect(0, 0, patchSide, patchSide).Add(image.Point(next).Mul(patchSide)), fixtures)
	}
	return true
}

// paintPatch shows the ground where it is explored, and all of whatever stands there.
func (m *Map) paintPatch(shown *scene.Scene, patch image.Rectangle, fixtures *Fixtures) {
	if !m.nearExplored(patch) {
		return
	}
	m.miniature.Paint(shown, patch, m.texels[:], func(s *scene.Static) (shown, marked bool) {
		foot := m.mapping.Pick(image.Pt(int(s.Key.X), int(s.Key.Base))).Cell()
		return s.When.States == 0 || s.When.States>>fixtures.State(s.When.Switch).Switch&1 != 0, s.Key.Band >= scene.Upright && m.explored.Has(foot)
	})
	var sums [patchSide * patchSide][3]uint16
	small := divided(patch, m.ratio)
	for i, t := range m.texels {
		in := image.Pt(i%patchSide, i/patchSide)
		at := patch.Min.Add(in)
		if !at.In(m.Large.Rect) {
			continue
		}
		// Ground whose pieces do not quite meet is made whole, but the rim of the level stays soft.
		light := max(m.clearness(m.Place(at)), int(t.Marked)) << 8 / max(int(t.A), 128)
		r, g, b := uint8(int(t.R)*light>>8), uint8(int(t.G)*light>>8), uint8(int(t.B)*light>>8)
		m.Large.Pix[m.Large.Offset(at.X, at.Y)] = uint16(framebuf.RGB(r, g, b))
		sum := &sums[in.Y/m.ratio*small.Dx()+in.X/m.ratio]
		*sum = [3]uint16{sum[0] + uint16(r), sum[1] + uint16(g), sum[2] + uint16(b)}
	}
	count := uint16(m.ratio * m.ratio)
	for i, sum := range sums[:small.Dx()*small.Dy()] {
		if at := small.Min.Add(image.Pt(i%small.Dx(), i/small.Dx())); at.In(m.Small.Rect) {
			m.Small.Pix[m.Small.Offset(at.X, at.Y)] = uint16(framebuf.RGB(uint8(sum[0]/count), uint8(sum[1]/count), uint8(sum[2]/count)))
		}
	}
	const fogWork = 8 // a pixel of it takes about as long as this many of art
	m.miniature.Work += fogWork * len(m.texels)
	m.Revision++
}

// nearExplored reports whether anything could show in a patch.
func (m *Map) nearExplored(patch image.Rectangle) bool {
	area := image.Rectangle{Min: patch.Min.Mul(m.shrink), Max: patch.Max.Mul(m.shrink)}
	area.Max.Y += 2 * m.mapping.CellSize().X
	for c := range world.CellsOf(m.mapping.Cells(area).Inset(-1)) {
		if m.explored.Has(c) {
			return true
		}
	}
	return false
}

// clearness is 255 amid explored cells, and falls to 0 at their edge.
func (m *Map) clearness(at world.Pos) int {
	const size = int(world.CellSize)
	x, y := min(max(int(at.X)-size/2, 0), (m.cells.X-1)*size), min(max(int(at.Y)-size/2, 0), (m.cells.Y-1)*size)
	sum := 0
	for i, across := range [2]int{size - x%size, x % size} {
		for j, down := range [2]int{size - y%size, y % size} {
			if m.explored.Has(world.Cell{X: x/size + i, Y: y/size + j}) {
				sum += across * down / size
			}
		}
	}
	return min(max(sum*340/size-85, 0), 255)
}
