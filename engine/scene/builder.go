package scene

import (
	"errors"
	"fmt"
	"image"
	"slices"
)

const (
	maxCoordinate = 1 << 24
	maxBlockSide  = 256
	maxBlocks     = 1 << 24
)

// Placement puts art on the map.
type Placement struct {
	Art *Art
	// Anchor is the map pixel the art stands on: the centre of a diamond, or the
	// foot of a static. It gives the key its base line and x.
	Anchor image.Point
	// Offset leads from Anchor to the art's top-left corner, so it is usually negative.
	Offset image.Point
	// Band is, for a diamond, Ground plus the number of its map layer.
	Band Band
	// Layer, Height and ID go into the key.
	Layer, Height int16
	ID            uint32
	// Footprint is needed only by statics that stand on an oblong of several cells.
	Footprint Footprint
	// When and Traits apply to statics. Diamond makes a static of art with a condition.
	When   Condition
	Traits Traits
}

// Builder collects a level and turns it into a Scene. The order of the calls
// does not affect the picture. The first bad call is reported by Build.
type Builder struct {
	*assembly
	err error
}

// NewBuilder returns an empty level whose blocks have the given size, such as IsometricBlock.
func NewBuilder(blockSize image.Point) *Builder {
	b := &Builder{assembly: newAssembly(blockSize)}
	if min(blockSize.X, blockSize.Y) < 2 || max(blockSize.X, blockSize.Y) > maxBlockSide || blockSize.X%2 != 0 || blockSize.Y%2 != 0 {
		b.err = fmt.Errorf("block size %dx%d: sides must be even and from 2 to %d", blockSize.X, blockSize.Y, maxBlockSide)
	}
	return b
}

// Base sets the base tile of the block in the given column and row. A block takes only one.
func (b *Builder) Base(block image.Point, tile *Tile) {
	if b.err != nil {
		return
	}
	if err := b.checkBase(block, tile); err != nil {
		b.err = fmt.Errorf("base tile of block %v: %w", block, err)
		return
	}
	b.bases = append(b.bases, base{int32(block.X), int32(block.Y), b.tileID(tile)})
}

// Diamond adds ground art. It goes into the blocks if it keeps to a block-sized
// diamond centred on the midpoint of a block's edge, as (32, 0) and (0, 16) are
// in the isometric view. Art that is larger, off that lattice or stacked on
// other art becomes a static in its band. Of lazy art only the bounds are checked.
func (b *Builder) Diamond(p Placement) {
	if p.When != (Condition{}) || p.Footprint != (Footprint{}) {
		b.Static(p)
	} else if b.accepts("diamond", p) {
		b.diamonds = append(b.diamonds, p.static(b.artID(p.Art)))
	}
}

// Static adds scenery.
func (b *Builder) Static(p Placement) {
	if b.accepts("static", p) {
		b.addColumns(p)
	}
}

// Grow makes room for some more statics, which saves copying them as they are added.
func (b *Builder) Grow(statics int) { b.statics = slices.Grow(b.statics, statics) }

// Build returns the scene, which takes over the builder's memory. So it may be called only once.
func (b *Builder) Build() (*Scene, error) {
	if b.err != nil {
		return nil, b.err
	}
	b.err = errors.New("the scene has already been built")
	b.splitGround()
	if err := b.layGround(); err != nil {
		return nil, err
	}
	b.placeStatics()
	return b.scene, nil
}

func (b *Builder) checkBase(block image.Point, tile *Tile) error {
	size := b.scene.BlockSize
	switch {
	case tile == nil || tile.Len() == 0:
		return errors.New("no picture")
	case !within(block, maxCoordinate/maxBlockSide):
		return errors.New("too far from the origin")
	case tile.lazy != nil && tile.lazy.size != size:
		return fmt.Errorf("it is not %dx%d", size.X, size.Y)
	}
	for i, frame := range tile.Frames {
		if frame == nil || frame.Rect.Size() != size {
			return fmt.Errorf("frame %d is not %dx%d", i, size.X, size.Y)
		}
	}
	return nil
}

// accepts reports whether p is valid and visible.
func (b *Builder) accepts(kind string, p Placement) bool {
	switch {
	case b.err != nil:
	case p.Art == nil:
		b.err = fmt.Errorf("%s at %v: no art", kind, p.Anchor)
	case !within(p.Anchor, maxCoordinate) || !within(p.Offset, maxCoordinate):
		b.err = fmt.Errorf("%s at %v: more than %d pixels from the origin", kind, p.Anchor, maxCoordinate)
	case !p.Footprint.valid():
		b.err = fmt.Errorf("%s at %v: %v are not the corners of an isometric footprint", kind, p.Anchor, p.Footprint)
	}
	return b.err == nil && !p.Art.Ink().Empty()
}

func within(p image.Point, limit int) bool {
	return p.In(image.Rect(-limit, -limit, limit, limit))
}

// static takes the id of p's art.
func (p Placement) static(art ArtID) Static {
	key := Key{Band: p.Band, Base: int32(p.Anchor.Y), X: int32(p.Anchor.X), Layer: p.Layer, Height: p.Height, ID: p.ID}
	corner := p.Anchor.Add(p.Offset)
	return Static{Key: key, Art: art, Corner: corner, Bounds: p.Art.Ink().Add(corner), When: p.When, Traits: p.Traits}
}

func (s *Static) anchor() image.Point { return image.Pt(int(s.Key.X), int(s.Key.Base)) }
