package plan

import (
	"image"
	"maps"
	"slices"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
)

// Shadows fall on flat things, which lie on their own shadows.
const (
	flatBand   = scene.Flat + 1
	deckBand   = scene.Flat + 2
	shadowBand = scene.Flat + 3
)

// heightPixels is how far up the screen one cell of height reaches.
const heightPixels = 39

// stance is how a piece of art stands.
type stance struct {
	Size [2]int // of its footprint, in cells east and south; 1 by 1 if unset
	Flat bool   // it lies on the ground, and is walked over
	Open bool   // it stands, but is walked through
	Deck bool   // it is flat, and makes even water walkable
	Lift length // it rests on something this high
}

// props are the places of one clip, each the north-west corner of its footprint.
type props struct {
	stance
	At []point
}

func (b *builder) placeProps() {
	for _, sheet := range slices.Sorted(maps.Keys(b.Props)) {
		for _, clip := range slices.Sorted(maps.Keys(b.Props[sheet])) {
			p := b.Props[sheet][clip]
			for _, at := range p.At {
				b.stand(sheet, clip, at.pos(), p.stance)
				b.claim(p.cells(at.pos()), p.stance, built)
			}
		}
	}
}

func (s stance) size() image.Point { return image.Pt(max(s.Size[0], 1), max(s.Size[1], 1)) }

// cells returns the cells that a footprint mostly covers.
func (s stance) cells(corner world.Pos) image.Rectangle {
	first := world.Pos{X: corner.X + world.CellSize/2, Y: corner.Y + world.CellSize/2}.Cell()
	return image.Rectangle{Max: s.size()}.Add(image.Pt(first.X, first.Y))
}

func (b *builder) stand(sheet, clip string, corner world.Pos, s stance) {
	size := s.size()
	at := func(halvesEast, halvesSouth int) image.Point {
		return view.Project(world.Pos{X: corner.X + world.Unit(halvesEast*cellSize/2), Y: corner.Y + world.Unit(halvesSouth*cellSize/2)})
	}
	p := scene.Placement{Anchor: at(size.X, size.Y), Band: scene.Upright}
	switch {
	case s.Deck:
		p.Band = deckBand
	case s.Flat:
		p.Band = flatBand
	case s.Lift.units != 0:
		// Its base line is brought forward, past that of whatever it rests on.
		forward := scene.IsometricBlock.Y / 2
		p.Anchor.Y += forward
		p.Offset.Y = -forward - s.Lift.units*heightPixels/cellSize
	case size.X != size.Y:
		p.Footprint = scene.Footprint{Left: at(0, 2*size.Y).Sub(p.Anchor), Right: at(2*size.X, 0).Sub(p.Anchor)}
	}
	b.art.place(sheet, clip, p)
}

// claim records what has taken some cells.
func (b *builder) claim(cells image.Rectangle, s stance, solid occupant) {
	cells = cells.Intersect(image.Rect(0, 0, b.Side, b.Side))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			by := solid
			if s.Deck {
				by = decked
			} else if s.Flat || s.Open || s.Lift.units != 0 {
				by = strewn
			}
			b.occupants[y*b.Side+x] = max(b.occupants[y*b.Side+x], by)
		}
	}
}
