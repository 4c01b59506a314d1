package view

import (
	"image"
	"image/color"
	"math/bits"
	"sync"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// blackout is the black over what is not seen. It is made of patches that reach
// between the centres of four cells, and fade toward those that show.
type blackout struct {
	projection Mapping
	cover      wallCover
	bounds     image.Rectangle // of a patch, about its north-west centre
	sprites    *[allShown]rleasm.Sprite
	field      image.Rectangle
	patches    []patch

	// The patches in view, now and before, by their cells from north-west to south-east.
	shown, last []patch
	view        image.Rectangle // of shown; empty once there are new patches
}

type patch struct {
	corner image.Point
	x, y   int32 // its north-west cell
	shown  uint8 // north-west 1, north-east 2, south-west 4, south-east 8
}

func (v *blackout) boundsOf(p patch) image.Rectangle { return v.bounds.Add(p.corner.Sub(v.bounds.Min)) }

func (p patch) before(q patch) bool { return p.y < q.y || p.y == q.y && p.x < q.x }

const allShown = 15

// A wall that is seen covers ground that is not, and must stay clear of the
// blackout. So a cell shows if it is up to some steps behind one that is seen, and
// the whole blackout is raised by what those steps lack of a wall's height.
type wallCover struct {
	steps        int
	step, raised image.Point
}

var wallCovers = [Projections]wallCover{
	Iso: {2, image.Pt(1, 1), image.Pt(0, -12)},
	Top: {1, image.Pt(0, 1), image.Pt(-4, 0)},
}

func patchBounds(p Mapping) image.Rectangle {
	cell := p.CellSize()
	if p.Projection == Iso {
		return image.Rect(-(cell.X+1)/2, 0, (cell.X+1)/2, cell.Y)
	}
	return image.Rectangle{Max: cell}
}

var patchSprites = [Projections]func() *[allShown]rleasm.Sprite{
	sync.OnceValue(func() *[allShown]rleasm.Sprite { return paintPatches(Mapping{Projection: Iso}) }),
	sync.OnceValue(func() *[allShown]rleasm.Sprite { return paintPatches(Mapping{Projection: Top}) }),
}

func newBlackout(p Mapping, cells image.Point) blackout {
	if p.Projection == Iso {
		cells = image.Point{} // the game hides nothing in this view, which has three times the cells
	}
	room := func() []patch { return make([]patch, 0, cells.X*cells.Y) }
	b := blackout{projection: p, bounds: patchBounds(p), patches: room(), shown: room(), last: room()}
	if p.Cell == (image.Point{}) {
		b.cover, b.sprites = wallCovers[p.Projection], patchSprites[p.Projection]()
	} else { // the map has its own tiles, and its walls are taken to keep to their cells
		b.sprites = paintPatches(p)
	}
	return b
}

func paintPatches(p Mapping) *[allShown]rleasm.Sprite {
	const cell, clearUpTo = int(world.CellSize), 96 // of 256
	var sprites [allShown]rleasm.Sprite
	bounds := patchBounds(p)
	for shown := range sprites {
		img := image.NewNRGBA(bounds)
		for i := range bounds.Dx() * bounds.Dy() {
			pixel := bounds.Min.Add(image.Pt(i%bounds.Dx(), i/bounds.Dx()))
			centre := p.Pick(pixel.Mul(2).Add(image.Pt(1, 1))) // doubled
			east, south := int(centre.X)/2, int(centre.Y)/2
			if !image.Pt(east, south).In(image.Rect(0, 0, cell, cell)) {
				continue
			}
			dark := darkness(p.Projection, shown, east*256/cell, south*256/cell)
			t := max(dark-clearUpTo, 0) * 256 / (256 - clearUpTo)
			img.SetNRGBA(pixel.X, pixel.Y, color.NRGBA{A: uint8(min(t*t*(768-2*t)>>16, 255))})
		}
		sprites[shown], _ = rleasm.Encode(img) // it is too small to fail
	}
	return &sprites
}

// darkness runs from 0 to 256 over a patch, as do east and south.
func darkness(p Projection, shown, east, south int) int {
	const left, right = 4, 2 // corners of a diamond
	if p == Iso {
		// The end of a wall is upright, and blending four corners would give it a saw's edge.
		switch shown {
		case left:
			return 256 - max(south-east, 0)
		case right:
			return 256 - max(east-south, 0)
		case allShown - left:
			return max(south-east, 0)
		case allShown - right:
			return max(east-south, 0)
		}
	}
	along := func(ends int) int { return ends&1*(256-east) + ends>>1&1*east }
	return 256 - (along(shown)*(256-south)+along(shown>>2)*south)/256
}

// findPatches finds the patches, 63 at a time.
func (v *blackout) findPatches(eye *sight.Eye, field image.Rectangle) {
	v.field, v.patches, v.view = field, v.patches[:0], image.Rectangle{}
	cover := v.cover
	showing := func(x, y int) (cells uint64) {
		for i := range cover.steps + 1 {
			cells |= eye.Row(world.Cell{X: x + i*cover.step.X, Y: y + i*cover.step.Y})
		}
		return cells
	}
	for y := field.Min.Y; y < field.Max.Y-1; y++ {
		for x := field.Min.X; x < field.Max.X-1; x += 63 {
			within, north, south := uint64(1)<<min(field.Max.X-1-x, 63)-1, showing(x, y), showing(x, y+1)
			for dark := within &^ (north & south & (north >> 1) & (south >> 1)); dark != 0; dark &= dark - 1 {
				i := bits.TrailingZeros64(dark)
				centre := v.projection.Project(world.Cell{X: x + i, Y: y}.Centre())
				v.patches = append(v.patches, patch{centre.Add(v.bounds.Min).Add(cover.raised), int32(x + i), int32(y), uint8(north>>i&3 | south>>i&3<<2)})
			}
		}
	}
}

// show chooses the patches that are in view, and damages those that have come, gone or changed.
func (v *blackout) show(view image.Rectangle, damage *framebuf.Damage) {
	if view == v.view {
		return
	}
	old := v.shown
	v.view, v.shown, v.last = view, v.last[:0], v.shown
	for _, p := range v.patches {
		if !v.boundsOf(p).Overlaps(view) {
			continue
		}
		v.shown = append(v.shown, p)
		for ; len(old) > 0 && old[0].before(p); old = old[1:] {
			damage.Add(v.boundsOf(old[0]))
		}
		if len(old) > 0 && old[0] == p {
			old = old[1:]
		} else {
			damage.Add(v.boundsOf(p))
		}
	}
	for _, p := range old {
		damage.Add(v.boundsOf(p))
	}
}

// draw takes a surface in map pixels.
func (v *blackout) draw(blit *blitter.Blitter, dst *framebuf.Surface) {
	touching := image.Rectangle{Min: dst.Rect.Min.Sub(v.bounds.Size()), Max: dst.Rect.Max}
	for _, p := range v.shown {
		if p.corner.In(touching) {
			blit.Sprite(dst, v.sprites[p.shown], p.corner)
		}
	}
}
