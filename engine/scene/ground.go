package scene

import (
	"cmp"
	"fmt"
	"image"
	"iter"
	"slices"
)

// diamondFringe is how far, in pixels of height, art may spill from its diamond
// and still go into the blocks. Tiles usually overlap a little to hide their seams.
const diamondFringe = 2

// centredArt is art with its corner at an offset from a diamond's centre.
type centredArt struct {
	art    *Art
	offset image.Point
}

// splitGround moves the diamonds that cannot go into blocks to the statics.
//
// Statics are painted over all blocks, so a diamond that follows a ground static
// and is overlapped by it becomes a static too. That does not spread to its
// neighbours, because diamonds meet only at their fringes.
func (a *assembly) splitGround() {
	a.sort(a.diamonds)
	fitting := a.diamonds[:0]
	for _, d := range a.diamonds {
		taken := len(fitting) > 0 && fitting[len(fitting)-1].anchor() == d.anchor()
		if !taken && d.Key.Band == Ground && a.onLattice(d.anchor()) && a.fitsDiamond(&d) {
			fitting = append(fitting, d)
		} else {
			a.statics = append(a.statics, d)
		}
	}
	for _, cover := range a.statics { // but not those that this adds
		if cover.Key.Band != Ground {
			continue
		}
		for centre := range a.diamondsTouching(cover.Bounds) {
			i, found := slices.BinarySearchFunc(fitting, centre, func(d Static, at image.Point) int {
				return cmp.Or(int(d.Key.Base)-at.Y, int(d.Key.X)-at.X)
			})
			if found && fitting[i].Art != 0 && a.compare(cover, fitting[i]) < 0 {
				a.statics = append(a.statics, fitting[i])
				fitting[i].Art = 0
			}
		}
	}
	a.diamonds = slices.DeleteFunc(fitting, func(d Static) bool { return d.Art == 0 })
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

func (a *assembly) fitsDiamond(d *Static) bool {
	key := centredArt{a.art[d.Art], d.Corner.Sub(d.anchor())}
	if key.art.lazy != nil { // nothing is worth remembering
		return key.keepsToDiamond(a.halfBlock())
	}
	fits, known := a.fitting[key]
	if !known {
		fits = key.keepsToDiamond(a.halfBlock())
		a.fitting[key] = fits
	}
	return fits
}

func (c centredArt) keepsToDiamond(half image.Point) bool {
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
func (a *assembly) layGround() error {
	s := a.scene
	for _, b := range a.bases {
		s.Bounds = s.Bounds.Union(s.BlockBounds(b.block()))
	}
	for i := range a.diamonds {
		s.Bounds = s.Bounds.Union(a.diamonds[i].Bounds)
	}
	s.grid = s.BlocksIn(s.Bounds)
	if int64(s.grid.Dx())*int64(s.grid.Dy()) > maxBlocks {
		return fmt.Errorf("ground spans %dx%d blocks: the limit is %d blocks", s.grid.Dx(), s.grid.Dy(), maxBlocks)
	}
	s.blocks = make([]Block, s.grid.Dx()*s.grid.Dy())

	for _, b := range a.bases {
		block := &s.blocks[s.blockOffset(b.block())]
		if block.Base != 0 && block.Base != b.tile {
			return fmt.Errorf("base tile of block %v: the block already has one", b.block())
		}
		block.Base = b.tile
	}
	for i := range a.diamonds {
		a.layDiamond(&a.diamonds[i])
	}
	return nil
}

// layDiamond cuts a diamond along the block edge that runs through its centre.
func (a *assembly) layDiamond(p *Static) {
	half := a.halfBlock()
	if p.anchor().Y%a.scene.BlockSize.Y == 0 {
		a.layQuadrant(p, South, image.Rect(-half.X, -half.Y, half.X, 0))
		a.layQuadrant(p, North, image.Rect(-half.X, 0, half.X, half.Y))
	} else {
		a.layQuadrant(p, East, image.Rect(-half.X, -half.Y, 0, half.Y))
		a.layQuadrant(p, West, image.Rect(0, -half.Y, half.X, half.Y))
	}
}

// layQuadrant puts part of a diamond, given relative to its centre, into the block it lies on.
func (a *assembly) layQuadrant(p *Static, quadrant Quadrant, part image.Rectangle) {
	s := a.scene
	if id := a.sceneID(a.crop(p.Art, part.Add(p.anchor()).Sub(p.Corner))); id != 0 {
		s.blocks[s.blockOffset(blockAt(p.anchor().Add(part.Min), s.BlockSize))].Quadrants[quadrant] = id
	}
}
