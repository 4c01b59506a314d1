package tilemap

import (
	"errors"
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	pictures "github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// errTooLarge is given the map's name by the caller.
var errTooLarge = errors.New("the map is too large to draw")

// errBlend is for a placed tile that is not flattened with all that is beneath it. The caller names its layer.
var errBlend = errors.New("a blend mode works only on the ground, not on or over what characters go behind, nor over animations of unrelated lengths; set the layer's mode to Normal")

// ground flattens placed tiles into the base tiles of blocks. Layers are blended in
// eight bits and rounded once, and blocks that hold the same placed tiles share a tile.
type ground struct {
	*placer
	origin  image.Point        // the pixel of the map at the scene's origin
	size    image.Point        // of a block, before the zoom
	blocks  image.Rectangle    // columns and rows
	tops    []int32            // the stack of each block
	stacks  []stack            // the different ones; number 0 is empty
	numbers map[stackTop]int32 // of the stacks
	touches int
	cache   *pictures.Cache // of the blocks; nil has them painted at once
}

// stackTop is a picture, placed from a block's corner, on top of a stack.
type stackTop struct{ below, picture, x, y int32 }

func (t stackTop) at() image.Point { return image.Pt(int(t.x), int(t.y)) }

// stack is the placed tiles of a block. Its runs are each one picture. A run ends
// where an animation cannot keep time with those beneath it.
type stack struct {
	stackTop
	timing    *timing // of its last run
	startsRun bool
	raised    bool // its last run is not its first
}

// blockSide keeps to a multiple or a part of the cell, so that blocks repeat.
func blockSide(cell, zoom int) int {
	side := cell
	for side*zoom < 16 || side%2 != 0 {
		side += cell
	}
	for side*zoom > 64 && side%4 == 0 {
		side /= 2
	}
	if side*zoom > 128 {
		return 32
	}
	return side
}

func newGround(s *placer, origin image.Point) (*ground, error) {
	g := &ground{placer: s, origin: origin, stacks: make([]stack, 1), numbers: map[stackTop]int32{}}
	g.size = image.Pt(blockSide(s.cell.X, s.zoom), blockSide(s.cell.Y, s.zoom))
	if g.blocks = covering(s.canvas.Sub(origin), g.size); areaOf(g.blocks) > maxBlocks {
		return nil, fmt.Errorf("%w: %dx%d pixels is over the limit of %d blocks of %dx%d", errTooLarge, s.canvas.Dx(), s.canvas.Dy(), maxBlocks, g.size.X, g.size.Y)
	}
	g.tops = make([]int32, areaOf(g.blocks))
	return g, nil
}

// under returns the blocks beneath some pixels of the map.
func (g *ground) under(area image.Rectangle) image.Rectangle {
	return covering(area.Sub(g.origin), g.size).Intersect(g.blocks)
}

func (g *ground) corner(block image.Point) image.Point {
	return g.origin.Add(image.Pt(block.X*g.size.X, block.Y*g.size.Y))
}

func (g *ground) addTile(s placedTile) error {
	area := s.box
	if s.pixels != nil {
		area = s.ink
	}
	blocks := g.under(area.Add(s.at))
	if g.touches += max(1, int(areaOf(blocks))); g.touches > maxTouches {
		return fmt.Errorf("%w: its tiles cover over the limit of %d blocks, counting every layer", errTooLarge, maxTouches)
	}
	for block := range foreign.Points(blocks) {
		top, at := &g.tops[foreign.Index(g.blocks, block)], s.at.Sub(g.corner(block))
		t := stackTop{*top, s.id, int32(at.X), int32(at.Y)}
		if *top = g.numbers[t]; *top != 0 {
			continue
		}
		if len(g.stacks) > maxStacks {
			return fmt.Errorf("%w: its tiles make over the limit of %d different stacks", errTooLarge, maxStacks)
		}
		joint, joined := g.timings.join(g.stacks[t.below].timing, s.timing)
		if !joined {
			joint = s.timing
		}
		raised := !joined || g.stacks[t.below].raised
		if raised && s.blend != tiled.Normal {
			return errBlend
		}
		*top = int32(len(g.stacks))
		g.numbers[t], g.stacks = *top, append(g.stacks, stack{t, joint, !joined, raised})
	}
	return nil
}

// checkCost refuses ground that would take too much memory or time to paint.
func (g *ground) checkCost() error {
	const least = 256 // what even the smallest placed tile costs
	var kept, painted int64
	block, seen := image.Rectangle{Max: g.size}, make([]bool, len(g.stacks))
	for _, n := range g.tops {
		if seen[n] {
			continue
		}
		seen[n] = true
		for phases := int64(0); n != 0; n = g.stacks[n].below {
			s := &g.stacks[n]
			if phases == 0 {
				phases = int64(s.timing.phases())
				kept += phases * areaOf(magnified(block, g.zoom))
			}
			painted += phases * max(least, areaOf(g.pictures[s.picture].box.Add(s.at()).Intersect(block)))
			if s.startsRun {
				phases = 0
			}
		}
		if kept > maxGroundMegapixels<<20 || painted > maxPaintMegapixels<<20 {
			return fmt.Errorf("%w: its different blocks are over the limit of %d megapixels, or %d counting every layer", errTooLarge, maxGroundMegapixels, maxPaintMegapixels)
		}
	}
	return nil
}
