package scene

import (
	"fmt"
	"image"
	"iter"
	"slices"
)

// diamondFringe is how far, in pixels of height, art may spill from its diamond
// and still go into the blocks. Tiles usually overlap a little to hide their seams.
const diamondFringe = 2

// centring is art with its corner at an offset from a diamond's centre.
type centring struct {
	art    *Art
	offset image.Point
}

// splitGround separates the diamonds that go into blocks from those that must be statics.
//
// Statics are painted over all blocks, so a diamond that follows a ground static
// and is overlapped by it becomes a static too. That does not spread to its
// neighbours, because diamonds meet only at their fringes.
func (a *assembly) splitGround(diamonds, statics []Placement) (inBlocks, loose []Placement) {
	diamonds = slices.Clone(diamonds)
	slices.SortFunc(diamonds, a.compare)

	byCentre := make(map[image.Point]int, len(diamonds))
	for i, p := range diamonds {
		if _, taken := byCentre[p.Anchor]; !taken && p.Band == Ground && a.onLattice(p.Anchor) && a.fitsDiamond(p) {
			byCentre[p.Anchor] = i
		} else {
			loose = append(loose, p)
		}
	}
	var covers []Placement
	for _, placements := range [...][]Placement{loose, statics} {
		for _, p := range placements {
			if p.Band == Ground {
				covers = append(covers, p)
			}
		}
	}
	for _, cover := range covers {
		for centre := range a.diamondsTouching(cover.bounds()) {
			if i, found := byCentre[centre]; found && a.compare(cover, diamonds[i]) < 0 {
				delete(byCentre, centre)
				loose = append(loose, diamonds[i])
			}
		}
	}
	for i, p := range diamonds {
		if kept, found := byCentre[p.Anchor]; found && kept == i {
			inBlocks = append(inBlocks, p)
		}
	}
	return inBlocks, loose
}

func (a *assembly) halfBlock() image.Point { return a.scene.BlockSize.Div(2) }

// onLattice reports whether p is the midpoint of a block's edge.
func (a *assembly) onLattice(p image.Point) bool {
	half := a.halfBlock()
	return p.X%half.X == 0 && p.Y%half.Y == 0 && (p.X/half.X+p.Y/half.Y)%2 != 0
}

// diamondsTouching yields the centres of the lattice's diamonds whose boxes overlap area.
func (a *assembly) diamondsTouching(area image.Rectangle) iter.Seq[image.Point] {
	half := a.halfBlock()
	return func(yield func(image.Point) bool) {
		for y := floorDiv(area.Min.Y, half.Y) * half.Y; y-half.Y < area.Max.Y; y += half.Y {
			for x := floorDiv(area.Min.X, half.X) * half.X; x-half.X < area.Max.X; x += half.X {
				if centre := image.Pt(x, y); a.onLattice(centre) && !yield(centre) {
					return
				}
			}
		}
	}
}

func (a *assembly) fitsDiamond(p Placement) bool {
	key := centring{p.Art, p.Offset}
	fits, known := a.diamonds[key]
	if !known {
		fits = key.keepsToDiamond(a.halfBlock())
		a.diamonds[key] = fits
	}
	return fits
}

func (c centring) keepsToDiamond(half image.Point) bool {
	if !c.art.Ink().Add(c.offset).In(image.Rectangle{Min: half.Mul(-1), Max: half}) {
		return false
	}
	for _, frame := range c.art.Frames {
		for run := range frame.Runs() {
			for _, x := range [...]int{run.Min.X, run.Max.X - 1} {
				// Distances to the pixel's centre, doubled to keep them whole.
				dx, dy := abs(2*(x+c.offset.X)+1), abs(2*(run.Min.Y+c.offset.Y)+1)
				if dx*half.Y+dy*half.X > 2*half.X*(half.Y+diamondFringe) {
					return false
				}
			}
		}
	}
	return true
}

// layGround makes the block grid and fills it.
func (a *assembly) layGround(bases map[image.Point]*Tile, diamonds []Placement) error {
	s := a.scene
	for at := range bases {
		s.Bounds = s.Bounds.Union(s.BlockBounds(at))
	}
	for _, p := range diamonds {
		s.Bounds = s.Bounds.Union(p.bounds())
	}
	s.grid = s.BlocksIn(s.Bounds)
	if int64(s.grid.Dx())*int64(s.grid.Dy()) > maxBlocks {
		return fmt.Errorf("ground spans %dx%d blocks: the limit is %d blocks", s.grid.Dx(), s.grid.Dy(), maxBlocks)
	}
	s.blocks = make([]Block, s.grid.Dx()*s.grid.Dy())

	for y := s.grid.Min.Y; y < s.grid.Max.Y; y++ {
		for x := s.grid.Min.X; x < s.grid.Max.X; x++ {
			if tile := bases[image.Pt(x, y)]; tile != nil {
				s.blocks[s.blockOffset(image.Pt(x, y))].Base = a.tileID(tile)
			}
		}
	}
	for _, p := range diamonds {
		a.layDiamond(p)
	}
	return nil
}

// layDiamond cuts a diamond along the block edge that runs through its centre.
func (a *assembly) layDiamond(p Placement) {
	half := a.halfBlock()
	if p.Anchor.Y%a.scene.BlockSize.Y == 0 {
		a.layQuadrant(p, South, image.Rect(-half.X, -half.Y, half.X, 0))
		a.layQuadrant(p, North, image.Rect(-half.X, 0, half.X, half.Y))
	} else {
		a.layQuadrant(p, East, image.Rect(-half.X, -half.Y, 0, half.Y))
		a.layQuadrant(p, West, image.Rect(0, -half.Y, half.X, half.Y))
	}
}

// layQuadrant puts part of a diamond, given relative to its centre, into the block it lies on.
func (a *assembly) layQuadrant(p Placement, quadrant Quadrant, part image.Rectangle) {
	s := a.scene
	if id := a.artID(a.crop(p.Art, part.Sub(p.Offset))); id != 0 {
		s.blocks[s.blockOffset(blockAt(p.Anchor.Add(part.Min), s.BlockSize))].Quadrants[quadrant] = id
	}
}
